import { type Call, type Json, type Run, ToolError } from "@harness/core";
import { Execution } from "./execution.ts";
import type { Interpreter } from "./interpreter.ts";
import type { Settings } from "./limits.ts";
import { acquire, prepareSpare } from "./pool.ts";
import { Store } from "./store.ts";

const LOST = "The variables, functions and imports of earlier run_code calls are lost. Stored values remain.";

type Result = ReturnType<Execution["result"]>;

/** Whether an earlier run of this thread ran code, whose variables the model may count on. */
function ranBefore({ history }: Run): boolean {
  const answered = new Set(history.flatMap((message) => (message.role === "tool" ? [message.callId] : [])));
  return history.some(({ parts }) =>
    parts.some((part) => part.type === "tool_call" && part.name === "run_code" && answered.has(part.id)),
  );
}

/** What CodeAct holds for one run. */
export class Session {
  readonly store: Store;
  /** The execution of each call of a runner. */
  readonly executions = new WeakMap<Call, Execution>();
  readonly #settings: Settings;
  #interpreter: Interpreter | undefined;
  #cells = 0;
  /** Variables are gone, and the model has not been told. */
  #untold: boolean;
  #busy = false;

  constructor(run: Run, settings: Settings) {
    this.#settings = settings;
    this.store = new Store(run, settings);
    this.#untold = ranBefore(run);
    run.defer(() => this.#interpreter?.close());
    this.#prepareSpare();
  }

  /** Runs a cell in this run's interpreter. */
  async runCode(source: string, restart: boolean, call: Call): Result {
    this.#checkSize(Buffer.byteLength(source), "The code");
    // Only a tool that dispatches run_code can get here twice at once.
    if (this.#busy) throw new ToolError("Other code is running in this interpreter, so this code did not run.");
    const execution = this.#begin(call);
    this.#busy = true;
    try {
      if (restart || this.#interpreter?.lost) {
        await this.#interpreter?.close();
        this.#interpreter = undefined;
        this.#untold = !restart;
      }
      const interpreter = (this.#interpreter ??= await acquire(this.#settings, call.signal));
      await execution.run(interpreter, { kind: "cell", name: `<cell ${++this.#cells}>`, source }, this.store);
      if (this.#untold || interpreter.lost) execution.notes.push(LOST);
      this.#untold = false;
      if (interpreter.lost) {
        await interpreter.close();
        this.#interpreter = undefined;
      }
    } finally {
      this.#busy = false;
      this.#prepareSpare();
    }
    return execution.result();
  }

  /** Runs a program in an interpreter of its own. */
  async runProgram(path: string, inputs: Json, call: Call): Result {
    const execution = this.#begin(call);
    const source = await this.#read(path, call.run);
    // If runs that each hold one could fill the pool, they would all wait for each other here.
    const maxInterpreters = this.#settings.maxInterpreters + (this.#interpreter ? 1 : 0);
    const interpreter = await acquire({ ...this.#settings, maxInterpreters }, call.signal);
    try {
      await execution.run(interpreter, { kind: "program", name: path, source, inputs }, this.store);
    } finally {
      await interpreter.close();
      this.#prepareSpare();
    }
    return execution.result();
  }

  #begin(call: Call): Execution {
    const execution = new Execution(call, this.#settings);
    this.executions.set(call, execution);
    return execution;
  }

  /** Starting a process blocks the host for a moment, so it waits until the work at hand is done. */
  #prepareSpare(): void {
    setTimeout(prepareSpare, 0, this.#settings).unref();
  }

  #checkSize(bytes: number, what: string): void {
    const { maxSourceBytes } = this.#settings;
    if (bytes > maxSourceBytes)
      throw new ToolError(`${what} is over the limit of ${maxSourceBytes} bytes. Shorten it.`);
  }

  async #read(path: string, { environment }: Run): Promise<string> {
    const name = JSON.stringify(path);
    if (!path.endsWith(".codeact.py"))
      throw new ToolError(`${name} is not a program: its name must end in .codeact.py.`);
    const bytes = await environment.files.read(path, { length: this.#settings.maxSourceBytes + 1 });
    this.#checkSize(bytes.length, name);
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      throw new ToolError(`${name} is not valid UTF-8. Save it in that encoding.`);
    }
  }
}
