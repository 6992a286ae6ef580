import { HarnessError } from "@harness/core";

/** A time limit for some work, joined with its caller's signal. */
export interface Deadline {
  /** Aborts with the caller's reason, with `fetch_timeout`, or at `end()`. */
  readonly signal: AbortSignal;
  /** Waits for work, but rejects as soon as the signal aborts, even if the work ignores it. */
  race<T>(work: T | PromiseLike<T>): Promise<T>;
  /** Stops the clock, and aborts whatever is still under way. */
  end(): void;
}

/** Starts a deadline of `timeout` milliseconds. Always `end()` it. */
export function startDeadline(timeout: number, outer?: AbortSignal): Deadline {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (reason?: unknown) => {
    clearTimeout(timer);
    outer?.removeEventListener("abort", follow);
    controller.abort(reason);
  };
  const follow = () => stop(outer?.reason);
  const late = () => stop(new HarnessError("fetch_timeout", `The request timed out after ${timeout / 1000} seconds.`));
  const timer = setTimeout(late, Math.min(timeout, 2 ** 31 - 1));
  if (outer?.aborted) follow();
  else outer?.addEventListener("abort", follow);

  const race = <T>(work: T | PromiseLike<T>) =>
    new Promise<T>((resolve, reject) => {
      const abort = () => reject(signal.reason);
      if (signal.aborted) abort();
      else signal.addEventListener("abort", abort);
      void Promise.resolve(work)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });
  return { signal, race, end: () => stop() };
}
