// Between the check of a path and its use, another process can swap one of its directories for a link. So the checked
// path is opened with no link followed, and work goes through the open directory, which Linux names in /proc/self/fd.
import { constants, existsSync, readlinkSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

/** A path, as bytes where a name need not be UTF-8. */
export type Place = string | Buffer;

/** Where a process finds its own open files by number. Some Linux hosts have no /dev/fd. */
export const HANDLES = process.platform === "linux" ? "/proc/self/fd" : "/dev/fd";
const canPin = process.platform === "linux" && existsSync(HANDLES);

/** Linux's flag for a handle that only marks a place, and so needs no right to read. Node does not name it. */
const O_PATH = 0o10000000;
const DIRECTORY = O_PATH | constants.O_DIRECTORY | constants.O_NOFOLLOW;

/** Without O_NONBLOCK, opening a pipe waits for a writer forever. */
export const READING = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW | constants.O_NOCTTY;

/** The path of a directory's entry. */
export const inDirectory = (directory: Place, name: Place): Buffer =>
  Buffer.concat([directory, "/", name].map((part) => Buffer.from(part)));

async function through<T>(handle: FileHandle, work: (directory: Place) => Promise<T>): Promise<T> {
  try {
    return await work(`${HANDLES}/${handle.fd}`);
  } finally {
    await handle.close();
  }
}

async function openExactly(real: Place, flags: number): Promise<FileHandle> {
  const handle = await open(real, flags);
  if (!canPin || readlinkSync(`${HANDLES}/${handle.fd}`, "buffer").equals(Buffer.from(real))) return handle;
  // A link was followed, or the file has just been replaced, or the file system ignores case. Each name tells which.
  await handle.close();
  return at(real, (entry) => open(entry, flags));
}

/** Opens the file at a real path for reading. It fails if any part of the path has become a link. */
export const openFile = (real: Place): Promise<FileHandle> => openExactly(real, READING);

/** Works in the directory at a real path. */
export const inside = async <T>(real: Place, work: (directory: Place) => Promise<T>): Promise<T> =>
  canPin ? through(await openExactly(real, DIRECTORY), work) : work(real);

/** Works in a directory that is an entry of one that is held already. */
export const descend = async <T>(entry: Place, work: (directory: Place) => Promise<T>): Promise<T> =>
  canPin ? through(await open(entry, DIRECTORY), work) : work(entry);

/** Works on the entry at a real path, which need not exist. The work must not follow it if it is a link. */
export function at<T>(real: Place, work: (entry: Place, directory: Place) => Promise<T>): Promise<T> {
  const bytes = Buffer.from(real);
  const slash = bytes.lastIndexOf("/");
  const name = bytes.subarray(slash + 1);
  return inside(bytes.subarray(0, slash || 1), (directory) => work(inDirectory(directory, name), directory));
}
