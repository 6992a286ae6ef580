import type { Demands, NeedsOf } from "./bindings.ts";
import type { Call } from "./call.ts";
import { HarnessError } from "./errors.ts";
import type { Part } from "./messages.ts";
import type { Model, ModelRequest, ModelResponse } from "./model.ts";
import type { RunEnding, RunResult } from "./result.ts";
import type { Run } from "./run.ts";
import type { Infer, InferInput, StandardSchema } from "./schema.ts";
import type { Tool, ToolOutcome } from "./tool.ts";

type Awaitable<T> = T | Promise<T>;

/** Each hook wraps `next`. Without an argument, `next` passes on what the hook was given. A throw fails the run. */
export interface Hooks {
  /** The whole loop. Call `next` at most once. A replaced output is validated like the model's. */
  run?(next: () => Promise<RunResult>): Awaitable<RunEnding>;
  /** All user content, steering too, before it is stored or shown. */
  input?(
    parts: readonly Part[],
    next: (parts?: readonly Part[]) => Promise<readonly Part[]>,
  ): Awaitable<readonly Part[]>;
  /** What can be called, read at each step. */
  tools?(next: () => Promise<readonly Tool[]>): Awaitable<readonly Tool[]>;
  /** One model request. What comes back is what is committed. */
  model?(request: ModelRequest, next: (request?: ModelRequest) => Promise<ModelResponse>): Awaitable<ModelResponse>;
  /** One validated call, before its result is shown or stored. A hook cannot change the arguments. */
  tool?(call: Call, next: (call?: Call) => Promise<ToolOutcome>): Awaitable<ToolOutcome>;
}

/** Text for every request, or a function whose value is appended to the history whenever it changes. */
export type Instructions<Needs = unknown> =
  | string
  | readonly string[]
  | { compute(run: Run<Needs>): Awaitable<string | undefined> }["compute"];

/** A feature: tools, instructions and hooks under one id. */
export interface Capability<Needs = unknown> {
  readonly id: string;
  /** The bindings that every run must be given. */
  readonly needs?: StandardSchema<Needs, unknown>;
  /** Puts its hooks outside or inside those of unmarked capabilities. `outermost` is for one that only observes. */
  readonly order?: "outermost" | "first" | "last";
  /** It also applies to the runs of child agents. Default: false. */
  readonly inherit?: boolean;
  /** Capabilities that it brings along. */
  readonly capabilities?: readonly Capability[];
  readonly tools?: readonly Tool[];
  readonly instructions?: Instructions<Needs>;
  /** Called once a run. Its closure is the private per-run instance. */
  start?(run: Run<Needs>): Awaitable<Hooks | undefined | void>;
}

/** A capability that a declarative spec can select by name. */
export interface CapabilityType<Options = unknown> {
  readonly name: string;
  /** Its portable options. They hold no credentials and no code. */
  readonly options: StandardSchema<unknown, Options>;
  /** `host.model` gives the model that an option names, from the providers that the host lists. */
  create(options: Options, host: { model(name: string): Model }): Capability;
}

/** What `capability` takes. */
export interface CapabilityDefinition<Needs, Tools, Brought>
  extends Omit<Capability<Infer<Needs, unknown>>, "needs" | "tools" | "capabilities"> {
  readonly needs?: Needs;
  readonly tools?: Tools;
  readonly capabilities?: Brought;
}

/** Defines a capability. It needs what its own `needs`, its tools and the capabilities that it brings along need. */
export function capability<
  Needs extends StandardSchema | undefined = undefined,
  const Tools extends readonly Tool[] = [],
  const Brought extends readonly Capability[] = [],
>(
  definition: CapabilityDefinition<Needs, Tools, Brought>,
): Capability<InferInput<Needs, unknown> & NeedsOf<Tools> & NeedsOf<Brought>> &
  Demands<InferInput<Needs, unknown> & NeedsOf<Tools> & NeedsOf<Brought>>;
export function capability(definition: Capability): Capability {
  // A spread alone would lose the `start` of a class.
  return Object.freeze({ ...definition, ...(definition.start && { start: definition.start.bind(definition) }) });
}

const FIELDS = ["id", "needs", "order", "inherit", "capabilities", "tools", "instructions", "start"];
const ORDERS = ["outermost", "first", undefined, "last"];

/** A hook that is misspelt or misplaced would be a guard that is skipped. An instance of a class may have fields of its own. */
function checkFields(given: object, known: readonly string[], owner: string, remedy: string): void {
  const plain = Object.getPrototypeOf(given) === Object.prototype;
  const unknown = plain ? Object.keys(given).find((field) => !known.includes(field)) : undefined;
  if (unknown !== undefined)
    throw new HarnessError("invalid_capability", `${owner} has the unknown field "${unknown}". ${remedy}.`);
}

const HOOKS = ["run", "input", "tools", "model", "tool"];

/** Refuses what `start` gave unless it is hooks. */
export function checkHooks(hooks: Hooks, owner: string): void {
  const remedy = "The hooks are run, input, tools, model and tool";
  if (typeof hooks === "function") throw new HarnessError("invalid_capability", `${owner} is a function. ${remedy}.`);
  checkFields(hooks, HOOKS, owner, remedy);
}

/** The capabilities of one list, each followed by those that it brings along. Ids must be unique. */
export function flattenCapabilities(list: readonly Capability[]): Capability[] {
  const byId = new Map<string, Capability>();
  const add = (item: Capability, brought: boolean) => {
    if (typeof item?.id !== "string" || !item.id) {
      throw new HarnessError("invalid_capability", "A capability has no id. Was its factory listed but not called?");
    }
    checkFields(item, FIELDS, `Capability "${item.id}"`, "Hooks belong in what start returns");
    if (!ORDERS.includes(item.order))
      throw new HarnessError(
        "invalid_capability",
        `The order of capability "${item.id}" must be outermost, first or last.`,
      );
    const other = byId.get(item.id);
    // Two capabilities may bring the very same helper.
    if (other === item && (brought || list.indexOf(item) === list.lastIndexOf(item))) return;
    if (other) throw new HarnessError("duplicate_capability", `Two capabilities have the id "${item.id}". Keep one.`);
    byId.set(item.id, item);
    for (const inner of item.capabilities ?? []) add(inner, true);
  };
  for (const item of list) add(item, false);
  return [...byId.values()];
}
