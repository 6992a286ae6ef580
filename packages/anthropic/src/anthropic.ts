import type { Anthropic } from "@anthropic-ai/sdk";
import { type Model, ModelError, type ModelRequest, type ModelSettings } from "@harness/core";
import {
  type Endpoint,
  type HttpModelOptions,
  httpModel,
  requestBody,
  resolveEndpoint,
  type SdkClient,
  sdkPoster,
  toolNames,
  transcriber,
  wireName,
} from "@harness/provider-kit";
import { fileProblem, messagesDialect } from "./messages.ts";
import { withoutBrokenServerCalls } from "./server-calls.ts";
import { messagesDecoder } from "./stream.ts";
import { outputFormat, PROVIDER, toolList } from "./tools.ts";

/** What `anthropic` takes. */
export interface AnthropicOptions extends HttpModelOptions {
  /** Your own client, such as an `AnthropicBedrock` or `AnthropicVertex`. It replaces `baseURL`, `apiKey` and `fetch`. */
  readonly client?: Pick<Anthropic, "baseURL" | "maxRetries"> & SdkClient;
  /** How long the prompt stays cached, or false for no caching. Default: `"5m"`. */
  readonly cache?: "5m" | "1h" | false;
}

const VENDOR = { baseURL: "https://api.anthropic.com", hosts: /^api\.anthropic\.com$/, envPrefix: "ANTHROPIC" };

/** The API requires a limit, and every current model allows at least twice this. */
const DEFAULT_MAX_TOKENS = 32_000;

const reasoningBudget = ({ providerOptions }: ModelSettings): number =>
  Number(Object(providerOptions?.[PROVIDER]?.thinking).budget_tokens ?? 0);

function outputLimit(settings: ModelSettings): number {
  const raw = settings.providerOptions?.[PROVIDER]?.max_tokens;
  if (typeof raw === "number") return raw;
  return settings.maxOutputTokens ?? Math.max(DEFAULT_MAX_TOKENS, reasoningBudget(settings) + 8000);
}

async function defaultClient(endpoint: Endpoint, options: AnthropicOptions): Promise<Anthropic> {
  const { Anthropic } = await import("@anthropic-ai/sdk");
  // Without a key the SDK looks for tokens and profiles, which are not meant for a server that the code chose.
  const apiKey = endpoint.apiKey() ?? (endpoint.trusted ? undefined : "none");
  return new Anthropic({
    baseURL: endpoint.baseURL,
    apiKey,
    fetch: options.fetch,
    defaultHeaders: endpoint.withheld(),
  });
}

function toolChoice({ toolChoice: choice, settings }: ModelRequest): object | undefined {
  const serial = settings.parallelToolCalls === false ? { disable_parallel_tool_use: true } : undefined;
  if (choice === "none") return { type: "none" };
  if (choice === "auto") return serial && { type: "auto", ...serial };
  return choice === "required" ? { type: "any", ...serial } : { type: "tool", name: wireName(choice.name), ...serial };
}

function fields(id: string, request: ModelRequest, tools: readonly object[], cache: AnthropicOptions["cache"]): object {
  const { system, settings, outputSchema } = request;
  const marker = cache === false ? {} : { cache_control: { type: "ephemeral", ...(cache === "1h" && { ttl: cache }) } };
  // The top-level marker follows the conversation. One more, where it starts, lets other threads share the prefix.
  const markLast = (blocks: readonly object[]) =>
    blocks.map((block, i) => (i === blocks.length - 1 ? { ...block, ...marker } : block));
  const format = outputSchema && outputFormat(outputSchema);
  if (outputSchema && !format)
    throw new ModelError("permanent", "Anthropic's structured output cannot express this schema.");
  return {
    model: id,
    stream: true,
    max_tokens: outputLimit(settings),
    temperature: settings.temperature,
    top_p: settings.topP,
    stop_sequences: settings.stopSequences,
    ...((format ?? settings.reasoningEffort) && {
      output_config: { effort: settings.reasoningEffort, format: format && { type: "json_schema", schema: format } },
    }),
    ...marker,
    ...(tools.length > 0 && { tool_choice: toolChoice(request), tools: system.length > 0 ? tools : markLast(tools) }),
    ...(system.length > 0 && { system: markLast(system.map((text) => ({ type: "text", text }))) }),
  };
}

/** A model on Anthropic's Messages API. It speaks the API version of the installed SDK. */
export function anthropic(id: string, options: AnthropicOptions = {}): Model {
  const endpoint = resolveEndpoint(VENDOR, options);
  const origin = endpoint.official ? PROVIDER : `${PROVIDER}@${endpoint.hostname}`;
  const transcribe = transcriber(messagesDialect(origin));
  return httpModel(
    {
      provider: PROVIDER,
      id,
      endpoint,
      characteristics: {
        media: ["image", "document"],
        urlInput: { image: ["any"], document: ["any"] },
        fileProblem,
        outputLimit,
        reasoningBudget,
        toolChoiceBreaksCache: true,
        structuredOutput: (schema) => outputFormat(schema) !== undefined,
      },
      prepare(request) {
        const nameOf = toolNames(request.tools);
        const tools = toolList(request);
        const messages = withoutBrokenServerCalls(request.messages, origin);
        const { bytes, prefix } = transcribe({ ...request, messages }, JSON.stringify([id, tools, request.system]));
        // Only a turn that this server paused may end the list. Any other response there would be a prefill.
        const last = messages.at(-1);
        const resumes =
          last?.role === "assistant" &&
          last.ending === "paused" &&
          last.parts.some((part) => part.origin?.provider === origin);
        const after = last?.role === "assistant" && !resumes ? [{ role: "user", content: "Continue." }] : [];
        const extra = request.settings.providerOptions?.[PROVIDER];
        return {
          body: requestBody(fields(id, request, tools, options.cache), extra, { key: "messages", bytes, after }),
          decoder: (emit) => messagesDecoder({ origin, nameOf, emit }, after.length > 0 ? "unrepeatable" : prefix),
        };
      },
      post: sdkPoster<SdkClient>({
        endpoint,
        path: "/v1/messages",
        options,
        connect: () => defaultClient(endpoint, options),
      }),
    },
    options,
  );
}
