import { isUtf8 } from "node:buffer";
import { constants, createReadStream, existsSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { type Files, type Mount, ToolError } from "@harness/core";
import { type Found, matching, type Query, ripgrep } from "../ripgrep.ts";
import { HEAD_BYTES, isBinary } from "../text.ts";
import { codeOf, explaining, inDirectory, locate } from "./paths.ts";

const BATCH_FILES = 256;

const inRepository = (directory: string): boolean =>
  existsSync(join(directory, ".git")) || (dirname(directory) !== directory && inRepository(dirname(directory)));

const selecting = (directory: string, includeIgnored = false) => [
  "--hidden",
  "--glob=!.git",
  "--sort=path",
  ...(includeIgnored ? ["--no-ignore"] : ["--no-ignore-dot", "--no-ignore-global"]),
  // Inside a repository this flag would also apply the rules of directories above it.
  ...(inRepository(directory) ? [] : ["--no-require-git"]),
];

/** Whether a file is text. One that has gone or cannot be read is passed over. */
async function isText(path: Buffer, encoding: string | undefined): Promise<boolean> {
  try {
    const handle = await open(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(HEAD_BYTES)).finally(() => handle.close());
    return !isBinary(buffer.subarray(0, bytesRead), encoding);
  } catch (error) {
    if (!codeOf(error) || codeOf(error) === "EMFILE" || codeOf(error) === "ENFILE") throw error;
    return false;
  }
}

/** The names of the files to search under a directory, in order and in batches. The last batch may be empty. */
async function* candidates(cwd: string, { names, includeIgnored, signal }: Query): AsyncGenerator<Buffer[]> {
  // Unlike --glob, a type does not bring ignored files back.
  const wanted = names ? [`--type-add=wanted:${names}`, "--type=wanted"] : [];
  const args = [...selecting(cwd, includeIgnored), ...wanted, "--files", "--null"];
  const batch: Buffer[] = [];
  for await (const name of ripgrep(args, { separator: "\0", decoding: "latin1", cwd, signal })) {
    if (batch.push(Buffer.from(name, "latin1")) === BATCH_FILES) yield batch.splice(0);
  }
  yield batch;
}

/** The matching lines of the files named, or with no names, of `input`. Each is searched whole. */
async function* linesOf(cwd: string, names: readonly string[], query: Query, input?: Readable): AsyncGenerator<Found> {
  const { context = 0, encoding = "auto", firstOnly, signal } = query;
  const args = [
    ...matching(query),
    ...(firstOnly ? ["--max-count=1"] : []),
    "--text",
    "--threads=1",
    "--null",
    "--with-filename",
    "--no-heading",
    "--no-context-separator",
    "--max-columns-preview",
    "--no-mmap",
    `--context=${context}`,
    `--encoding=${encoding}`,
    ...(names.length > 0 ? names.map((name) => `./${name}`) : ["-"]),
  ];
  let start = "";
  for await (const record of ripgrep(args, { separator: "\n", input, cwd, signal })) {
    const [, name, line, mark, text = ""] = /^([^\0]*)\0(\d+)([:-])(.*?)\r?$/s.exec(start + record) ?? [];
    // What is not a line of a file is the start of a name with a newline in it.
    start = name === undefined ? `${start}${record}\n` : "";
    if (name !== undefined) yield { path: name.slice("./".length), line: Number(line), text, match: mark === ":" };
  }
}

async function* under(path: string, lines: AsyncIterable<Found>): AsyncGenerator<Found> {
  for await (const found of lines) yield { ...found, path };
}

/** Ripgrep gives up on a file at a NUL anywhere in it, so which files are text is decided here, as `view` decides it. */
async function* searchDirectory(cwd: string, query: Query): AsyncGenerator<Found> {
  for await (const batch of candidates(cwd, query)) {
    const text = await Promise.all(batch.map((name) => isText(inDirectory(cwd, name), query.encoding)));
    const names: string[] = [];
    for (const name of batch.filter((_, index) => text[index])) {
      if (isUtf8(name)) names.push(name.toString());
      else {
        // Such a name cannot be an argument.
        yield* linesOf(cwd, names.splice(0), query);
        yield* under(name.toString(), linesOf(cwd, [], query, createReadStream(inDirectory(cwd, name))));
      }
    }
    // With no names it still checks the pattern.
    yield* linesOf(cwd, names, query);
  }
}

/** Walks and searches with ripgrep, which follows no links and so stays inside the mount. */
export function localSearch(mounts: readonly Mount[]): Required<Pick<Files, "walk" | "search">> {
  return {
    async *walk(path, { includeIgnored, signal }) {
      const cwd = await locate(mounts, path, "read");
      yield* ripgrep([...selecting(cwd, includeIgnored), "--files", "--null"], { separator: "\0", cwd, signal });
    },
    async *search(path, query) {
      const target = await locate(mounts, path, "read");
      const stats = await explaining(path, () => stat(target));
      if (stats.isFile()) yield* under("", linesOf(dirname(target), [basename(target)], query));
      else if (stats.isDirectory()) yield* searchDirectory(target, query);
      else throw new ToolError(`"${path}" is neither a file nor a directory.`);
    },
  };
}
