import { type Capability, type Hooks, type Run, type Tool, type ToolOptions, tool } from "@harness/core";

/** Which group each proxied tool is in, by the tool's id. */
export type Membership = Map<string, string>;

/** Returns a function that copies a tool with some changes. A tool always gives the same copy, so nothing is redone. */
export function variant(changes: Partial<ToolOptions>): (given: Tool) => Tool {
  const copies = new WeakMap<Tool, Tool>();
  return (given) => {
    const copy = copies.get(given) ?? (given.native ? given : tool({ ...given, ...changes }));
    copies.set(given, copy);
    return copy;
  };
}

const hide = variant({ hidden: true });

/** Takes a tool out of the prompt and into a group. One that was hidden stays out of reach, and a native one on offer. */
function enrol(given: Tool, group: string, members: Membership): Tool {
  if (given.native || given.hidden) return given;
  const copy = hide(given);
  members.set(copy.id, group);
  return copy;
}

/** Enrols what a `tools` hook adds, and nothing that it was given. */
function enrolling(hooks: Hooks, group: string, members: Membership): Hooks {
  const list = hooks.tools?.bind(hooks);
  if (!list) return hooks;
  const tools: Hooks["tools"] = async (next) => {
    let given: readonly Tool[] = [];
    const listed = await list(async () => (given = await next()));
    const others = new Set(given.map(({ id }) => id));
    return listed.map((one) => (others.has(one.id) ? one : enrol(one, group, members)));
  };
  return {
    run: hooks.run?.bind(hooks),
    input: hooks.input?.bind(hooks),
    model: hooks.model?.bind(hooks),
    tool: hooks.tool?.bind(hooks),
    tools,
  };
}

/** Where a source's tools are noted: `declared` at build, and `found` for those that its hooks add during a run. */
export interface Registry {
  readonly declared: Membership;
  found(run: Run): Membership;
}

/** The same capability, with all of its tools, and those of what it brings along, in a group. */
export function grouped(source: Capability, group: string, registry: Registry): Capability {
  return {
    ...source,
    // Two groups may each have a capability of one kind.
    id: `${group}/${source.id}`,
    tools: source.tools?.map((one) => enrol(one, group, registry.declared)),
    capabilities: source.capabilities?.map((inner) => grouped(inner, group, registry)),
    start: async (run) => enrolling((await source.start?.(run)) ?? {}, group, registry.found(run)),
  };
}
