import { spawn } from "node:child_process";
import { once, setMaxListeners } from "node:events";
import { type EnteredEnvironment, type Shell, type ShellProcess, ToolError, type Workspace } from "@harness/core";
import * as z from "zod";
import { type LeasingShell, lease, type ShellLease } from "../extensions.ts";
import { LocalCommand } from "./command.ts";
import { confine } from "./confine.ts";
import { KeptCommands } from "./kept.ts";
import { marking, newMark } from "./marks.ts";
import { locate } from "./paths.ts";
import { ProcessTree } from "./process-tree.ts";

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
const LAUNCHERS = {
  apart: `exec "$BASH" --norc -c -- "$1" bash 2> >(${RELAY} >&2) > >(${RELAY})`,
  // Only one pipe keeps the order in which the two streams were written.
  merged: `exec "$BASH" --norc -c -- "$1" bash > >(${RELAY}) 2>&1`,
};

type Streams = keyof typeof LAUNCHERS;

const MAX_COMMAND_BYTES = 100_000;

async function launch(
  command: string,
  script: string,
  streams: Streams,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<LocalCommand> {
  try {
    const mark = newMark();
    const launcher = `${marking(mark)}; ${LAUNCHERS[streams]}`;
    const child = spawn("bash", ["--norc", "-c", launcher, "bash", script], { cwd, env, detached: true });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return new LocalCommand(command, child, new ProcessTree(child.pid, mark));
  } catch (cause) {
    throw new ToolError(`The command did not start, because bash could not be run (${Object(cause).code}).`, { cause });
  }
}

/** The shells of one environment's runs, and the processes that they leave behind. */
export class LocalShells {
  readonly #options: ShellOptions;
  readonly #kept = new KeptCommands();

  constructor(options: ShellOptions) {
    this.#options = options;
  }

  /** The shell of one run, and what closes it. */
  open(threadId: string, workspace: Workspace, scratch: string): Pick<EnteredEnvironment, "shell" | "close"> {
    const leases = new Set<ShellLease>();
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    const take = (streams: Streams) => {
      const taken = this.#lease(threadId, workspace, scratch, streams, closing.signal);
      leases.add(taken);
      return { ...taken, release: () => taken.release().finally(() => leases.delete(taken)) };
    };
    const kept = async () =>
      this.#kept.of(threadId).map((one) => ({ command: one.command, process: one.handle(closing.signal) }));
    const shell: LeasingShell = {
      start: take("apart").start,
      ...(this.#options.keepProcesses && { kept }),
      [lease]: () => take("merged"),
    };
    return {
      shell,
      close: async () => {
        closing.abort();
        await Promise.all([...leases].map((one) => one.release()));
      },
    };
  }

  #lease(threadId: string, workspace: Workspace, scratch: string, streams: Streams, closed: AbortSignal): ShellLease {
    const { env: granted, keepProcesses, confine: limits } = this.#options;
    const started = new Set<LocalCommand>();
    /** Those of `started` whose end the model has yet to read. */
    const unread = new Set<LocalCommand>();
    const adopted = new WeakSet<LocalCommand>();
    const commands = new WeakMap<ShellProcess, LocalCommand>();
    const released = new AbortController();
    const over = AbortSignal.any([closed, released.signal]);
    setMaxListeners(0, over);
    const handle = (command: LocalCommand) => {
      const process = command.handle(over);
      commands.set(process, command);
      return process;
    };
    const drop = (command: LocalCommand) => !unread.has(command) && command.isOver() && started.delete(command);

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
        if (over.aborted) throw new ToolError("The command did not start, because the run has ended.");
        running = await (confined
          ? launch(command, confined.script, streams, directory, base)
          : launch(command, command, streams, directory, { ...base, ...env }));
      } catch (error) {
        if (confined) confined.release();
        throw error;
      }
      started.add(running);
      // Only the tools, whose streams are merged, say what has been read.
      if (keepProcesses && streams === "merged") unread.add(running);
      void running.closed.then(() => {
        if (confined) confined.release();
        drop(running);
      });
      return handle(running);
    };

    const release = async () => {
      released.abort();
      const ending = [];
      for (const command of started) {
        if (keepProcesses && (unread.has(command) || command.tree.isAlive())) this.#kept.add(command, threadId);
        else ending.push(command.end());
      }
      await Promise.all(ending);
    };
    let releasing: Promise<void> | undefined;

    return {
      start,
      adopt: async () => {
        const found = this.#kept.of(threadId).filter((one) => !adopted.has(one));
        for (const one of found) adopted.add(one);
        return found.map((one) => ({ command: one.command, process: handle(one) }));
      },
      settle: (process) => {
        const command = commands.get(process);
        if (!command) return;
        unread.delete(command);
        drop(command);
        this.#kept.forget(command);
      },
      release: () => (releasing ??= release()),
    };
  }

  /** Ends every kept process. */
  endKept(): Promise<void> {
    return this.#kept.end();
  }
}
