const RETRY = 5000;

/** Why a thread is woken. What there is to do is in the store. */
export type Reason = "message" | "steer" | "answer" | "cancel" | "resume" | "delete" | "due";

/** Sees to it that `Threads.advance` is called for a thread: soon after each wake, and again at the time that it returns. */
export interface Scheduler {
  wake(threadId: string, reason: Reason): void | Promise<void>;
  close?(): void | Promise<void>;
}

/** Runs threads in this process. Its timers do not keep the process alive. */
export function localScheduler(
  advance: (threadId: string) => Promise<number | undefined>,
  report: (error: unknown, threadId: string) => void,
): Scheduler {
  const active = new Map<string, { again: boolean }>();
  const timers = new Map<string, NodeJS.Timeout>();
  let closed = false;

  async function work(id: string): Promise<void> {
    const turn = { again: true };
    active.set(id, turn);
    let due: number | undefined;
    while (turn.again && !closed) {
      turn.again = false;
      due = await advance(id).catch((error: unknown) => {
        report(error, id);
        return Date.now() + RETRY;
      });
    }
    active.delete(id);
    if (due === undefined || closed) return;
    timers.set(id, setTimeout(wake, Math.min(Math.max(1, due - Date.now()), 2 ** 31 - 1), id).unref());
  }

  function wake(id: string): void {
    clearTimeout(timers.get(id));
    timers.delete(id);
    const turn = active.get(id);
    if (turn) turn.again = true;
    else void work(id);
  }

  return {
    wake,
    close() {
      closed = true;
      for (const timer of timers.values()) clearTimeout(timer);
    },
  };
}
