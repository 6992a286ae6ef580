import CRC32 from "crc-32";

const utf8 = new TextEncoder();

/** Pieces of bytes as one. */
export function joined(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Text as UTF-8, in a few pieces. It grows without copying, and a byte that has been handed out never changes. */
export class ByteLog {
  length = 0;
  readonly #full: Uint8Array[] = [];
  #last = new Uint8Array();
  /** How much of the last piece is written. */
  #used = 0;
  /** The checksum as far as anyone has asked for it. */
  #summed = { length: 0, crc: 0 };

  get pieces(): Uint8Array[] {
    return this.#used > 0 ? [...this.#full, this.#last.subarray(0, this.#used)] : [...this.#full];
  }

  /** Adds a text. If it needs room, it takes enough for `expected` bytes in all. */
  write(text: string, expected: number): void {
    for (let rest = text; ; ) {
      const done = utf8.encodeInto(rest, this.#last.subarray(this.#used));
      this.#used += done.written;
      this.length += done.written;
      if (done.read === rest.length) return;
      rest = rest.slice(done.read);
      if (this.#used > 0) this.#full.push(this.#last.subarray(0, this.#used));
      this.#last = new Uint8Array(Math.max(rest.length + 3, expected - this.length, this.length >> 1));
      this.#used = 0;
    }
  }

  /** Returns a function that gives the CRC of the bytes that are here now. Until it is called, nothing is read. */
  checksum(): () => number {
    const { pieces, length } = this;
    const summed = this.#summed;
    return () => {
      let { length: skip, crc } = summed.length <= length ? summed : { length: 0, crc: 0 };
      for (const piece of pieces) {
        if (skip < piece.length) crc = CRC32.buf(piece.subarray(Math.max(0, skip)), crc);
        skip -= piece.length;
      }
      return Object.assign(summed, { length, crc }).crc;
    };
  }

  /** Forgets all but the first bytes. They are copied, since a request that is still being sent may hold the rest. */
  truncate(length: number): void {
    this.#last = joined(this.pieces).subarray(0, length);
    this.#full.length = 0;
    this.length = this.#used = length;
    this.#summed = this.#summed.length <= length ? { ...this.#summed } : { length: 0, crc: 0 };
  }
}
