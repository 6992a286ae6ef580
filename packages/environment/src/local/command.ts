import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Socket } from "node:net";
import { constants } from "node:os";
import { type ShellProcess, ToolError } from "@harness/core";
import type { ProcessTree } from "./process-tree.ts";

const KEPT_BYTES = 2 ** 20;
const KEPT_CHUNKS = 4096;
/** Past this much output a command is read slowly, so that one that prints forever does not occupy the host. */
const FULL_SPEED_BYTES = 64 * 2 ** 20;

/** A command on this machine. Its output is always drained, so it goes on while no run is reading. */
export class LocalCommand {
  readonly command: string;
  readonly tree: ProcessTree;
  /** Settles once it has exited and its output has ended. */
  readonly closed: Promise<void>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exit: ShellProcess["exit"];
  readonly #chunks: { stream: "stdout" | "stderr"; data: Uint8Array; offset: number }[] = [];
  #total = 0;
  #ended = false;
  #changed = Promise.withResolvers<void>();

  constructor(command: string, child: ChildProcessWithoutNullStreams, tree: ProcessTree) {
    this.command = command;
    this.tree = tree;
    this.#child = child;
    this.#exit = new Promise((resolve) => child.on("exit", (code, signal) => resolve({ code, signal })));
    this.closed = new Promise<void>((resolve) => child.on("close", () => resolve())).then(() => {
      this.#ended = true;
      this.#wake();
    });
    // A failed write is reported to whoever made it.
    child.stdin.on("error", () => {});
    for (const stream of ["stdout", "stderr"] as const) child[stream].on("data", (data) => this.#add(stream, data));
  }

  /** Whether it has exited, and left no process running. */
  isOver(): boolean {
    return (this.#child.exitCode !== null || this.#child.signalCode !== null) && !this.tree.isAlive();
  }

  /** How much of its output it holds. */
  get heldBytes(): number {
    return this.#total - (this.#chunks[0]?.offset ?? this.#total);
  }

  #wake(): void {
    this.#changed.resolve();
    this.#changed = Promise.withResolvers();
  }

  #add(stream: "stdout" | "stderr", data: Uint8Array): void {
    const chunks = this.#chunks;
    chunks.push({ stream, data, offset: this.#total });
    this.#total += data.length;
    while (chunks.length > KEPT_CHUNKS || this.#total - (chunks[1]?.offset ?? this.#total) > KEPT_BYTES) chunks.shift();
    this.#wake();
    if (this.#total < FULL_SPEED_BYTES) return;
    const source = this.#child[stream].pause();
    setTimeout(() => source.resume(), 5).unref();
  }

  async *#read(closed: AbortSignal): ShellProcess["output"] {
    const wake = () => this.#wake();
    closed.addEventListener("abort", wake);
    try {
      for (let next = 0; !closed.aborted; ) {
        const chunk = this.#chunks[this.#chunks.findLastIndex(({ offset }) => offset < next) + 1];
        if (chunk) {
          const { stream, data, offset } = chunk;
          yield { stream, data, ...(offset > next && { missed: offset - next }) };
          next = offset + data.length;
        } else if (this.#ended) return;
        else await this.#changed.promise;
      }
    } finally {
      closed.removeEventListener("abort", wake);
    }
  }

  /** The command as one run sees it. Its output starts at the oldest that is kept, and ends when that run is `closed`. */
  handle(closed: AbortSignal): ShellProcess {
    const { stdin } = this.#child;
    return {
      output: { [Symbol.asyncIterator]: () => this.#read(closed)[Symbol.asyncIterator]() },
      exit: this.#exit,
      input: (data) =>
        new Promise((resolve, reject) => {
          const done = (cause?: Error | null) =>
            cause ? reject(new ToolError("The process takes no more input.", { cause })) : resolve();
          if (data) stdin.write(data, done);
          else stdin.end(() => resolve());
        }),
      signal: async (name) => {
        if (!Object.hasOwn(constants.signals, name)) throw new ToolError(`"${name}" is not a signal, such as SIGTERM.`);
        this.tree.signal(name);
      },
    };
  }

  /** Lets the host exit while the command runs. */
  unref(): void {
    this.#child.unref();
    for (const stream of this.#child.stdio) if (stream instanceof Socket) stream.unref();
  }

  /** Ends its processes, and lets go of the pipes, which a daemon may still hold. */
  async end(): Promise<void> {
    await this.tree.end();
    for (const stream of this.#child.stdio) stream?.destroy();
  }
}
