import { coldStart, coldStartApplied, toolResult } from "@harness/core";
import { expect, test } from "vitest";
import { calling, collect, results, scripted, simple, viaJson } from "../helpers.ts";

const LONG = `${"h".repeat(800)}${"m".repeat(1000)}${"t".repeat(800)}`;
const SHORT = `${"h".repeat(800)}\n[1000 characters omitted]\n${"t".repeat(800)}`;
const tools = [
  simple("text", () => LONG),
  simple("json", () => `{"id":12345678901234567890,"body":"${LONG}","edge":"${"e".repeat(2000)}"}`),
  simple("exempt", () => toolResult(LONG, { meta: { keepWhole: true } })),
  simple("gated", () => LONG, { permission: "ask" }),
];

/** A saved state whose messages are some minutes old. */
function aged({ state }, minutes) {
  const at = new Date(Date.now() - minutes * 60_000).toISOString();
  return viaJson({ ...state, messages: state.messages.map((message) => ({ ...message, at })) });
}
const first = await scripted([{ reasoning: LONG, ...calling("text", "json", "exempt") }, "ok"], { tools }).agent.run(
  LONG,
);

test("after an hour, long strings in results that were read keep their ends, and nothing else changes", async () => {
  const { agent, model } = scripted(["ok"], { tools });
  const events = await collect(agent.stream("more", { state: aged(first, 61) }));
  const [request] = model.requests;
  const json = `{"id":12345678901234567890,"body":${JSON.stringify(SHORT)},"edge":"${"e".repeat(2000)}"}`;
  expect(results(request).map(([, text]) => text)).toEqual([SHORT, json, LONG]);
  expect(request.messages.slice(0, 2).map(({ parts }) => parts[0].text)).toEqual([LONG, LONG]);
  expect(events.filter((event) => coldStartApplied.is(event))).toMatchObject([{ data: { results: 2 } }]);
  expect(results(events.at(-1).result)).toEqual(results(first));
});

test("later steps and runs send the same shortened prefix, and new results whole", async () => {
  const { agent, model } = scripted([calling("text"), "ok", "ok"], { tools });
  const { state } = await agent.run("more", { state: aged(first, 61) });
  await agent.run("again", { state: viaJson(state) });
  const [cold, ...later] = model.requests;
  for (const { messages } of later) expect(messages.slice(0, cold.messages.length)).toEqual(cold.messages);
  expect(results(later[1]).at(-1)).toEqual(["ok", LONG]);
});

test.each([
  [59, {}, LONG],
  [61, { coldStart: false }, LONG],
  [2, { coldStart: { idleSeconds: 60 } }, SHORT],
  [2, { coldStart: false, capabilities: [coldStart({ idleSeconds: 60 })] }, SHORT],
  [61, { capabilities: [coldStart({ idleSeconds: 7200 })] }, LONG],
])("after %s minutes, with %j", async (minutes, definition, expected) => {
  const { agent, model } = scripted(["ok"], { tools, ...definition });
  await agent.run("more", { state: aged(first, minutes) });
  expect(results(model.requests[0])[0][1]).toBe(expected);
});

test("a turn that resumes from suspension stays whole, and so do results that the model has not read", async () => {
  const { agent, model } = scripted([calling("text"), calling("text", "gated"), "ok", "ok"], { tools });
  const suspended = await agent.run("go");
  const state = aged(suspended, 600);
  await agent.run({ state, answers: { [suspended.deferred[0].id]: { approved: true } } });
  expect(results(model.requests[2]).map(([, text]) => text)).toEqual([LONG, LONG, LONG]);
  await agent.run("Never mind.", { state });
  expect(
    results(model.requests[3])
      .slice(0, 2)
      .map(([, text]) => text),
  ).toEqual([SHORT, LONG]);
});
