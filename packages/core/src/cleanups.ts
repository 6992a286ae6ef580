import { HarnessError } from "./errors.ts";
import { blaming, type Failure, toFailure } from "./failure.ts";
import { ABANDONED, orAbandon } from "./waiting.ts";

const DEADLINE = 10_000;

type Cleanup = (signal: AbortSignal) => unknown;

async function attempt(cleanup: Cleanup): Promise<Failure | undefined> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), DEADLINE);
  try {
    const work = blaming("cleanup_failed", "A cleanup", () => cleanup(controller.signal));
    if ((await orAbandon(work, controller.signal, 0)) !== ABANDONED) return undefined;
    throw new HarnessError("cleanup_timeout", `A cleanup did not finish in ${DEADLINE / 1000} seconds.`);
  } catch (error) {
    return toFailure(error);
  } finally {
    clearTimeout(timer);
  }
}

/** What a run must release. */
export class Cleanups {
  readonly #stack: Cleanup[] = [];
  #done = false;

  /** Work that was abandoned may acquire something after the run has ended. That is released at once. */
  add(cleanup: Cleanup): void {
    if (this.#done) void attempt(cleanup);
    else this.#stack.push(cleanup);
  }

  /** Runs all of them, newest first, each with a deadline of its own. */
  async run(): Promise<Failure[]> {
    const failures: Failure[] = [];
    for (let cleanup = this.#stack.pop(); cleanup; cleanup = this.#stack.pop()) {
      const failure = await attempt(cleanup);
      if (failure) failures.push(failure);
    }
    this.#done = true;
    return failures;
  }
}
