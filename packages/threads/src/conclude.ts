import type { RunResult } from "@harness/core";
import { plain } from "./events.ts";
import { type Head, hold } from "./head.ts";
import type { Host } from "./host.ts";
import { toQuestions } from "./questions.ts";
import type { ThreadFailure } from "./thread.ts";

/** A run's result, or why there was no run. */
export interface Ending {
  readonly result?: RunResult;
  readonly failure?: ThreadFailure;
}

interface Facts extends Ending {
  /** Whether the state holds what the run began with: the message `input`, or the `answers` to these questions. */
  readonly began: boolean;
  readonly input: string | undefined;
  readonly answers: readonly string[];
  /** The process has been asked to stop. */
  readonly leaving: boolean;
}

/** Ends a thread that was cancelled. Its open calls stay in the state, where a new message closes them. */
export function cancelled(head: Head): void {
  if (head.unfinished ?? head.questions.length > 0) head.unfinished = head.cancel === "resume" ? "go" : "stopped";
  head.questions = [];
  head.last = { status: "cancelled" };
  head.lease = head.cancel = head.stalled = undefined;
}

function failed(host: Host, head: Head, failure: ThreadFailure, { result, began, input, answers }: Facts): void {
  head.last = { status: "failed", failure };
  const refused = new Set(result?.unstored.map(({ id }) => id));
  if (failure.code === "invalid_answer" && result?.deferred.length) {
    // The question is open again, and the other answers stand.
    const named = answers.filter((id) => failure.message.includes(id));
    const wrong = new Set(named.length > 0 ? named : answers);
    head.questions = toQuestions(host, head, result.deferred);
    for (const question of head.questions) if (wrong.has(question.pending.id)) question.answer = undefined;
    head.last.status = "suspended";
    if (began) head.unfinished = undefined;
  } else if (began || (!input && answers.length === 0)) {
    head.unfinished = "stopped";
    if (result) head.questions = toQuestions(host, head, result.deferred);
    // The next message would close calls that have yet to run, approved ones among them.
    const hasOpenCalls = result?.state.calls.length !== 0 && head.questions.length === 0;
    hold(head, ({ id }) => hasOpenCalls || refused.has(id));
  } else if (input) hold(head, ({ id }) => id === input);
  else head.stalled = true;
}

/** Gives up the lease, and notes how the run ended. */
export function conclude(host: Host, head: Head, facts: Facts): void {
  const { result, failure = result?.failure, began, input } = facts;
  head.lease = head.crashes = undefined;
  if (head.cancel && result?.status !== "completed") return cancelled(head);
  head.cancel = undefined;
  if (failure) return failed(host, head, { code: failure.code, message: failure.message }, facts);
  if (!result) return;
  if (result.status === "cancelled") {
    // Its process is stopping, and another goes on. Otherwise a hook has ended it.
    if (facts.leaving) return;
    if (!began) hold(head, ({ id }) => id === input);
    return cancelled(head);
  }
  head.unfinished = undefined;
  head.questions = toQuestions(host, head, result.deferred);
  head.queue = head.queue.map((entry) => (head.questions.length > 0 ? entry : { ...entry, supersede: undefined }));
  head.last = { status: result.status, output: plain(result.output) };
}
