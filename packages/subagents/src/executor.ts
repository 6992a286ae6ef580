import {
  type Call,
  type ExecutableAgent,
  HarnessError,
  jsonSchemaOf,
  type Run,
  type RunOptions,
  type RunResult,
  type State,
  ToolError,
} from "@harness/core";
import pLimit, { type LimitFunction } from "p-limit";
import { treeBudget } from "./budget.ts";
import { bounded, limitsOf } from "./child.ts";
import { bindingsFor, type Lent } from "./child-bindings.ts";
import { firstInput } from "./context.ts";
import type { Subagent, SubagentsOptions } from "./options.ts";
import { type Entry, Roster } from "./roster.ts";

/** What a child's earlier conversation depends on. Its model, prompt and tools may change, as for any thread. */
const contractOf = ({ agent: { definition }, version }: Subagent) =>
  JSON.stringify(
    { name: definition.name, output: definition.output && jsonSchemaOf(definition.output), version },
    (key, value) => (key === "description" && typeof value === "string" ? undefined : value),
  );

const UNREADABLE = /^(invalid_state|state_version_unsupported|capability_state_(invalid|version_unsupported))$/;

const incompatible = (id: string, cause?: unknown) =>
  new ToolError(`"${id}" cannot be resumed, because its subagent has changed or gone since. Delegate anew.`, { cause });

/** A child had begun on this very call in an earlier run, so the model must not take it for work not done. */
const stranded = (id: string, cause: unknown) =>
  new ToolError(
    `"${id}" had begun this task, and cannot be continued now. It may have had effects: check before repeating it.`,
    { status: "unknown", cause },
  );

/** Runs the inline children of one run. Its calls can be repeated: each goes on from where its child has got to. */
export class Executor {
  readonly #run: Run;
  readonly #children: ReadonlyMap<string, Subagent>;
  readonly #options: SubagentsOptions;
  readonly #roster: Roster;
  readonly #budget: Lent["budget"];
  readonly #limit: LimitFunction;
  readonly #busy = new Map<string, Promise<unknown>>();

  constructor(run: Run, children: ReadonlyMap<string, Subagent>, options: SubagentsOptions) {
    this.#run = run;
    this.#children = children;
    this.#options = options;
    this.#roster = new Roster(run);
    this.#budget = options.treeLimits && treeBudget(options.treeLimits);
    this.#limit = pLimit(options.maxParallel ?? 8);
    // A child that is slow to stop outlasts its call's grace period, and its state and usage must still arrive.
    run.defer(async () => {
      await Promise.allSettled(this.#busy.values());
      this.trim();
    });
  }

  trim(): void {
    this.#roster.trim(this.#options.maxKept ?? 32);
  }

  delegate(subagent: string, prompt: string, call: Call) {
    const child = this.#children.get(subagent);
    if (!child) throw new ToolError(`There is no subagent "${subagent}".`);
    const begun = this.#roster.entries.find(({ callId }) => callId === call.id);
    const entry = begun ?? {
      id: this.#roster.newId(subagent),
      subagent,
      contract: contractOf(child),
      callId: "",
      waiting: false,
    };
    return this.#advance(entry, firstInput(prompt, this.#run, child.context), call);
  }

  resume(id: string, prompt: string, call: Call) {
    const { entries } = this.#roster;
    const entry = entries.find((other) => other.id === id);
    if (entry) return this.#advance(entry, [prompt], call);
    const kept = entries.map((other) => other.id).join(", ") || "none";
    throw new ToolError(`There is no subagent "${id}", or it is no longer kept. Those that can be resumed: ${kept}.`);
  }

  async #advance(entry: Entry, input: string[], call: Call) {
    const { id, subagent } = entry;
    if (call.untraced)
      throw new ToolError(
        "This delegation was interrupted, and how far it got is unknown. Check before repeating it.",
        { status: "unknown" },
      );
    if (this.#busy.has(id) || (entry.waiting && entry.callId !== call.id && this.#roster.isOpen(entry.callId))) {
      throw new ToolError(`"${id}" is already at work. Wait for its result.`);
    }
    const work = this.#limit(() => this.#drive(entry, input, call));
    this.#busy.set(id, work);
    const result = await work
      .finally(() => this.#busy.delete(id))
      .catch((cause: unknown) => {
        // What unwinds the call stands whatever is thrown here.
        throw entry.callId === call.id ? stranded(id, cause) : cause;
      });
    if (result.status === "completed")
      return { execution_id: id, subagent, ...bounded(result.output, this.#options.maxOutputLength) };

    const { code, message, cause } = result.failure ?? { code: result.status, message: "It was stopped." };
    const kept = this.#roster.entries.some((other) => other.id === id);
    const how = kept ? ` To go on, use resume_subagent with the execution_id "${id}".` : "";
    throw new ToolError(`Subagent "${subagent}" did not finish (${code}). ${message}${how}`, { cause });
  }

  /** Runs a child until it ends, passing its questions up and their answers down. */
  async #drive(entry: Entry, input: string[], call: Call): Promise<RunResult> {
    call.signal.throwIfAborted();
    const child = this.#children.get(entry.subagent);
    if (!child || contractOf(child) !== entry.contract) throw incompatible(entry.id);
    const run = this.#run;
    const save = (state: State, waiting = false) => this.#roster.save({ ...entry, callId: call.id, waiting }, state);
    const checkpoint = async (state: State) => {
      save(state);
      await run.checkpoint();
      run.signal.throwIfAborted();
    };
    const lent = { budget: this.#budget, checkpoint: run.bindings.checkpoint && checkpoint };
    const bindings = await bindingsFor(entry.subagent, child, call, run, lent);
    const options = { bindings, usageLimits: limitsOf(child), signal: call.signal };

    let received = entry.callId === call.id;
    let answers: RunOptions["answers"];
    for (;;) {
      const state = this.#roster.stateOf(entry.id);
      const result = await this.#stream(entry.id, child, received ? undefined : input, { ...options, state, answers });
      // A child that could not begin has not stored its prompt.
      received ||= result.newMessages.length > 0;
      if (received) save(result.state, result.deferred.length > 0);
      if (UNREADABLE.test(result.failure?.code ?? "")) throw incompatible(entry.id, result.failure?.cause);
      const refused = result.failure?.code === "invalid_answer" && result.deferred.length > 0;
      if (refused) run.fail("invalid_answer", result.failure.message);
      else if (result.status !== "suspended") return result;
      answers = call.forward(result.deferred);
    }
  }

  async #stream(
    id: string,
    child: Subagent,
    input: string[] | undefined,
    options: RunOptions & { state: State },
  ): Promise<RunResult> {
    // The child's needs are checked when it starts, and fail that call by name.
    const agent = child.agent as ExecutableAgent;
    let stream: ReturnType<ExecutableAgent["stream"]>;
    try {
      stream = input ? agent.stream(input, options) : agent.stream(options);
    } catch (cause) {
      throw HarnessError.is(cause) && UNREADABLE.test(cause.code) ? incompatible(id, cause) : cause;
    }
    for await (const event of stream) {
      if (event.type === "result") this.#run.addUsage(event.result.usage);
      const inner = event.type === "child" ? event : { path: [], event };
      await this.#run.emit({ type: "child", path: [id, ...inner.path], event: inner.event });
      if (event.type === "result") return event.result;
    }
    throw new HarnessError("unexpected_error", "The child's stream ended without a result.");
  }
}
