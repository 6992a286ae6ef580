import type { EventBody, RunEvent } from "./events.ts";

const HIGH_WATER = 256;
const PROGRESS_LIMIT = 10_000;
const DONE = Object.freeze({ done: true, value: undefined } as const);

/** Carries a run's events to its one reader, and tells the run when that reader has fallen behind. */
export class Channel {
  readonly #threadId: string;
  readonly #runId: string;
  #sequence = 0;
  #queue: (RunEvent | undefined)[] = [];
  #head = 0;
  readonly #readers: ((result: IteratorResult<RunEvent, undefined>) => void)[] = [];
  #behind: PromiseWithResolvers<void> | undefined;
  /** Events are held back until the run has stored its input, so that a state taken at any event has it. */
  #held = true;
  #paced = true;
  #ended = false;

  constructor(threadId: string, runId: string) {
    this.#threadId = threadId;
    this.#runId = runId;
  }

  /** Whether the reader has been given every event so far. */
  get empty(): boolean {
    return this.#head >= this.#queue.length;
  }

  /** Returns a promise only when the reader has fallen behind. */
  push(body: EventBody): Promise<void> | undefined {
    if (this.#ended) return undefined;
    // Each body is made for this call, so it can become the event.
    const event = body as EventBody & { threadId: string; runId: string; sequence: number };
    event.threadId = this.#threadId;
    event.runId = this.#runId;
    event.sequence = this.#sequence++;
    if (body.type === "tool_result" && "cause" in body) Object.defineProperty(event, "cause", { enumerable: false });
    const reader = this.#held ? undefined : this.#readers.shift();
    if (reader) {
      reader({ done: false, value: event });
      return undefined;
    }
    const waiting = this.#queue.length - this.#head;
    // A tool that does not await its progress must not fill memory, so past a point only the newest is kept.
    if (waiting >= PROGRESS_LIMIT && body.type === "tool_progress" && this.#queue.at(-1)?.type === body.type) {
      this.#queue.pop();
    }
    this.#queue.push(event);
    return waiting >= HIGH_WATER ? this.caughtUp() : undefined;
  }

  /** Waits until the reader has dealt with every event so far, so that it can stop what comes next. */
  caughtUp(): Promise<void> | undefined {
    if (this.#held || !this.#paced || this.#readers.length > 0) return undefined;
    this.#behind ??= Promise.withResolvers();
    return this.#behind.promise;
  }

  next(): Promise<IteratorResult<RunEvent, undefined>> {
    const event = this.#held ? undefined : this.#queue[this.#head];
    if (event) {
      this.#queue[this.#head++] = undefined;
      if (this.#head === this.#queue.length || this.#head > PROGRESS_LIMIT) {
        this.#queue = this.#queue.slice(this.#head);
        this.#head = 0;
      }
      return Promise.resolve({ done: false, value: event });
    }
    if (this.#ended) return Promise.resolve(DONE);
    if (this.#behind) this.#release();
    return new Promise((resolve) => this.#readers.push(resolve));
  }

  /** Starts delivering. */
  open(): void {
    this.#held = false;
    for (const reader of this.#readers.splice(0)) {
      if (this.empty) this.#readers.push(reader);
      else void this.next().then(reader);
    }
  }

  /** Stops waiting for the reader, so that a stopped run cleans up even if nobody reads. */
  unpace(): void {
    this.#paced = false;
    this.#release();
  }

  /** Takes no more events. With `discard`, the reader does not get those that are queued either. */
  end(discard = false): void {
    if (discard) this.#queue = [];
    this.open();
    this.#ended = true;
    this.unpace();
    for (const reader of this.#readers.splice(0)) reader(DONE);
  }

  #release(): void {
    this.#behind?.resolve();
    this.#behind = undefined;
  }
}
