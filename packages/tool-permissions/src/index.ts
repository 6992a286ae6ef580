export { allowCommands } from "./commands.ts";
export { type Decision, permissionDecided, ruleUnmatched } from "./events.ts";
export type { Mode, ReviewOptions, ReviewPolicy, Rule, ToolPermissionsOptions } from "./options.ts";
export type { Rating, Reviewer, ReviewRequest, Risk } from "./reviewer.ts";
export { toolPermissionsType } from "./spec-type.ts";
export { toolPermissions } from "./tool-permissions.ts";
