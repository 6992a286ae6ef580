import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { lstat, readdir, unlink, utimes } from "node:fs/promises";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const BUILD_TIME = 120_000;
const KEEP_TIME = 7 * 86_400_000;
/** An image, or the draft of one whose builder was killed. */
const OUR_NAME = /^[\da-f]{24}\.image(\.[\da-f-]{36})?$/;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The path of a script in `sandbox/`, which is TypeScript when this file is. */
export const sandboxScript = (name: string): string => here(`sandbox/${name}${extname(import.meta.url)}`);

/** The path of a file of the Pyodide package. */
export const pyodideFile = (name: string): string => createRequire(import.meta.url).resolve(`pyodide/${name}`);

/** The runtime's modules, in the order in which they load. */
const pythonModules = () => ["bridge", "jobs", "seal"].map((name) => here(`../python/${name}.py`));

/** An image is executable code, so nobody else may be able to replace it. */
function privateDirectory(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const real = realpathSync(path);
  const { uid, mode } = statSync(real);
  if (process.getuid && (uid !== process.getuid() || mode & 0o022)) {
    throw new Error(`Other users can write to ${path}. Make it private, or set cacheDirectory to one that is.`);
  }
  return real;
}

function defaultDirectory(): string {
  try {
    return privateDirectory(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "harness-codeact"));
  } catch {
    // Many containers have no home that can be written to.
    return privateDirectory(join(tmpdir(), `harness-codeact-${process.getuid?.() ?? "user"}`));
  }
}

let fileName: string | undefined;

/** Where the image of this Pyodide and this runtime is, or will be. */
export function imagePath(directory: string | undefined): string {
  if (!fileName) {
    const scripts = ["build", "engine", "imports", "trim"].map(sandboxScript);
    const hash = createHash("sha256");
    for (const path of [pyodideFile("package.json"), ...pythonModules(), ...scripts]) hash.update(readFileSync(path));
    fileName = `${hash.digest("hex").slice(0, 24)}.image`;
  }
  return join(directory ? privateDirectory(directory) : defaultDirectory(), fileName);
}

/** Notes that an image is in use, since other versions of this package may share its cache. */
export const touchImage = (path: string): Promise<void> => utimes(path, new Date(), new Date()).catch(() => {});

/** Removes the images that nobody has used for a week. What cannot be removed now waits for the next build. */
async function prune(directory: string): Promise<void> {
  const names = (await readdir(directory)).filter((name) => OUR_NAME.test(name));
  const remove = async (path: string) => Date.now() - (await lstat(path)).mtimeMs > KEEP_TIME && unlink(path);
  await Promise.allSettled(names.map((name) => remove(join(directory, name))));
}

const builds = new Map<string, Promise<unknown>>();

/** Builds the image unless it exists, in a process that has no environment to leak into it. */
export async function ensureImage(path: string): Promise<void> {
  if (existsSync(path)) return;
  let build = builds.get(path);
  if (!build) {
    const args = [sandboxScript("build"), path, pyodideFile("pyodide.asm.wasm"), ...pythonModules()];
    const options = { env: {}, timeout: BUILD_TIME, killSignal: "SIGKILL", windowsHide: true } as const;
    build = prune(dirname(path))
      .then(() => promisify(execFile)(process.execPath, args, options))
      .finally(() => builds.delete(path));
    builds.set(path, build);
  }
  await build;
}
