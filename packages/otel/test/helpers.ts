import { otel } from "@harness/otel";
import {
  AggregationTemporality,
  InMemoryMetricExporter,
  MeterProvider,
  PeriodicExportingMetricReader,
} from "@opentelemetry/sdk-metrics";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { expect, onTestFinished } from "vitest";

/** The real SDK with in-memory exporters. A test fails if it leaves a span open. */
export function sdk(options = {}, tracerOptions = {}) {
  const exporter = new InMemorySpanExporter();
  const open = new Set();
  const done = () => Promise.resolve();
  const watcher = {
    onStart: (span) => void open.add(span),
    onEnd: (span) => void open.delete(span),
    forceFlush: done,
    shutdown: done,
  };
  const tracerProvider = new TracerProvider({
    spanProcessors: [new SimpleSpanProcessor({ exporter }), watcher],
    ...tracerOptions,
  });
  const points = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE);
  const reader = new PeriodicExportingMetricReader({ exporter: points });
  const meterProvider = new MeterProvider({ readers: [reader] });
  onTestFinished(async () => {
    await meterProvider.shutdown();
    expect(open.size).toBe(0);
  });

  const spans = (prefix = "") => exporter.getFinishedSpans().filter(({ name }) => name.startsWith(prefix));
  const pathOf = (span) => {
    const parent = spans().find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId);
    return (parent ? `${pathOf(parent)} > ` : "") + span.name.replace(/^(invoke_agent|execute_tool) /, "");
  };
  async function metrics() {
    await reader.forceFlush();
    const all =
      points
        .getMetrics()
        .at(-1)
        ?.scopeMetrics.flatMap((scope) => scope.metrics) ?? [];
    return Object.fromEntries(all.map(({ descriptor, dataPoints }) => [descriptor.name, Object(dataPoints)]));
  }
  return {
    tracing: otel({ tracerProvider, meterProvider, ...options }),
    tracerProvider,
    meterProvider,
    spans,
    metrics,
    /** Each span but the requests', as its path from the root. */
    paths: () =>
      spans()
        .filter(({ name }) => !name.startsWith("chat"))
        .map(pathOf)
        .sort((a, b) => (a < b ? -1 : 1)),
    pathOf,
    /** Each span as [name, status, error type]. */
    endings: (prefix = "") =>
      spans(prefix).map(({ name, attributes }) =>
        [name, attributes["harness.status"], attributes["error.type"]].filter(Boolean).join(": "),
      ),
    /** All that would be exported, as text. */
    dump: async () =>
      JSON.stringify([
        spans().map(({ name, attributes, status, events }) => [name, attributes, status, events]),
        await metrics(),
      ]),
  };
}

/** The real SDK, which records every span and exports none. */
export const forgetfulTracing = (options) => otel({ tracerProvider: new TracerProvider(), ...options });
