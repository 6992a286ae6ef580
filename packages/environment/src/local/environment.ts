import { realpath, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { checkOptions, type Environment, HarnessError, type Mount } from "@harness/core";
import * as z from "zod";
import { digest, isWithin, mountName } from "../mounts.ts";
import { localFiles } from "./files.ts";
import { explaining } from "./paths.ts";
import { makeScratch, scratchHome, touchScratch } from "./scratch.ts";
import { LocalShells, type ShellOptions, shellSchema } from "./shell.ts";

/** What `localEnvironment` takes. */
export interface LocalEnvironmentOptions {
  /** The directory where relative paths start. It must exist. */
  readonly root: string;
  /** Whether `root` can be changed. Default: true. */
  readonly writable?: boolean;
  /** Further directories by name, each read-only unless marked `writable`. */
  readonly mounts?: Readonly<Record<string, { readonly root: string; readonly writable?: boolean }>>;
  /** Grants a shell. Unless confined, it can reach all that this process's user can. Default: false. */
  readonly shell?: boolean | ShellOptions;
  /** An existing directory under which scratch files are kept. Default: the system's temporary directory. */
  readonly scratchRoot?: string;
}

/** An environment on this machine. Any number of runs may enter it. */
export interface LocalEnvironment extends Environment {
  /** Ends the processes that `shell.keepProcesses` has kept. */
  endProcesses(): Promise<void>;
}

const directory = z
  .string()
  .min(1)
  .transform((path) => resolve(path));

const schema = z.strictObject({
  root: directory,
  writable: z.boolean().default(true),
  mounts: z.record(mountName, z.strictObject({ root: directory, writable: z.boolean().default(false) })).default({}),
  shell: z.preprocess((shell) => (shell === true ? {} : shell === false ? undefined : shell), shellSchema.optional()),
  scratchRoot: directory.optional(),
});

async function realDirectory(path: string, what: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (stats?.isDirectory()) return realpath(path);
  throw new HarnessError("environment_failed", `${what} is "${path}", which is not a directory. Create it first.`);
}

/** Refuses a root that leads out of a writable mount by a link, which a confined command may have put there. */
function checkRoots(mounts: readonly Mount[], roots: readonly string[]): void {
  const all = mounts.map((mount, index) => ({ ...mount, root: roots[index] ?? mount.path }));
  for (const outer of all.filter(({ writable }) => writable)) {
    const under = (path: string) => isWithin(outer.root, path) || isWithin(outer.path, path);
    const led = all.find(({ root, path }) => under(root) && !isWithin(outer.path, path));
    if (!led) continue;
    const problem = `The root of the mount "${led.name}" is a link out of the writable mount "${outer.name}"`;
    throw new HarnessError("environment_failed", `${problem}, to "${led.path}". If you mean that, give that path.`);
  }
}

/** An environment on directories of this machine, under their real paths. */
export function localEnvironment(options: LocalEnvironmentOptions): LocalEnvironment {
  const { mounts: further, shell, scratchRoot, ...workspace } = checkOptions(schema, options, "The local environment");
  if (process.platform === "win32") {
    throw new HarnessError("environment_failed", "The local environment needs Linux or macOS. On Windows, use WSL.");
  }
  const given = [["workspace", workspace] as const, ...Object.entries(further)];
  const shells = shell && new LocalShells(shell);
  return {
    async enter({ threadId }) {
      const mounts: Mount[] = [];
      for (const [name, { root, writable }] of given) {
        const path = await realDirectory(root, `The root of the mount "${name}"`);
        const twin = mounts.find((other) => other.path === path);
        if (twin)
          throw new HarnessError("environment_failed", `The mounts "${twin.name}" and "${name}" are one directory.`);
        mounts.push({ name, path, writable });
      }
      if (shell?.confine)
        checkRoots(
          mounts,
          given.map(([, { root }]) => root),
        );
      const home = scratchHome(await realDirectory(scratchRoot ?? tmpdir(), "The scratch root"));
      const scratch = join(home, digest(`${mounts[0]?.path}\0${threadId}`));
      mounts.push({ name: "scratch", path: scratch, writable: true, scratch: true });
      await touchScratch(scratch);

      let made: Promise<void> | undefined;
      const prepare = async (target: string) => {
        if (isWithin(scratch, target)) await (made ??= explaining(scratch, () => makeScratch(scratch)));
      };
      const files = localFiles(mounts, prepare);
      return { mounts, files, ...shells?.open(threadId, { mounts, files }, scratch) };
    },
    endProcesses: async () => shells?.endKept(),
  };
}
