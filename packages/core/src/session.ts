import { type Bindings, checkNeeds } from "./bindings.ts";
import type { Capability } from "./capability.ts";
import { type Catalog, inStableOrder, sameTools, toCatalog } from "./catalog.ts";
import { Channel } from "./channel.ts";
import { Cleanups } from "./cleanups.ts";
import type { Plan } from "./definition.ts";
import { HarnessError } from "./errors.ts";
import { blaming, type Failure, toFailure } from "./failure.ts";
import type { Site } from "./frame.ts";
import { type Layers, through } from "./hooks.ts";
import { newId } from "./ids.ts";
import { Intake } from "./intake.ts";
import { copyJson, deepFreeze } from "./json.ts";
import { Meter } from "./meter.ts";
import type { PartialReader } from "./partial-output.ts";
import { toDeferred } from "./questions.ts";
import { type RunEnding, type RunResult, toResult } from "./result.ts";
import type { Run } from "./run.ts";
import type { StandardSchema } from "./schema.ts";
import type { State } from "./state.ts";
import { steeringInputIds, Thread } from "./thread.ts";
import type { Tool } from "./tool.ts";
import type { UsageLimits } from "./usage.ts";

/** All that belongs to one run. It is private to core: capabilities see it through `Run`. */
export class Session {
  readonly plan: Plan;
  readonly bindings: Bindings;
  readonly runId = newId("run");
  readonly thread: Thread;
  readonly meter: Meter;
  readonly channel: Channel;
  readonly intake = new Intake(this);
  readonly cleanups = new Cleanups();
  readonly layers: Layers = { run: [], input: [], tools: [], model: [], tool: [] };
  /** The capabilities of this run, outermost first, each with its own view of the run. */
  readonly started: { capability: Capability; run: Run }[] = [];
  /** The tools that were declared for this run, and those that can be called in the current step. */
  declared: Catalog;
  catalog: Catalog;
  partialReader: (() => PartialReader) | undefined;
  /** Set once the model is resolved and the environment entered. */
  prepared: Run | undefined;
  /** Why the run was cut short. The first reason stands. */
  stopped: RunEnding | undefined;
  /** What `run.finish` was given. */
  finished: { output: unknown } | undefined;
  /** A limit that fails the run once the calls under way have ended. */
  exceeded: HarnessError | undefined;
  /** What `run.restartStep` has thrown to unwind the request under way. */
  restart: HarnessError | undefined;
  /** Set once the outcome is decided, and only cleanup is left. */
  ending: RunEnding | undefined;
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  /** What the `tools` hooks gave last. */
  #listed: readonly Tool[] | undefined;
  readonly #needs = new WeakMap<StandardSchema, object>();
  #checkpoints: Promise<unknown> = Promise.resolve();

  constructor(plan: Plan, state: State, bindings: Bindings, limits: UsageLimits | undefined) {
    this.plan = plan;
    this.bindings = Object.freeze({ ...bindings });
    this.thread = new Thread(state);
    this.meter = new Meter(limits ?? plan.definition.usageLimits);
    this.channel = new Channel(state.threadId, this.runId);
    this.declared = plan.catalog;
    this.catalog = plan.catalog;
  }

  get run(): Run {
    if (!this.prepared) throw new HarnessError("run_not_active", "The run has not started.");
    return this.prepared;
  }

  get closed(): boolean {
    return this.ending !== undefined;
  }

  /** Aborts everything under way, and returns the ending that stands. */
  stop(ending: RunEnding): RunEnding {
    if (this.closed) return ending;
    this.stopped ??= ending;
    this.intake.close();
    this.channel.unpace();
    this.#controller.abort();
    return this.stopped;
  }

  /** The output is kept in the state too, if it is JSON, so that a cut does not undo the ending. */
  finish(output: unknown): void {
    if (this.finished) return;
    this.finished = { output };
    try {
      this.thread.finished = deepFreeze({ output: copyJson(output) });
    } catch {
      this.thread.finished = undefined;
    }
  }

  fail(error: unknown): RunEnding {
    return this.stop({ status: "failed", failure: toFailure(error) });
  }

