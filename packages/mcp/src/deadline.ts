/** A time limit that progress restarts, and that stands still while a person is asked something. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #parent: AbortSignal;
  readonly #ms: number;
  readonly #follow = () => this.#controller.abort(this.#parent.reason);
  readonly signal: AbortSignal = this.#controller.signal;
  #timer: NodeJS.Timeout | undefined;
  #holds = 0;

  private constructor(ms: number, parent: AbortSignal) {
    this.#ms = ms;
    this.#parent = parent;
  }

  /** Does some work under a deadline, which also ends when `parent` aborts. It leaves no timer or listener. */
  static async within<T>(ms: number, parent: AbortSignal, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    parent.throwIfAborted();
    const deadline = new Deadline(ms, parent);
    parent.addEventListener("abort", deadline.#follow);
    deadline.restart();
    try {
      return await until(work(deadline), deadline.signal);
    } finally {
      deadline.#holds = Infinity;
      deadline.restart();
      parent.removeEventListener("abort", deadline.#follow);
    }
  }

  restart(): void {
    clearTimeout(this.#timer);
    if (this.#holds > 0) return;
    const expire = () => this.#controller.abort(new Error(`It did not answer within ${this.#ms} ms.`));
    this.#timer = setTimeout(expire, this.#ms);
  }

  /** Stops the clock until `work`, which has a limit of its own, is done. */
  async hold<T>(work: Promise<T>): Promise<T> {
    this.#holds++;
    this.restart();
    try {
      return await work;
    } finally {
      this.#holds--;
      this.restart();
    }
  }
}

/** Waits for work, or throws the signal's reason as soon as it aborts. */
export function until<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void work.then(resolve, reject).then(() => signal.removeEventListener("abort", abort));
  });
}

/** Waits for work to end, well or badly, but for at most `ms` milliseconds. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  await until(work, AbortSignal.timeout(ms)).catch(() => {});
}
