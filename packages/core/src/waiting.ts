/** What `orAbandon` gives in place of a value. */
export const ABANDONED = Symbol("abandoned");

/** Waits for work, but once `signal` has aborted, for at most `grace` milliseconds more. */
export function orAbandon<T>(work: Promise<T>, signal: AbortSignal, grace: number): Promise<T | typeof ABANDONED> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const countDown = () => {
      timer = setTimeout(resolve, grace, ABANDONED);
    };
    if (signal.aborted) countDown();
    else signal.addEventListener("abort", countDown, { once: true });
    void work.then(resolve, reject).then(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", countDown);
    });
  });
}

/** Waits `ms` milliseconds, or throws the signal's reason as soon as it aborts. It leaves no timer or listener. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal.addEventListener("abort", abort, { once: true });
  });
}
