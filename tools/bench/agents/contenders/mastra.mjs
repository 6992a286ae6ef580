import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import * as z from "zod";
import { modelFor, providerOptions } from "./ai-sdk-model.mjs";

export async function create(options) {
  const tools = Object.fromEntries(
    options
      .toolsWith(z)
      .map(({ name, schema, ...rest }) => [name, createTool({ ...rest, id: name, inputSchema: schema })]),
  );
  const agent = new Agent({ id: "bench", name: "bench", instructions: "", model: await modelFor(options), tools });
  return {
    import: (messages) => messages,
    async run(prompt, history = []) {
      const messages = [...history, { role: "user", content: prompt }];
      const result = await agent.stream(messages, { maxSteps: 1000, providerOptions });
      for await (const text of result.textStream) options.onText(text);
      const text = await result.text;
      return { text, history: () => [...messages, { role: "assistant", content: text }] };
    },
  };
}
