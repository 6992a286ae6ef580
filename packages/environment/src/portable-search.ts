import { posix } from "node:path";
import { boundary, type Files, ToolError, type Workspace } from "@harness/core";
import type { Ignore } from "ignore";
import { absolute, checkAccess } from "./mounts.ts";
import { type Found, MAX_COLUMNS, matching, type Query, ripgrep } from "./ripgrep.ts";
import { declaredEncoding, formatSize, isBinary } from "./text.ts";

const MAX_FILE_BYTES = 64 * 2 ** 20;
const BATCH_LENGTH = 4 * 2 ** 20;

type WalkOptions = Pick<Query, "includeIgnored" | "signal">;
type Rules = readonly { directory: string; rules: Ignore }[];

async function withRulesOf(files: Files, directory: string, outer: Rules): Promise<Rules> {
  const path = posix.join(directory, ".gitignore");
  if ((await files.stat(path))?.kind !== "file") return outer;
  const { default: ignore } = await import("ignore");
  const text = new TextDecoder().decode(await files.read(path));
  return [...outer, { directory, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }];
}

/** The innermost `.gitignore` that says anything about a path decides. */
const isIgnored = (all: Rules, path: string, suffix: string) =>
  all
    .map(({ directory, rules }) => rules.test(posix.relative(directory, path) + suffix))
    .findLast(({ ignored, unignored }) => ignored || unignored)?.ignored;

/** The files under a directory, by the adapter's own `walk` or else through its plain operations. */
export async function* walk({ files, mounts }: Workspace, path: string, options: WalkOptions): AsyncGenerator<string> {
  if (files.walk) return yield* files.walk(path, options);
  const start = absolute(mounts, path);
  async function* visit(directory: string, outer: Rules): AsyncGenerator<string> {
    options.signal.throwIfAborted();
    const rules = options.includeIgnored ? outer : await withRulesOf(files, directory, outer);
    for (const { name, kind, link } of (await files.list(directory)).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const entry = posix.join(directory, name);
      if (link || name === ".git" || isIgnored(rules, entry, kind === "directory" ? "/" : "")) continue;
      if (kind === "directory") yield* visit(entry, rules);
      else if (kind === "file") yield posix.relative(start, entry);
    }
  }
  let rules: Rules = [];
  let directory = checkAccess(mounts, start, "read", path).path;
  for (const name of posix.relative(directory, start).split("/").filter(Boolean)) {
    if (!options.includeIgnored) rules = await withRulesOf(files, directory, rules);
    directory = posix.join(directory, name);
  }
  // Whoever names an ignored directory wants to see what it holds.
  yield* visit(start, rules.length > 0 && isIgnored(rules, start, "/") ? [] : rules);
}

/** One ripgrep process reads many files as one text, so patterns mean the same everywhere and take linear time. */
async function* searchBatch(batch: readonly { path: string; lines: string[] }[], query: Query): AsyncGenerator<Found> {
  const { context = 0, signal } = query;
  const input = batch.map(({ lines }) => `${lines.join("\n")}\n`).join("");
  const hits = new Set<number>();
  for await (const record of ripgrep([...matching(query), "--text", "-"], { separator: "\n", input, signal })) {
    hits.add(Number.parseInt(record, 10) - 1);
  }
  let first = 0;
  for (const { path, lines } of batch) {
    let next = 0;
    for (let hit = 0; hit < lines.length; hit++) {
      if (!hits.has(first + hit)) continue;
      for (next = Math.max(next, hit - context); next <= hit + context && next < lines.length; next++) {
        const whole = lines[next] ?? "";
        const cut = `${whole.slice(0, boundary(whole, MAX_COLUMNS))} [... omitted end of long line]`;
        yield { path, line: next + 1, text: whole.length > MAX_COLUMNS ? cut : whole, match: hits.has(first + next) };
      }
    }
    first += lines.length;
  }
}

/** Matching lines in the `wanted` files, by the adapter's own `search` or else through its plain operations. */
export async function* search(
  workspace: Workspace,
  path: string,
  query: Query,
  wanted: (path: string) => boolean,
): AsyncGenerator<Found> {
  const { files } = workspace;
  if (files.search) {
    for await (const found of files.search(path, query)) if (wanted(found.path)) yield found;
    return;
  }
  let batch = [];
  let length = 0;
  for await (const name of (await files.stat(path))?.kind === "file" ? [""] : walk(workspace, path, query)) {
    if (!wanted(name)) continue;
    const file = posix.join(path, name);
    const bytes = await files.read(file, { length: MAX_FILE_BYTES + 1 });
    if (name && isBinary(bytes, query.encoding)) continue;
    if (bytes.length > MAX_FILE_BYTES) {
      throw new ToolError(
        `"${file}" is over the ${formatSize(MAX_FILE_BYTES)} that can be searched here. Leave it out.`,
      );
    }
    const lines = new TextDecoder(query.encoding ?? declaredEncoding(bytes)).decode(bytes).split(/\r?\n/);
    if (lines.at(-1) === "") lines.pop();
    if (lines.length > 0) batch.push({ path: name, lines });
    length += bytes.length;
    if (length < BATCH_LENGTH) continue;
    yield* searchBatch(batch, query);
    batch = [];
    length = 0;
  }
  yield* searchBatch(batch, query);
}
