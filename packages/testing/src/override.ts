import { buildAgent, type Capability, type ExecutableAgent, HarnessError, type Model, type Tool } from "@harness/core";
import { UNNAMED } from "./scripted-model.ts";

/** A scripted model with no name takes that of the model it stands in for, and so its price and its provider's tools. */
function standingIn(model: Model, real: Model | string): Model {
  if (model.provider !== UNNAMED || model.id !== UNNAMED) return model;
  if (typeof real !== "string") {
    const { provider, id, endpoint } = real.members?.[0] ?? real;
    return { ...model, provider, id, endpoint };
  }
  const [, provider = UNNAMED, id = real] = /^(.+?):(.+)$/.exec(real) ?? [];
  return { ...model, provider, id };
}

/**
 * A copy of an agent with another model, or with stand-ins for some of its tools. Each stand-in replaces the tool of
 * its name, and keeps that tool's id. One that matches nothing is an error, since the real tool would run.
 */
export function override<Output, Needs>(
  agent: ExecutableAgent<Output, Needs>,
  changes: { model?: Model; tools?: readonly Tool[] },
): ExecutableAgent<Output, Partial<Needs>>;
export function override(agent: ExecutableAgent, changes: { model?: Model; tools?: readonly Tool[] }): ExecutableAgent {
  const { definition } = agent;
  const standIns = new Map(changes.tools?.map((tool) => [tool.name, tool]));
  const unmatched = new Set(standIns.keys());
  const swapped = new WeakMap<Tool, Tool>();
  const swap = (tool: Tool): Tool => {
    const standIn = standIns.get(tool.name);
    if (!standIn) return tool;
    unmatched.delete(tool.name);
    const made = swapped.get(tool) ?? { ...standIn, id: tool.id, ...("hidden" in tool && { hidden: tool.hidden }) };
    swapped.set(tool, made).set(made, made);
    return made;
  };

  let hasHooks = false;
  const copies = new Map<Capability, Capability>();
  const visit = (item: Capability): Capability => {
    hasHooks ||= item.start !== undefined;
    const copy = copies.get(item) ?? {
      ...item,
      tools: item.tools?.map(swap),
      capabilities: item.capabilities?.map(visit),
    };
    copies.set(item, copy);
    return copy;
  };
  const tools = (definition.tools ?? []).map(swap);
  const capabilities = (definition.capabilities ?? []).map(visit);

  const checkMatched = () => {
    const [name] = unmatched;
    if (name !== undefined) throw new HarnessError("invalid_tool", `The agent has no tool "${name}" to override.`);
  };
  // Tools that hooks supply are known only during a run.
  if (!hasHooks) checkMatched();
  else if (unmatched.size > 0) {
    const swapAll = async (next: () => Promise<readonly Tool[]>) => {
      const listed = (await next()).map(swap);
      checkMatched();
      return listed;
    };
    capabilities.unshift({
      id: `override:${[...unmatched].join()}`,
      order: "first",
      start: () => ({ tools: swapAll }),
    });
  }
  const model = changes.model ? standingIn(changes.model, definition.model) : definition.model;
  return buildAgent({ ...definition, model, tools, capabilities });
}
