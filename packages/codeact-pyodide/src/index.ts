export { allowFromCode } from "./allow-from-code.ts";
export { codeAct, codeActType } from "./codeact.ts";
export type { CodeResult } from "./execution.ts";
export type { CodeActLimits, CodeActOptions } from "./limits.ts";
