/** Calls back when nothing has happened for too long. Activity costs one clock read, not a timer. */
export class IdleTimer {
  readonly #onIdle: () => void;
  #limit: number;
  #last = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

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
    this.stop();
    this.#wait(limit);
  }

  stop(): void {
    clearTimeout(this.#timer);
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
