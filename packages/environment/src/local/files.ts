import { randomUUID } from "node:crypto";
import { constants, type Stats } from "node:fs";
import * as fs from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type FileInfo, type Files, type Mount, ToolError } from "@harness/core";
import { type LinkedFiles, realPath } from "../extensions.ts";
import { checkNotInside, pathError } from "../mounts.ts";
import { formatSize } from "../text.ts";
import { codeOf, explaining, ifMissing, inDirectory, locate } from "./paths.ts";
import { localSearch } from "./search.ts";

const MAX_READ_BYTES = 2 ** 30;

const describe = (name: string, stats: Stats): FileInfo => ({
  name,
  kind: stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other",
  size: stats.isFile() ? stats.size : 0,
  modified: stats.mtimeMs,
  mode: stats.mode & 0o777,
});

function checkRegular(stats: Stats, path: string): void {
  if (stats.isDirectory()) throw pathError("EISDIR", path);
  if (!stats.isFile()) throw new ToolError(`"${path}" is a pipe, a socket or a device, not a file.`);
}

async function makeDirectory(target: string, path: string, mode?: number): Promise<void> {
  await fs.mkdir(target, { recursive: true, mode }).catch((error: unknown) => {
    throw codeOf(error) === "EEXIST" ? pathError("ENOTDIR", path, error) : error;
  });
}

/** Gives a finished file a name that must be free. */
async function claim(temporary: string, target: string): Promise<void> {
  try {
    await fs.link(temporary, target);
  } catch (error) {
    if (codeOf(error) === "EEXIST") throw error;
    // Some file systems have no hard links.
    await fs.writeFile(target, "", { flag: "wx" });
    await fs.rename(temporary, target);
  }
}

const beside = (target: string) => join(dirname(target), `.harness-${randomUUID()}.tmp`);

/** Resolves to whether it had to copy, as it does across devices. */
async function renameOrCopy(source: string, target: string): Promise<boolean> {
  try {
    await fs.rename(source, target);
    return false;
  } catch (error) {
    if (codeOf(error) !== "EXDEV") throw error;
  }
  const temporary = beside(target);
  try {
    await fs.cp(source, temporary, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    await fs.rename(temporary, target);
  } finally {
    await fs.rm(temporary, { recursive: true, force: true });
  }
  return true;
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
      const stats = await fs.stat(await locate(mounts, path, "read")).catch(ifMissing);
      return stats && describe(basename(path), stats);
    });

  async function listed(directory: string, bytes: Buffer): Promise<FileInfo[]> {
    const name = bytes.toString();
    const path = join(directory, name);
    const stats = await fs.lstat(inDirectory(directory, bytes)).catch(ifMissing);
    if (!stats?.isSymbolicLink()) return stats ? [describe(name, stats)] : [];
    return [{ ...((await stat(path).catch(() => undefined)) ?? describe(name, stats)), link: true }];
  }

  return {
    ...localSearch(mounts),
    stat,
    [realPath]: (path) => locate(mounts, path, "read"),
    list: (path) =>
      explaining(path, async () => {
        const directory = await locate(mounts, path, "read");
        const names = await fs.readdir(directory, { encoding: "buffer" });
        return (await Promise.all(names.map((name) => listed(directory, name)))).flat();
      }),

    read: (path, { offset = 0, length = Infinity } = {}) =>
      explaining(path, async () => {
        // Without O_NONBLOCK, opening a pipe waits for a writer forever.
        const flags = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;
        const handle = await fs.open(await locate(mounts, path, "read"), flags);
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

    async write(path, data, { overwrite = true, mode = 0o666 } = {}) {
      const target = await writable(path);
      const old = await explaining(path, () => fs.stat(target).catch(ifMissing));
      if (old && !overwrite) throw pathError("EEXIST", path);
      if (old) checkRegular(old, path);
      const temporary = beside(target);
      const handle = await explaining(path, async () => {
        // A rename would replace a file that its owner has protected.
        await (old ? fs.access(target, constants.W_OK) : makeDirectory(dirname(target), path));
        return fs.open(temporary, "wx", old ? 0o600 : mode & 0o777);
      });
      try {
        // An error of the source is the caller's own, so it passes unchanged.
        for await (const chunk of Symbol.asyncIterator in data ? data : [data]) {
          await explaining(path, () => handle.writeFile(chunk));
        }
        await explaining(path, async () => {
          if (old) {
            // Only root may give a file away.
            await handle.chown(old.uid, old.gid).catch(() => {});
            await handle.chmod(old.mode & 0o7777);
          }
          await handle.datasync();
          await (overwrite ? fs.rename(temporary, target) : claim(temporary, target));
        });
      } finally {
        await handle.close();
        await fs.rm(temporary, { force: true });
      }
    },

    mkdir: (path, { mode } = {}) => explaining(path, async () => makeDirectory(await writable(path), path, mode)),

    async move(from, to) {
      const source = await locate(mounts, from, "detach");
      const target = await writable(to);
      const isDirectory = (await explaining(from, () => fs.lstat(source))).isDirectory();
      checkNotInside(source, target, from);
      await explaining(to, async () => {
        if (await fs.lstat(target).catch(ifMissing)) throw pathError("EEXIST", to);
        await makeDirectory(dirname(target), to);
        // A rename replaces whatever has the name by then, so the name is taken first.
        await (isDirectory ? fs.mkdir(target) : fs.writeFile(target, "", { flag: "wx" }));
        const copied = await renameOrCopy(source, target).catch(async (error: unknown) => {
          await (isDirectory ? fs.rmdir(target) : fs.unlink(target)).catch(() => {});
          throw error;
        });
        if (copied) await fs.rm(source, { recursive: true });
      });
    },

    remove: (path, { recursive = false } = {}) =>
      explaining(path, async () => {
        const target = await locate(mounts, path, "detach");
        if (!(await fs.lstat(target)).isDirectory()) await fs.unlink(target);
        else await (recursive ? fs.rm(target, { recursive }) : fs.rmdir(target));
      }),
  };
}
