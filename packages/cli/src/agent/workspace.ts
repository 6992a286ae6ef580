// The folder as the file tools see it.
import { realpath } from "node:fs/promises";
import { join } from "node:path";
import { type Environment, type Files, ToolError } from "@harness/core";
import { type LinkedFiles, localEnvironment, realPath } from "@harness/environment";

/** Where a path leads after its links, if the files know and it is within reach. */
export const realPathOf = async (files: LinkedFiles, path: string): Promise<string | undefined> =>
  files[realPath]?.(path).catch(() => undefined);

const isWithin = (folder: string, path: string) => `${path}/`.startsWith(join(folder, "/"));

/** The same files, without one folder. */
function without(hidden: string, files: Files): Files {
  async function check(path: string, withContents = false): Promise<string> {
    const real = await realPathOf(files, path);
    if (real && (isWithin(hidden, real) || (withContents && isWithin(real, hidden))))
      throw new ToolError(`"${path}" cannot be used: it is or holds the store of saved threads.`);
    return real ?? path;
  }
  return {
    ...files,
    stat: async (path) => (await check(path), files.stat(path)),
    list: async (path) => (await check(path), files.list(path)),
    read: async (path, range) => (await check(path), files.read(path, range)),
    write: async (path, data, options) => (await check(path), files.write(path, data, options)),
    mkdir: async (path, options) => (await check(path), files.mkdir(path, options)),
    move: async (from, to) => (await check(from, true), await check(to), files.move(from, to)),
    remove: async (path, options) => (await check(path, true), files.remove(path, options)),
    async *walk(path, options) {
      const real = await check(path);
      for await (const name of files.walk?.(path, options) ?? []) if (!isWithin(hidden, join(real, name))) yield name;
    },
    async *search(path, query) {
      const real = await check(path);
      for await (const found of files.search?.(path, query) ?? [])
        if (!isWithin(hidden, join(real, found.path))) yield found;
    },
  };
}

/** A folder with a shell. The store stays out of it, even where the folder is the user's home. */
export function workspace(root: string, store: string): Environment {
  const local = localEnvironment({ root, shell: true });
  return {
    async enter(run) {
      const hidden = await realpath(store);
      const entered = await local.enter(run);
      return { ...entered, files: without(hidden, entered.files) };
    },
  };
}
