export { type OpenAIChatOptions, openaiChat } from "./chat.ts";
export type { OpenAIOptions } from "./connection.ts";
export { openai } from "./responses.ts";
