import type { Bindings } from "./bindings.ts";
import type { AgentDefinition } from "./definition.ts";
import type { Workspace } from "./environment.ts";
import type { CapabilityEvent, ChildEvent } from "./events.ts";
import type { UserContent } from "./input.ts";
import type { Message } from "./messages.ts";
import type { Model } from "./model.ts";
import type { RunEnding } from "./result.ts";
import type { Codec, Slot } from "./slots.ts";
import type { State } from "./state.ts";
import type { Tool } from "./tool.ts";
import type { Usage, UsageEntry } from "./usage.ts";

/** A live run, as capabilities and tools see it. */
export interface Run<Needs = unknown> {
  readonly threadId: string;
  readonly runId: string;
  /** The definition of the agent that is running. */
  readonly definition: AgentDefinition;
  /** Aborts when the run is cancelled or fails. */
  readonly signal: AbortSignal;
  readonly bindings: Bindings & Needs;
  readonly environment: Workspace;
  /** The definition's model, resolved. */
  readonly model: Model;
  /** A detached snapshot. */
  readonly usage: Usage;
  /** What can be called in the current step, hidden tools included. */
  readonly tools: readonly Tool[];
  /** How the run ended. It is set only for the cleanups. */
  readonly ending: RunEnding | undefined;
  /** Assigning to it is the one lasting edit. Calls that are still open stay at its end. */
  history: readonly Message[];
  /** Opens a slot of the state. Call it in `start`, so that an unreadable slot fails before any request. */
  state<Value>(codec: Codec<Value>): Slot<Value>;
  /** Returns a promise only when the reader has fallen behind. */
  emit(event: CapabilityEvent | ChildEvent): void | Promise<void>;
  /** Appends context before the next request, unless it equals the latest under its key. `""` withdraws it. */
  addContext(key: string, text: string): void;
  /** Counts a request that a capability made itself, or, given a child's `usage`, adds that to the tree. */
  addUsage(usage: UsageEntry | Pick<Usage, "tree">): void;
  /** Before such a request: throws unless the limits leave room for it. Call what it returns after `addUsage`. */
  reserveRequest(): () => void;
  /** Delivers user content before the next request, even if the run was about to finish. Returns its id. */
  steer(input: UserContent, options?: { id?: string }): string;
  /** Completes the run once the calls under way have ended. The output is validated like the model's. */
  finish(output: unknown): void;
  /** Fails the run and aborts whatever is under way. */
  fail(code: string, message: string): void;
  /** For a model hook that tries again: stores the text shown so far, and has the next attempt continue it. */
  keepShownText(): void;
  /** For a model hook that has replaced the history: unwinds the hooks, and has the step's request made afresh. */
  restartStep(): never;
  /** The latest state that is safe to resume. */
  exportState(): State;
  /** Hands the state to `bindings.checkpoint`, if there is one, and waits for it. */
  checkpoint(): Promise<void>;
  /** Runs when the run ends, in reverse order. Its signal is its own, and aborts after 10 seconds. */
  defer(cleanup: (signal: AbortSignal) => unknown): void;
  /** Bindings for a child agent: this environment, borrowed, and the capabilities marked `inherit`. */
  childBindings(): Bindings;
  /** Shares a value with other capabilities for this run. */
  provide(key: string, value: unknown): void;
  /** A value that a capability has provided. */
  get(key: string): unknown;
}
