const built = (name) => import(`../../../../packages/${name}/dist/index.js`);

export const passThrough = (_, i) => ({
  id: `pass-${i}`,
  start: () => ({
    run: (next) => next(),
    input: (parts, next) => next(parts),
    tools: (next) => next(),
    model: (request, next) => next(request),
    tool: (call, next) => next(call),
  }),
});

export async function create({ protocol, variant, model, origin, apiKey, toolsWith, onText }) {
  const [{ buildAgent, stateFromMessages, tool }, adapters, z] = await Promise.all([
    built("core"),
    built(protocol === "messages" ? "anthropic" : "openai"),
    // The copy that core uses, as in a user's project.
    import("../../../../packages/core/node_modules/zod/index.js"),
  ]);
  const adapter = adapters[{ chat: "openaiChat", responses: "openai", messages: "anthropic" }[protocol]];
  const agent = buildAgent({
    model: adapter(model, { baseURL: protocol === "messages" ? origin : `${origin}/v1`, apiKey }),
    tools: toolsWith(z).map(({ schema, ...rest }) => tool({ ...rest, input: schema })),
    capabilities: Array.from({ length: variant ? 10 : 0 }, passThrough),
  });
  return {
    import: stateFromMessages,
    async run(prompt, state) {
      const stream = agent.stream(prompt, { state });
      for await (const event of stream) if (event.type === "text_delta") onText(event.text);
      return { text: stream.result.outputOrThrow(), history: () => stream.result.state };
    },
  };
}
