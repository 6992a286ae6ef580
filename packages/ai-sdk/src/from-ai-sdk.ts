import type { LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";
import { HarnessError, jsonSchemaOf, type Model, type ModelRequest } from "@harness/core";
import {
  type StreamingOptions,
  joined,
  streamingModel,
  toolNames,
  transcriber,
  wireJson,
  wireName,
  wireSchema,
} from "@harness/provider-kit";
import { toModelError } from "./errors.ts";
import { promptDialect, toPrompt } from "./prompt.ts";
import { readParts } from "./stream.ts";

/** A language model of the Vercel AI SDK, in version 2, 3 or 4 of its specification. */
export interface AiSdkModel {
  readonly specificationVersion: "v2" | "v3" | "v4";
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<{ stream: ReadableStream<unknown> }>;
}

function callOptions(request: ModelRequest, model: AiSdkModel): Omit<LanguageModelV4CallOptions, "prompt"> {
  const { settings, toolChoice: choice, outputSchema } = request;
  const { provider } = model;
  const own = model.specificationVersion === "v2" ? "provider-defined" : "provider";
  const tools = request.tools.map((tool) => {
    const name = wireName(tool.name);
    if (tool.native) return { type: own, name, args: {}, ...tool.native[provider] };
    return { type: "function", name, description: tool.description, inputSchema: wireSchema(jsonSchemaOf(tool.input)) };
  });
  const given = settings.providerOptions?.[provider];
  // State must not depend on items that the provider keeps, which is the default of this one.
  const stateless = provider === "openai.responses" && { openai: { store: false, ...Object(given?.openai) } };
  // A copy through JSON is well formed, and the provider's own to change.
  return JSON.parse(
    wireJson({
      maxOutputTokens: settings.maxOutputTokens,
      temperature: settings.temperature,
      topP: settings.topP,
      stopSequences: settings.stopSequences,
      reasoning: settings.reasoningEffort,
      responseFormat: outputSchema && { type: "json", schema: wireSchema(outputSchema) },
      ...(tools.length > 0 && {
        tools,
        toolChoice: typeof choice === "string" ? { type: choice } : { type: "tool", toolName: wireName(choice.name) },
      }),
      providerOptions: { ...given, ...stateless },
    }),
  );
}

/** Makes a Harness model of any Vercel AI SDK language model. Its structured output goes through the output tool. */
export function fromAiSdk(model: AiSdkModel, options: StreamingOptions = {}): Model {
  if (!["v2", "v3", "v4"].includes(model?.specificationVersion) || typeof model.doStream !== "function") {
    throw new HarnessError(
      "invalid_options",
      'fromAiSdk takes a language model object, such as google("gemini-3-pro").',
    );
  }
  const { provider, modelId: id } = model;
  // One provider package may serve several vendors, and none of them accepts another's signatures.
  const origin = `ai-sdk:${provider}/${id}`;
  const transcribe = transcriber(promptDialect(origin));
  // The versions differ only in a few shapes, which `toPrompt` and `readParts` take care of.
  const latest = model as LanguageModelV4;
  return streamingModel(
    {
      provider,
      id,
      prepare(request) {
        const nameOf = toolNames(request.tools);
        const call = callOptions(request, model);
        const { pieces, prefix } = transcribe(request, [
          JSON.stringify(call.tools ?? null),
          JSON.stringify(request.system),
        ]);
        const prompt = toPrompt(request, joined(pieces), model.specificationVersion);
        return async (attempt) => {
          let stream: Awaited<ReturnType<LanguageModelV4["doStream"]>>["stream"];
          try {
            ({ stream } = await latest.doStream({ ...call, prompt, abortSignal: attempt.signal }));
          } catch (error) {
            throw toModelError(error, "permanent");
          }
          return readParts(stream, attempt, { origin, nameOf, prefix });
        };
      },
    },
    options,
  );
}
