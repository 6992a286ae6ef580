import type { LanguageModelV2Usage, LanguageModelV4StreamPart } from "@ai-sdk/provider";
import type { ModelUsage } from "@harness/core";

/** The last part of a stream. */
export type Finish = Extract<LanguageModelV4StreamPart, { type: "finish" }>;

/** Version 2 passes on each vendor's own counts, and vendors differ on what those include. */
function fromFlat(usage: LanguageModelV2Usage, { anthropic, bedrock }: Finish["providerMetadata"] = {}): ModelUsage {
  const { inputTokens, outputTokens, cachedInputTokens, reasoningTokens, totalTokens = 0 } = usage;
  if (inputTokens === undefined || outputTokens === undefined) return { inputTokens, outputTokens };
  // These two count the cache apart from the input.
  const isApart = anthropic ?? bedrock;
  const written = Number(anthropic?.cacheCreationInputTokens ?? Object(bedrock?.usage).cacheWriteInputTokens ?? 0);
  // Google and xAI count reasoning only in the total.
  const unlisted = Math.max(0, Math.min(reasoningTokens ?? 0, totalTokens - inputTokens - outputTokens));
  return {
    inputTokens: inputTokens + (isApart ? (cachedInputTokens ?? 0) + written : 0),
    cachedInputTokens,
    cacheWriteTokens: written,
    outputTokens: outputTokens + unlisted,
    reasoningTokens,
  };
}

function tokensOf({ usage, providerMetadata }: Finish): ModelUsage {
  const { inputTokens: input, outputTokens: output } = usage;
  if (typeof input !== "object") return fromFlat(usage as unknown as LanguageModelV2Usage, providerMetadata);
  return {
    inputTokens: input.total,
    cachedInputTokens: input.cacheRead,
    cacheWriteTokens: input.cacheWrite,
    outputTokens: output.total,
    reasoningTokens: output.reasoning,
  };
}

/** What a response used, with the searches that its provider ran and bills for. */
export const usageOf = (finish: Finish, searches: number): ModelUsage => ({
  ...tokensOf(finish),
  ...(searches > 0 && { units: { web_searches: searches } }),
});
