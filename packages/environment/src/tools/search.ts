import { posix } from "node:path";
import { boundary, type Call, type FileInfo, guardedText, tool, ToolError } from "@harness/core";
import * as z from "zod";
import { globMatcher } from "../glob.ts";
import { absolute, isWithin } from "../mounts.ts";
import { search, walk } from "../portable-search.ts";
import { encodingArgument, formatSize, HEAD_BYTES, isBinary } from "../text.ts";
import { existing, pathArgument } from "./arguments.ts";
import { pageRoom } from "./page.ts";

const looking = { readOnly: true, retrySafe: true, timeout: 60_000 };
// These have no description: a result that needs one of them says so.
const place = pathArgument.optional();
const offset = z.int().min(0).optional();
const includeIgnored = z.boolean().optional();
const globArgument = guardedText(500);

/** As many rows as the model can read, and how to get more. It takes no more from `rows` than that. */
async function page(call: Call, rows: AsyncIterable<string> | Iterable<string>, skip = 0): Promise<string> {
  let room = pageRoom(call);
  const shown = [];
  let count = 0;
  for await (const row of rows) {
    if (count++ < skip) continue;
    if (row.length > room && shown.length > 0) {
      return `${shown.join("\n")}\n[There is more. Ask for less, or go on with offset ${count - 1}.]`;
    }
    shown.push(row.slice(0, boundary(row, room)));
    room -= row.length + 1;
  }
  return count > 0 && shown.length === 0 ? `[There are only ${count} results.]` : shown.join("\n");
}

/** A test of paths relative to the directory `path`. */
function matcher({ run }: Call, path: string, pattern: string): (name: string) => boolean {
  const base = absolute(run.environment.mounts, path);
  const negated = pattern.startsWith("!");
  let relative = negated ? pattern.slice(1) : pattern;
  if (isWithin(base, relative)) relative = `./${posix.relative(base, relative)}`;
  if (!relative || /^(\/|\.\.\/)/.test(relative)) {
    throw new ToolError(
      `The glob "${pattern}" is not inside ${base}. Give the directory as path, and a glob relative to it.`,
    );
  }
  const test = globMatcher(relative);
  return (name) => test(name) !== negated;
}

/** The part of a glob that a file's name must match, where it is plain enough to mean the same to every matcher. */
const namePart = (pattern: string) => /^(?:[^!{]*\/)?((?:[\w.-]|\*(?!\*)|\{\w+(?:,\w+)+\})+)$/.exec(pattern)?.[1];

const nothing = (what: string, everything = false) =>
  `No ${what} match.${everything ? "" : " What .gitignore excludes was left out: set include_ignored to add it."}`;

function entryRow({ name, kind, size, link }: FileInfo): string {
  const facts = [...(link ? ["link"] : []), ...(kind === "file" ? [formatSize(size)] : [])];
  return `${name}${kind === "directory" ? "/" : ""}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}`;
}

/** Lists a directory. */
export const ls = tool({
  name: "ls",
  id: "environment.ls",
  description: "Lists a directory.",
  input: z.strictObject({ path: place, offset }),
  ...looking,
  async execute({ path = ".", offset }, call) {
    const entries = (await call.run.environment.files.list(path)).sort((a, b) => (a.name < b.name ? -1 : 1));
    return (await page(call, entries.map(entryRow), offset)) || "[The directory is empty.]";
  },
});

/** Finds files by name. */
export const glob = tool({
  name: "glob",
  id: "environment.glob",
  description: 'Finds files by a glob. One with no "/" matches names at any depth.',
  input: z.strictObject({ pattern: globArgument, path: place, include_ignored: includeIgnored, offset }),
  ...looking,
  async execute({ pattern, path = ".", include_ignored, offset }, call) {
    const { environment } = call.run;
    await existing(environment.files, path, "directory");
    const wanted = matcher(call, path, pattern);
    async function* rows() {
      for await (const name of walk(environment, path, { includeIgnored: include_ignored, signal: call.signal })) {
        if (wanted(name)) yield posix.join(path, name);
      }
    }
    return (await page(call, rows(), offset)) || nothing("files", include_ignored);
  },
});

const OTHER_ENCODING = "\n[Files were read as UTF-8. For one that is not, give its encoding.]";
const OTHER_FORM = "\n[An accent may be stored as a character of its own: try .{1,2} for an accented letter.]";

/** Finds lines by content. */
export const grep = tool({
  name: "grep",
  id: "environment.grep",
  description: "Finds the lines that match a ripgrep regular expression, in a file or under a directory.",
  input: z.strictObject({
    pattern: guardedText(10_000).refine((pattern) => !/[\0\r\n]/.test(pattern), "must be one line"),
    path: place,
    glob: globArgument.optional(),
    ignore_case: z.boolean().optional(),
    context: z.int().min(0).max(100).optional().describe("Lines on each side."),
    files_only: z.boolean().optional(),
    include_ignored: includeIgnored,
    encoding: encodingArgument,
    offset,
  }),
  ...looking,
  async execute({ pattern, path = ".", glob, context, encoding, offset, ...flags }, call) {
    const { environment } = call.run;
    const { kind, size } = await existing(environment.files, path);
    if (kind === "file" && !encoding && isBinary(await environment.files.read(path, { length: HEAD_BYTES }))) {
      throw new ToolError(`"${path}" (${formatSize(size)}) is binary. If it is UTF-16 text, give its encoding.`);
    }
    const wanted = glob && kind === "directory" ? matcher(call, path, glob) : () => true;
    const query = {
      pattern,
      context,
      encoding,
      names: glob && namePart(glob),
      firstOnly: flags.files_only,
      ignoreCase: flags.ignore_case,
      includeIgnored: flags.include_ignored,
      signal: call.signal,
    };
    async function* rows() {
      let last: string | undefined;
      for await (const { path: name, line, text, match } of search(environment, path, query, wanted)) {
        const [file, mark] = [posix.join(path, name), match ? ":" : "-"];
        if (!flags.files_only) yield `${file}${mark}${line}${mark}${text}`;
        else if (file !== last) yield file;
        last = file;
      }
    }
    const found = await page(call, rows(), offset);
    const doubtful = !encoding && (found ? found.includes("\ufffd") : /\P{ASCII}/u.test(pattern));
    const accented = !found && pattern.normalize("NFD") !== pattern;
    const notes = (doubtful ? OTHER_ENCODING : "") + (accented ? OTHER_FORM : "");
    return (found || nothing("lines", flags.include_ignored || kind === "file")) + notes;
  },
});
