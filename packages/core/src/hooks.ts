import type { Call } from "./call.ts";
import type { Hooks } from "./capability.ts";
import { HarnessError } from "./errors.ts";
import type { Part } from "./messages.ts";
import type { ModelRequest, ModelResponse } from "./model.ts";
import { blame, type RunEnding } from "./result.ts";
import type { Tool, ToolOutcome } from "./tool.ts";

/** One capability's hook. `In` goes down the chain and `Out` comes back. */
export interface Layer<In, Out> {
  readonly owner: string;
  readonly hook: (value: In, next: (value?: In) => Promise<Out>) => Out | Promise<Out>;
}

/** The hooks of a run's capabilities, outermost first. */
export interface Layers {
  readonly run: Layer<void, RunEnding>[];
  readonly input: Layer<readonly Part[], readonly Part[]>[];
  readonly tools: Layer<void, readonly Tool[]>[];
  readonly model: Layer<ModelRequest, ModelResponse>[];
  readonly tool: Layer<Call, ToolOutcome>[];
}

/** Adds a started capability's hooks inside those that are there. `around` adapts a `run` hook. */
export function addHooks(
  layers: Layers,
  id: string,
  hooks: Hooks,
  around: (hook: NonNullable<Hooks["run"]>) => Layer<void, RunEnding>["hook"],
): void {
  const owner = (name: string) => `The ${name} hook of capability "${id}"`;
  const tools = hooks.tools?.bind(hooks);
  if (hooks.run) layers.run.push({ owner: owner("run"), hook: around(hooks.run.bind(hooks)) });
  if (hooks.input) layers.input.push({ owner: owner("input"), hook: hooks.input.bind(hooks) });
  if (tools) layers.tools.push({ owner: owner("tools"), hook: (_, next) => tools(next) });
  if (hooks.model) layers.model.push({ owner: owner("model"), hook: hooks.model.bind(hooks) });
  if (hooks.tool) layers.tool.push({ owner: owner("tool"), hook: hooks.tool.bind(hooks) });
}

/** Passes a value through hooks, from `index` inwards, to `inner`. */
export function through<In, Out>(
  layers: readonly Layer<In, Out>[],
  value: In,
  inner: (value: In) => Promise<Out>,
  index = 0,
): Promise<Out> {
  const layer = layers[index];
  return layer ? enter(layer, value, (next = value) => through(layers, next, inner, index + 1)) : inner(value);
}

async function enter<In, Out>(layer: Layer<In, Out>, value: In, next: (value?: In) => Promise<Out>): Promise<Out> {
  let out: Out;
  try {
    out = await layer.hook(value, next);
  } catch (error) {
    throw blame(error, "capability_failed", layer.owner);
  }
  if (typeof out === "object" && out !== null) return out;
  throw new HarnessError("capability_failed", `${layer.owner} returned nothing. Return what next() gives.`);
}
