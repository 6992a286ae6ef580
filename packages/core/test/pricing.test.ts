import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { expect, onTestFinished, test, vi } from "vitest";
import { costOf } from "../src/pricing.ts";

test("every model of the catalog costs what the catalog says, at small and at tiered sizes", async () => {
  let compared = 0;
  for (const provider of ["openai", "anthropic", "google", "deepseek", "groq", "openrouter", "perplexity", "azure"]) {
    for (const { id } of findProvider({ providerId: provider }).models) {
      for (const size of [1000, 199_999, 200_000, 200_001, 272_000, 272_001, 900_000]) {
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

test("a price that depends on the time of day or the date changes when the catalog's does", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const changes = [
    ["deepseek", "deepseek-chat", "2026-06-01T00:30:00Z"],
    ["anthropic", "claude-sonnet-4-6", "2026-03-13T00:00:00Z"],
  ];
  for (const [provider, id, at] of changes) {
    const costs = [];
    for (const offset of [-1000, 0]) {
      vi.setSystemTime(Date.parse(at) + offset);
      costs.push(await costOf({ provider, id }, { inputTokens: 300_000 }));
      expect(costs.at(-1)).toBeCloseTo(
        calcPrice({ input_tokens: 300_000 }, id, { providerId: provider }).total_price,
        9,
      );
    }
    expect(costs[0]).not.toBe(costs[1]);
  }
});
