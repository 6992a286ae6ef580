import { randomUUID } from "node:crypto";
import { constants, type Stats } from "node:fs";
import * as fs from "node:fs/promises";
import { ToolError } from "@harness/core";
import { pathError } from "../mounts.ts";
import { codeOf, ifMissing } from "./paths.ts";
import { inDirectory, type Place } from "./pinned.ts";

/** Refuses what is not an ordinary file. */
export function checkRegular(stats: Stats, path: string): void {
  if (stats.isDirectory()) throw pathError("EISDIR", path);
  if (!stats.isFile()) throw new ToolError(`"${path}" is a pipe, a socket or a device, not a file.`);
}

/** A free name in a directory, for what is not finished yet. */
export const draftIn = (directory: Place): Place => inDirectory(directory, `.harness-${randomUUID()}.tmp`);

/** Gives a finished file a name that must be free. */
async function claim(draft: Place, entry: Place): Promise<void> {
  try {
    await fs.link(draft, entry);
  } catch (error) {
    if (codeOf(error) === "EEXIST") throw error;
    // Some file systems have no hard links.
    await fs.writeFile(entry, "", { flag: "wx" });
    await fs.rename(draft, entry);
  }
}

/** Writes an entry of a held directory, all at once or not at all. */
export async function writeAtomically(
  entry: Place,
  directory: Place,
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  { overwrite = true, mode = 0o666 } = {},
): Promise<void> {
  const old = await fs.lstat(entry).catch(ifMissing);
  if (old && !overwrite) throw pathError("EEXIST", path);
  if (old) checkRegular(old, path);
  // A rename would replace a file that its owner has protected.
  if (old) await fs.access(entry, constants.W_OK);
  const draft = draftIn(directory);
  const handle = await fs.open(draft, "wx", old ? 0o600 : mode & 0o777);
  try {
    for await (const chunk of chunks) await handle.writeFile(chunk);
    if (old) {
      // Only root may give a file away.
      await handle.chown(old.uid, old.gid).catch(() => {});
      await handle.chmod(old.mode & 0o7777);
    }
    await handle.datasync();
    await (overwrite ? fs.rename(draft, entry) : claim(draft, entry));
  } finally {
    await handle.close();
    await fs.unlink(draft).catch(ifMissing);
  }
}
