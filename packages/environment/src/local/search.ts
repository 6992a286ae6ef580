import { existsSync } from "node:fs";
import { type FileHandle, lstat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Files, type Mount, ToolError } from "@harness/core";
import { FIRST_FILE, type Found, matching, type Query, ripgrep } from "../ripgrep.ts";
import { HEAD_BYTES, isBinary } from "../text.ts";
import { codeOf, explaining, locate } from "./paths.ts";
import { at, HANDLES, inDirectory, openFile } from "./pinned.ts";

const BATCH_FILES = 256;

const inRepository = (directory: string): boolean =>
  existsSync(join(directory, ".git")) || (dirname(directory) !== directory && inRepository(dirname(directory)));

const selecting = (directory: string, includeIgnored = false) => [
  "--no-messages",
  "--no-ignore-messages",
  "--hidden",
  "--glob=!.git",
  "--sort=path",
  ...(includeIgnored ? ["--no-ignore"] : ["--no-ignore-dot", "--no-ignore-global"]),
  // Inside a repository this flag would also apply the rules of directories above it.
  ...(inRepository(directory) ? [] : ["--no-require-git"]),
];

/** An open file, and what to call it. */
interface Opened {
  readonly path: string;
  readonly handle: FileHandle;
}

/** Opens a file if it is text. One that has gone or cannot be read is passed over. */
async function openText(cwd: string, name: Buffer, encoding: string | undefined): Promise<Opened | undefined> {
  let handle: FileHandle | undefined;
  try {
    handle = await openFile(inDirectory(cwd === "/" ? "" : cwd, name));
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(HEAD_BYTES), { position: 0 });
    if (!isBinary(buffer.subarray(0, bytesRead), encoding)) return { path: name.toString(), handle };
  } catch (error) {
    if (!codeOf(error) || codeOf(error) === "EMFILE" || codeOf(error) === "ENFILE") {
      await handle?.close();
      throw error;
    }
  }
  await handle?.close();
  return undefined;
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

/** The matching lines of some files, which it closes. Ripgrep gets them open, since it would follow a link in a name. */
async function* linesOf(opening: readonly Promise<Opened | undefined>[], query: Query): AsyncGenerator<Found> {
  const ends = await Promise.allSettled(opening);
  const opened = ends.flatMap((end) => (end.status === "fulfilled" && end.value) || []);
  const { context = 0, encoding = "auto", firstOnly, signal } = query;
  const args = [
    ...matching(query),
    ...(firstOnly ? ["--max-count=1"] : []),
    "--text",
    "--threads=1",
    "--with-filename",
    "--no-heading",
    "--no-context-separator",
    "--max-columns-preview",
    "--no-mmap",
    `--context=${context}`,
    `--encoding=${encoding}`,
    // With no files it still checks the pattern.
    ...(opened.length > 0 ? opened.map((_, index) => `${HANDLES}/${FIRST_FILE + index}`) : ["-"]),
  ];
  try {
    for (const end of ends) if (end.status === "rejected") throw end.reason;
    const files = opened.map(({ handle }) => handle.fd);
    for await (const record of ripgrep(args, { separator: "\n", files, signal })) {
      const [, descriptor, mark, line, text = ""] = /^\D+(\d+)([:-])(\d+)\2(.*?)\r?$/s.exec(record) ?? [];
      const file = opened[Number(descriptor) - FIRST_FILE];
      if (file) yield { path: file.path, line: Number(line), text, match: mark === ":" };
    }
  } finally {
    await Promise.all(opened.map(({ handle }) => handle.close()));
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
      const stats = await explaining(path, () => at(target, (entry) => lstat(entry)));
      if (stats.isFile()) {
        return yield* linesOf([explaining(path, async () => ({ path: "", handle: await openFile(target) }))], query);
      }
      if (!stats.isDirectory()) throw new ToolError(`"${path}" is neither a file nor a directory.`);
      // Ripgrep gives up on a file at a NUL anywhere in it, so which files are text is decided here, as in `view`.
      for await (const batch of candidates(target, query)) {
        const opening = batch.map((name) => openText(target, name, query.encoding));
        yield* linesOf(opening, query);
      }
    },
  };
}
