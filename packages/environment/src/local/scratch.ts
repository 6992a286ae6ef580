import { lstat, mkdir, readdir, rm, utimes } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ToolError } from "@harness/core";
import { ifMissing } from "./paths.ts";

const KEEP_MS = 7 * 24 * 3600 * 1000;

/** The directory, under a temporary one, that holds this user's scratch directories. */
export const scratchHome = (parent: string): string => join(parent, `harness-scratch-${process.getuid?.() ?? "user"}`);

/** Marks a thread's scratch directory, if it has one, as still in use. */
export const touchScratch = (directory: string): Promise<void> =>
  utimes(directory, new Date(), new Date()).catch(() => {});

/** Makes a thread's scratch directory, and removes those that no run has used for a week. */
export async function makeScratch(directory: string): Promise<void> {
  const home = dirname(directory);
  await mkdir(home, { recursive: true, mode: 0o700 });
  // Its name can be guessed, so another user may have made it first.
  const stats = await lstat(home);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || stats.mode & 0o077) {
    throw new ToolError(`The scratch directory "${home}" is not private to this user.`);
  }
  await mkdir(directory, { recursive: true, mode: 0o700 });
  for (const name of await readdir(home)) {
    const other = await lstat(join(home, name)).catch(ifMissing);
    if (!other || Date.now() - other.mtimeMs < KEEP_MS) continue;
    // What cannot be removed now is tried again by a later run.
    await rm(join(home, name), { recursive: true, force: true }).catch(() => {});
  }
}
