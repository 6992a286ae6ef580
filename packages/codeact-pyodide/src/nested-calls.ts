import {
  type Call,
  type FileInput,
  type FunctionTool,
  HarnessError,
  isObject,
  type JsonObject,
  outcomeText,
  type SettledOutcome,
  type ToolOutcome,
} from "@harness/core";
import * as z from "zod";
import type { PythonFunction } from "./functions.ts";
import type { Settings } from "./limits.ts";

const MAX_LISTED = 32;

const requestSchema = z.object({
  calls: z.array(z.tuple([z.int(), z.string(), z.custom<JsonObject>(isObject)])),
  cancelled: z.array(z.int()),
  /** In seconds. `null` waits for a result. */
  wait: z.number().min(0).nullable(),
});

/** Whether a call failed because it needed an answer that only a suspension could bring. */
const wentUnanswered = (outcome: ToolOutcome): boolean =>
  outcome.status === "error" && HarnessError.is(outcome.cause) && outcome.cause.code === "cannot_suspend";

/** A relay may lead to an exclusive tool, and the proxy's search keeps its place among the proxy's calls. */
const runsAlone = (tool: FunctionTool) => Boolean(tool.exclusive || tool.relay || tool.id === "tool-proxy.search");

function valueJson(outcome: SettledOutcome & { status: "ok" }): string {
  const { value = null } = outcome;
  return typeof value === "object" || typeof value === "bigint"
    ? outcomeText({ status: "ok", value })
    : JSON.stringify(value);
}

/** The tool calls that one job makes: counted, queued, and passed through the gate. */
export class NestedCalls {
  /** Why the job must fail, whatever its code goes on to do. */
  stopped: string | undefined;
  /** The files that came with the results. */
  readonly media: FileInput[] = [];
  readonly #call: Pick<Call, "dispatch">;
  readonly #functions: ReadonlyMap<string, PythonFunction>;
  readonly #settings: Settings;
  readonly #queue = new Map<number, { tool: FunctionTool; input: JsonObject }>();
  readonly #running = new Set<Promise<void>>();
  /** Withdraws each call under way. */
  readonly #withdrawals = new Map<number, AbortController>();
  /** The calls that may have had effects, and how each ended. */
  readonly #acted = new Map<number, { tool: FunctionTool; input: JsonObject; status: string }>();
  readonly #abandoned = new Set<number>();
  /** The results that Python has yet to get, as JSON. */
  readonly #results = new Map<number, string>();
  #count = 0;
  #alone = false;
  /** Set while Python is blocked. */
  #reply: ((json: string) => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(call: Pick<Call, "dispatch">, functions: ReadonlyMap<string, PythonFunction>, settings: Settings) {
    this.#call = call;
    this.#functions = functions;
    this.#settings = settings;
  }

  /** Takes a batch of calls, and replies with the results so far, or `null` to stop. It throws if that is malformed. */
  serve(request: JsonObject, reply: (json: string) => void): void {
    const { calls, cancelled, wait } = requestSchema.parse(request);
    const { maxCalls } = this.#settings;
    this.#reply = reply;
    this.#count += calls.length;
    if (this.#count > maxCalls) {
      this.#stop(`CallLimit: one execution may call tools at most ${maxCalls} times. Split the work.`);
    }
    if (this.stopped) return this.#flush();
    for (const id of cancelled) {
      this.#queue.delete(id);
      this.#abandon(id);
    }
    for (const [id, name, given] of calls) this.#enqueue(id, name, given);
    this.#startWaiting();
    if (this.#results.size > 0 || wait === 0) this.#flush();
    else if (wait !== null) {
      this.#timer = setTimeout(() => this.#flush(), Math.min(Math.ceil(wait * 1000), this.#settings.maxWallTime));
    }
  }

  /** Starts no more calls. Resolves when those under way have ended. */
  async close(): Promise<void> {
    this.#queue.clear();
    this.#reply = undefined;
    clearTimeout(this.#timer);
    for (const id of [...this.#withdrawals.keys(), ...this.#results.keys()]) this.#abandon(id);
    await Promise.all(this.#running);
  }

  /** What the model must know of calls that ran although code did not wait for them. Read it after `close`. */
  get unseen(): string | undefined {
    const calls = [...this.#acted].filter(([id]) => this.#abandoned.has(id));
    if (calls.length === 0) return undefined;
    const lines = calls.slice(0, MAX_LISTED).map(([, { tool, input, status }]) => {
      return `${tool.name} ${JSON.stringify(input).slice(0, 150).toWellFormed()}: ${status}`;
    });
    return `The code did not wait for ${calls.length} call(s) that ran all the same:\n${lines.join("\n")}`;
  }

  #abandon(id: number): void {
    this.#abandoned.add(id);
    this.#withdrawals.get(id)?.abort();
  }

  #enqueue(id: number, name: string, given: JsonObject): void {
    const found = this.#functions.get(name);
    if (!found) return this.#fail(id, `${JSON.stringify(name.slice(0, 128))} cannot be called from code.`);
    const { tool, renamed } = found;
    const restored = () => Object.entries(given).map(([key, value]) => [renamed.get(key) ?? key, value]);
    this.#queue.set(id, { tool, input: renamed.size > 0 ? Object.fromEntries(restored()) : given });
  }

  #startWaiting(): void {
    for (const [id, { tool, input }] of this.#queue) {
      if (this.#running.size >= (this.#alone || runsAlone(tool) ? 1 : this.#settings.maxConcurrentCalls)) return;
      this.#queue.delete(id);
      this.#alone = runsAlone(tool);
      const work = this.#dispatch(id, tool, input).then(() => {
        this.#running.delete(work);
        this.#startWaiting();
        // Results that arrive in one turn of the event loop travel together.
        if (this.#running.size === 0) this.#flush();
        else setImmediate(() => (this.stopped || this.#results.size > 0) && this.#flush());
      });
      this.#running.add(work);
    }
  }

  async #dispatch(id: number, tool: FunctionTool, input: JsonObject): Promise<void> {
    let outcome: SettledOutcome;
    const withdrawal = new AbortController();
    this.#withdrawals.set(id, withdrawal);
    try {
      outcome = await this.#call.dispatch(tool.id, input, { withdraw: withdrawal.signal });
    } catch {
      return withdrawal.signal.aborted ? undefined : this.#stop(`The call of "${tool.name}" could not be completed.`);
    } finally {
      this.#withdrawals.delete(id);
    }
    if (wentUnanswered(outcome)) return this.#stop(`${outcomeText(outcome)} Call it directly, not from code.`);
    if (!tool.readOnly && outcome.status !== "denied") this.#acted.set(id, { tool, input, status: outcome.status });
    if (outcome.status !== "ok") return this.#fail(id, outcome.message);
    this.media.push(...(outcome.media ?? []));
    try {
      this.#results.set(id, `[${id},false,${valueJson(outcome) ?? "null"}]`);
    } catch {
      this.#fail(id, `Tool "${tool.name}" ran, but returned a result that cannot be used.`);
    }
  }

  #fail(id: number, message: string): void {
    this.#results.set(id, JSON.stringify([id, true, message]));
  }

  #stop(why: string): void {
    this.stopped ??= why;
    this.#queue.clear();
  }

  #flush(): void {
    const reply = this.#reply;
    if (!reply) return;
    this.#reply = undefined;
    clearTimeout(this.#timer);
    const results = [...this.#results.values()];
    this.#results.clear();
    reply(this.stopped ? "null" : `[${results.join(",")}]`);
  }
}
