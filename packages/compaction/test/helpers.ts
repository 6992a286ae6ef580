import { compaction } from "@harness/compaction";
import { buildAgent, ModelError, textOf } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { calling, collect, simple } from "../../core/test/helpers.ts";

/** How the pretend provider counts: a token for `bytes` bytes of text. */
export function tokensOf({ system, messages }, bytes = 4) {
  const texts = messages.flatMap(({ parts }) => parts.map((part) => part.text ?? JSON.stringify(part.input ?? "")));
  return Math.ceil(Buffer.byteLength([...system, ...texts].join("")) / bytes) + 4 * texts.length;
}

export const read = simple("read", ({ tokens = 1000, tag = "" }) => `${tag}${"word".repeat(tokens)}`, {
  maxResultLength: Infinity,
});

export const reads = (count, tokens = 1000) =>
  Array.from({ length: count }, (_, i) => calling(["read", { tokens, tag: `<${i}>` }]));

/** An agent on a model that counts tokens and refuses what its window cannot hold. `stated` is what it says of that. */
export function setUp(
  turns,
  { window = 10_000, stated = { contextWindow: window }, bytes = 4, summary, options, ...definition } = {},
) {
  const queue = [...turns];
  let summaries = 0;
  const refused = [];
  const model = scriptedModel(
    async (request) => {
      const inputTokens = tokensOf(request, bytes);
      if (inputTokens + (request.settings.maxOutputTokens ?? 0) > window) {
        refused.push(request);
        return { error: new ModelError("overflow", "prompt is too long") };
      }
      const step = request.purpose === "turn" ? (queue.shift() ?? "Done.") : (summary ?? `Summary ${++summaries}.`);
      const reply = typeof step === "function" ? await step(request) : step;
      return { usage: { inputTokens, outputTokens: 5 }, ...(typeof reply === "string" ? { text: reply } : reply) };
    },
    { characteristics: stated },
  );
  const agent = buildAgent({
    model,
    ...definition,
    tools: [read, ...(definition.tools ?? [])],
    capabilities: [compaction(options), ...(definition.capabilities ?? [])],
  });
  const of = (purpose) => model.requests.filter((request) => request.purpose === purpose);
  return { agent, model, refused, turns: () => of("turn"), summaries: () => of("compaction") };
}

export async function play(stream, onEvent?) {
  const events = await collect(stream, onEvent);
  const own = events.filter((event) => event.type === "capability" && event.id === "compaction");
  return { events, own, names: own.map(({ name }) => name), result: stream.result };
}

export const said = ({ messages }) =>
  messages.map(({ parts }) => textOf(parts) || parts.map((part) => part.text ?? part.type).at(-1));

export const whole = ({ messages }) => JSON.stringify(messages);
