import { type Model, ModelError, type ModelRequest } from "@harness/core";
import { httpModel, requestBody, toolEncoder, transcriber, wireName } from "@harness/provider-kit";
import { connect, type OpenAIOptions } from "./connection.ts";
import { commonFileProblem } from "./files.ts";
import { responsesDialect } from "./responses-input.ts";
import { responsesDecoder } from "./responses-stream.ts";
import { formatOf, functionOf } from "./schemas.ts";

const PROVIDER = "openai";

function toolChoice({ toolChoice: choice, tools }: ModelRequest): unknown {
  if (typeof choice === "string") return choice === "auto" ? undefined : choice;
  const native = tools.find((tool) => tool.name === choice.name)?.native?.[PROVIDER];
  return native ? { type: native.type } : { type: "function", name: wireName(choice.name) };
}

const encodeTools = toolEncoder(({ tools }) =>
  tools.map((tool) => (tool.native ? tool.native[PROVIDER] : { type: "function", ...functionOf(tool) })),
);

function fields(id: string, request: ModelRequest, compatible: boolean): object {
  const { system, tools, outputSchema, settings } = request;
  if (settings.stopSequences?.length) {
    throw new ModelError("permanent", "The Responses API has no stopSequences. Remove the setting, or use openaiChat.");
  }
  return {
    model: id,
    stream: true,
    store: false,
    ...(!compatible && { include: ["reasoning.encrypted_content"], prompt_cache_key: request.affinityKey }),
    max_output_tokens: settings.maxOutputTokens,
    temperature: settings.temperature,
    top_p: settings.topP,
    reasoning: settings.reasoningEffort === undefined ? undefined : { effort: settings.reasoningEffort },
    text: outputSchema && { format: { type: "json_schema", ...formatOf(outputSchema) } },
    ...(tools.length > 0 && {
      tool_choice: toolChoice(request),
      parallel_tool_calls: settings.parallelToolCalls,
    }),
    instructions: system.join("\n\n") || undefined,
  };
}

/** A model on OpenAI's Responses API. Requests are stateless: the provider stores nothing. */
export function openai(id: string, options: OpenAIOptions = {}): Model {
  const { endpoint, post } = connect(id, "/responses", options);
  // Encrypted reasoning and item ids mean nothing to any other server.
  const origin = endpoint.hostname === "api.openai.com" ? PROVIDER : `${PROVIDER}@${endpoint.hostname}`;
  const transcribe = transcriber(responsesDialect(origin));
  return httpModel(
    {
      provider: PROVIDER,
      id,
      endpoint,
      characteristics: {
        media: ["image", "document", "audio"],
        urlInput: { image: ["any"], document: ["any"] },
        fileProblem: (file) => commonFileProblem(file, endpoint.official),
        structuredOutput: true,
        ...(endpoint.official && { maxImageBytes: 20 * 2 ** 20 }),
      },
      prepare(request) {
        const tools = encodeTools(request);
        const list = { key: "input", pieces: transcribe(request).pieces };
        const extra = request.settings.providerOptions?.[PROVIDER];
        return {
          body: requestBody(fields(id, request, options.compatible ?? false), extra, list, tools),
          decoder: (emit) => responsesDecoder({ origin, nameOf: tools.nameOf, emit }),
        };
      },
      post,
    },
    options,
  );
}
