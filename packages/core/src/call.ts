import type { Bindings } from "./bindings.ts";
import type { Json } from "./json.ts";
import type { JsonSchema } from "./json-schema.ts";
import type { Run } from "./run.ts";
import type { Infer, Schema } from "./schema.ts";
import type { FunctionTool, SettledOutcome } from "./tool.ts";

/** One validated call of a tool. Hooks and the tool get the same object. */
export interface Call<Needs = unknown> {
  /** Globally unique and stable across resume, so it serves as an idempotency key. */
  readonly id: string;
  readonly tool: FunctionTool;
  /** The arguments as they were sent, or as a person edited them. */
  readonly input: Json;
  /** The arguments as the tool gets them. */
  readonly args: unknown;
  /** The call that dispatched this one. */
  readonly parent?: Call;
  /** Aborts when the run stops, the call times out, or its parent does. */
  readonly signal: AbortSignal;
  readonly bindings: Bindings & Needs;
  readonly run: Run;
  /** The most characters of its result that the model reads. */
  readonly maxResultLength: number;
  /** Emits a `tool_progress` event. Returns a promise only when the reader has fallen behind. */
  progress(data: Json): void | Promise<void>;
  /**
   * Passes a call of another tool through the same validation, hooks, limits and events. `withdraw` aborts that call
   * alone and rejects, unless it has started and may have effects: then it runs on, so that its outcome is known.
   */
  dispatch(toolId: string, input: Json, options?: { readonly withdraw?: AbortSignal }): Promise<SettledOutcome>;
  /** For a hook that has ruled on the call: core does not apply the tool's own `permission`. */
  allow(): void;
  /**
   * Suspends the run with the open questions of a child agent, as they are. Once all are answered and the call runs
   * again, it returns the answers, once: a question that is forwarded after that is asked anew.
   */
  forward(questions: readonly Deferred[]): Record<string, Answer>;
  /** Whether the tool itself has begun to run, in this run or an earlier one. */
  readonly started: boolean;
  /** An earlier run may have got further with this call than the state shows. Only a `retrySafe` tool sees it set. */
  readonly untraced: boolean;
  /** The answer that has been given under a key, if there is one. It asks nothing. */
  answered(key: string): Answer | undefined;
  /** Gets a stored answer, or one from `onAsk`, or else unwinds the call and suspends the run. */
  ask(question: Question & { kind: "approval" }): Promise<Approval>;
  ask<S extends Schema>(question: Question & { kind: "result"; schema?: S }): Promise<ResultAnswer<Infer<S>>>;
}

/** Something that only the host can decide or supply. */
export interface Question {
  /** Tells this asker's question from others about the same call. */
  readonly key: string;
  readonly kind: "approval" | "result";
  /** For whoever answers. */
  readonly detail?: Json;
  /** What a `result` must match. */
  readonly schema?: Schema;
}

/** A question that awaits the host's answer. */
export interface Deferred {
  /** The key of its answer in `answers`. */
  readonly id: string;
  readonly callId: string;
  /** The ids of the calls that lead to it, outermost first, its own last. */
  readonly path: readonly string[];
  readonly kind: "approval" | "result";
  /** The tool's name. */
  readonly tool: string;
  readonly toolId: string;
  /** The arguments as they were sent. */
  readonly input: Json;
  /** The arguments as the tool will get them. */
  readonly args: Json;
  readonly detail?: Json;
  /** What a `result` must match. */
  readonly schema?: JsonSchema;
}

/** A decision. `input` replaces the arguments, `reason` reaches the model, and `by` says who decided. */
export interface Approval {
  readonly approved: boolean;
  readonly reason?: string;
  readonly input?: Json;
  readonly by?: string;
}

/** A result from the host, or an error for the model to read. */
export type ResultAnswer<Value = Json> =
  | { readonly result: Value; readonly error?: undefined; readonly by?: string }
  | { readonly error: string; readonly result?: undefined; readonly by?: string };

/** The host's answer to a deferred question. */
export type Answer = Approval | ResultAnswer;
