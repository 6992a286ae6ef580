import { boundary } from "@harness/core";

const HEAD_LENGTH = 2 ** 18;
const TAIL_LENGTH = 2 ** 20;

/** The start and the latest part of a process's output. Offsets count characters, and never change meaning. */
export class OutputLog {
  #head = "";
  #tail = "";
  #length = 0;

  /** How much was printed. */
  get length(): number {
    return this.#length;
  }

  /** How much of the middle is gone. */
  get dropped(): number {
    return this.#length - this.#head.length - this.#tail.length;
  }

  add(text: string): void {
    const split = this.#tail ? 0 : boundary(text, HEAD_LENGTH - this.#head.length);
    this.#head += text.slice(0, split);
    this.#tail += text.slice(split);
    this.#length += text.length;
    // Trimming only when it has doubled keeps the cost linear.
    if (this.#tail.length < 2 * TAIL_LENGTH) return;
    this.#tail = this.#tail.slice(boundary(this.#tail, this.#tail.length - TAIL_LENGTH));
  }

  /** About `length` characters from `offset`, or from the first place after it that is kept. */
  read(offset: number, length: number): { offset: number; text: string } {
    const cut = (text: string, start: number) => {
      const from = boundary(text, Math.max(0, offset - start));
      return { offset: start + from, text: text.slice(from, boundary(text, from + length)) };
    };
    if (this.dropped === 0) return cut(this.#head + this.#tail, 0);
    return offset < this.#head.length ? cut(this.#head, 0) : cut(this.#tail, this.#length - this.#tail.length);
  }
}
