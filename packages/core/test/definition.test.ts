import { buildAgent, capability, tool, withJsonSchema } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { simple } from "./helpers.ts";

const model = scriptedModel(({ messages }) => `echo ${messages[0].parts[0].text}`);

test("building starts nothing, and gives a frozen agent with no close", () => {
  const start = vi.fn();
  const agent = buildAgent({ model, capabilities: [capability({ id: "a", start })] });
  expect(start).not.toHaveBeenCalled();
  expect(Object.keys(agent)).toEqual(["definition", "run", "stream"]);
  expect([agent, agent.definition, agent.definition.capabilities].every(Object.isFrozen)).toBe(true);
});

test("changing the definition afterwards changes nothing", async () => {
  const own = scriptedModel(["ok"]);
  const definition = {
    model: own,
    tools: [simple("a")],
    systemPrompt: ["one"],
    modelSettings: { stopSequences: ["x"] },
  };
  const agent = buildAgent(definition);
  definition.tools.push(simple("b"));
  definition.systemPrompt.push("two");
  definition.modelSettings.stopSequences.push("y");
  await agent.run("go");
  expect(own.requests[0]).toMatchObject({
    system: ["one"],
    tools: [{ name: "a" }],
    settings: { stopSequences: ["x"] },
  });
});

test("many runs share one agent at once", async () => {
  const agent = buildAgent({ model });
  const all = await Promise.all(Array.from({ length: 200 }, (_, i) => agent.run(`n${i}`)));
  expect(all.map((result) => result.output)).toEqual(all.map((_, i) => `echo n${i}`));
  expect(new Set(all.flatMap((result) => [result.threadId, result.runId])).size).toBe(400);
});

test.each([
  [{ tools: [simple("twin"), simple("twin")] }, "duplicate_tool", '"twin"'],
  [
    { tools: [simple("twin")], capabilities: [capability({ id: "c", tools: [simple("twin")] })] },
    "duplicate_tool",
    '"twin"',
  ],
  [
    { tools: [simple("a", undefined, { id: "same" }), simple("b", undefined, { id: "same" })] },
    "duplicate_tool",
    '"same"',
  ],
  [{ tools: [simple("final_result")], output: z.string() }, "duplicate_tool", "final_result"],
  [{ capabilities: [{ id: "twin" }, { id: "twin" }] }, "duplicate_capability", '"twin"'],
  [{ capabilities: [{ id: "twin" }, { id: "b", capabilities: [{ id: "twin" }] }] }, "duplicate_capability", '"twin"'],
  [{ capabilities: [() => ({ id: "a" })] }, "invalid_definition", "capabilities[0]"],
  [{ usageLimits: { requests: -1 } }, "invalid_definition", "usageLimits.requests"],
  [{ usageLimits: { totalTokens: 1.5 } }, "invalid_definition", "usageLimits.totalTokens"],
  [{ usageLimits: { cost: Number.NaN } }, "invalid_definition", "usageLimits.cost"],
  [{ usageLimits: { request: 5 } }, "invalid_definition", '"request"'],
  [{ retries: -1 }, "invalid_definition", "retries"],
  [{ retries: { tools: 0.5 } }, "invalid_definition", "retries"],
  [{ maxConcurrentCalls: 0 }, "invalid_definition", "maxConcurrentCalls"],
  [{ modelCharacteristics: { contextWindow: 0 } }, "invalid_definition", "contextWindow"],
  [{ recovery: { maxAttempts: 0 } }, "invalid_definition", "maxAttempts"],
  [{ output: { type: "objct" } }, "invalid_schema", '"objct"'],
  [{ output: { items: { $ref: "#/$defs/gone" } } }, "invalid_schema", "#/$defs/gone"],
  [{ output: { pattern: "(" } }, "invalid_schema", "pattern"],
  [{ system: "typo" }, "invalid_definition", '"system"'],
  [{ model: undefined }, "invalid_definition", "model"],
])("a wrong definition fails at build and names the culprit (%#)", (fields, code, culprit) => {
  expect(() => buildAgent({ model, ...fields })).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(culprit) }),
  );
});

test("two capabilities may bring the very same helper", async () => {
  const start = vi.fn();
  const helper = capability({ id: "helper", start });
  await buildAgent({ model, capabilities: ["a", "b"].map((id) => capability({ id, capabilities: [helper] })) }).run(
    "go",
  );
  expect(start).toHaveBeenCalledOnce();
});

test("a tool that no model could be shown fails by name", () => {
  const make = (fields) => () => tool({ name: "t", description: "", input: z.object({}), ...fields });
  expect(make({ input: z.string() })).toThrow('tool "t" must be an object');
  expect(make({ input: v.object({}) })).toThrow(/tool "t" has no JSON Schema.*valibot.*withJsonSchema/);
  expect(make({ input: withJsonSchema(v.object({}), { type: "object" }) })).not.toThrow();
  expect(make({ timeout: -1 })).toThrow(/Tool "t".*timeout/);
});
