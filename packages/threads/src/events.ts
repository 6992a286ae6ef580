import { type Deferred, type Json, keepEnds, type RunEvent, type RunResult, type UsageTotals } from "@harness/core";
import type { ThreadFailure, ThreadStatus } from "./thread.ts";

const MAX_VALUE = 100_000;

/** A run's result, without the state and the messages, which are stored apart. */
export interface StoredResult {
  readonly status: RunResult["status"];
  readonly output?: Json;
  readonly failure?: ThreadFailure;
  readonly deferred: readonly Deferred[];
  readonly usage: UsageTotals;
}

type Stamp = Pick<RunEvent, "threadId" | "runId" | "sequence">;

/** A run's event as it is stored. `run_started` names the message that began the run, if one did. */
export type StoredRunEvent =
  | Exclude<RunEvent, { type: "result" | "child" | "run_started" }>
  | (Stamp & { readonly type: "run_started"; readonly messageId?: string })
  | (Stamp & { readonly type: "result"; readonly result: StoredResult })
  | (Stamp & { readonly type: "child"; readonly path: readonly string[]; readonly event: StoredRunEvent });

/** What happens to a thread between and around its runs. */
export type HostEvent =
  | { readonly type: "status"; readonly status: ThreadStatus; readonly failure?: ThreadFailure }
  | { readonly type: "message_accepted"; readonly messageId: string }
  | { readonly type: "answered"; readonly questionId: string; readonly by?: string; readonly approved?: boolean };

/** A stored event. `sequence` counts from 1 through all the runs of its thread. */
export type ThreadEvent = (StoredRunEvent | (HostEvent & Omit<Stamp, "runId">)) & {
  /** When the host saw it, in milliseconds since 1970. */
  readonly at: number;
};

/** Any value as JSON would give it back. */
export function plain(value: unknown, maxLength = Infinity): Json | undefined {
  let text: string | undefined;
  try {
    text = JSON.stringify(value, (_, item: unknown) => (typeof item === "bigint" ? String(item) : item));
  } catch {
    return "[This value is not JSON.]";
  }
  if (text === undefined || text.length <= maxLength) return text && JSON.parse(text);
  return keepEnds(typeof value === "string" ? value : text, maxLength / 4, (count) => `[${count} characters omitted]`);
}

/** The form in which an event is stored: JSON, without files, and with large values cut. The transcript has them whole. */
export function storable(event: RunEvent): StoredRunEvent {
  if (event.type === "child") return { ...event, event: storable(event.event) };
  if (event.type === "capability" || event.type === "tool_progress")
    return { ...event, data: plain(event.data, MAX_VALUE * 10) ?? null };
  if (event.type === "tool_result")
    return { ...event, media: undefined, ...(event.status === "ok" && { value: plain(event.value, MAX_VALUE) }) };
  if (event.type !== "result") return event;
  const { status, output, failure, deferred, usage } = event.result;
  const why = failure && { code: failure.code, message: failure.message };
  return { ...event, result: { status, output: plain(output), failure: why, deferred, usage: usage.tree } };
}

/** Adds an event to some that wait to be stored. A delta joins the one before it. */
export function append(events: StoredRunEvent[], event: StoredRunEvent): void {
  const last = events.at(-1);
  const joined = last && join(last, event);
  if (joined) events[events.length - 1] = joined;
  else events.push(event);
}

function join(first: StoredRunEvent, second: StoredRunEvent): StoredRunEvent | undefined {
  if (first.type !== second.type || first.runId !== second.runId) return undefined;
  if (first.type === "child" && second.type === "child") {
    const event = join(first.event, second.event);
    return event && { ...first, event };
  }
  if (!("text" in first && "text" in second)) return undefined;
  const same = ["callId", "commentary"].every((key) => Object(first)[key] === Object(second)[key]);
  return same ? { ...first, text: first.text + second.text } : undefined;
}
