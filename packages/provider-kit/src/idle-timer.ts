/** Calls back when nothing has happened for too long. Activity costs one clock read, not a timer. */
export class IdleTimer {
  readonly #onIdle: () => void;
  #limit: number;
  #last = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(limit: number, onIdle: () => void) {
    this.#limit = limit;
    this.#onIdle = onIdle;
    this.restart();
  }

  touch(): void {
    this.#last = performance.now();
  }

  restart(limit = this.#limit): void {
    this.#limit = limit;
    this.touch();
    this.pause();
    if (!this.#closed) this.#wait(limit);
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  /** Stops it for good. A timer that was started after the response had ended would keep the process alive. */
  close(): void {
    this.#closed = true;
    this.pause();
  }

  #wait(ms: number): void {
    const check = () => {
      const left = this.#last + this.#limit - performance.now();
      if (left > 0) this.#wait(left);
      else this.#onIdle();
    };
    this.#timer = setTimeout(check, Math.min(ms, 2 ** 31 - 1));
  }
}
