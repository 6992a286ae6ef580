import type { LocalCommand } from "./command.ts";

const MAX_ENDED = 256;
const MAX_ENDED_BYTES = 16 * 2 ** 20;

/** The commands that runs have left to their threads. One that has ended stays until it is read or crowded out. */
export class KeptCommands {
  /** Each command with its thread. Those that have closed are in the order in which they did. */
  readonly #threads = new Map<LocalCommand, string>();

  add(command: LocalCommand, threadId: string): void {
    command.unref();
    this.#threads.set(command, threadId);
    void command.closed.then(() => {
      if (this.#threads.delete(command)) this.#threads.set(command, threadId);
      this.#trim();
    });
  }

  /** A thread's commands. */
  of(threadId: string): LocalCommand[] {
    return [...this.#threads].filter(([, thread]) => thread === threadId).map(([command]) => command);
  }

  /** Lets go of a command, unless something of it still runs. */
  forget(command: LocalCommand): void {
    if (command.isOver() && this.#threads.delete(command)) void command.end();
  }

  #trim(): void {
    let [count, bytes] = [0, 0];
    for (const command of [...this.#threads.keys()].reverse()) {
      if (!command.isOver()) continue;
      bytes += command.heldBytes;
      if (++count > MAX_ENDED || bytes > MAX_ENDED_BYTES) this.forget(command);
    }
  }

  /** Ends them all. */
  async end(): Promise<void> {
    const commands = [...this.#threads.keys()];
    this.#threads.clear();
    await Promise.all(commands.map((command) => command.end()));
  }
}
