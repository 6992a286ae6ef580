export { type EnvironmentCheck, environmentChecks } from "./contract.ts";
export { environmentTools, environmentToolsType } from "./environment-tools.ts";
export { type LocalEnvironment, type LocalEnvironmentOptions, localEnvironment } from "./local/environment.ts";
export type { ShellOptions } from "./local/shell.ts";
export {
  type MemoryEnvironment,
  type MemoryEnvironmentOptions,
  type MemoryFiles,
  memoryEnvironment,
} from "./memory.ts";
export { type LinkedFiles, realPath } from "./extensions.ts";
