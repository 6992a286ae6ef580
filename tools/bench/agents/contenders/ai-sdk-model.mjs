/** A model of the AI SDK, which Mastra takes too. */
export async function modelFor({ protocol, model, origin, apiKey }) {
  const settings = { baseURL: `${origin}/v1`, apiKey };
  if (protocol === "messages") return (await import("@ai-sdk/anthropic")).createAnthropic(settings)(model);
  return (await import("@ai-sdk/openai")).createOpenAI(settings)[protocol](model);
}

// By default it would send references to what the provider has stored, and not the conversation.
export const providerOptions = { openai: { store: false } };
