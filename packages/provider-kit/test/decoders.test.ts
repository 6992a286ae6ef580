import { buildAgent, ModelError, parseState } from "@harness/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collect, ofType, simple, viaJson } from "../../core/test/helpers.ts";
import { mutated, mutation } from "../../core/test/mutations.ts";
import { modelOn, PROTOCOLS } from "./helpers.ts";

// Each stream reasons, says "Hello" with a source, and makes these two calls.
const CALLS = [
  { path: "a", lines: [1, 2] },
  { path: "b", lines: [] },
];
const [first, second] = CALLS.map((input) => JSON.stringify(input));
const halves = (json) => [json.slice(0, 11), json.slice(11)];
const source = { url: "https://example.com/", title: "Example" };
const cited = { ...source, start_index: 0, end_index: 5 };

const chunk = (delta, finish_reason?) => ({ choices: [{ index: 0, delta, finish_reason }] });
const chatCall = (index, json) => [
  chunk({ tool_calls: [{ index, id: `c${index}`, function: { name: "t", arguments: "" } }] }),
  ...halves(json).map((text) => chunk({ tool_calls: [{ index, function: { arguments: text } }] })),
];

const ITEMS = [
  { type: "reasoning", id: "r", summary: [{ type: "summary_text", text: "hm" }], encrypted_content: "e" },
  {
    type: "message",
    id: "m",
    phase: "final_answer",
    content: [{ type: "output_text", text: "Hello", annotations: [cited] }],
  },
  ...[first, second].map((json, n) => ({
    type: "function_call",
    id: `f${n}`,
    call_id: `c${n}`,
    name: "t",
    arguments: json,
  })),
];
const item = (output_index, kind, deltas) => {
  const { summary: _, content: __, arguments: ___, ...bare } = ITEMS[output_index];
  return [
    { type: "response.output_item.added", output_index, item: bare },
    ...deltas.map((delta) => ({ type: `response.${kind}.delta`, output_index, delta })),
    { type: "response.output_item.done", output_index, item: ITEMS[output_index] },
  ];
};

const block = (index, content_block, deltas) => [
  { type: "content_block_start", index, content_block },
  ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
  { type: "content_block_stop", index },
];
const toolUse = (index, json) =>
  block(
    index,
    { type: "tool_use", id: `c${index}`, name: "t", input: {} },
    halves(json).map((partial_json) => ({ partial_json })),
  );

const STREAMS = {
  chat: [
    chunk({ reasoning: "hm", reasoning_details: [{ type: "reasoning.text", index: 0, text: "hm" }] }),
    chunk({ content: "Hel" }),
    chunk({ content: [{ type: "text", text: "lo" }], annotations: [{ url_citation: cited }] }),
    ...chatCall(0, first),
    ...chatCall(1, second),
    chunk({}, "tool_calls"),
    {
      choices: [],
      usage: {
        prompt_tokens: 9,
        completion_tokens: 3,
        total_tokens: 12,
        prompt_tokens_details: { cached_tokens: 1 },
        cost: 1,
      },
    },
    "[DONE]",
  ],
  responses: [
    ...item(0, "reasoning_summary_text", ["hm"]),
    ...item(1, "output_text", ["Hel", "lo"]),
    ...item(2, "function_call_arguments", halves(first)),
    ...item(3, "function_call_arguments", halves(second)),
    {
      type: "response.completed",
      response: {
        status: "completed",
        output: ITEMS,
        usage: { input_tokens: 9, output_tokens: 3, input_tokens_details: { cached_tokens: 1 }, cost: 1 },
      },
    },
  ],
  messages: [
    { type: "message_start", message: { content: [], usage: { input_tokens: 8, cache_read_input_tokens: 1 } } },
    ...block(0, { type: "thinking", thinking: "", signature: "" }, [{ thinking: "hm" }, { signature: "s" }]),
    ...block(1, { type: "text", text: "" }, [
      { citation: { ...source, cited_text: "Hi" } },
      { text: "Hel" },
      { text: "lo" },
    ]),
    ...toolUse(2, first),
    ...toolUse(3, second),
    {
      type: "message_delta",
      delta: { stop_reason: "tool_use" },
      usage: { output_tokens: 3, server_tool_use: { web_search_requests: 1 } },
    },
    { type: "message_stop" },
  ],
};

const toText = (events) =>
  events.map((event) => `data: ${event === "[DONE]" ? event : JSON.stringify(event)}\n\n`).join("");

describe.each(PROTOCOLS)("%s", (protocol) => {
  const events = STREAMS[protocol];
  let body;
  const fetch = async () => new Response(body, { headers: { "content-type": "text/event-stream" } });
  const model = modelOn(protocol, { url: "http://127.0.0.1" }, { fetch, maxRetries: 0 });

  /** Plays one stream to a real run, checks all that must hold for any stream, and gives the arguments of what ran. */
  async function play(text) {
    body = text;
    const ran = [];
    const agent = buildAgent({
      model,
      tools: [simple("t", (args) => void ran.push(args))],
      usageLimits: { requests: 1 },
    });
    const seen = await collect(agent.stream("go"));
    const { failure, state, usage } = seen.at(-1).result;
    const [failed] = ofType(seen, "model_request_failed");
    expect(!failed || ModelError.is(failed.failure.cause)).toBe(true);
    expect(failure?.code ?? "model_").toMatch(/^(model_|usage_limit_exceeded|output_truncated|history_rejected)/);
    expect(seen.filter((event) => event.type.endsWith("_delta") && typeof event.text !== "string")).toEqual([]);
    expect(parseState(viaJson(state))).toEqual(state);
    expect(Object.entries(usage.tree).filter(([, n]) => n !== null && !(typeof n === "number" && n >= 0))).toEqual([]);
    // Whatever was stored can be sent again.
    body = toText(events);
    expect((await buildAgent({ model, usageLimits: { requests: 1 } }).run("more", { state })).usage.outputTokens).toBe(
      3,
    );
    return {
      ran,
      failed: failed?.failure.cause,
      said: state.messages[1]?.parts.find(({ type }) => type === "text")?.text,
    };
  }

  test("the stream itself is read", async () => {
    expect(await play(toText(events))).toEqual({ ran: CALLS, said: "Hello" });
  });

  test("cut at any byte, it is a transient failure in which nothing runs, or else whole", async () => {
    const text = toText(events);
    const property = fc.asyncProperty(fc.noBias(fc.nat(text.length)), async (length) => {
      const { ran, failed, said = "" } = await play(text.slice(0, length));
      expect([ran, failed?.kind, "Hello".startsWith(said)]).toEqual(
        failed ? [[], "transient", true] : [CALLS, undefined, true],
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("with any value missing, moved or of the wrong type, it is a classified failure or a valid response", async () => {
    const property = fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 3 }), async (changes) => {
      const { ran, failed } = await play(toText(mutated(events, changes)));
      expect(failed ? ran : []).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("with any one event lost, repeated or moved, no call runs twice or with a part of its arguments", async () => {
    const place = fc.noBias(fc.nat(events.length - 1));
    const property = fc.asyncProperty(
      fc.constantFrom("lost", "repeated", "moved"),
      place,
      place,
      async (how, from, to) => {
        const rest = how === "repeated" ? events : events.toSpliced(from, 1);
        const { ran } = await play(toText(how === "lost" ? rest : rest.toSpliced(to, 0, events[from])));
        const texts = ran.map((args) => JSON.stringify(args));
        expect(texts.toSorted()).toEqual([first, second].filter((json) => texts.includes(json)));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
