import { HarnessError, type Run } from "@harness/core";
import {
  type Attributes,
  type Context,
  type Histogram,
  type Span,
  type SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import type { Metrics } from "./metrics.ts";

/** What went wrong. Only `code` is recorded unless content is. */
export interface Problem {
  readonly code: string;
  readonly message?: string;
}

/** The problem that a thrown value stands for. */
export function problemOf(error: unknown): Problem {
  return {
    code: HarnessError.is(error) ? error.code : "_OTHER",
    message: error instanceof Error ? error.message : undefined,
  };
}

/** How an operation begins. */
interface Beginning {
  readonly name: string;
  readonly parent: Context;
  readonly kind?: SpanKind;
  /** For the span and its metrics, so of few distinct values. */
  readonly labels: Attributes;
  /** For the span alone. */
  readonly attributes: Attributes;
  readonly duration?: Histogram;
}

/** A span with its duration metric. */
export interface Operation {
  readonly span: Span;
  /** The context of what happens inside it. */
  readonly context: Context;
  /** How long it has taken so far. */
  seconds(): number;
  /** Records content, if that is asked for and the span is sampled. `make` gives JSON text. */
  content(key: string, make: () => string | undefined): void;
  /** Only the first call counts. */
  end(attributes?: Attributes, problem?: Problem): void;
}

/** What one run records with. */
export interface Recorder {
  readonly run: Run;
  readonly metrics: Metrics;
  readonly begin: (beginning: Beginning) => Operation;
  /** Ends the operations that the run has left behind, such as a request that ignores its signal, except one. */
  abandon(except: Operation): void;
}

/** Opens a run's recorder. */
export function openRecorder(run: Run, tracer: Tracer, metrics: Metrics, withContent: boolean): Recorder {
  const open = new Set<Operation>();

  function begin({ name, parent, kind, labels, attributes, duration }: Beginning): Operation {
    const all = { ...labels, ...attributes, "gen_ai.conversation.id": run.threadId };
    const span = tracer.startSpan(name, { kind, attributes: all }, parent);
    const start = performance.now();
    const operation: Operation = {
      span,
      context: trace.setSpan(parent, span),
      seconds: () => (performance.now() - start) / 1000,
      content(key, make) {
        if (!withContent || !open.has(operation) || !span.isRecording()) return;
        try {
          span.setAttributes({ [key]: make() });
        } catch {
          // A value that cannot be written as JSON is no reason to fail the run.
        }
      },
      end(last = {}, problem) {
        if (!open.delete(operation)) return;
        const error = problem && { "error.type": problem.code };
        if (problem) span.setStatus({ code: SpanStatusCode.ERROR, message: withContent ? problem.message : undefined });
        span.setAttributes({ ...last, ...error }).end();
        duration?.record(operation.seconds(), error ? { ...labels, ...error } : labels);
      },
    };
    open.add(operation);
    return operation;
  }

  return {
    run,
    metrics,
    begin,
    abandon(except) {
      for (const operation of [...open].toReversed())
        if (operation !== except) operation.end({ "harness.status": "cancelled" });
    },
  };
}
