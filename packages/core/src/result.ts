import type { Deferred } from "./call.ts";
import { HarnessError } from "./errors.ts";
import type { Failure } from "./failure.ts";
import type { FilePart, Message, TextPart } from "./messages.ts";
import type { State } from "./state.ts";
import type { Usage } from "./usage.ts";

/** How a run ends. A `run` hook returns one, and core adds the rest of the result. */
export type RunEnding<Output = unknown> =
  | { readonly status: "completed"; readonly output: Output }
  | { readonly status: "suspended" }
  | { readonly status: "cancelled" }
  | { readonly status: "failed"; readonly failure: Failure };

/** Steering as it was given. */
export interface Steering {
  readonly id: string;
  readonly parts: readonly (TextPart | FilePart)[];
}

/** What every result holds. */
export interface ResultBase<Output> {
  readonly threadId: string;
  readonly runId: string;
  readonly state: State;
  readonly usage: Usage;
  /** The whole history. */
  readonly messages: readonly Message[];
  /** What this run added, even if the history was replaced since. */
  readonly newMessages: readonly Message[];
  /** How many of the oldest `newMessages` lacks. Of those that have left the history, it keeps the last 8 Mi characters. */
  readonly omittedMessages: number;
  /** The questions that the state is waiting on. */
  readonly deferred: readonly Deferred[];
  /** Steering that the run's end kept from passing the `input` hooks. Steer the next run with it. It stays out of JSON. */
  readonly unstored: readonly Steering[];
  /** What went wrong while releasing resources. It does not change the status. */
  readonly cleanupErrors: readonly Failure[];
  /** The output, or a `HarnessError` that says why there is none. */
  outputOrThrow(): Output;
}

/** The outcome of a run, a union on `status`. */
export type RunResult<Output = unknown> = ResultBase<Output> &
  (
    | { readonly status: "completed"; readonly output: Output; readonly failure?: undefined }
    | { readonly status: "suspended" | "cancelled"; readonly output?: undefined; readonly failure?: undefined }
    | { readonly status: "failed"; readonly output?: undefined; readonly failure: Failure }
  );

function endingError(ending: Exclude<RunEnding, { status: "completed" }>, deferred: readonly Deferred[]): HarnessError {
  if (ending.status === "cancelled") return new HarnessError("run_cancelled", "The run was cancelled.");
  if (ending.status === "failed") return new HarnessError(ending.failure.code, ending.failure.message, ending.failure);
  const tools = deferred.map(({ tool }) => `"${tool}"`).join(", ");
  return new HarnessError("run_suspended", `The run awaits answers about ${tools}. Use run({ state, answers }).`);
}

/** Puts an ending and the facts of its run together. */
export function toResult(ending: RunEnding, facts: Omit<ResultBase<unknown>, "outputOrThrow">): RunResult {
  const outputOrThrow = () => {
    if (ending.status === "completed") return ending.output;
    throw endingError(ending, facts.deferred);
  };
  const base = { ...facts, outputOrThrow };
  let result: RunResult;
  if (ending.status === "completed") result = { status: ending.status, output: ending.output, ...base };
  else if (ending.status === "failed") result = { status: ending.status, failure: ending.failure, ...base };
  else result = { status: ending.status, ...base };
  // No hook has seen this content, so it is not passed on with the result.
  return Object.defineProperty(result, "unstored", { enumerable: false });
}
