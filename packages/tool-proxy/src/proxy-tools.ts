import { type Call, type FunctionTool, guardedText, jsonSchemaOf, type Run, tool, ToolError } from "@harness/core";
import * as z from "zod";
import { type Member, search } from "./search.ts";

/** The id of `call_proxy_tool`. */
export const CALL_ID = "tool-proxy.call";

/** A page holds whole schemas up to about this many characters, and always at least one. */
const PAGE_LENGTH = 20_000;

function describe({ group, tool: { name, description, instructions, input, output } }: Member) {
  const shown = (schema: FunctionTool["input"]) => ({ ...jsonSchemaOf(schema), $schema: undefined });
  const found = { group, tool: name, description, instructions, inputSchema: shown(input) };
  try {
    return { ...found, outputSchema: output && shown(output) };
  } catch {
    // An output schema is only ever validated against, so it need not be one that JSON Schema can express.
    return found;
  }
}

/** The two tools through which a model reaches the groups. `descriptions` has each group's, by name. */
export function proxyTools(
  descriptions: ReadonlyMap<string, string>,
  membersOf: (run: Run) => readonly Member[],
): FunctionTool[] {
  const group = z.enum([...descriptions.keys()]);
  const list = [...descriptions].map(([name, description]) => `- ${name}: ${description}`).join("\n");

  /** Code is shown only what it can call. */
  const find = async (query: string, { run, parent }: Call) =>
    (await search(membersOf(run), query)).filter((member) => !parent || member.tool.callableFromCode);

  const searchTool = tool({
    name: "search_proxy_tools",
    id: "tool-proxy.search",
    description: `Finds tools by keywords, with their schemas, to use with call_proxy_tool. An empty query lists them. Groups:\n${list}`,
    input: z.object({
      query: z.string().max(1000),
      group: group.optional(),
      limit: z.int().min(1).max(50).default(5),
      offset: z.int().min(0).default(0),
    }),
    readOnly: true,
    retrySafe: true,
    callableFromCode: true,
    // A schema that is cut is of no use, so the page is bounded in place of the text.
    maxResultLength: 10 * PAGE_LENGTH,
    async execute({ query, group, limit, offset }, call) {
      const found = (await find(query, call)).filter((member) => group === undefined || member.group === group);
      let length = 0;
      const members = found.slice(offset, offset + limit);
      // An MCP server's instructions come with each of its tools.
      const page = members.map((member) => {
        const { instructions } = member.tool;
        const first = instructions ? members.find((other) => other.tool.instructions === instructions) : undefined;
        return first && first !== member
          ? { ...describe(member), instructions: `As for ${first.tool.name}.` }
          : describe(member);
      });
      const tools = page.filter((entry, i) => (length += JSON.stringify(entry).length) <= PAGE_LENGTH || i === 0);
      const next = offset + tools.length;
      return { total: found.length, tools, ...(next < found.length && { nextOffset: next }) };
    },
  });

  const callTool = tool({
    name: "call_proxy_tool",
    id: CALL_ID,
    description: "Calls a tool that search_proxy_tools found, with arguments that match its inputSchema.",
    input: z.object({ group, tool: guardedText(1000), arguments: z.record(z.string(), z.any()).default({}) }),
    relay: true,
    retrySafe: true,
    callableFromCode: true,
    async execute({ group, tool: name, arguments: input }, call) {
      const target = membersOf(call.run).find((member) => member.group === group && member.tool.name === name);
      if (target) return call.dispatch(target.tool.id, input);
      const similar = (await find(name, call))
        .slice(0, 3)
        .map((member) => `"${member.tool.name}" in "${member.group}"`);
      throw new ToolError(
        `Group "${group}" has no tool "${name}". ${similar.length > 0 ? `Did you mean ${similar.join(" or ")}?` : "Search for it first."}`,
      );
    },
  });
  return [searchTool, callTool];
}
