import type { Call } from "./call.ts";
import { checkHooks, type Hooks } from "./capability.ts";
import { HarnessError } from "./errors.ts";
import { blame } from "./failure.ts";
import type { Part } from "./messages.ts";
import type { ModelRequest, ModelResponse } from "./model.ts";
import type { RunEnding, RunResult } from "./result.ts";
import type { Tool, ToolOutcome } from "./tool.ts";

/** One capability's hook. `In` goes down the chain and `Out` comes back. */
export interface Layer<In, Out> {
  /** The capability's id, and the hook's name. */
  readonly id: string;
  readonly name: keyof Hooks;
  readonly hook: (value: In, next: (value?: In) => Promise<Out>) => Out | Promise<Out>;
}

/** The hooks of a run's capabilities, outermost first. */
export interface Layers {
  readonly run: Layer<void, RunResult>[];
  readonly input: Layer<readonly Part[], readonly Part[]>[];
  readonly tools: Layer<void, readonly Tool[]>[];
  readonly model: Layer<ModelRequest, ModelResponse>[];
  readonly tool: Layer<Call, ToolOutcome>[];
}

/** A `run` hook as a layer. Its `next` works once, and `toResult` adds the facts of the run to an ending of its own. */
const aroundRun =
  (hook: NonNullable<Hooks["run"]>, toResult: (ending: RunEnding) => RunResult): Layer<void, RunResult>["hook"] =>
  (_, next) => {
    let inner: Promise<RunResult> | undefined;
    const twice = () => new HarnessError("capability_failed", "A run hook called next twice. The loop runs once.");
    const returned = hook(() => (inner ? Promise.reject(twice()) : (inner = next())));
    return inner && returned === inner ? inner : Promise.resolve(returned).then((ending) => ending && toResult(ending));
  };

/** Adds a started capability's hooks inside those that are there. */
export function addHooks(layers: Layers, id: string, hooks: Hooks, toResult: (ending: RunEnding) => RunResult): void {
  checkHooks(hooks, `What capability "${id}" started`);
  const tools = hooks.tools?.bind(hooks);
  if (hooks.run) layers.run.push({ id, name: "run", hook: aroundRun(hooks.run.bind(hooks), toResult) });
  if (hooks.input) layers.input.push({ id, name: "input", hook: hooks.input.bind(hooks) });
  if (tools) layers.tools.push({ id, name: "tools", hook: (_, next) => tools(next) });
  if (hooks.model) layers.model.push({ id, name: "model", hook: hooks.model.bind(hooks) });
  if (hooks.tool) layers.tool.push({ id, name: "tool", hook: hooks.tool.bind(hooks) });
}

/** Passes a value through hooks, from `index` inwards, to `inner`. */
export function through<In, Out>(
  layers: readonly Layer<In, Out>[],
  value: In,
  inner: (value: In) => Promise<Out>,
  index = 0,
): Promise<Out> {
  const layer = layers[index];
  if (!layer) return inner(value);
  let passed: Promise<Out> | undefined;
  try {
    const out = layer.hook(value, (next = value) => (passed = through(layers, next, inner, index + 1)));
    // A hook that hands back the very promise of `next` has added nothing that could be wrong.
    return passed && out === passed ? passed : checked(layer, out);
  } catch (error) {
    return checked(layer, Promise.reject(error));
  }
}

async function checked<In, Out>({ id, name }: Layer<In, Out>, returned: Out | Promise<Out>): Promise<Out> {
  const owner = () => `The ${name} hook of capability "${id}"`;
  let out: Out;
  try {
    out = await returned;
  } catch (error) {
    throw blame(error, "capability_failed", owner());
  }
  if (typeof out === "object" && out !== null) return out;
  throw new HarnessError("capability_failed", `${owner()} returned nothing. Return what next() gives.`);
}
