import { HarnessError } from "@harness/core";
import { Attempt } from "./attempt.ts";
import { cancelled } from "./conclude.ts";
import { dueAt, type Head, hasWork, hold, unanswered } from "./head.ts";
import type { Host } from "./host.ts";
import { expire, notify } from "./questions.ts";
import type { Writes } from "./records.ts";

const MAX_CRASHES = 10;

/** Takes the lease if it is free and there is something to run. */
function claim(head: Head, writes: Writes, leaseTime: number): boolean {
  if (head.lease && head.lease.until > Date.now()) return false;
  if (head.lease) head.crashes = (head.crashes ?? 0) + 1;
  head.lease = undefined;
  if (head.cancel) cancelled(head);
  expire(head, writes);
  if ((head.crashes ?? 0) >= MAX_CRASHES) {
    const message = `${MAX_CRASHES} runs in a row stopped without a trace, so the thread may be crashing its process.`;
    head.last = { status: "failed", failure: { code: "thread_crashed", message } };
    head.unfinished &&= "stopped";
    head.crashes = undefined;
    head.stalled = true;
    hold(head);
  }
  if (!hasWork(head)) return false;
  // The head is written at every checkpoint, so it lets go of the last output.
  head.last = { status: head.last.status };
  // Revisions only rise, so no two claims share a token.
  head.lease = { token: head.revision, until: Date.now() + leaseTime };
  return true;
}

/** Does all that a thread has to do now, in this process, and resolves to when it should be looked at again. */
export async function advance(host: Host, id: string, stop: AbortSignal): Promise<number | undefined> {
  try {
    while (!stop.aborted) {
      const { head, claimed } = await host.records.edit(id, (head, writes) => ({
        head,
        claimed: claim(head, writes, host.leaseTime),
      }));
      if (claimed) await new Attempt(host, head, stop).run();
      else if (unanswered(head).some(({ notifyAt = Infinity }) => notifyAt <= Date.now())) await notify(host, id);
      else return dueAt(head);
    }
    return Date.now();
  } catch (error) {
    if (HarnessError.is(error) && error.code === "thread_not_found") return undefined;
    throw error;
  }
}
