import type { Tokens } from "@harness/core";
import { type Attributes, type Meter, ValueType } from "@opentelemetry/api";

/** How the conventions' name for each count ends, on a span and in a metric alike. */
export const TOKEN_NAMES = [
  ["inputTokens", "input_tokens"],
  ["outputTokens", "output_tokens"],
  ["cachedInputTokens", "cache_read.input_tokens"],
  ["cacheWriteTokens", "cache_write.input_tokens"],
  ["reasoningTokens", "reasoning.output_tokens"],
] as const;

const series = (first: number, factor: number, length: number) => Array.from({ length }, (_, i) => first * factor ** i);

const SECONDS = series(0.01, 2, 14);
const RUN_SECONDS = series(0.1, 2, 13);
const TOKENS = series(1, 4, 14);
const CALLS = series(1, 2, 8);

function create(meter: Meter) {
  const histogram = (name: string, unit: string, explicitBucketBoundaries: number[]) =>
    meter.createHistogram(`gen_ai.${name}`, {
      unit,
      valueType: unit === "s" ? ValueType.DOUBLE : ValueType.INT,
      advice: { explicitBucketBoundaries },
    });
  const counters = TOKEN_NAMES.map(([field, name]) => ({
    field,
    counter: meter.createCounter(`gen_ai.client.inference.usage.${name}`, {
      unit: "{token}",
      valueType: ValueType.INT,
    }),
  }));
  const input = histogram("client.inference.operation.input_tokens", "{token}", TOKENS);
  const output = histogram("client.inference.operation.output_tokens", "{token}", TOKENS);
  return {
    runDuration: histogram("invoke_agent.duration", "s", RUN_SECONDS),
    runRequests: histogram("invoke_agent.inference_calls", "{inference_call}", CALLS),
    runCalls: histogram("invoke_agent.tool_calls", "{tool_call}", CALLS),
    requestDuration: histogram("client.inference.duration", "s", SECONDS),
    firstChunk: histogram("client.inference.time_to_first_chunk", "s", SECONDS),
    callDuration: histogram("execute_tool.duration", "s", SECONDS),
    countTokens: (tokens: Tokens, labels: Attributes): void => {
      input.record(tokens.inputTokens, labels);
      output.record(tokens.outputTokens, labels);
      const withModality = { ...labels, "gen_ai.token.modality": "unknown" };
      for (const { field, counter } of counters) if (tokens[field] > 0) counter.add(tokens[field], withModality);
    },
  };
}

/** The instruments of the GenAI conventions. */
export type Metrics = ReturnType<typeof create>;

const made = new WeakMap<Meter, Metrics>();

/** A meter's instruments, made once. */
export function metricsOf(meter: Meter): Metrics {
  const metrics = made.get(meter) ?? create(meter);
  made.set(meter, metrics);
  return metrics;
}
