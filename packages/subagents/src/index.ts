export type { ChildRequest, SubagentInfo, SubagentOperator } from "./operator.ts";
export { type OperatorCheck, type OperatorSetup, operatorChecks } from "./operator-checks.ts";
export type { ContextPolicy, Subagent, SubagentsOptions } from "./options.ts";
export { subagents } from "./subagents.ts";
