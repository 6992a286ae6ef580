import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { type Files, ToolError } from "@harness/core";

/** What the port's `search` takes. */
export type Query = Parameters<NonNullable<Files["search"]>>[1];

/** A line that the port's `search` gives. */
export type Found = ReturnType<NonNullable<Files["search"]>> extends AsyncIterable<infer Line> ? Line : never;

/** The most of one line that a search shows. */
export const MAX_COLUMNS = 500;

/** Ripgrep holds a whole line in memory, and a file can be one line. */
const WITH_MEMORY_LIMIT = ["/bin/sh", "-c", 'ulimit -c 0; ulimit -d 786432 2>/dev/null; exec "$@"', "sh"];

/** The arguments that say what matches. */
export const matching = ({ pattern, ignoreCase }: Query): string[] => [
  "--crlf",
  "--line-number",
  `--max-columns=${MAX_COLUMNS}`,
  ignoreCase ? "--ignore-case" : "--case-sensitive",
  `--regexp=${pattern}`,
];

/** The first descriptor after the three standard ones. */
export const FIRST_FILE = 3;

interface Invocation {
  readonly separator: string;
  readonly input?: string;
  /** Open files, which it gets as its descriptors from `FIRST_FILE` on. */
  readonly files?: readonly number[];
  readonly cwd?: string;
  /** How its output is decoded. `latin1` keeps every byte. Default: `utf8`. */
  readonly decoding?: "utf8" | "latin1";
  readonly signal: AbortSignal;
}

/** Runs ripgrep and gives its output, cut at `separator`. Leaving early ends the process. */
export async function* ripgrep(
  args: readonly string[],
  { separator, input = "", files = [], cwd, decoding = "utf8", signal }: Invocation,
): AsyncGenerator<string> {
  const { rgPath } = await import("@vscode/ripgrep");
  const command = [rgPath, "--no-config", ...args];
  const [program = rgPath, ...operands] = process.platform === "linux" ? [...WITH_MEMORY_LIMIT, ...command] : command;
  const stdio = [...(["pipe", "pipe", "pipe"] as const), ...files];
  const child = spawn(program, operands, { cwd, env: {}, signal, stdio }) as ChildProcessWithoutNullStreams;
  const ended = new Promise<Error | number | null>((resolve) => child.on("error", resolve).on("close", resolve));
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(0, 2000);
  });
  // It stops reading when it refuses the pattern, which its complaint then explains.
  child.stdin.on("error", () => {});
  child.stdin.end(input);
  try {
    let rest = "";
    for await (const text of child.stdout.setEncoding(decoding)) {
      const records = `${rest}${text}`.split(separator);
      rest = records.pop() ?? "";
      yield* records;
    }
    const code = await ended;
    if (code instanceof Error) throw code;
    if (code === null)
      throw new ToolError(
        "The search was stopped, most likely by a line of over 100 MiB. Leave that file out, or view it.",
      );
    // Its advice, after the first paragraph, is about flags that the tool does not have.
    if (code === 2 && complaint) throw new ToolError(`The search failed: ${complaint.split("\n\n")[0]?.trim()}`);
  } finally {
    child.kill();
  }
}
