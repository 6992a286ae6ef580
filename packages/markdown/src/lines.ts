import { codeSpan, escapeText } from "./escape.ts";

/** What goes around a stretch of text, such as emphasis or a link. Stretches that touch and share one are joined. */
export interface Mark {
  open: string;
  close: string;
  /** How many more times it is written. A link around many blocks would otherwise repeat its URL without bound. */
  uses?: number;
}

const SPACES = /[\t\n\f\r\u00a0\u2028\u2029 ]{2,}|[\t\n\f\r\u00a0\u2028\u2029]/g;

/** Text on one line, with white space collapsed as a browser does it. */
export const collapse = (text: string): string => text.replace(SPACES, " ");

/**
 * Gathers the lines of one paragraph. A mark is written only around text, with the spaces outside it, and again on each
 * line, so that Markdown reads it wherever the HTML put it.
 */
export class Lines {
  /** The marks that apply now, outermost first. */
  marks: readonly Mark[] = [];
  /** Whether text is code now. */
  code = false;
  #lines: string[] = [];
  #pieces: string[] = [];
  #written: readonly Mark[] = [];
  /** Text that is not escaped yet, since markup may be spelled across several nodes. */
  #run = "";
  #runIsCode = false;
  #space = false;

  text(text: string): void {
    const collapsed = collapse(text);
    const [before, after] = [collapsed[0] === " ", collapsed.at(-1) === " "];
    const words = collapsed.slice(before ? 1 : 0, after ? -1 : undefined);
    this.#space ||= before;
    if (!words) return;
    this.#prepare(this.code);
    this.#run += words;
    this.#space = after;
  }

  /** Adds Markdown as it is. */
  markup(markdown: string): void {
    this.#prepare(false);
    this.#endRun(markdown);
    this.#pieces.push(markdown);
  }

  endLine(): void {
    this.#closeTo(0);
    this.#lines.push(this.#pieces.join(""));
    this.#pieces = [];
    this.#space = false;
  }

  /** Ends the paragraph and gives its lines. One that is empty stands for a gap. */
  take(): string[] {
    if (this.#run || this.#pieces.length > 0) this.endLine();
    const lines = this.#lines;
    this.#lines = [];
    return lines;
  }

  /** Writes the marks and the space that are due before more text. */
  #prepare(code: boolean): void {
    const { marks } = this;
    const space = this.#space && (this.#run !== "" || this.#pieces.length > 0);
    this.#space = false;
    let shared = 0;
    while (shared < marks.length && marks[shared] === this.#written[shared]) shared++;
    if (shared < this.#written.length || (this.#runIsCode && (!code || shared < marks.length))) {
      this.#closeTo(shared);
      this.#runIsCode = false;
    }
    if (space) this.#run += " ";
    for (const { open } of marks.slice(shared)) {
      this.#endRun(open);
      this.#pieces.push(open);
    }
    if (code !== this.#runIsCode) this.#endRun();
    this.#runIsCode = code;
    this.#written = marks;
  }

  #closeTo(depth: number): void {
    this.#endRun();
    for (const mark of this.#written.slice(depth).reverse()) {
      this.#pieces.push(mark.close);
      if (mark.uses !== undefined && --mark.uses === 0) mark.open = mark.close = "";
    }
    this.#written = this.#written.slice(0, depth);
  }

  #endRun(next = ""): void {
    if (!this.#run) return;
    let text = this.#runIsCode ? codeSpan(this.#run) : escapeText(this.#run);
    // Beside a bracket, these would make an image, a link or a definition.
    if (next[0] === "[" && text.endsWith("!")) text = `${text.slice(0, -1)}\\!`;
    if (/^[(:]/.test(text) && this.#pieces.at(-1)?.endsWith("]")) text = `\\${text}`;
    this.#pieces.push(text);
    this.#run = "";
  }
}
