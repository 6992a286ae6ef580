import type { Message } from "./messages.ts";

/** How many characters of the messages that have left the history are kept. */
const MAX_DROPPED = 8 * 2 ** 20;

/** What a run has added. It keeps what has since left the history too, up to a bound, so that a long run's memory is flat. */
export class Additions {
  /** How many messages have been added, and how many of those are no longer kept. */
  count = 0;
  omitted = 0;
  readonly #kept = new Set<Message>();
  /** The size of each that has left the history, oldest first. */
  readonly #dropped = new Map<Message, number>();
  #droppedSize = 0;

  get all(): Message[] {
    return [...this.#kept];
  }

  push(message: Message): void {
    this.#kept.add(message);
    this.count++;
  }

  /** Those added since `count` had a value. */
  since(count: number): Message[] {
    return count < this.count ? this.all.slice(count - this.count) : [];
  }

  /** Notes that the history has gone from `before` to `after`. */
  replaced(before: readonly Message[], after: readonly Message[]): void {
    const staying = new Set(after);
    for (const message of before) {
      if (staying.has(message) || !this.#kept.has(message) || this.#dropped.has(message)) continue;
      const size = JSON.stringify(message).length;
      this.#dropped.set(message, size);
      this.#droppedSize += size;
    }
    for (const [message, size] of this.#dropped) {
      if (this.#droppedSize <= MAX_DROPPED) break;
      this.#dropped.delete(message);
      this.#droppedSize -= size;
      if (!staying.has(message) && this.#kept.delete(message)) this.omitted++;
    }
  }
}
