import { stepCountIs, streamText, tool } from "ai";
import * as z from "zod";
import { modelFor, providerOptions } from "./ai-sdk-model.mjs";

export async function create(options) {
  const model = await modelFor(options);
  const tools = Object.fromEntries(
    options.toolsWith(z).map(({ name, schema, ...rest }) => [name, tool({ ...rest, inputSchema: schema })]),
  );
  return {
    import: (messages) => messages,
    async run(prompt, history = []) {
      const messages = [...history, { role: "user", content: prompt }];
      const result = streamText({ model, tools, messages, providerOptions, stopWhen: stepCountIs(1000) });
      for await (const text of result.textStream) options.onText(text);
      return { text: await result.text, history: async () => [...messages, ...(await result.responseMessages)] };
    },
  };
}
