// Waking the threads whose signal was lost, because Temporal was out of reach or the sender died.
import { sleep } from "@harness/core";
import type { StoredHead, ThreadStore } from "@harness/threads";
import type { Setup } from "./setup.ts";
import type { Signals } from "./signals.ts";

const PAGE = 100;
/** A thread that stays due is most likely waiting for room, so it is woken again only after this many sweeps. */
const REPEAT = 10;

/** `resumeDue` also wakes every thread that is running, which would fill their histories. */
async function* overdue(store: ThreadStore): AsyncGenerator<StoredHead> {
  const dueBy = Date.now();
  for (let page: StoredHead[] | undefined; !page || page.length === PAGE; yield* page)
    page = await store.find({ dueBy, after: page?.at(-1), limit: PAGE });
}

/** Sweeps now, and then once in each heartbeat timeout, until `stop` aborts. */
export async function sweep(setup: Setup, signals: Signals, stop: AbortSignal): Promise<void> {
  const woken = new Map<string, number>();
  for (let round = 1; !stop.aborted; round++) {
    if (round % REPEAT === 0) woken.clear();
    try {
      for await (const { id, revision } of overdue(setup.store)) {
        if (woken.get(id) === revision) continue;
        if (stop.aborted) break;
        // Noted even if it fails, so that one thread cannot keep the sweep from those behind it.
        woken.set(id, revision);
        if (!(await signals.rescue(id))) break;
      }
    } catch (error) {
      if (!stop.aborted) setup.report(error, "");
    }
    await sleep(setup.heartbeatTimeout, stop).catch(() => {});
  }
}
