import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { pyodideFile, sandboxScript } from "./image.ts";

let wrapper: readonly string[] | undefined;

/** On Linux, `setpriv` has the kernel kill the child when its parent dies, whatever the child is doing. */
function deathSignalWrapper(): readonly string[] {
  const [command, ...args] = ["/usr/bin/setpriv", "--pdeathsig", "KILL"] as const;
  const works = () => spawnSync(command, [...args, "/bin/true"], { env: {}, timeout: 5000 }).status === 0;
  return (wrapper ??= process.platform === "linux" && works() ? [command, ...args] : []);
}

/** Starts an interpreter's process. Its flags are a second layer, behind the import list in `sandbox/imports.ts`. */
export function launch(image: string, maxMemoryBytes: number): ChildProcessWithoutNullStreams {
  const script = sandboxScript("child");
  const stdlib = pyodideFile("python_stdlib.zip");
  const pages = Math.floor(maxMemoryBytes / 65_536);
  const readable = [dirname(script), join(script, "../../../package.json"), image, stdlib];
  const [command, ...args] = [
    ...deathSignalWrapper(),
    process.execPath,
    "--permission",
    ...readable.map((path) => `--allow-fs-read=${path}`),
    "--disallow-code-generation-from-strings",
    "--disable-sigusr1",
    "--no-addons",
    "--no-warnings",
    "--wasm-lazy-validation",
    "--max-old-space-size=64",
    "--max-semi-space-size=1",
    `--wasm-max-mem-pages=${pages}`,
    "--stack-size=7000",
    script,
    image,
    stdlib,
    String(pages * 65_536),
  ];
  return spawn(command, args, { env: {}, cwd: "/", windowsHide: true });
}
