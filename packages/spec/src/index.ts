export { type BuildOptions, buildFromSpec } from "./build.ts";
export { loadSpec, parseSpec } from "./load.ts";
export { type AgentSpec, specJsonSchema, withUpdates } from "./spec.ts";
