import { randomBytes } from "node:crypto";
import { type Call, type ShellProcess, sleep, ToolError } from "@harness/core";
import { leaseOf } from "./lease.ts";
import { OutputLog } from "./output-log.ts";
import { perRun } from "./per-run.ts";

const MAX_RUNNING = 32;
const MAX_FINISHED = 32;
const TICK_MS = 100;
/** How long output may take to end after the exit. A process in the background can hold it open for good. */
const DRAIN_MS = 500;
const PROGRESS_LENGTH = 16_384;
/** A wait ends early once a process has printed this much during it. */
const FLOOD_LENGTH = 32 * 2 ** 20;

/** A process as one run observes it. */
export class Observed {
  readonly id: string;
  readonly command: string;
  readonly process: ShellProcess;
  readonly log = new OutputLog();
  /** Set once it has exited. Both fields are null if the environment lost sight of it. */
  exit?: Awaited<ShellProcess["exit"]>;
  /** Whether the model was last told that it is running. */
  believedRunning = false;
  /** Whether its output has ended. */
  drained = false;
  /** Whether the environment failed to deliver some of its output. */
  incomplete = false;
  #exitedAt = Infinity;
  readonly #finished: Promise<unknown>;

  constructor(id: string, command: string, process: ShellProcess, released: AbortSignal) {
    this.id = id;
    this.command = command;
    this.process = process;
    const exited = process.exit
      .catch(() => ({ code: null, signal: null }))
      .then((exit) => {
        this.exit = exit;
        this.#exitedAt = performance.now();
      });
    this.#finished = Promise.all([exited, this.#collect(released)]);
  }

  /** Whether nothing more will come of it. */
  get finished(): boolean {
    return this.drained && this.exit !== undefined;
  }

  async #collect(released: AbortSignal): Promise<void> {
    const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
    try {
      for await (const { stream, data, missed } of this.process.output) {
        if (released.aborted) break;
        if (missed) {
          this.incomplete = true;
          this.log.add(`[${missed} bytes of output were not kept.]\n`);
        }
        this.log.add(decoders[stream].decode(data, { stream: true }));
      }
    } catch {
      this.incomplete = true;
    }
    this.log.add(decoders.stdout.decode() + decoders.stderr.decode());
    this.drained = true;
  }

  /** Waits for it to finish, at most `seconds`, and reports what it prints meanwhile as the call's progress. */
  async wait(call: Call, seconds: number): Promise<void> {
    const deadline = performance.now() + seconds * 1000;
    const start = this.log.length;
    const drainBy = () => this.#exitedAt + DRAIN_MS;
    // A shell that exited long ago may have left a server running, whose output is worth the whole wait.
    const lingering = drainBy() < performance.now();
    const done = new AbortController();
    void this.#finished.then(() => done.abort());
    const signal = AbortSignal.any([call.signal, done.signal]);
    for (let reported = start; !this.finished && this.log.length - start < FLOOD_LENGTH; ) {
      const left = (this.exit && !lingering ? drainBy() : deadline) - performance.now();
      if (left <= 0) return;
      await sleep(Math.min(TICK_MS, left), signal).catch(() => call.signal.throwIfAborted());
      if (this.log.length === reported) continue;
      const { offset, text } = this.log.read(
        Math.max(reported, this.log.length - PROGRESS_LENGTH),
        PROGRESS_LENGTH + 1,
      );
      reported = offset + text.length;
      await call.progress({ process_id: this.id, offset, output: text });
    }
  }
}

/** A run's processes. Its ids are its own, so that one from an earlier run never names another process. */
export const processesOf = perRun("environment.processes", (run) => {
  const shell = run.environment.shell && leaseOf(run.environment.shell);
  const all = new Map<string, Observed>();
  const released = new AbortController();
  run.defer(() => {
    released.abort();
    return shell?.release();
  });
  const prefix = randomBytes(3).toString("hex");
  let count = 0;
  let adopting: Promise<unknown> = Promise.resolve();

  function observe(command: string, process: ShellProcess): Observed {
    const finished = [...all.values()].filter((one) => one.finished);
    for (const old of finished.slice(0, -MAX_FINISHED)) {
      all.delete(old.id);
      shell?.settle(old.process);
    }
    const observed = new Observed(`p${++count}-${prefix}`, command, process, released.signal);
    all.set(observed.id, observed);
    return observed;
  }

  return {
    async start(command: string, cwd?: string): Promise<Observed> {
      if (!shell) throw new ToolError("This run has no shell.");
      if ([...all.values()].filter((one) => !one.finished).length >= MAX_RUNNING) {
        throw new ToolError(`${MAX_RUNNING} processes are running already. End one with shell_signal first.`);
      }
      return observe(command, await shell.start(command, { cwd }));
    },
    async list(): Promise<Observed[]> {
      const adopt = async () => (await shell?.adopt())?.map(({ command, process }) => observe(command, process));
      await (adopting = adopting.then(adopt, adopt));
      return [...all.values()];
    },
    /** Notes that the model is given the output up to `offset`, and with it the exit, if there is one. */
    shown(observed: Observed, offset: number): void {
      if (observed.finished && offset === observed.log.length) shell?.settle(observed.process);
    },
    /** Tells the model, once, of each process that has exited since it was told that it is running. */
    announceExits(): void {
      for (const observed of all.values()) {
        const { id, exit } = observed;
        if (!exit || !observed.believedRunning) continue;
        observed.believedRunning = false;
        const how = exit.signal ? ` by ${exit.signal}` : exit.code === null ? "" : ` with code ${exit.code}`;
        run.addContext(`environment.exit:${id}`, `Process ${id} has exited${how}. shell_wait gives its output.`);
      }
    },
    get(id: string): Observed {
      const found = all.get(id);
      if (found) return found;
      throw new ToolError(`No process has the id "${id}". Ids last for one run: shell_info lists the current ones.`);
    },
  };
});
