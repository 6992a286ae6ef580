import { lstat, readlink, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { type Mount, ToolError } from "@harness/core";
import { type Access, absolute, checkAccess, pathError } from "../mounts.ts";

const MAX_LINKS = 40;
const MAX_PATH = 4096;

/** The POSIX code of a failed system call. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && "syscall" in error && "code" in error ? String(error.code) : undefined;

/** For `catch`: a path that is not there gives `undefined`. */
export function ifMissing(error: unknown): undefined {
  if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") throw error;
}

/** Runs work on a path, and turns a failed system call into an error that the model can read. */
export async function explaining<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const code = codeOf(error);
    throw code ? pathError(code, path, error) : error;
  }
}

/** Where a path really leads, even if its end does not exist yet or is a link to something that does not. */
async function follow(path: string, links = 0): Promise<string> {
  const real = await realpath(path).catch(ifMissing);
  if (real) return real;
  const parent = await follow(dirname(path), links);
  const place = join(parent, basename(path));
  const link = await readlink(place).catch(() => undefined);
  if (link === undefined) return place;
  if (links >= MAX_LINKS) throw pathError("ELOOP", path);
  // Not normalised: a ".." in it starts from where the links before it lead.
  return follow(isAbsolute(link) ? link : `${parent}/${link}`, links + 1);
}

/** Refuses a path that names one file as it is spelled and another to the system, which takes ".." after links. */
async function checkParents(mounts: readonly Mount[], path: string): Promise<void> {
  const names = path.split("/");
  for (const [index, name] of names.entries()) {
    if (name !== "..") continue;
    const before = names.slice(0, index).join("/");
    const place = absolute(mounts, isAbsolute(path) ? `/${before}` : before);
    if (dirname(await follow(place)) === (await follow(dirname(place)))) continue;
    throw new ToolError(
      `"${path}" cannot be used: "${before}" is a symbolic link, so the ".." after it leads to the parent of its ` +
        'target. Give the path without "..".',
    );
  }
}

/** The real path to act on, once its mount allows the access. A link that is detached is not followed. */
export function locate(mounts: readonly Mount[], path: string, access: Access): Promise<string> {
  return explaining(path, async () => {
    if (path.length > MAX_PATH) throw pathError("ENAMETOOLONG", `${path.slice(0, 100)}...`);
    const given = absolute(mounts, path);
    await checkParents(mounts, path);
    const unfollowed = access === "detach" && (await lstat(given).catch(ifMissing))?.isSymbolicLink();
    const target = unfollowed ? join(await follow(dirname(given)), basename(given)) : await follow(given);
    checkAccess(mounts, target, access, path);
    return target;
  });
}
