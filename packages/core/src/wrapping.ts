// For a capability that wraps another and changes its tools.
import { checkHooks, type Hooks } from "./capability.ts";
import { type Tool, type ToolOptions, tool } from "./tool.ts";

/** Returns a function that copies a tool with some changes, unless it is native. A tool always gives the same copy. */
export function toolVariant(changes: Partial<ToolOptions>): (given: Tool) => Tool {
  const copies = new WeakMap<Tool, Tool>();
  return (given) => {
    const copy = copies.get(given) ?? (given.native ? given : tool({ ...given, ...changes }));
    copies.set(given, copy);
    return copy;
  };
}

/** The same hooks, but `change` replaces, one for one, the tools that the `tools` hook adds. It never sees the others. */
export function mapAddedTools(hooks: Hooks, change: (added: readonly Tool[]) => readonly Tool[]): Hooks {
  const list = hooks.tools?.bind(hooks);
  if (!list) return hooks;
  checkHooks(hooks, "What a wrapped capability started");
  return {
    run: hooks.run?.bind(hooks),
    input: hooks.input?.bind(hooks),
    model: hooks.model?.bind(hooks),
    tool: hooks.tool?.bind(hooks),
    async tools(next) {
      let given: readonly Tool[] = [];
      const listed = await list(async () => (given = await next()));
      const others = new Set(given.map(({ id }) => id));
      const changed = change(listed.filter(({ id }) => !others.has(id))).values();
      return listed.map((one) => (others.has(one.id) ? one : (changed.next().value ?? one)));
    },
  };
}
