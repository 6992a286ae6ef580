import { Agent } from "@earendil-works/pi-agent-core";

const APIS = { chat: "openai-completions", responses: "openai-responses", messages: "anthropic-messages" };

// It takes plain JSON Schema, so it is spared loading zod.
const plain = {
  object: (properties) => ({ type: "object", properties, required: ["text"] }),
  string: () => ({ describe: (description) => ({ type: "string", description }) }),
  number: () => ({ optional: () => ({ type: "number" }) }),
};

export async function create({ protocol, model: id, origin, apiKey, toolsWith, onText }) {
  const api = APIS[protocol];
  const { streamSimple } = await import(`@earendil-works/pi-ai/api/${api}`);
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const provider = protocol === "messages" ? "anthropic" : "openai";
  const baseUrl = protocol === "messages" ? origin : `${origin}/v1`;
  const model = {
    id,
    name: id,
    api,
    provider,
    baseUrl,
    reasoning: false,
    input: ["text"],
    cost,
    contextWindow: 1e7,
    maxTokens: 32_000,
  };
  const tools = toolsWith(plain).map(({ name, description, schema, execute }) => ({
    name,
    label: name,
    description,
    parameters: schema,
    execute: async (_, args) => ({ content: [{ type: "text", text: await execute(args) }], details: {} }),
  }));
  const usage = { ...cost, totalTokens: 0, cost: { ...cost, total: 0 } };
  const answered = { api, provider, model: id, usage, stopReason: "stop" };
  return {
    import: (messages) =>
      messages.map(({ role, content: text }) => ({
        role,
        content: [{ type: "text", text }],
        timestamp: 1,
        ...(role === "assistant" && answered),
      })),
    async run(prompt, messages = []) {
      const agent = new Agent({
        initialState: { model, tools, messages },
        streamFn: streamSimple,
        getApiKey: () => apiKey,
      });
      agent.subscribe(({ assistantMessageEvent: event }) => event?.type === "text_delta" && onText(event.delta));
      await agent.prompt(prompt);
      const last = agent.state.messages.at(-1);
      return { text: last.errorMessage ?? last.content[0].text, history: () => agent.state.messages };
    },
  };
}
