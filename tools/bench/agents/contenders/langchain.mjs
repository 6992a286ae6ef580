import { mapChatMessagesToStoredMessages, mapStoredMessagesToChatMessages } from "@langchain/core/messages";
import { createAgent, tool } from "langchain";
import * as z from "zod";

async function modelFor({ protocol, model, origin, apiKey }) {
  if (protocol === "messages")
    return new (await import("@langchain/anthropic")).ChatAnthropic({ model, apiKey, anthropicApiUrl: origin });
  const { ChatOpenAI } = await import("@langchain/openai");
  return new ChatOpenAI({
    model,
    apiKey,
    useResponsesApi: protocol === "responses",
    configuration: { baseURL: `${origin}/v1` },
  });
}

export async function create(options) {
  const tools = options.toolsWith(z).map(({ execute, ...rest }) => tool(execute, rest));
  const agent = createAgent({ model: await modelFor(options), tools });
  return {
    import: (messages) => messages,
    store: mapChatMessagesToStoredMessages,
    revive: mapStoredMessagesToChatMessages,
    async run(prompt, history = []) {
      let messages = [...history, { role: "user", content: prompt }];
      for await (const [mode, value] of await agent.stream(
        { messages },
        { streamMode: ["messages", "values"], recursionLimit: 1000 },
      )) {
        if (mode === "values") ({ messages } = value);
        else if (value[0].type === "ai") options.onText(value[0].text);
      }
      return { text: messages.at(-1).text, history: () => messages };
    },
  };
}
