import type { Answer, Deferred } from "./call.ts";
import type { Capability } from "./capability.ts";
import type { Environment } from "./environment.ts";
import { HarnessError } from "./errors.ts";
import type { JsonObject } from "./json.ts";
import type { Model } from "./model.ts";
import { type StandardSchema, validate } from "./schema.ts";
import type { State } from "./state.ts";
import type { Tool } from "./tool.ts";

/** What one run is given: who is asking, with what clients and policy. None of it enters the state. */
export interface Bindings {
  /** Default: an empty one. */
  readonly environment?: Environment;
  /** Who the run acts for. Core carries it and never reads it. */
  readonly identity?: JsonObject;
  /** The host's own notes about the run. */
  readonly metadata?: JsonObject;
  /** How tracing should label the run. */
  readonly observation?: {
    readonly name?: string;
    readonly labels?: readonly string[];
    readonly metadata?: JsonObject;
  };
  /** Resolves a definition's model string, once a run. */
  readonly modelResolver?: (name: string) => Model | undefined | Promise<Model | undefined>;
  /** Capabilities for this run only. */
  readonly capabilities?: readonly Capability[];
  /** A parent run's capabilities that also apply here. `run.childBindings()` sets it. */
  readonly inherited?: readonly Capability[];
  /** Tools for this run only. */
  readonly tools?: readonly Tool[];
  /** Overrules the definition's `toolInstructions`. */
  readonly toolInstructions?: boolean;
  /** With false the run never suspends: every question is refused. Default: true. */
  readonly deferredTools?: boolean;
  /** Answers a question without suspending. Returning `undefined` suspends after all. */
  readonly onAsk?: (question: Deferred, signal: AbortSignal) => Answer | undefined | Promise<Answer | undefined>;
  /** Awaited before a call runs and after its result is committed, one at a time and in order. */
  readonly checkpoint?: (state: State) => unknown;
}

/** Keeps a tool's or capability's needs from being widened away in an array. It exists only in types. */
export interface Demands<Needs> {
  readonly "~needs"?: (bindings: Needs) => void;
}

type Taking<Needs> = (bindings: Needs) => void;

// Each inline schema has a type of its own, and intersecting hundreds takes the checker minutes. Their fields are few.
type ByField<Needs, Key = keyof Needs> = Key extends keyof Needs
  ? Taking<
      Partial<Pick<Needs, Key>> extends Pick<Needs, Key> ? Partial<Record<Key, Needs[Key]>> : Record<Key, Needs[Key]>
    >
  : never;

type IsUnion<T, All = T> = T extends unknown ? ([All] extends [T] ? false : true) : never;

type Consumer<T> = T extends { readonly needs?: StandardSchema<infer Needs, unknown> }
  ? true extends
      | IsUnion<Needs>
      | (string extends keyof Needs ? true : false)
      | ([keyof Needs] extends [never] ? true : false)
    ? Taking<Needs>
    : ByField<Needs>
  : never;

/** The bindings that a list of tools or capabilities needs, all together. */
export type NeedsOf<List extends readonly unknown[]> = [Consumer<List[number]>] extends [(bindings: infer All) => void]
  ? All
  : unknown;

/** What one tool's or capability's `needs` makes of the bindings, with its defaults filled in. */
export async function checkNeeds(owner: string, needs: StandardSchema, bindings: Bindings): Promise<object> {
  const given = Object.fromEntries(Object.entries(bindings).filter(([, value]) => value !== undefined));
  const checked = await validate(needs, given);
  if (checked.problem === undefined) return Object(checked.value);
  throw new HarnessError("missing_binding", `${owner} needs bindings that this run lacks. ${checked.problem}`);
}
