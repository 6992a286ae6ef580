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
const priceSchema = z.strictObject({
  input: dollars,
  output: dollars,
  cachedInput: dollars.optional(),
  cacheWrite: dollars.optional(),
});

/** The shape of `Pricing`. */
export const pricingSchema = z.record(z.string(), priceSchema);

type Catalog = typeof import("@pydantic/genai-prices");
type Quote = NonNullable<ReturnType<Catalog["calcPrice"]>>;

/** A model's entry in the catalog, under a provider that has no other. */
interface Listing extends Pick<Quote, "model" | "provider"> {
  /** Its price during one minute, for requests of fewer input tokens than `below`. */
  rates?: { readonly minute: number; readonly below: number; readonly price: Price | undefined };
}

const MAX_LISTINGS = 1000;
let catalog: Catalog | undefined;
// Finding a model in the catalog takes longer than the rest of a step.
const listings = new Map<string, Listing | null>();

function calculate(...args: Parameters<Catalog["calcPrice"]>): Quote | null {
  try {
    return catalog?.calcPrice(...args) ?? null;
  } catch {
    // The catalog refuses counts that contradict each other, and some servers report such counts.
    return null;
  }
}

/**
 * A model's price below its first tier, unless it has a fee for each request. Asking the catalog takes a tenth of a
 * step, so it is asked once a minute: its dates and times of day begin on one.
 */
function basePrice(listing: Listing, { id }: Model, inputTokens: number): Price | undefined {
  const minute = Math.floor(Date.now() / 60_000);
  if (listing.rates?.minute !== minute) {
    const quote = calculate({ input_tokens: 0 }, id, { provider: listing.provider });
    const { input_mtok, output_mtok, cache_read_mtok, cache_write_mtok } = quote?.model_price ?? {};
    const rates = [input_mtok, output_mtok, cache_read_mtok, cache_write_mtok];
    const [input, output, cachedInput, cacheWrite] = rates.map((rate) => (typeof rate === "object" ? rate.base : rate));
    const tiers = rates.flatMap((rate) => (typeof rate === "object" ? rate.tiers : []));
    const { data } = priceSchema.safeParse({ input, output, cachedInput, cacheWrite });
    const below = Math.min(...tiers.map(({ start }) => start));
    listing.rates = { minute, below, price: quote?.total_price === 0 ? data : undefined };
  }
  return inputTokens < listing.rates.below ? listing.rates.price : undefined;
}

async function lookUp({ provider, id, endpoint }: Model): Promise<Listing | null> {
  const key = `${provider} ${id} ${endpoint}`;
  const known = listings.get(key);
  if (known !== undefined) return known;
  catalog ??= await import("@pydantic/genai-prices");
  const host = endpoint === undefined ? undefined : catalog.findProvider({ providerApiUrl: endpoint });
  const found = calculate({ input_tokens: 0 }, id, { providerId: host?.id ?? provider.split(".")[0] });
  const listing = found && { model: found.model, provider: { ...found.provider, models: [found.model] } };
  if (listings.size >= MAX_LISTINGS) listings.clear();
  listings.set(key, listing);
  return listing;
}

/** What a response cost: by `pricing`, else as the provider says, else by the catalog, else `null`. */
export async function costOf(model: Model, usage: ModelUsage, pricing: Pricing = {}): Promise<number | null> {
  const { inputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0, outputTokens = 0 } = usage;
  if (usage.inputTokens === undefined && usage.outputTokens === undefined) return usage.cost ?? null;

  const key = [`${model.provider}:${model.id}`, model.id].find((name) => Object.hasOwn(pricing, name));
  const stated = key === undefined ? undefined : pricing[key];
  if (!stated && usage.cost !== undefined) return usage.cost;
  const listing = stated ? undefined : await lookUp(model);
  const isPlain = Object.keys(usage.units ?? {}).length === 0 && cachedInputTokens + cacheWriteTokens <= inputTokens;
  const price = stated ?? (isPlain ? listing && basePrice(listing, model, inputTokens) : undefined);
  if (price) {
    const { input, output, cachedInput = input, cacheWrite = input } = price;
    const fresh = Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens);
    return (
      (fresh * input + cachedInputTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output) / 1e6
    );
  }

  const units = {
    ...usage.units,
    input_tokens: inputTokens,
    cache_read_tokens: cachedInputTokens,
    cache_write_tokens: cacheWriteTokens,
    output_tokens: outputTokens,
  };
  return (listing && calculate(units, model.id, { provider: listing.provider })?.total_price) ?? null;
}

/** A model's window in tokens: as it states, else by the catalog. With stand-ins, the least that is known. */
export async function contextWindowOf(model: Model): Promise<number | undefined> {
  const stated = model.characteristics?.contextWindow;
  if (stated !== undefined) return stated;
  if (!model.members) return (await lookUp(model))?.model.context_window;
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
