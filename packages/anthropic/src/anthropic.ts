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
  toolEncoder,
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

const VENDOR = {
  baseURL: "https://api.anthropic.com",
  hosts: /^api\.anthropic\.com$/,
  envPrefix: "ANTHROPIC",
  choices: { cache: ["5m", "1h", false] },
};

/** A test holds this to the version that the SDK sends. */
const API_VERSION = "2026-10-21";

/** The API requires a limit, and every current model allows at least twice this. */
const DEFAULT_MAX_TOKENS = 32_000;

const reasoningBudget = ({ providerOptions }: ModelSettings): number =>
  Number(Object(providerOptions?.[PROVIDER]?.thinking).budget_tokens ?? 0);

function outputLimit(settings: ModelSettings): number {
  const raw = settings.providerOptions?.[PROVIDER]?.max_tokens;
  if (typeof raw === "number") return raw;
  return settings.maxOutputTokens ?? Math.max(DEFAULT_MAX_TOKENS, reasoningBudget(settings) + 8000);
}

// Without a key the SDK looks for tokens and profiles, which are not meant for a server that the code chose.
const keyFor = ({ apiKey, trusted }: Endpoint) => apiKey() ?? (trusted ? undefined : "none");

async function defaultClient(endpoint: Endpoint, options: AnthropicOptions): Promise<Anthropic> {
  const { Anthropic } = await import("@anthropic-ai/sdk");
  return new Anthropic({
    // The SDK would put its path after a query.
    baseURL: endpoint.address,
    defaultQuery: Object.fromEntries(new URL(endpoint.baseURL).searchParams),
    apiKey: keyFor(endpoint),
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

// The top-level marker follows the conversation. One more, where it starts, lets other threads share the prefix.
const markLast = (blocks: readonly object[], marker: object) =>
  blocks.map((block, i) => (i === blocks.length - 1 ? { ...block, ...marker } : block));

// The output's schema takes from the allowance for strict tools.
const allowanceOf = ({ outputSchema }: ModelRequest) => [outputSchema];
const plainTools = toolEncoder(toolList, allowanceOf);

function fields(id: string, request: ModelRequest, marker: object): object {
  const { system, tools, settings, outputSchema } = request;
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
    ...(tools.length > 0 && { tool_choice: toolChoice(request) }),
    ...(system.length > 0 && {
      system: markLast(
        system.map((text) => ({ type: "text", text })),
        marker,
      ),
    }),
  };
}

/** A model on Anthropic's Messages API. */
export function anthropic(id: string, options: AnthropicOptions = {}): Model {
  const endpoint = resolveEndpoint(VENDOR, options);
  const origin = endpoint.official ? PROVIDER : `${PROVIDER}@${endpoint.hostname}`;
  const transcribe = transcriber(messagesDialect(origin));
  const { cache } = options;
  const marker = cache === false ? {} : { cache_control: { type: "ephemeral", ...(cache === "1h" && { ttl: cache }) } };
  const markedTools = toolEncoder((request) => markLast(toolList(request), marker), allowanceOf);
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
        const plain = plainTools(request);
        const tools = request.system.length > 0 ? plain : markedTools(request);
        const messages = withoutBrokenServerCalls(request.messages, origin);
        const { pieces, prefix } = transcribe({ ...request, messages }, [
          JSON.stringify(id),
          plain.json,
          JSON.stringify(request.system),
        ]);
        // Only a turn that this server paused may end the list. Any other response there would be a prefill.
        const last = messages.at(-1);
        const resumes =
          last?.role === "assistant" &&
          last.ending === "paused" &&
          last.parts.some((part) => part.origin?.provider === origin);
        const after = last?.role === "assistant" && !resumes ? [{ role: "user", content: "Continue." }] : [];
        const extra = request.settings.providerOptions?.[PROVIDER];
        return {
          body: requestBody(fields(id, request, marker), extra, { key: "messages", pieces, after }, tools),
          decoder: (emit) =>
            messagesDecoder({ origin, nameOf: tools.nameOf, emit }, after.length > 0 ? () => "unrepeatable" : prefix),
        };
      },
      post: sdkPoster<SdkClient>({
        endpoint,
        path: "/v1/messages",
        options,
        connect: () => defaultClient(endpoint, options),
        keyHeaders() {
          const key = keyFor(endpoint);
          return key === undefined ? undefined : { authorization: `Bearer ${key}`, "anthropic-version": API_VERSION };
        },
      }),
    },
    options,
  );
}
