import * as z from "zod";
import type { Model, ModelUsage } from "./model.ts";

/** US dollars per million tokens. Cache reads and writes cost the same as other input unless stated. */
export interface Price {
  readonly input: number;
  readonly output: number;
  readonly cachedInput?: number;
  readonly cacheWrite?: number;
}

/** Prices by `provider:id` or by model id. A model that is not listed is looked up in the catalog. */
export type Pricing = Readonly<Record<string, Price>>;

const dollars = z.number().nonnegative();

/** The shape of `Pricing`. */
export const pricingSchema = z.record(
  z.string(),
  z.strictObject({ input: dollars, output: dollars, cachedInput: dollars.optional(), cacheWrite: dollars.optional() }),
);

let catalog: typeof import("@pydantic/genai-prices") | undefined;

async function lookUp(model: Model, units: Record<string, number>) {
  catalog ??= await import("@pydantic/genai-prices");
  const host = model.endpoint === undefined ? undefined : catalog.findProvider({ providerApiUrl: model.endpoint });
  try {
    return catalog.calcPrice(units, model.id, { providerId: host?.id ?? model.provider.split(".")[0] });
  } catch {
    // The catalog refuses counts that contradict each other, and some servers report such counts.
    return null;
  }
}

/** What a response cost: by `pricing`, else as the provider says, else by the catalog, else `null`. */
export async function costOf(model: Model, usage: ModelUsage, pricing: Pricing = {}): Promise<number | null> {
  const { inputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0, outputTokens = 0 } = usage;
  if (usage.inputTokens === undefined && usage.outputTokens === undefined) return usage.cost ?? null;

  const key = [`${model.provider}:${model.id}`, model.id].find((name) => Object.hasOwn(pricing, name));
  const price = key === undefined ? undefined : pricing[key];
  if (price) {
    const { input, output, cachedInput = input, cacheWrite = input } = price;
    const fresh = Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens);
    return (
      (fresh * input + cachedInputTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output) / 1e6
    );
  }
  if (usage.cost !== undefined) return usage.cost;

  const units = {
    ...usage.units,
    input_tokens: inputTokens,
    cache_read_tokens: cachedInputTokens,
    cache_write_tokens: cacheWriteTokens,
    output_tokens: outputTokens,
  };
  return (await lookUp(model, units))?.total_price ?? null;
}

/** A model's window in tokens: as it states, else by the catalog. With stand-ins, the least that is known. */
export async function contextWindowOf(model: Model): Promise<number | undefined> {
  const stated = model.characteristics?.contextWindow;
  if (stated !== undefined) return stated;
  if (!model.members) return (await lookUp(model, { input_tokens: 0 }))?.model.context_window;
  const known = (await Promise.all(model.members.map(contextWindowOf))).filter((size) => size !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

/** The first model that may answer for this one and has no known price. */
export async function findUnpriced(model: Model, pricing?: Pricing): Promise<Model | undefined> {
  for (const member of model.members ?? [model]) {
    if ((await costOf(member, { inputTokens: 0 }, pricing)) === null) return member;
  }
  return undefined;
}
