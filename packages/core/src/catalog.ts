import { distance } from "fastest-levenshtein";
import { HarnessError } from "./errors.ts";
import { checkTool, type FunctionTool, type Tool } from "./tool.ts";

/** A checked list of tools. */
export interface Catalog {
  readonly all: readonly Tool[];
  /** What the model may see. */
  readonly visible: readonly Tool[];
  readonly byId: ReadonlyMap<string, FunctionTool>;
  readonly byName: ReadonlyMap<string, FunctionTool>;
}

/** Checks that no two tools share a name or an id, and that none takes the `reserved` name. */
export function toCatalog(given: readonly Tool[], reserved?: string): Catalog {
  const all = given.map(checkTool);
  const visible = all.filter((tool) => tool.native || !tool.hidden);
  for (const field of ["name", "id"] as const) {
    const seen = new Set([reserved]);
    // The model never sees a hidden tool, so only its id need be its own.
    for (const { [field]: value } of field === "name" ? visible : all) {
      const other = value === reserved ? "A tool and the agent's output" : "Two tools";
      if (seen.has(value))
        throw new HarnessError("duplicate_tool", `${other} have the ${field} "${value}". Rename one.`);
      seen.add(value);
    }
  }
  const local = all.filter((tool) => !tool.native);
  return {
    all: Object.freeze(all),
    visible: Object.freeze(visible),
    byId: new Map(local.map((tool) => [tool.id, tool])),
    byName: new Map(local.filter((tool) => !tool.hidden).map((tool) => [tool.name, tool])),
  };
}

/** Whether two lists hold the very same tools, in the same order. */
export const sameTools = (a: readonly Tool[], b: readonly Tool[] | undefined): boolean =>
  a.length === b?.length && a.every((tool, i) => tool === b[i]);

/** Declared tools keep their order, and those that hooks add follow by name, so that the list cannot drift. */
export function inStableOrder(tools: readonly Tool[], declared: readonly Tool[]): Tool[] {
  const places = new Map(declared.map((tool, index) => [tool.id, index]));
  const place = (tool: Tool) => places.get(tool.id) ?? declared.length;
  return tools.toSorted((a, b) => place(a) - place(b) || (`${a.name} ${a.id}` < `${b.name} ${b.id}` ? -1 : 1));
}

/** What the model reads when it calls a tool that is not on offer. */
export function unknownToolMessage(called: string, names: Iterable<string>): string {
  const name = called.slice(0, 128);
  const closest = [...names]
    .map((other) => ({ other, far: distance(name.toLowerCase(), other.toLowerCase()) }))
    .sort((a, b) => a.far - b.far)
    .slice(0, 5);
  const missing = `Tool "${name}" does not exist.`;
  const [best] = closest;
  if (!best) return `${missing} No tools are available now.`;
  if (best.far <= Math.max(2, name.length / 3))
    closest.splice(closest.findLastIndex(({ far }) => far <= best.far + 1) + 1);
  const quoted = closest.map(({ other }) => `"${other}"`);
  return `${missing} Did you mean ${quoted.join(" or ")}?`;
}
