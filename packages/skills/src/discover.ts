import { posix } from "node:path";
import { type FileInfo, HarnessError, ToolError, type Workspace } from "@harness/core";
import { Malformed, readFrontMatter } from "./front-matter.ts";

const HEAD_BYTES = 64 * 1024;
const MAX_SKILLS = 1000;

/** A skill that can be used. Its paths are absolute. */
export interface Skill {
  readonly name: string;
  readonly description: string;
  readonly directory: string;
  readonly file: string;
}

/** A skill that cannot. */
export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

/** A path as the environment resolves it. */
export const resolve = ({ mounts }: Workspace, path: string): string => posix.resolve(mounts[0]?.path ?? "/", path);

/** Strict UTF-8 without its BOM. With `partial`, a character that is cut at the end is no fault. */
export function decode(bytes: Uint8Array, partial = false): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: partial });
  } catch {
    return undefined;
  }
}

async function load({ files }: Workspace, parent: string, entry: FileInfo): Promise<Skill | Skipped | []> {
  const directory = posix.join(parent, entry.name);
  if (entry.kind === "other" && entry.link) return { path: directory, reason: "its link leads out of reach" };
  if (entry.kind !== "directory") return [];
  let file = directory;
  try {
    const found = (await files.list(directory)).find(({ name }) => name.toUpperCase() === "SKILL.MD");
    if (!found) return [];
    file = posix.join(directory, found.name);
    const text = decode(await files.read(file, { length: HEAD_BYTES }), true);
    if (text === undefined) throw new Malformed("it is not UTF-8 text");
    return { ...(await readFrontMatter(text, entry.name)), directory, file };
  } catch (error) {
    if (error instanceof Malformed || ToolError.is(error)) return { path: file, reason: error.message };
    throw error;
  }
}

/** The skills in some directories, by name. Where two have one name, the first stands. */
export async function discover(workspace: Workspace, directories: readonly string[]) {
  const found = new Map<string, Skill>();
  const skipped: Skipped[] = [];
  for (const parent of new Set(directories.map((path) => resolve(workspace, path)))) {
    let entries: FileInfo[] = [];
    try {
      if ((await workspace.files.stat(parent))?.kind === "directory") entries = await workspace.files.list(parent);
    } catch (error) {
      if (!ToolError.is(error)) throw error;
      skipped.push({ path: parent, reason: error.message });
    }
    if (entries.length > MAX_SKILLS)
      throw new HarnessError("too_many_skills", `"${parent}" has over ${MAX_SKILLS} entries, which is the limit.`);
    const sorted = entries.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    for (const one of (await Promise.all(sorted.map((entry) => load(workspace, parent, entry)))).flat()) {
      if ("reason" in one) skipped.push(one);
      else if (found.has(one.name))
        skipped.push({ path: one.file, reason: `"${found.get(one.name)?.file}" has the same name` });
      else found.set(one.name, one);
    }
  }
  return { found, skipped };
}
