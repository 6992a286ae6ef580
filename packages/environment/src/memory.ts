import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { checkOptions, type Environment, type FileInfo, type Files, HarnessError, type Mount } from "@harness/core";
import * as z from "zod";
import {
  type Access,
  absolute,
  checkAccess,
  checkNotInside,
  digest,
  isWithin,
  mountName,
  pathError,
} from "./mounts.ts";

/** Contents by relative path. Text is stored as UTF-8. */
export type MemoryFiles = Readonly<Record<string, string | Uint8Array>>;

/** What `memoryEnvironment` takes besides its files. */
export interface MemoryEnvironmentOptions {
  /** Whether `/workspace` can be changed. Default: true. */
  readonly writable?: boolean;
  /** Further mounts, each at `/<name>`, and read-only unless marked `writable`. */
  readonly mounts?: Readonly<Record<string, { readonly files: MemoryFiles; readonly writable?: boolean }>>;
}

/** An environment in memory. Its files last from run to run. */
export interface MemoryEnvironment extends Environment {
  /** The same files, for the host, which may also change those of read-only mounts. */
  readonly files: Files;
}

type Directory = { modified: number; entries: Map<string, Entry>; data?: undefined };
type Entry = Directory | { modified: number; data: Uint8Array; entries?: undefined };

const contents = z.record(z.string(), z.union([z.string(), z.instanceof(Uint8Array)]));
const schema = z.strictObject({
  files: contents,
  writable: z.boolean().default(true),
  mounts: z.record(mountName, z.strictObject({ files: contents, writable: z.boolean().default(false) })).default({}),
});

const segments = (path: string) => path.split("/").filter(Boolean);

const find = (top: Directory, path: string) =>
  segments(path).reduce<Entry | undefined>((entry, name) => entry?.entries?.get(name), top);

function makeDirectory(top: Directory, path: string, shown: string): Directory {
  return segments(path).reduce((parent, name) => {
    const entry = parent.entries.get(name) ?? { modified: Date.now(), entries: new Map() };
    if (!entry.entries) throw pathError("ENOTDIR", shown);
    parent.entries.set(name, entry);
    return entry;
  }, top);
}

function put(top: Directory, path: string, entry: Entry, overwrite: boolean, shown: string): void {
  const old = find(top, path);
  if (old && !overwrite) throw pathError("EEXIST", shown);
  if (old?.entries) throw pathError("EISDIR", shown);
  makeDirectory(top, posix.dirname(path), shown).entries.set(posix.basename(path), entry);
}

const describe = (name: string, { data, modified }: Entry): FileInfo => ({
  name,
  kind: data ? "file" : "directory",
  size: data?.length ?? 0,
  modified,
});

function memoryFiles(top: Directory, mounts: readonly Mount[]): Files {
  function locate(path: string, access: Access) {
    const target = absolute(mounts, path);
    checkAccess(mounts, target, access, path);
    return target;
  }
  function existing(path: string, access: Access) {
    const target = locate(path, access);
    const entry = find(top, target);
    if (!entry) throw pathError("ENOENT", path);
    return { target, entry };
  }
  const detach = (target: string) => find(top, posix.dirname(target))?.entries?.delete(posix.basename(target));

  return {
    async stat(path) {
      const target = locate(path, "read");
      const entry = find(top, target);
      return entry && describe(posix.basename(target), entry);
    },
    async list(path) {
      const { entries } = existing(path, "read").entry;
      if (!entries) throw pathError("ENOTDIR", path);
      return [...entries].map(([name, entry]) => describe(name, entry));
    },
    async read(path, { offset = 0, length = Infinity } = {}) {
      const { data } = existing(path, "read").entry;
      if (!data) throw pathError("EISDIR", path);
      return data.slice(offset, offset + length);
    },
    async write(path, source, { overwrite = true } = {}) {
      const target = locate(path, "write");
      const data = new Uint8Array(Symbol.asyncIterator in source ? await buffer(source) : source);
      put(top, target, { modified: Date.now(), data }, overwrite, path);
    },
    async mkdir(path) {
      makeDirectory(top, locate(path, "write"), path);
    },
    async move(from, to) {
      const { target: source, entry } = existing(from, "detach");
      const target = locate(to, "write");
      checkNotInside(source, target, from);
      put(top, target, entry, false, to);
      detach(source);
    },
    async remove(path, { recursive = false } = {}) {
      const { target, entry } = existing(path, "detach");
      if (entry.entries?.size && !recursive) throw pathError("ENOTEMPTY", path);
      detach(target);
    },
  };
}

/** An environment whose files live in memory, under `/workspace`. It has no shell. */
export function memoryEnvironment(files: MemoryFiles = {}, options: MemoryEnvironmentOptions = {}): MemoryEnvironment {
  const { mounts: further, ...workspace } = checkOptions(schema, { ...options, files }, "The memory environment");
  const top: Directory = { modified: Date.now(), entries: new Map() };
  const mounts = [["workspace", workspace] as const, ...Object.entries(further)].map(([name, given]): Mount => {
    const path = `/${name}`;
    makeDirectory(top, path, path);
    for (const [file, content] of Object.entries(given.files)) {
      const target = posix.resolve(path, file);
      if (!isWithin(path, target)) {
        throw new HarnessError("invalid_options", `The file "${file}" is outside ${path}. Give it a relative path.`);
      }
      const data = typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content);
      put(top, target, { modified: Date.now(), data }, false, file);
    }
    return { name, path, writable: given.writable };
  });
  return {
    files: memoryFiles(
      top,
      mounts.map((mount) => ({ ...mount, writable: true })),
    ),
    enter({ threadId }) {
      const all = [...mounts, { name: "scratch", path: `/scratch/${digest(threadId)}`, writable: true, scratch: true }];
      return { mounts: all, files: memoryFiles(top, all) };
    },
  };
}
