import { type Capability, mapAddedTools, type Run, type Tool, toolVariant } from "@harness/core";

/** Which group each proxied tool is in, by the tool's id. */
export type Membership = Map<string, string>;

const hide = toolVariant({ hidden: true });

/** Takes a tool out of the prompt and into a group. One that was hidden stays out of reach, and a native one on offer. */
function enrol(given: Tool, group: string, members: Membership): Tool {
  if (given.native || given.hidden) return given;
  const copy = hide(given);
  members.set(copy.id, group);
  return copy;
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
    async start(run) {
      const hooks = (await source.start?.(run)) ?? {};
      const members = registry.found(run);
      return mapAddedTools(hooks, (added) => added.map((one) => enrol(one, group, members)));
    },
  };
}
