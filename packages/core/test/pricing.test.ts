import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { expect, test } from "vitest";
import { costOf } from "../src/pricing.ts";

test("every model of the catalog costs what the catalog says, at small and at tiered sizes", async () => {
  let compared = 0;
  for (const provider of ["openai", "anthropic", "google", "deepseek", "groq", "openrouter", "perplexity", "azure"]) {
    for (const { id } of findProvider({ providerId: provider }).models) {
      for (const size of [1000, 900_000]) {
        const units = { input_tokens: size, cache_read_tokens: 300, cache_write_tokens: 200, output_tokens: 70 };
        const usage = { inputTokens: size, cachedInputTokens: 300, cacheWriteTokens: 200, outputTokens: 70 };
        const expected = calcPrice(units, id, { providerId: provider })?.total_price;
        expect([id, (await costOf({ provider, id }, usage)) ?? -1]).toEqual([id, expect.closeTo(expected ?? -1, 9)]);
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(500);
});
