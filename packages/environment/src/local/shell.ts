import { spawn } from "node:child_process";
import { once, setMaxListeners } from "node:events";
import { type EnteredEnvironment, type Shell, ToolError, type Workspace } from "@harness/core";
import * as z from "zod";
import { LocalCommand } from "./command.ts";
import { confine } from "./confine.ts";
import { locate } from "./paths.ts";

/** How the local shell runs commands. */
export interface ShellOptions {
  /** Variables for every command, besides the few that come from the host. `undefined` takes one away. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Leaves processes running when a run closes, for later runs of its thread. Default: false. */
  readonly keepProcesses?: boolean;
  /**
   * Has the operating system hold commands to the writable mounts, hide the home and temporary directories but for
   * `allowRead`, and cut the network unless `network` is true. Needs `@anthropic-ai/sandbox-runtime`. Default: false.
   */
  readonly confine?: boolean | { readonly network?: boolean; readonly allowRead?: readonly string[] };
}

/** The shape of `ShellOptions`. */
export const shellSchema = z.strictObject({
  env: z.record(z.string(), z.string().optional()).optional(),
  keepProcesses: z.boolean().optional(),
  confine: z
    .union([
      z.boolean(),
      z.strictObject({ network: z.boolean().optional(), allowRead: z.array(z.string()).optional() }),
    ])
    .optional(),
});

const INHERITED = ["PATH", "HOME", "USER", "LOGNAME", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "TMPDIR"];
/** With SHLVL unset, a bash whose input is a socket reads ~/.bashrc, where people export their keys. */
const FIXED = { SHLVL: "1", TERM: "dumb", NO_COLOR: "1", PAGER: "cat", GIT_TERMINAL_PROMPT: "0" };

/** Node's pipes are sockets, on which `> /dev/stderr` fails, so output passes real pipes that outlast a signal. */
const RELAY = "trap '' INT TERM HUP QUIT USR1 USR2; PATH=$PATH:/usr/bin:/bin exec cat";
const LAUNCHER = `exec "$BASH" --norc -c "$1" bash 2> >(${RELAY} >&2) > >(${RELAY})`;

const MAX_COMMAND_BYTES = 100_000;

async function launch(command: string, script: string, cwd: string, env: NodeJS.ProcessEnv): Promise<LocalCommand> {
  try {
    const child = spawn("bash", ["--norc", "-c", LAUNCHER, "bash", script], { cwd, env, detached: true });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return new LocalCommand(command, child, child.pid);
  } catch (cause) {
    throw new ToolError(`The command did not start, because bash could not be run (${Object(cause).code}).`, { cause });
  }
}

/** The shells of one environment's runs, and the processes that they leave behind. */
export class LocalShells {
  readonly #options: ShellOptions;
  /** Each kept command, with its thread. */
  readonly #kept = new Map<LocalCommand, string>();

  constructor(options: ShellOptions) {
    this.#options = options;
  }

  /** The shell of one run, and what closes it. */
  open(threadId: string, workspace: Workspace, scratch: string): Pick<EnteredEnvironment, "shell" | "close"> {
    const { env: granted, keepProcesses, confine: limits } = this.#options;
    const started = new Set<LocalCommand>();
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    const earlier = [...this.#kept].filter(([, thread]) => thread === threadId).map(([command]) => command);
    const kept = earlier.map((one) => ({ command: one.command, process: one.handle(closing.signal) }));
    // One that has ended since is shown to this run, and to no later one.
    for (const command of earlier) if (!command.tree.isAlive()) this.#kept.delete(command);

    const start: Shell["start"] = async (command, { cwd = ".", env = {} } = {}) => {
      if (command.includes("\0")) throw new ToolError("A command cannot hold a NUL character.");
      if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
        throw new ToolError(`A command can have at most ${MAX_COMMAND_BYTES} bytes. Write it to a file and run that.`);
      }
      if ((await workspace.files.stat(cwd))?.kind !== "directory") throw new ToolError(`"${cwd}" is not a directory.`);
      const directory = await locate(workspace.mounts, cwd, "read");
      const base = { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), ...FIXED, ...granted };
      const confined = limits && (await confine(command, env, workspace, scratch, limits === true ? {} : limits));
      let running: LocalCommand;
      try {
        if (closing.signal.aborted) throw new ToolError("The command did not start, because the run has ended.");
        running = await (confined
          ? launch(command, confined.script, directory, base)
          : launch(command, command, directory, { ...base, ...env }));
      } catch (error) {
        if (confined) confined.release();
        throw error;
      }
      started.add(running);
      void running.closed.then(() => {
        if (confined) confined.release();
        if (!running.tree.isAlive()) started.delete(running);
      });
      return running.handle(closing.signal);
    };

    return {
      shell: { start, ...(keepProcesses && { kept: async () => kept }) },
      close: async () => {
        closing.abort();
        const ending = [];
        for (const command of started) {
          if (keepProcesses && command.tree.isAlive()) {
            command.unref();
            this.#kept.set(command, threadId);
          } else ending.push(command.end());
        }
        await Promise.all(ending);
      },
    };
  }

  /** Ends every kept process. */
  async endKept(): Promise<void> {
    const commands = [...this.#kept.keys()];
    this.#kept.clear();
    await Promise.all(commands.map((command) => command.end()));
  }
}
