import { clearScreenDown, createInterface, cursorTo, type Key, moveCursor } from "node:readline";
import { inert } from "./inert.ts";
import { paint, size } from "./layout.ts";
import { Screen } from "./screen.ts";

const { stdin, stdout, stderr } = process;
const [MARK_PASTES, UNMARK_PASTES] = ["\u001b[?2004h", "\u001b[?2004l"];

/**
 * Keeps a line to type in below the output. The answer's unfinished line and the status are part of its prompt, so that
 * readline redraws them.
 */
export class LiveScreen extends Screen {
  #unfinished = "";
  #status: readonly string[] = [];
  /** The finished lines of a paste, which wait for Enter. */
  #pasted: string[] = [];
  #pasting = false;

  override listen(): this {
    const input = createInterface({ input: stdin, output: stderr, prompt: "", historySize: 200 });
    stdin.prependListener("keypress", (_: unknown, { name = "", ctrl }: Key) => {
      if (name.startsWith("paste-")) this.#pasting = name === "paste-start";
      // What is on the screen at this moment stays there.
      if (["return", "enter"].includes(name)) this.#draw(false);
      if (ctrl && name === "d" && !input.line) this.#erase();
    });
    input.on("SIGINT", () => {
      const drafting = input.line !== "" || this.#pasted.length > 0;
      this.#pasted = [];
      input.write(null, { ctrl: true, name: "e" });
      input.write(null, { ctrl: true, name: "u" });
      if (!drafting || this.#status.length > 0) process.emit("SIGINT", "SIGINT");
    });
    stdin.on("data", () => {
      // After keys that came together, a cursor at the very end of a row has yet to move to the next.
      if (this.input?.getCursorPos().cols === 0) stderr.write(" \r");
      this.#draw();
    });
    input.on("SIGCONT", () => this.#draw());
    input.on("close", () => super.answer(this.#unfinished));
    stderr.write(MARK_PASTES);
    process.once("exit", () => stderr.write(UNMARK_PASTES));
    return super.listen(input);
  }

  protected override typed(line: string): void {
    this.#pasted.push(line);
    // The prompt that was entered is now part of the output.
    this.input?.setPrompt("");
    if (!this.#pasting) super.typed(this.#pasted.splice(0).join("\n"));
    this.#draw(true, 0);
  }

  /** `prevRows` is how far readline goes up before it draws. Its own count misses text that was pasted. */
  #draw(whole = true, prevRows = this.input?.getCursorPos().rows): void {
    if (!this.input) return;
    Object.assign(this.input, { prevRows });
    const { columns, rows } = size();
    // What has scrolled off the screen cannot be taken back, so this stays well within it.
    const room = Math.max(1, Math.floor(rows / 3));
    const unfinished = this.#unfinished.slice(-room * columns).replaceAll("\t", "    ");
    const above = [...(unfinished ? [unfinished] : []), ...(this.reading ? [] : this.#status.slice(-room))];
    const prompt = this.#pasted.length > 0 ? "  " : (this.reading?.prompt ?? paint("dim", "> "));
    this.input.setPrompt([...(whole ? above : []), prompt].join("\n"));
    this.input.prompt(true);
  }

  #erase(): void {
    moveCursor(stderr, 0, -(this.input?.getCursorPos().rows ?? 0));
    cursorTo(stderr, 0);
    clearScreenDown(stderr);
  }

  #print(stream: NodeJS.WriteStream, text: string): void {
    this.#erase();
    stream.write(text);
    this.#draw(true, 0);
  }

  override answer(text: string): void {
    if (!this.input) return super.answer(text);
    const safe = inert(text);
    const end = safe.lastIndexOf("\n") + 1;
    const finished = end > 0 && this.#unfinished + safe.slice(0, end);
    this.#unfinished = (finished ? "" : this.#unfinished) + safe.slice(end);
    if (finished) this.#print(stdout, finished);
    else this.#draw();
  }

  override endAnswer(): void {
    if (!this.input) super.endAnswer();
    else if (this.#unfinished) this.answer("\n");
  }

  override tell(...lines: string[]): void {
    if (!this.input) return super.tell(...lines);
    this.endAnswer();
    this.#print(stderr, `${lines.join("\n")}\n`);
  }

  override status(lines: readonly string[]): void {
    if (lines.join("\n") === this.#status.join("\n")) return;
    this.#status = lines;
    this.#draw();
  }

  protected override prompt(): void {
    this.#draw();
  }

  override close(): void {
    this.endAnswer();
    if (this.input) this.#erase();
    super.close();
  }
}
