import {
  type Hooks,
  type Model,
  type ModelRequest,
  type ModelResponse,
  type ModelUsage,
  withCharacteristics,
} from "@harness/core";
import { type Attributes, context, SpanKind } from "@opentelemetry/api";
import { finishReason, inputJson, outputJson, systemJson, toolsJson } from "./content.ts";
import { TOKEN_NAMES } from "./metrics.ts";
import { type Operation, type Problem, problemOf, type Recorder } from "./recorder.ts";

/** The conventions' names for providers that adapters call otherwise. */
const PROVIDERS = new Map([
  ["openai-chat", "openai"],
  ["azure", "azure.ai.openai"],
  ["amazon-bedrock", "aws.bedrock"],
  ["google", "gcp.gen_ai"],
  ["mistral", "mistral_ai"],
  ["xai", "x_ai"],
]);

function labelsOf(provider: string, model: string, purpose: string): Attributes {
  const [vendor = provider] = provider.split(".");
  return {
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": PROVIDERS.get(vendor) ?? vendor,
    "gen_ai.request.model": model,
    "harness.request.purpose": purpose,
  };
}

function serverOf({ endpoint }: Model): Attributes {
  const url = endpoint === undefined ? null : URL.parse(endpoint);
  return url
    ? { "server.address": url.hostname, "server.port": Number(url.port || (url.protocol === "http:" ? 80 : 443)) }
    : {};
}

function settingsOf({ settings, outputSchema, step }: ModelRequest): Attributes {
  return {
    "gen_ai.request.stream": true,
    "gen_ai.request.max_tokens": settings.maxOutputTokens,
    "gen_ai.request.temperature": settings.temperature,
    "gen_ai.request.top_p": settings.topP,
    "gen_ai.request.stop_sequences": settings.stopSequences?.slice(),
    "gen_ai.request.reasoning.level": settings.reasoningEffort,
    "gen_ai.output.type": outputSchema && "json",
    "harness.request.step": step,
  };
}

function usageOf(usage: ModelUsage | Omit<ModelUsage, "cost">): Attributes {
  return Object.fromEntries(TOKEN_NAMES.map(([field, name]) => [`gen_ai.usage.${name}`, usage[field]]));
}

/** Spans for a run's requests, and metrics for its tokens. */
export function traceRequests({ run, begin, metrics }: Recorder, root: Operation) {
  /** For each purpose that has passed this way, how many attempts in a row have failed. */
  const failures = new Map<string, number>();
  let counted = 0;

  /** One try of one model. */
  function attempt(model: Model, request: ModelRequest) {
    const { purpose } = request;
    const number = (failures.get(purpose) ?? 0) + 1;
    failures.set(purpose, number);
    const labels = { ...labelsOf(model.provider, model.id, purpose), ...serverOf(model) };
    const operation = begin({
      name: `chat ${model.id}`,
      kind: SpanKind.CLIENT,
      parent: root.context,
      labels,
      attributes: { ...settingsOf(request), "harness.request.attempt": number },
      duration: metrics.requestDuration,
    });
    operation.content("gen_ai.system_instructions", () => systemJson(request.system));
    operation.content("gen_ai.tool.definitions", () => toolsJson(request.tools));
    operation.content("gen_ai.input.messages", () => inputJson(request.messages));
    let usage: ModelUsage = {};
    let firstChunk: number | undefined;
    const end = (attributes: Attributes, problem?: Problem) =>
      operation.end({ ...usageOf(usage), "gen_ai.response.time_to_first_chunk": firstChunk, ...attributes }, problem);
    return {
      context: operation.context,
      heard(reported: ModelUsage | undefined) {
        usage = reported ?? usage;
        if (firstChunk === undefined) metrics.firstChunk.record((firstChunk = operation.seconds()), labels);
      },
      succeed(response: ModelResponse) {
        failures.set(purpose, 0);
        usage = { ...usage, ...response.usage };
        operation.content("gen_ai.output.messages", () => outputJson(response));
        end({ "harness.status": "ok", "gen_ai.response.finish_reasons": [finishReason(response)] });
      },
      fail: (problem: Problem) => end({ "harness.status": "error" }, problem),
      cancel: () => end({ "harness.status": "cancelled" }),
    };
  }

  async function send(model: Model, request: ModelRequest): Promise<ModelResponse> {
    const { signal } = request;
    // A model with members first says which of them it asks.
    let current = model.members ? undefined : attempt(model, request);
    const emit: ModelRequest["emit"] = (delta) => {
      if (signal.aborted) return request.emit(delta);
      if (delta.type === "model") {
        current?.fail({ code: "model_replaced" });
        current = attempt(delta.model, request);
      } else (current ??= attempt(model, request)).heard(delta.type === "usage" ? delta.usage : undefined);
      return request.emit(delta);
    };
    const cancel = () => current?.cancel();
    signal.addEventListener("abort", cancel);
    try {
      const response = await context.with(current?.context ?? root.context, () =>
        model.request({ ...request, model, emit }),
      );
      if (!signal.aborted) (current ?? attempt(model, request)).succeed(response);
      return response;
    } catch (error) {
      if (!signal.aborted) (current ?? attempt(model, request)).fail(problemOf(error));
      throw error;
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  /** Tokens are counted from the run's own records, so each is counted once, and a child's are left to the child. */
  function count(): void {
    const { records } = run.usage;
    for (const record of records.slice(counted)) {
      const labels = labelsOf(record.provider, record.model, record.source);
      metrics.countTokens(record, labels);
      if (failures.has(record.source)) continue;
      // A capability made this request outside the hooks, so all that is known is what it used.
      const attributes = { ...usageOf(record), "harness.request.reported": true };
      begin({ name: `chat ${record.model}`, kind: SpanKind.CLIENT, parent: root.context, labels, attributes }).end();
    }
    counted = records.length;
  }

  // Wrapping the model itself shows each request as it is sent, and each one that an inner hook makes or repeats.
  const model: Hooks["model"] = (request, next) => {
    const traced: Model = { ...withCharacteristics(request.model, {}), request: (final) => send(request.model, final) };
    return next({ ...request, model: traced }).finally(count);
  };
  return { model, count };
}
