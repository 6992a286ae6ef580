import type { ActivitySlotInfo, CustomSlotSupplier, SlotPermit } from "@temporalio/worker";
import type { Setup } from "./setup.ts";

const LOOK_AGAIN = 500;

/**
 * A worker's room for runs. One whose children are running does not count, as it may be waiting for them: if such
 * parents filled every worker, no child could start.
 */
export class Slots implements CustomSlotSupplier<ActivitySlotInfo> {
  readonly type = "custom";
  readonly #setup: Setup;
  readonly #runs = new Set<{ readonly threadId: string; isParent: boolean }>();
  readonly #waiting = new Set<() => void>();
  #taken = 0;
  #looking: NodeJS.Timeout | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Notes that a slot is used for a thread, and returns the function that says it is no more. */
  enter(threadId: string): () => void {
    const run = { threadId, isParent: false };
    this.#runs.add(run);
    return () => this.#runs.delete(run);
  }

  tryReserveSlot(): SlotPermit | null {
    const { maxRuns } = this.#setup;
    const parents = this.#taken < maxRuns ? 0 : [...this.#runs].filter(({ isParent }) => isParent).length;
    if (this.#taken - parents >= maxRuns) return null;
    this.#taken++;
    return {};
  }

  async reserveSlot(_: unknown, signal: AbortSignal): Promise<SlotPermit> {
    for (;;) {
      signal.throwIfAborted();
      const permit = this.tryReserveSlot();
      if (permit) return permit;
      const { promise, resolve } = Promise.withResolvers<void>();
      const wake = () => resolve();
      this.#waiting.add(wake);
      signal.addEventListener("abort", wake);
      if (!this.#looking) this.#looking = setTimeout(() => void this.#findParents(), LOOK_AGAIN).unref();
      await promise;
      this.#waiting.delete(wake);
      signal.removeEventListener("abort", wake);
    }
  }

  markSlotUsed(): void {}

  releaseSlot(): void {
    this.#taken--;
    for (const wake of this.#waiting) wake();
  }

  async #findParents(): Promise<void> {
    // A thread that is running is due when its lease ends. The margin is for the clocks of other machines.
    const dueBy = Date.now() + 2 * this.#setup.leaseTime;
    for (const run of this.#runs) {
      // The runs report an outage of the store themselves.
      const children = await this.#setup.store.find({ parentId: run.threadId, dueBy, limit: 1 }).catch(() => []);
      run.isParent = children.length > 0;
    }
    this.#looking = undefined;
    for (const wake of this.#waiting) wake();
  }
}
