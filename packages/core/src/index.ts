export { buildAgent, type ExecutableAgent, type Input, type RunOptions } from "./agent.ts";
export type { Bindings, Demands, NeedsOf } from "./bindings.ts";
export { type ColdStartOptions, coldStart, coldStartApplied } from "./builtins/cold-start.ts";
export { fallback } from "./builtins/fallback.ts";
export { type RecoveryOptions, recovery, recoveryRetrying } from "./builtins/recovery.ts";
export {
  type HealingRule,
  healingRules,
  historyRepaired,
  type SelfHealingOptions,
  selfHealing,
} from "./builtins/self-healing.ts";
export type { Answer, Approval, Call, Deferred, Question, ResultAnswer } from "./call.ts";
export {
  type Capability,
  type CapabilityType,
  capability,
  flattenCapabilities,
  type Hooks,
  type Instructions,
} from "./capability.ts";
export { boundary, keepEnds } from "./cutting.ts";
export { type AgentDefinition, portableFields } from "./definition.ts";
export type {
  EnteredEnvironment,
  Environment,
  FileInfo,
  Files,
  Mount,
  Shell,
  ShellProcess,
  Workspace,
} from "./environment.ts";
export { HarnessError, ModelError, type ModelErrorKind, type ModelErrorReason, ToolError } from "./errors.ts";
export {
  type CapabilityEvent,
  type ChildEvent,
  capabilityEvent,
  type EventType,
  type PartialOutput,
  type RunEvent,
} from "./events.ts";
export { newId } from "./ids.ts";
export { type ImportedMessage, stateFromMessages } from "./import-messages.ts";
export { toParts, type UserContent } from "./input.ts";
export { deepFreeze, isArray, isObject, type Json, type JsonObject } from "./json.ts";
export { type FileInput, mediaKind, mediaNote, mediaProblem, toFilePart } from "./media.ts";
export {
  type AssistantMessage,
  type Citation,
  type ContextPart,
  type FilePart,
  isContext,
  type Message,
  type NativePart,
  type Origin,
  type Part,
  type ReasoningPart,
  type TextPart,
  type ToolCallPart,
  type ToolMessage,
  textOf,
  type UserMessage,
} from "./messages.ts";
export {
  type MediaKind,
  type Model,
  type ModelCharacteristics,
  type ModelDelta,
  type ModelRequest,
  type ModelResponse,
  type ModelSettings,
  type ModelUsage,
  type ToolChoice,
  withCharacteristics,
} from "./model.ts";
export { branchesOf, type JsonSchema, mapSchema, resolveRef } from "./json-schema.ts";
export { onBehalfOf } from "./on-behalf.ts";
export { checkOptions, functionSchema, guardedText } from "./options.ts";
export { contextWindowOf, type Price, type Pricing } from "./pricing.ts";
export type { Failure } from "./failure.ts";
export type { RunEnding, RunResult, Steering } from "./result.ts";
export type { Run } from "./run.ts";
export {
  type Infer,
  jsonSchemaOf,
  type Schema,
  type StandardSchema,
  withJsonSchema,
} from "./schema.ts";
export type { Codec, Slot } from "./slots.ts";
export { answerSchemas, parseState, type State } from "./state.ts";
export type { RunStream } from "./stream.ts";
export { forkState } from "./fork.ts";
export { steeringInputIds } from "./thread.ts";
export {
  type FunctionTool,
  type NativeTool,
  nativeTool,
  type Permission,
  type SettledOutcome,
  type Tool,
  type ToolOptions,
  type ToolOutcome,
  type ToolResult,
  tool,
  toolResult,
} from "./tool.ts";
export { DEFAULT_IMAGE_BYTES, outcomeText } from "./tool-results.ts";
export type { Tokens, Usage, UsageEntry, UsageLimits, UsageRecord, UsageTotals } from "./usage.ts";
export { DEFAULT_REQUEST_LIMIT, NO_USAGE, reachedLimit, sumUsage, usageAmount, usageLimitsSchema } from "./usage.ts";
export { sleep } from "./waiting.ts";
export { mapAddedTools, toolVariant } from "./wrapping.ts";
