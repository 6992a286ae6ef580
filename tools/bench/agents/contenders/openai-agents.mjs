import { Agent, assistant, OpenAIProvider, Runner, tool, user } from "@openai/agents";
import * as z from "zod";

export async function create({ protocol, model, origin, apiKey, toolsWith, onText }) {
  const modelProvider = new OpenAIProvider({ baseURL: `${origin}/v1`, apiKey, useResponses: protocol === "responses" });
  const runner = new Runner({ modelProvider, tracingDisabled: true });
  const tools = toolsWith(z).map(({ schema, ...rest }) => tool({ ...rest, parameters: schema }));
  const agent = new Agent({ name: "bench", model, tools });
  return {
    import: (messages) => messages.map(({ role, content }) => (role === "user" ? user(content) : assistant(content))),
    async run(prompt, history = []) {
      const result = await runner.run(agent, [...history, user(prompt)], { stream: true, maxTurns: 1000 });
      for await (const { data } of result) if (data?.type === "output_text_delta") onText(data.delta);
      await result.completed;
      return { text: result.finalOutput, history: () => result.history };
    },
  };
}
