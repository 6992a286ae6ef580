import { HarnessError, parseState, stateFromMessages } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fixtureAgent } from "./fixtures/agent.ts";
import v1 from "./fixtures/state-v1.json" with { type: "json" };
import { collect, hooks, ofType, PNG, scripted, viaJson } from "./helpers.ts";
import { mutated, mutation } from "./mutations.ts";

const mutations = fc.array(mutation, { minLength: 1, maxLength: 2 });

/** What a parser gives, or `undefined` if it refuses with one of the codes of a state. */
function orRefusal(parse) {
  try {
    return parse();
  } catch (error) {
    if (HarnessError.is(error) && /^(invalid_state|state_version_unsupported)$/.test(error.code)) return undefined;
    throw error;
  }
}

/** Each call is followed at once by its one result, in call order, and no other result stands anywhere. */
function expectPaired(messages) {
  const others = messages.filter(({ role }) => role !== "tool");
  const callIds = ({ role, parts }) =>
    role === "assistant" ? parts.filter(({ type }) => type === "tool_call").map(({ id }) => id) : [];
  expect(messages.map((message) => (message.role === "tool" ? message.callId : message))).toEqual(
    others.flatMap((message) => [message, ...callIds(message)]),
  );
}

test("a damaged state is refused by code, or else it opens whole, runs, and has no unapproved call run", async () => {
  let opened = 0;
  const property = fc.asyncProperty(fc.constantFrom("all", "calls"), mutations, async (where, changes) => {
    const damaged = where === "all" ? mutated(v1, changes) : { ...v1, calls: mutated(v1.calls, changes) };
    const state = orRefusal(() => parseState(damaged));
    if (!state) return;
    opened++;
    expect(state).toEqual({ calls: [], inbox: [], ...damaged });
    const model = scriptedModel(() => "Done.");
    const ran = [];
    const agent = fixtureAgent(model, ran);
    for (const result of [await agent.run({ state }), await agent.run("Go on.", { state })]) {
      expect(result.failure?.code).not.toBe("unexpected_error");
      expect(parseState(viaJson(result.state))).toEqual(result.state);
    }
    for (const { messages } of model.requests) expectPaired(messages);
    expect(ran.filter(([name, { cents }]) => name === "pay" && cents === 2)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(opened).toBeGreaterThan(40);
});

test("a damaged history is refused by code, or else gives a well-paired state with nothing to run", async () => {
  const history = [
    { role: "system", content: "Be brief." },
    { role: "user", content: ["Look.", { type: "file", mediaType: "image/png", data: PNG, name: "a.png" }] },
    { role: "assistant", content: null, tool_calls: [{ id: "a", function: { name: "t", arguments: '{"n":1}' } }] },
    { role: "tool", tool_call_id: "a", content: "One." },
    { role: "assistant", content: ["So", { type: "tool_call", id: "b", name: "t", input: { n: 2 } }] },
    { role: "tool", callId: "b", status: "error", content: [{ type: "text", text: "No." }] },
  ];
  const property = fc.asyncProperty(mutations, async (changes) => {
    const state = orRefusal(() => stateFromMessages(mutated(history, changes)));
    if (!state) return;
    expect([parseState(viaJson(state)), state.calls]).toEqual([state, []]);
    expectPaired(state.messages);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

const id = fc.constantFrom("a", "b", "c");
const jumbles = fc
  .array(fc.oneof(fc.constant(undefined), id, fc.array(id, { maxLength: 3 })), { maxLength: 12 })
  .map((entries) =>
    entries.map((entry, n) => {
      const base = { at: "", parts: [{ type: "text", text: `m${n}` }] };
      if (entry === undefined) return { ...base, role: "user" };
      if (typeof entry === "string") return { ...base, role: "tool", callId: entry, status: "ok" };
      const calls = entry.map((one) => ({ type: "tool_call", id: one, name: "t", input: {} }));
      return { ...base, role: "assistant", model: "m", parts: [...base.parts, ...calls] };
    }),
  );

test.each(["a state", "a model hook", "run.history"])(
  "any jumble of calls and results from %s reaches the model well paired, and all else in order",
  async (source) => {
    const property = fc.asyncProperty(jumbles, async (jumble) => {
      const messages = [...jumble, { role: "user", at: "", parts: [{ type: "text", text: "Go." }] }];
      const capability = {
        "a model hook": hooks({ model: (request, next) => next({ ...request, messages }) }),
        "run.history": hooks((run) => void (run.history = messages)),
      }[source];
      const { agent, model } = scripted(["ok"], { capabilities: capability ? [capability] : [] });
      await agent.run({ state: { ...stateFromMessages([]), messages: capability ? messages.slice(-1) : messages } });
      const sent = model.requests[0].messages;
      expectPaired(sent);
      const isResult = ({ role }) => role === "tool";
      expect(sent.filter((one) => !isResult(one))).toEqual(messages.filter((one) => !isResult(one)));
      // A real result is used at most once, and never answers a call that came after it.
      const place = ({ parts }) => Number(parts[0].text.slice(1));
      const real = sent.filter(({ status }) => status === "ok");
      expect(new Set(real.map(place)).size).toBe(real.length);
      for (const result of real) {
        const caller = sent.slice(0, sent.indexOf(result)).findLast((one) => !isResult(one));
        expect(place(caller)).toBeLessThan(place(result));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  },
);

/** Whether a value is what some beginning of another's JSON stands for. */
function begins(part, whole) {
  if (typeof part === "string") return typeof whole === "string" && whole.startsWith(part);
  if (typeof part === "number") return typeof whole === "number";
  if (typeof part !== "object" || part === null) return part === whole;
  return (
    Array.isArray(part) === Array.isArray(whole) && Object.keys(part).every((key) => begins(part[key], whole[key]))
  );
}

const partialsOf = async (text, size) => {
  const pieces = text.match(new RegExp(`[^]{1,${size}}`, "gu")) ?? [];
  const { agent } = scripted([{ text: pieces }], { output: { type: "object" }, retries: 0 });
  const events = await collect(agent.stream("go", { partialOutput: true }));
  return { result: events.at(-1).result, partials: ofType(events, "partial_output").map(({ output }) => output) };
};

test("each partial output is a beginning of the answer, however that is split, spaced or fenced", async () => {
  const values = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2, stringUnit: "grapheme" }), { maxKeys: 4 });
  const property = fc.asyncProperty(
    values,
    fc.integer({ min: 1, max: 9 }),
    fc.boolean(),
    async (value, size, fenced) => {
      const json = JSON.stringify({ answer: value }, null, fenced ? 2 : 0);
      const { result, partials } = await partialsOf(fenced ? `\`\`\`json\n${json}\n\`\`\`` : json, size);
      expect([result.output, partials.length > 0]).toEqual([JSON.parse(json), true]);
      expect(partials.filter((partial) => !begins(partial, result.output))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("text that is not JSON never makes partial output fail a run", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[]":,\\ u1e-.tn'.split("")), maxLength: 30 });
  const property = fc.asyncProperty(text, async (rest) => {
    const { result } = await partialsOf(`{"a":${rest}`, 2);
    expect(result.failure?.code ?? "invalid_output").toBe("invalid_output");
  });
  await fc.assert(property, { seed: 1, numRuns: 200, examples: [["[".repeat(300)]] });
});
