/** A quote or a list item: what starts its first line and its others. */
export interface Container {
  readonly first: string;
  readonly rest: string;
  /** No blank line comes before it. */
  readonly tight?: boolean;
}

/** Deeper quotes and lists are not indented further, or the output would grow with the square of the input. */
const MAX_INDENTS = 16;

/** Gathers blocks, each indented for the quotes and list items around it. An empty container leaves nothing. */
export class Blocks {
  readonly #pieces: string[] = [];
  readonly #containers: Container[] = [];
  /** How many of the containers have been started. */
  #started = 0;

  get count(): number {
    return this.#pieces.length;
  }

  within(container: Container, fill: () => void): void {
    const depth = this.#containers.length;
    const replaced = depth < MAX_INDENTS ? undefined : this.#containers.pop();
    this.#started = Math.min(this.#started, this.#containers.length);
    this.#containers.push(container);
    fill();
    this.#containers.pop();
    this.#started = Math.min(this.#started, this.#containers.length);
    if (replaced) this.#containers.push(replaced);
  }

  add(block: string): void {
    let [around, first, rest] = ["", "", ""];
    for (const [depth, container] of this.#containers.entries()) {
      if (depth < this.#started) around += container.rest;
      first += depth < this.#started ? container.rest : container.first;
      rest += container.rest;
    }
    const gap = this.#containers[this.#started]?.tight ? "\n" : `\n${around.trimEnd()}\n`;
    this.#pieces.push((this.count > 0 ? gap : "") + first + (rest ? block.replaceAll("\n", `\n${rest}`) : block));
    this.#started = this.#containers.length;
  }

  toString(): string {
    return this.#pieces.join("");
  }
}
