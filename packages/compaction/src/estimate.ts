// Providers count tokens only after the fact, so whatever they have not counted yet is estimated here.
import { jsonSchemaOf, type Message, type ModelRequest, type Part, type Tool } from "@harness/core";

const utf8 = new TextEncoder();
const FRAME = 4;
// A picture's usual cost. A long PDF or a video costs more, which the next reported usage shows.
const MEDIA = 1600;

/** A token for four bytes, which holds roughly for every script. */
export const textTokens = (text: string): number => Math.ceil(utf8.encode(text).length / 4);

function partTokens(part: Part): number {
  if (part.type === "tool_call") return textTokens(part.name + JSON.stringify(part.input));
  if (part.type === "native") return textTokens(JSON.stringify(part.origin?.data ?? ""));
  if (part.type !== "file") return textTokens(part.text);
  return part.data && part.mediaType.startsWith("text/") ? Math.ceil((part.data.length * 3) / 16) : MEDIA;
}

function summing<Item extends object>(measure: (item: Item) => number) {
  const known = new WeakMap<Item, number>();
  return (items: readonly Item[]): number => {
    let total = 0;
    for (const item of items) {
      let tokens = known.get(item);
      if (tokens === undefined) known.set(item, (tokens = measure(item)));
      total += tokens;
    }
    return total;
  };
}

/** The estimate for some messages. */
export const messageTokens = summing(({ parts }: Pick<Message, "parts">) =>
  parts.reduce((sum, part) => sum + FRAME + partTokens(part), 0),
);

const toolTokens = summing((tool: Tool) => {
  const shown = tool.native ? [] : [tool.description, jsonSchemaOf(tool.input)];
  return textTokens(JSON.stringify([tool.name, tool.instructions, ...shown]));
});

/** The estimate for all that a request holds besides its messages. */
export const fixedTokens = ({ system, tools, outputSchema }: ModelRequest): number =>
  textTokens(system.join("") + (outputSchema ? JSON.stringify(outputSchema) : "")) + toolTokens(tools);

/** What a provider last reported, beside the estimate for the same content. */
export interface Measure {
  readonly reported: number;
  readonly estimated: number;
}

/** The best guess at a request's tokens: the last report and what has been added, or its share of what is left. */
export function corrected(estimate: number, measure: Measure | undefined): number {
  if (!measure) return estimate;
  const { reported, estimated } = measure;
  return estimate >= estimated ? reported + estimate - estimated : Math.ceil((reported * estimate) / estimated);
}
