export { callTool } from "./call-tool.ts";
export { type CapabilityCheck, checkCapability } from "./check-capability.ts";
export { checkModel } from "./check-model.ts";
export type { Fault, LoopbackReply, Protocol, Said } from "./loopback/protocol.ts";
export {
  type LoopbackOptions,
  type LoopbackProvider,
  type LoopbackRequest,
  loopbackProvider,
} from "./loopback/server.ts";
export { override } from "./override.ts";
export { type RecordingOptions, recordedModel } from "./recorded-model.ts";
export type { Reply, Script } from "./script.ts";
export { type ScriptedModel, type ScriptedReply, scriptedModel } from "./scripted-model.ts";
