import { createInterface, type Interface } from "node:readline";
import { inert } from "./inert.ts";

/** Where output goes, a line after another, and where typed lines come from. */
export class Screen {
  /** Gets a typed line that nobody is waiting for. */
  onLine = (_line: string): void => {};
  protected input: Interface | undefined;
  /** The prompt of the line that is awaited, and who awaits it. */
  protected reading: { prompt: string; give: (line: string | undefined) => void } | undefined;
  #midLine = false;

  /** Whether a person can answer. */
  get interactive(): boolean {
    return this.input !== undefined;
  }

  /** Begins to take lines from the terminal. */
  listen(input = createInterface({ input: process.stdin, terminal: false })): this {
    this.input = input;
    input.on("line", (line) => this.typed(line));
    input.on("error", () => input.close());
    input.on("close", () => {
      this.input = undefined;
      this.reading?.give(undefined);
    });
    return this;
  }

  protected typed(line: string): void {
    if (this.reading) this.reading.give(line);
    else if (line.trim()) this.onLine(line);
  }

  /** Adds to the answer, on stdout. */
  answer(text: string): void {
    const safe = inert(text);
    if (!safe) return;
    process.stdout.write(safe);
    this.#midLine = !safe.endsWith("\n");
  }

  /** Ends the answer's last line. */
  endAnswer(): void {
    if (this.#midLine) process.stdout.write("\n");
    this.#midLine = false;
  }

  /** Prints lines for the person, on stderr. The caller has made them safe. */
  tell(...lines: string[]): void {
    // Redirected output has lines of its own, which a note must not break.
    if (process.stdout.isTTY) this.endAnswer();
    process.stderr.write(`${lines.join("\n")}\n`);
  }

  /** Shows what is under way, where it can be taken back. */
  status(_lines: readonly string[]): void {}

  protected prompt(): void {
    if (this.reading) process.stderr.write(this.reading.prompt);
  }

  /** The next typed line, or `undefined` at the end of input or once `signal` aborts. */
  async read(prompt: string, signal: AbortSignal): Promise<string | undefined> {
    if (!this.input || signal.aborted) return undefined;
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    const give = (line: string | undefined) => {
      this.reading = undefined;
      resolve(line);
    };
    const abort = () => give(undefined);
    signal.addEventListener("abort", abort);
    this.reading = { prompt, give };
    this.prompt();
    return promise.finally(() => signal.removeEventListener("abort", abort));
  }

  close(): void {
    this.endAnswer();
    this.input?.close();
  }
}
