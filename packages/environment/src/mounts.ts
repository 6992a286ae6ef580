import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type Mount, ToolError } from "@harness/core";
import * as z from "zod";

const PROBLEMS: Record<string, string> = {
  ENOENT: "does not exist",
  EEXIST: "already exists",
  EISDIR: "is a directory",
  ENOTDIR: "is not a directory, or has a file as one of its parents",
  ENOTEMPTY: "is a directory that is not empty. Set recursive to delete all that it holds",
  EACCES: "cannot be used: permission is denied",
  EPERM: "cannot be used: the operation is not permitted",
  EROFS: "is on a read-only file system",
  ELOOP: "is in a loop of symbolic links",
  ENAMETOOLONG: "is too long a name",
  ENOSPC: "cannot be written: the disk is full",
};

/** Why a listed name may not work as a path. */
export const NOT_UTF8 =
  'A name that is not UTF-8 is shown with "\ufffd", and file tools cannot reach it. Use a shell, or have it renamed.';

/** The error for a POSIX error code, in the same words for every adapter. */
export function pathError(code: string, path: string, cause?: unknown): ToolError {
  const hint = code === "ENOENT" && path.includes("\ufffd") ? ` ${NOT_UTF8}` : "";
  return new ToolError(`"${path}" ${PROBLEMS[code] ?? `cannot be used (${code})`}.${hint}`, { cause });
}

/** What a host may call a further mount. */
export const mountName = z
  .string()
  .regex(/^\w[\w.-]*$/)
  .refine((name) => name !== "workspace" && name !== "scratch");

/** A short, stable name for some content, safe in a path. */
export const digest = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 24);

/** Whether an absolute path is a directory or lies under it. */
export const isWithin = (directory: string, path: string): boolean =>
  path === directory || path.startsWith(directory.endsWith("/") ? directory : `${directory}/`);

/** A path made absolute, with no `.` or `..` left. It may still lie outside every mount. */
export function absolute(mounts: readonly Mount[], path: string): string {
  if (path.includes("\0")) throw new ToolError("A path cannot hold a NUL character.");
  if (/^~(\/|$)/.test(path)) throw new ToolError(`"${path}" cannot be used: "~" is not expanded. Give the full path.`);
  return posix.resolve(mounts[0]?.path ?? "/", path);
}

/** What is to be done with a path. To `detach` is to move or remove it. */
export type Access = "read" | "write" | "detach";

/** The innermost mount that holds `target`. It throws, naming `shown`, unless that mount allows the access. */
export function checkAccess(mounts: readonly Mount[], target: string, access: Access, shown: string): Mount {
  const [mount] = mounts.filter(({ path }) => isWithin(path, target)).sort((a, b) => b.path.length - a.path.length);
  if (!mount) {
    const places = mounts.filter(({ scratch }) => !scratch).map(({ path }) => path);
    throw new ToolError(`"${shown}" leads outside the workspace. Use a path under ${places.join(" or ")}.`);
  }
  if (access !== "read" && !mount.writable) {
    throw new ToolError(`"${shown}" cannot be changed: the mount "${mount.name}" is read-only.`);
  }
  const held = access === "detach" && mounts.find(({ path }) => isWithin(target, path));
  if (held) throw new ToolError(`"${shown}" cannot be moved or deleted: it is or holds the mount "${held.name}".`);
  return mount;
}

/** Refuses to put a directory inside itself. Both paths are absolute. */
export function checkNotInside(source: string, target: string, shown: string): void {
  if (isWithin(source, target)) throw new ToolError(`"${shown}" cannot be put onto or inside itself.`);
}
