import { type Call, type Json, ToolError, type ToolResult, toolResult } from "@harness/core";
import { functionsOf, isMarked } from "./functions.ts";
import type { Ending, Interpreter, Job } from "./interpreter.ts";
import type { Settings } from "./limits.ts";
import { NestedCalls } from "./nested-calls.ts";
import type { Store } from "./store.ts";

const MAX_MEDIA = 16;
const UNCERTAIN =
  "Tool calls had started, so their effects are uncertain. Nothing was rolled back: check before repeating them.";

/** What `run_code` and `run_program` return. A field with nothing to say is left out. */
export interface CodeResult {
  /** What was printed. */
  readonly output?: string;
  /** The last expression's value, or what `main` returned, if that is JSON. */
  readonly value?: Json;
  /** Its `repr`, if it is not. */
  readonly repr?: string;
  /** What else the model must know, such as that its variables were lost. */
  readonly notes?: readonly string[];
}

/** One call of a runner, and what there is to tell about it. */
export class Execution {
  /** How many of its nested calls may have changed something. */
  effects = 0;
  readonly notes: string[] = [];
  readonly #call: Call;
  readonly #settings: Settings;
  #ending: Ending = { output: "" };
  #nested: NestedCalls | undefined;
  #settled: Promise<void> | undefined;

  constructor(call: Call, settings: Settings) {
    this.#call = call;
    this.#settings = settings;
  }

  /** Runs a job to its end. If the call is aborted, the interpreter is killed. */
  async run(interpreter: Interpreter, job: Omit<Job, "functions">, store: Store): Promise<void> {
    const { signal, run } = this.#call;
    const functions = functionsOf(run.tools);
    const nested = new NestedCalls(this.#call, functions, this.#settings);
    this.#nested = nested;
    const abort = () => interpreter.kill("The code was stopped.");
    signal.addEventListener("abort", abort);
    interpreter.hold(true);
    this.#ending = await interpreter.run(
      { ...job, functions: [...functions.keys()] },
      this.#settings,
      (request, reply) => ("store" in request ? store.serve(request, reply) : nested.serve(request, reply)),
    );
    this.#settled = nested.close();
    interpreter.hold(false);
    signal.removeEventListener("abort", abort);
  }

  /** Waits for the calls still under way, so that the wall time bounds them too. Throws if the job failed. */
  async result(): Promise<CodeResult | ToolResult<CodeResult>> {
    await this.#settled;
    this.#call.signal.throwIfAborted();
    const unseen = this.#nested?.unseen;
    if (unseen) this.notes.push(unseen);
    const { output, value = null, repr, error } = this.#ending;
    if (error !== undefined || this.#nested?.stopped) throw new ToolError(this.failure());
    const { notes } = this;
    const media = this.#nested?.media ?? [];
    if (media.length > MAX_MEDIA) notes.push(`Only the first ${MAX_MEDIA} of the tools' ${media.length} files follow.`);
    const result = {
      ...(output && { output }),
      ...(value !== null && { value }),
      ...(repr !== undefined && { repr }),
      ...(notes.length > 0 && { notes }),
    };
    return media.length > 0 ? toolResult(result, { media: media.slice(0, MAX_MEDIA) }) : result;
  }

  /** What the model reads when the job has failed. */
  failure(reason = this.#nested?.stopped): string {
    const { output, error } = this.#ending;
    const missing = error?.match(/^NameError: name '(\w+)'/m)?.[1];
    const unmarked = this.#call.run.tools.some(
      (tool) => tool.name === missing && !tool.native && !tool.hidden && !isMarked(tool),
    );
    const hint = unmarked && `The tool "${missing}" cannot be called from code. Call it directly.`;
    const parts = [output && `Output:\n${output.trimEnd()}\n`, error, reason, hint, ...this.notes];
    return [...parts, this.effects > 0 && UNCERTAIN].filter(Boolean).join("\n");
  }
}
