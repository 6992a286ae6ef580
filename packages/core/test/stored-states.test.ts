import { parseState, steeringInputIds } from "@harness/core";
import { expect, test } from "vitest";
import { modelOn, PROTOCOLS, serve } from "../../provider-kit/test/helpers.ts";
import { fixtureAgent } from "./fixtures/agent.ts";
// Saved by format version 1. Every later version must open it whole, so it is never edited or made again.
import v1 from "./fixtures/state-v1.json" with { type: "json" };
import { results } from "./helpers.ts";

test("a state of format version 1 opens whole", () => {
  expect(parseState(v1)).toEqual(v1);
});

test.each(PROTOCOLS)("a state of format version 1 resumes over %s", async (protocol) => {
  const provider = await serve(["Done."]);
  const ran = [];
  const agent = fixtureAgent(modelOn(protocol, provider), ran);
  const { state, deferred } = await agent.run({ state: v1 });
  const answers = Object.fromEntries(
    deferred.map(({ id, kind }) => [id, kind === "approval" ? { approved: true } : { result: "Oslo" }]),
  );
  const result = await agent.run({ state, answers });
  expect([result.output, provider.rejections]).toEqual(["Done.", []]);
  expect(ran).toEqual([
    ["pay", { cents: 9 }],
    ["pay", { cents: 2 }],
  ]);
  expect(result.messages.slice(0, v1.messages.length)).toEqual(v1.messages);
  expect(
    results(result)
      .slice(-4)
      .map(([status]) => status),
  ).toEqual(["ok", "ok", "ok", "ok"]);
  expect([steeringInputIds(result.state), result.state.slots.runs.data]).toEqual([["early", "late"], 6]);
});

test.each([
  ["responses", "encrypted_content"],
  ["chat", "reasoning_content"],
  ["messages", "signature"],
])("its reasoning is still replayed over %s", async (protocol, field) => {
  const provider = await serve(["Done."]);
  await fixtureAgent(modelOn(protocol, provider)).run("Go on.", { state: v1 });
  expect([provider.requests[0].text.includes(`"${field}":`), provider.rejections]).toEqual([true, []]);
});
