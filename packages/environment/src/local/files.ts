import type { Stats } from "node:fs";
import * as fs from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type FileInfo, type Files, type Mount, ToolError } from "@harness/core";
import { type LinkedFiles, realPath } from "../extensions.ts";
import { checkNotInside } from "../mounts.ts";
import { formatSize } from "../text.ts";
import { codeOf, explaining, ifMissing, locate } from "./paths.ts";
import { at, inDirectory, inside, openFile, type Place } from "./pinned.ts";
import { localSearch } from "./search.ts";
import { copyTree, makeDirectory, removeTree } from "./trees.ts";
import { checkRegular, draftIn, writeAtomically } from "./write.ts";

const MAX_READ_BYTES = 2 ** 30;

const describe = (name: string, stats: Stats): FileInfo => ({
  name,
  kind: stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other",
  size: stats.isFile() ? stats.size : 0,
  modified: stats.mtimeMs,
  mode: stats.mode & 0o777,
});

/** Resolves to whether it had to copy, as it does across devices. */
async function renameOrCopy(source: Place, target: Place, directory: Place): Promise<boolean> {
  try {
    await fs.rename(source, target);
    return false;
  } catch (error) {
    if (codeOf(error) !== "EXDEV") throw error;
  }
  const draft = draftIn(directory);
  try {
    await copyTree(source, draft);
    await fs.rename(draft, target);
  } finally {
    await removeTree(draft).catch(ifMissing);
  }
  return true;
}

async function moveEntry(source: Place, target: Place, directory: Place): Promise<void> {
  const isDirectory = (await fs.lstat(source)).isDirectory();
  // A rename replaces whatever has the name by then, so the name is taken first.
  await (isDirectory ? fs.mkdir(target) : fs.writeFile(target, "", { flag: "wx" }));
  const copied = await renameOrCopy(source, target, directory).catch(async (error: unknown) => {
    await (isDirectory ? fs.rmdir(target) : fs.unlink(target)).catch(() => {});
    throw error;
  });
  if (copied) await removeTree(source);
}

/** What is known about each entry of a held directory, with no link followed. */
async function entriesOf(directory: Place): Promise<FileInfo[]> {
  const names = await fs.readdir(directory, "buffer");
  const all = await Promise.all(names.map((name) => fs.lstat(inDirectory(directory, name)).catch(ifMissing)));
  return all.flatMap((stats, index) =>
    stats ? { ...describe(String(names[index]), stats), ...(stats.isSymbolicLink() && { link: true }) } : [],
  );
}

/** The host's files, inside `mounts`. `prepare` is awaited with each real path that is about to be created. */
export function localFiles(mounts: readonly Mount[], prepare: (target: string) => Promise<void>): LinkedFiles {
  async function writable(path: string) {
    const target = await locate(mounts, path, "write");
    await prepare(target);
    return target;
  }

  const stat: Files["stat"] = (path) =>
    explaining(path, async () => {
      const stats = await at(await locate(mounts, path, "read"), (entry) => fs.lstat(entry)).catch(ifMissing);
      return stats && describe(basename(path), stats);
    });

  return {
    ...localSearch(mounts),
    stat,
    [realPath]: (path) => locate(mounts, path, "read"),
    list: (path) =>
      explaining(path, async () => {
        const directory = await locate(mounts, path, "read");
        const entries = await inside(directory, entriesOf);
        // One at a time, since each holds a handle.
        for (const entry of entries.filter(({ link }) => link)) {
          Object.assign(entry, await stat(join(directory, entry.name)).catch(() => undefined));
        }
        return entries;
      }),

    read: (path, { offset = 0, length = Infinity } = {}) =>
      explaining(path, async () => {
        const handle = await openFile(await locate(mounts, path, "read"));
        try {
          const stats = await handle.stat();
          checkRegular(stats, path);
          const size = Math.max(0, Math.min(length, stats.size - offset));
          if (size > MAX_READ_BYTES)
            throw new ToolError(`"${path}" is too large to read at once: ${formatSize(size)}.`);
          const bytes = new Uint8Array(size);
          let filled = 0;
          while (filled < size) {
            const { bytesRead } = await handle.read(bytes, filled, size - filled, offset + filled);
            if (bytesRead === 0) break;
            filled += bytesRead;
          }
          return bytes.subarray(0, filled);
        } finally {
          await handle.close();
        }
      }),

    async write(path, data, options) {
      const target = await writable(path);
      // An error of the source is the caller's own, so it passes unchanged.
      let own: unknown;
      async function* chunks() {
        try {
          yield* Symbol.asyncIterator in data ? data : [data];
        } catch (error) {
          throw (own = error);
        }
      }
      await explaining(path, async () => {
        await makeDirectory(dirname(target));
        await at(target, (entry, directory) => writeAtomically(entry, directory, path, chunks(), options));
      }).catch((error: unknown) => Promise.reject(own ?? error));
    },

    mkdir: (path, { mode } = {}) => explaining(path, async () => makeDirectory(await writable(path), mode)),

    async move(from, to) {
      const source = await locate(mounts, from, "detach");
      const target = await writable(to);
      await explaining(from, () => at(source, (entry) => fs.lstat(entry)));
      checkNotInside(source, target, from);
      await explaining(to, async () => {
        await makeDirectory(dirname(target));
        await at(source, (old) => at(target, (entry, directory) => moveEntry(old, entry, directory)));
      });
    },

    remove: (path, { recursive = false } = {}) =>
      explaining(path, async () =>
        at(await locate(mounts, path, "detach"), async (entry) =>
          !recursive && (await fs.lstat(entry)).isDirectory() ? fs.rmdir(entry) : removeTree(entry),
        ),
      ),
  };
}
