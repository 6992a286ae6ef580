import type { Part } from "./messages.ts";
import type { Model, ModelRequest, ModelUsage } from "./model.ts";
import { costOf, type Pricing } from "./pricing.ts";
import { jsonSchemaOf } from "./schema.ts";
import type { UsageEntry } from "./usage.ts";

/** What one model reported for a request. */
export interface Spending {
  readonly model: Model;
  readonly usage: ModelUsage;
  /** How many characters it had written, if its response was cut. */
  readonly cutAfter?: number;
}

const toTokens = (characters: number) => Math.ceil(characters / 4);

/** What a file of any other kind than text stands for. It is about one image, or one page. */
const FILE_LENGTH = 4000;

function lengthOf(part: Part): number {
  if ("text" in part) return part.text.length;
  if (part.type === "tool_call") return JSON.stringify(part.input).length;
  if (part.type !== "file") return 0;
  return part.data && part.mediaType.startsWith("text/") ? part.data.length * 0.75 : FILE_LENGTH;
}

function promptLength({ system, tools, messages }: ModelRequest): number {
  const declared = tools.map((tool) => (tool.native ? [] : [tool.name, tool.description, jsonSchemaOf(tool.input)]));
  const head = JSON.stringify([system, declared]).length;
  return messages.flatMap(({ parts }) => parts).reduce((sum, part) => sum + lengthOf(part), head);
}

/** The priced entry for a request. Without an estimate, cutting each response short would get round every limit. */
export async function toEntry(request: ModelRequest, spending: Spending, pricing?: Pricing): Promise<UsageEntry> {
  const { model, usage, cutAfter } = spending;
  const cost = await costOf(model, usage, pricing);
  const entry = { ...usage, source: request.purpose, provider: model.provider, model: model.id, cost };
  if (cutAfter === undefined) return entry;
  const tokens = {
    inputTokens: usage.inputTokens || toTokens(promptLength(request)),
    outputTokens: Math.max(usage.outputTokens || 0, toTokens(cutAfter)),
  };
  return { ...entry, estimate: { ...tokens, cost: await costOf(model, { ...usage, ...tokens }, pricing) } };
}
