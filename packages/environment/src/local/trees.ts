// Node's own recursive operations go by path, so a link that appears under them would lead them out of the tree.
import * as fs from "node:fs/promises";
import { dirname } from "node:path";
import { ToolError } from "@harness/core";
import { codeOf, ifMissing } from "./paths.ts";
import { at, descend, inDirectory, inside, type Place, READING } from "./pinned.ts";

/** Makes the directory at a real path, and its parents. */
export async function makeDirectory(real: string, mode?: number): Promise<void> {
  const check = () => inside(real, (directory) => fs.stat(inDirectory(directory, ".")));
  try {
    await check();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    await makeDirectory(dirname(real), mode);
    // If another call has made it meanwhile, that is as good.
    await at(real, (entry) => fs.mkdir(entry, { mode })).catch((refusal: unknown) =>
      codeOf(refusal) === "EEXIST" ? check() : Promise.reject(refusal),
    );
  }
}

/** Removes an entry of a held directory, and all that is under it. */
export async function removeTree(entry: Place): Promise<void> {
  if (!(await fs.lstat(entry)).isDirectory()) return fs.unlink(entry);
  await descend(entry, async (directory) => {
    const entries = await fs.readdir(directory, { encoding: "buffer", withFileTypes: true });
    const place = ({ name }: { name: Buffer }) => inDirectory(directory, name);
    const files = entries.filter((one) => !one.isDirectory());
    // All must end before the directory is let go, since its number may then be another's.
    const ends = await Promise.allSettled(files.map((one) => fs.unlink(place(one))));
    for (const end of ends) if (end.status === "rejected") ifMissing(end.reason);
    for (const one of entries) if (one.isDirectory()) await removeTree(place(one));
  });
  await fs.rmdir(entry);
}

async function copyFile(source: Place, target: Place): Promise<void> {
  const from = await fs.open(source, READING);
  try {
    await fs.writeFile(target, from.createReadStream({ autoClose: false }), { flag: "wx", mode: 0o600, flush: true });
  } finally {
    await from.close();
  }
}

/** Copies an entry of a held directory to a free name in another, with its links, modes and times. */
export async function copyTree(source: Place, target: Place): Promise<void> {
  const stats = await fs.lstat(source);
  if (stats.isSymbolicLink()) return fs.symlink(await fs.readlink(source, "buffer"), target);
  if (stats.isFile()) await copyFile(source, target);
  else if (stats.isDirectory()) {
    await fs.mkdir(target, { mode: 0o700 });
    await descend(source, (from) =>
      descend(target, async (to) => {
        for (const name of await fs.readdir(from, "buffer")) {
          await copyTree(inDirectory(from, name), inDirectory(to, name));
        }
      }),
    );
  } else throw new ToolError("Nothing was moved: a pipe, a socket or a device cannot go to another file system.");
  const made = await fs.open(target, READING);
  await Promise.all([made.chmod(stats.mode & 0o7777), made.utimes(stats.atime, stats.mtime)]).finally(() =>
    made.close(),
  );
}
