import { buildAgent, capability } from "@harness/core";
import { callTool, override, scriptedModel } from "@harness/testing";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, hooks, results, simple } from "../../core/test/helpers.ts";

test("override swaps the model and tools from any source, and leaves the agent alone", async () => {
  const real = vi.fn();
  const needs = z.object({ db: z.string() });
  const ids = [];
  const agent = buildAgent({
    model: "unresolved",
    tools: [simple("own", real, { needs, id: "shop.own" }), simple("kept")],
    capabilities: [
      capability({ id: "static", tools: [simple("static", real, { needs })] }),
      hooks({
        tools: async (next) => [...(await next()), simple("found", real)],
        tool: (call, next) => (ids.push(call.tool.id), next()),
      }),
    ],
  });
  const model = scriptedModel([calling("own", "static", "found", "kept"), "done"]);
  const result = await override(agent, {
    model,
    tools: ["own", "static", "found"].map((name) => simple(name, () => "fake")),
  }).run("go");
  expect(results(result).map(([, text]) => text)).toEqual(["fake", "fake", "fake", "ok"]);
  expect([real.mock.calls, ids.includes("shop.own"), agent.definition.model]).toEqual([[], true, "unresolved"]);
});

test.each([
  ["a model", scriptedModel([], { provider: "anthropic", id: "claude-sonnet-4-6" })],
  ["a name", "anthropic:claude-sonnet-4-6"],
])("a scripted model is priced as %s that it replaces, so a limit on cost holds", async (_, real) => {
  const agent = buildAgent({ model: real, usageLimits: { cost: 0.1 } });
  const run = (outputTokens) =>
    override(agent, { model: scriptedModel([{ text: "ok", usage: { inputTokens: 0, outputTokens } }]) }).run("go");
  expect(await run(1000)).toMatchObject({ output: "ok", usage: { cost: 0.015 } });
  expect((await run(10_000)).failure.code).toBe("usage_limit_exceeded");
});

test("a stand-in that matches no tool is an error", async () => {
  const model = scriptedModel([]);
  const tools = [simple("typo")];
  expect(() => override(buildAgent({ model }), { tools })).toThrow('"typo"');
  expect(
    (await override(buildAgent({ model, capabilities: [hooks({})] }), { tools }).run("go")).failure.message,
  ).toContain('"typo"');
});

test("callTool passes the real gate", async () => {
  const pay = simple("pay", (_, { bindings }) => bindings.account, {
    permission: "ask",
    needs: z.object({ account: z.string() }),
  });
  expect(await callTool(pay, {}, { bindings: { account: "a" } })).toEqual({ status: "pending" });
  expect(await callTool(pay, {}, { bindings: { account: "a", onAsk: () => ({ approved: true }) } })).toEqual({
    status: "ok",
    value: "a",
  });
  await expect(callTool(pay, {})).rejects.toMatchObject({ code: "missing_binding" });
});

test("a script that runs out says so", async () => {
  expect((await buildAgent({ model: scriptedModel([]) }).run("go")).failure.code).toBe("script_exhausted");
});
