import { type FilePart, type Model, type ModelRequest, mediaKind } from "@harness/core";
import { httpModel, plainText, requestBody, toolEncoder, transcriber, wireName } from "@harness/provider-kit";
import { chatDialect } from "./chat-messages.ts";
import { chatDecoder } from "./chat-stream.ts";
import { connect, type OpenAIOptions } from "./connection.ts";
import { commonFileProblem } from "./files.ts";
import { formatOf, functionOf } from "./schemas.ts";

const PROVIDER = "openai-chat";

/** What `openaiChat` takes. */
export interface OpenAIChatOptions extends OpenAIOptions {
  /**
   * Whether the server demands `reasoning_content` on every turn with calls, or rejects it. Default: `"required"` for
   * DeepSeek and Kimi, `"rejected"` for DeepSeek R1, and otherwise required once the model has sent any.
   */
  readonly reasoningContent?: "required" | "rejected";
}

function fileProblem(file: FilePart, official: boolean): string | undefined {
  if (mediaKind(file.mediaType) !== "document") return commonFileProblem(file, official);
  if (file.url !== undefined) return "Chat Completions takes a document as bytes, not as a URL";
  return file.mediaType === "application/pdf" || plainText(file) !== undefined
    ? undefined
    : "a document must be a PDF or UTF-8 text";
}

const encodeTools = toolEncoder(({ tools }) =>
  tools.map((tool) => {
    if (tool.native) return tool.native[PROVIDER];
    const { strict, ...described } = functionOf(tool);
    return { type: "function", function: strict ? { ...described, strict } : described };
  }),
);

function fields(id: string, request: ModelRequest, compatible: boolean): object {
  const { tools, toolChoice, outputSchema, settings } = request;
  const chosen =
    typeof toolChoice === "string" ? toolChoice : { type: "function", function: { name: wireName(toolChoice.name) } };
  return {
    model: id,
    stream: true,
    stream_options: { include_usage: true },
    ...(compatible
      ? { max_tokens: settings.maxOutputTokens }
      : { store: false, prompt_cache_key: request.affinityKey, max_completion_tokens: settings.maxOutputTokens }),
    temperature: settings.temperature,
    top_p: settings.topP,
    stop: settings.stopSequences,
    reasoning_effort: settings.reasoningEffort,
    response_format: outputSchema && { type: "json_schema", json_schema: formatOf(outputSchema) },
    ...(tools.length > 0 && {
      tool_choice: chosen === "auto" ? undefined : chosen,
      parallel_tool_calls: settings.parallelToolCalls,
    }),
  };
}

/** A model on Chat Completions, for compatible servers such as Ollama, vLLM, OpenRouter, DeepSeek, Groq and Gemini. */
export function openaiChat(id: string, options: OpenAIChatOptions = {}): Model {
  const { endpoint, post } = connect(id, "/chat/completions", options, { reasoningContent: ["required", "rejected"] });
  const { compatible = !endpoint.official } = options;
  const name = `${endpoint.hostname}/${id}`;
  // One gateway serves many vendors, and none of them accepts another's reasoning or signatures.
  const origin = `${PROVIDER}@${name}`;
  const byName = /deepseek.*r1/i.test(name)
    ? "rejected"
    : /deepseek|moonshot|\/kimi/i.test(name)
      ? "required"
      : undefined;
  const quirks = {
    origin,
    reasoningContent: options.reasoningContent ?? byName,
    signsCalls: /^(models\/)?gemini-/.test(id),
  };
  const transcribe = transcriber(chatDialect(quirks));
  return httpModel(
    {
      provider: PROVIDER,
      id,
      endpoint,
      characteristics: {
        ...(!compatible && { media: ["image", "document", "audio"], maxImageBytes: 20 * 2 ** 20 }),
        urlInput: { image: ["any"] },
        fileProblem: (file) => fileProblem(file, !compatible),
        // On most compatible servers a response format shuts out tool calls, and some have none at all.
        structuredOutput: (_, tools) =>
          !compatible || (tools.length === 0 && !/deepseek\.com|groq\.com|\/deepseek-/.test(name)),
      },
      prepare(request) {
        const tools = encodeTools(request);
        // Some servers reject a second system message.
        const before = request.system.length > 0 ? [{ role: "system", content: request.system.join("\n\n") }] : [];
        const list = { key: "messages", before, pieces: transcribe(request).pieces };
        return {
          body: requestBody(fields(id, request, compatible), request.settings.providerOptions?.[PROVIDER], list, tools),
          decoder: (emit) => chatDecoder({ origin, nameOf: tools.nameOf, emit }),
        };
      },
      post,
    },
    options,
  );
}
