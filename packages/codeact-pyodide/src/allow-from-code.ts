import {
  type Capability,
  checkOptions,
  flattenCapabilities,
  HarnessError,
  type Hooks,
  mapAddedTools,
  newId,
  type Run,
  type Tool,
  toolVariant,
} from "@harness/core";
import * as z from "zod";

/** The tools that one run has seen so far, and how many members have yet to show theirs. */
interface Search {
  readonly tools: Tool[];
  left: number;
}

/**
 * The same capability, with the tools of these names or ids marked `callableFromCode`. That covers its own tools,
 * those that its `tools` hook adds, and those of what it brings along. An unknown name throws, or, where a hook may yet
 * add it, fails the run before its first request.
 */
export function allowFromCode<Given extends Capability>(capability: Given, names: readonly string[]): Given;
export function allowFromCode(capability: Capability, names: readonly string[]): Capability {
  const wanted = new Set(checkOptions(z.array(z.string()), names, "The list of names for allowFromCode"));
  const members = flattenCapabilities([capability]);
  const declared = members.flatMap(({ tools = [] }) => tools);

  const callable = toolVariant({ callableFromCode: true });
  const mark = (given: Tool) => (wanted.has(given.name) || wanted.has(given.id) ? callable(given) : given);

  function checkNames(tools: readonly Tool[]): void {
    const local = tools.filter((one) => !one.native);
    const known = new Set(local.flatMap(({ name, id }) => [name, id]));
    const unknown = [...wanted].filter((name) => !known.has(name));
    if (unknown.length === 0) return;
    const has = JSON.stringify(local.slice(0, 30).map(({ name }) => name));
    const message = `allowFromCode names ${JSON.stringify(unknown)}, but the tools of "${capability.id}" are ${has}.`;
    throw new HarnessError("invalid_options", message);
  }
  if (members.every((member) => member.start === undefined)) checkNames(declared);

  const key = newId("allow-from-code");
  function report(run: Run, added: readonly Tool[]): void {
    const search = (run.get(key) as Search | undefined) ?? { tools: [...declared], left: members.length };
    run.provide(key, search);
    search.tools.push(...added);
    if (--search.left === 0) checkNames(search.tools);
  }

  async function start(source: Capability, run: Run): Promise<Hooks> {
    const hooks = (await source.start?.(run)) ?? {};
    if (!hooks.tools) report(run, []);
    let first = true;
    // Only the owner may mark a tool, so what the hook was given stays as it is.
    return mapAddedTools(hooks, (added) => {
      // A tool that goes away later in the run is no mistake in the names.
      if (first) report(run, added);
      first = false;
      return added.map(mark);
    });
  }

  // Two members may bring the very same helper, which must stay one.
  const copies = new Map<Capability, Capability>();
  function marked(source: Capability): Capability {
    const copy = copies.get(source) ?? {
      ...source,
      tools: source.tools?.map(mark),
      capabilities: source.capabilities?.map(marked),
      start: (run: Run) => start(source, run),
    };
    copies.set(source, copy);
    return copy;
  }
  return marked(capability);
}
