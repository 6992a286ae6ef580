export { joined } from "./byte-log.ts";
export { type ErrorReport, classifyError, malformed } from "./classify.ts";
export type { Decoder, DecoderContext } from "./event-stream.ts";
export { type Exchange, httpModel } from "./http-model.ts";
export type { HttpModelOptions } from "./options.ts";
export { type Endpoint, resolveEndpoint } from "./endpoint.ts";
export {
  checkItemCount,
  contentOf,
  dataUrl,
  originData,
  plainText,
  resultsWithFiles,
  toCallPart,
  trimEnd,
} from "./parts.ts";
export type { Incoming } from "./incoming.ts";
export { type Body, type EncodedTools, requestBody, toolEncoder } from "./request-body.ts";
export { type Connection, type SdkClient, sdkPoster } from "./sdk.ts";
export { type Adapter, type Attempt, type StreamingOptions, streamingModel } from "./streaming-model.ts";
export { countFields, type StrictRules, strictSchema } from "./strict-schema.ts";
export { type Dialect, type Step, transcriber } from "./transcript.ts";
export { wireJson } from "./wire-json.ts";
export { toolNames, wireName } from "./wire-names.ts";
export { wireSchema } from "./wire-schema.ts";