  /** What some `needs` makes of the bindings. Each schema is checked once a run. */
  async needsOf(owner: string, needs: StandardSchema): Promise<object> {
    const values = this.#needs.get(needs) ?? (await checkNeeds(owner, needs, this.bindings));
    this.#needs.set(needs, values);
    return values;
  }

  /** The bindings as one tool or capability sees them. */
  async bindingsFor(owner: string, needs: StandardSchema | undefined): Promise<Bindings> {
    return needs ? { ...this.bindings, ...(await this.needsOf(owner, needs)) } : this.bindings;
  }

  /** Checks a list of tools for this run: names, ids and needs. Without deferred tools, client tools are left out. */
  async admitTools(tools: readonly Tool[]): Promise<Catalog> {
    const defers = this.bindings.deferredTools !== false;
    const usable = defers ? tools : tools.filter((tool) => tool.native !== undefined || tool.execute !== undefined);
    const catalog =
      usable === this.plan.catalog.all ? this.plan.catalog : toCatalog(usable, this.plan.output?.tool.name);
    for (const { name, needs } of catalog.byId.values()) {
      if (needs && !this.#needs.has(needs)) await this.needsOf(`Tool "${name}"`, needs);
    }
    return catalog;
  }

  /** Asks the `tools` hooks what can be called now. */
  async refreshCatalog(): Promise<Catalog> {
    if (this.layers.tools.length === 0) return this.catalog;
    const declared = this.declared.all;
    const given = [...(await through(this.layers.tools, undefined, async () => declared))];
    if (sameTools(given, this.#listed)) return this.catalog;
    const listed = inStableOrder(given, declared);
    if (!sameTools(listed, this.catalog.all)) this.catalog = await this.admitTools(listed);
    this.#listed = given;
    return this.catalog;
  }

  /** Moves waiting input and context into the history. */
  deliver(): void {
    for (const id of steeringInputIds({ messages: this.thread.deliver() })) {
      void this.channel.push({ type: "steering_delivered", id });
    }
  }

  /** Hands the host the latest state, after any earlier checkpoint has been written. */
  checkpoint(): Promise<unknown> | undefined {
    const { checkpoint } = this.bindings;
    if (!checkpoint) return undefined;
    const write = () => this.closed || checkpoint(this.thread.snapshot());
    const written = this.#checkpoints.then(() => blaming("checkpoint_failed", "bindings.checkpoint", write));
    this.#checkpoints = written.catch(() => {});
    return written;
  }

  /** The same for a caller that cannot undo anything: a failure fails the run, and is not thrown. */
  async checkpointOrFail(): Promise<void> {
    await this.checkpoint()?.catch((error: unknown) => this.fail(error));
  }

  /** Marks a call started, and has the host store that. A call that is stopped here has not started. */
  async markStarted({ record, tracked, tool, signal }: Site): Promise<void> {
    const before = record.started;
    record.started = true;
    try {
      // Even where the state has no record of the call, the host gets its chance to stop one that has effects.
      if (tracked || !tool.readOnly) await this.checkpoint();
      signal.throwIfAborted();
    } catch (error) {
      if (!before) delete record.started;
      throw error;
    }
  }

  /** An ending, with the facts of the run as they are now. */
  resultOf(ending: RunEnding, thread = this.thread, cleanupErrors: Failure[] = []): RunResult {
    const state = thread.snapshot();
    return toResult(ending, {
      threadId: thread.id,
      runId: this.runId,
      state,
      usage: this.meter.snapshot(),
      messages: [...state.messages],
      newMessages: thread.newMessages,
      omittedMessages: thread.added.omitted,
      deferred: thread.questions().map(toDeferred),
      unstored: this.intake.unstored,
      cleanupErrors,
    });
  }

  /** Without checkpoints, nothing will tell the holder of this state that a waiting call has started since. */
  exportState(): State {
    return this.thread.snapshot(
      !this.bindings.checkpoint && this.prepared !== undefined && !this.stopped && !this.closed,
    );
  }
}
