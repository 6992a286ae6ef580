import { useEffect, useRef, useState } from "preact/hooks";

const POLL_INTERVAL = 2000;

const changes = new EventTarget();

/** Has everything that is polled read again now. */
export const refreshLists = (): void => void changes.dispatchEvent(new Event("change"));

/** Reads now, and again and again while the page is visible. A failure keeps the last value. */
export function usePolled<Value>(read: () => Promise<Value>, key: unknown): { value?: Value; error?: Error } {
  const [state, setState] = useState<{ value?: Value; error?: Error }>({});
  useEffect(() => {
    let timer: number | undefined;
    let latest = 0;
    function poll(): void {
      clearTimeout(timer);
      const mine = ++latest;
      void read()
        .then(
          (value) => ({ value, error: undefined }),
          (error: Error) => ({ error }),
        )
        .then((outcome) => {
          if (mine !== latest) return;
          setState((before) => ({ ...before, ...outcome }));
          if (!document.hidden) timer = window.setTimeout(poll, POLL_INTERVAL);
        });
    }
    const stop = new AbortController();
    changes.addEventListener("change", poll, stop);
    document.addEventListener("visibilitychange", poll, stop);
    poll();
    return () => {
      latest++;
      stop.abort();
      clearTimeout(timer);
    };
  }, [key]);
  return state;
}

/** Does one thing at a time for the user, and keeps the message of a failure. */
export function useAction(): { act: (work: () => Promise<unknown>) => void; problem?: string } {
  const busy = useRef(false);
  const [problem, setProblem] = useState<string>();
  function act(work: () => Promise<unknown>): void {
    if (busy.current) return;
    busy.current = true;
    setProblem(undefined);
    void work()
      .then(refreshLists, (error: Error) => setProblem(error.message))
      .finally(() => (busy.current = false));
  }
  return { act, problem };
}
