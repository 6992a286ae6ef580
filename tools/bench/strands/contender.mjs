import { Agent, NullConversationManager, tool } from "@strands-agents/sdk";
import * as z from "zod";

async function modelFor({ protocol, model: modelId, origin, apiKey }) {
  if (protocol === "messages") {
    const { AnthropicModel } = await import("@strands-agents/sdk/models/anthropic");
    return new AnthropicModel({ modelId, apiKey, maxTokens: 32_000, clientConfig: { baseURL: origin } });
  }
  const { OpenAIModel } = await import("@strands-agents/sdk/models/openai");
  return new OpenAIModel({ api: protocol, modelId, apiKey, clientConfig: { baseURL: `${origin}/v1` } });
}

export async function create(options) {
  const model = await modelFor(options);
  const tools = options
    .toolsWith(z)
    .map(({ schema, execute, ...rest }) => tool({ ...rest, inputSchema: schema, callback: execute }));
  return {
    import: (messages) => messages.map(({ role, content: text }) => ({ role, content: [{ text }] })),
    async run(prompt, messages = []) {
      // Its default manager keeps only the last 40 messages.
      const agent = new Agent({
        model,
        tools,
        messages,
        printer: false,
        conversationManager: new NullConversationManager(),
      });
      for await (const { event } of agent.stream(prompt))
        if (event?.delta?.type === "textDelta") options.onText(event.delta.text);
      return { text: agent.messages.at(-1).content[0].text, history: () => agent.messages };
    },
  };
}
