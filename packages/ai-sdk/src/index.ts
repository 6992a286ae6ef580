export { type AiSdkModel, fromAiSdk } from "./from-ai-sdk.ts";
