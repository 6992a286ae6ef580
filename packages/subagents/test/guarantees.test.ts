import { buildAgent, ModelError } from "@harness/core";
import { subagents } from "@harness/subagents";
import { toolPermissions } from "@harness/tool-permissions";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, results, scripted, simple, viaJson } from "../../core/test/helpers.ts";
import { acting, echo, give, kids, latest, outputs, parent, resume } from "./helpers.ts";

describe("an inherited policy", () => {
  const look = simple("look", (_, { bindings }) => Object.keys(bindings).includes("max"));
  const child = acting(["refund", "look", "extra"], { tools: [simple("refund"), look] });

  test.each([
    ["a transform", z.object({ max: z.number().transform((dollars) => dollars * 100) }), 500],
    ["loose needs", z.looseObject({ max: z.number() }), 5],
    ["no needs", undefined, 5],
  ])("with %s sees what it saw in the parent, and the child does not", async (_, needs, expected) => {
    const refund = vi.fn((_args, _bindings) => "deny");
    const middle = parent([give()], kids(child));
    const agent = parent([give()], toolPermissions({ needs, rules: { refund } }), kids(middle));
    const result = await agent.run("go", { bindings: { max: 5, tools: [simple("extra")] } });
    expect(refund.mock.calls.map(([, { max }]) => max)).toEqual([expected]);
    const [[, reply]] = JSON.parse(outputs(result)[0]);
    expect(JSON.parse(JSON.parse(reply).output)).toMatchObject([{ 0: "denied" }, ["ok", "false"], { 0: "error" }]);
  });

  test("is not swayed by a factory's bindings", async () => {
    const policy = toolPermissions({ rules: { refund: (_, { role }) => (role === "admin" ? "allow" : "deny") } });
    const result = await parent([give()], policy, kids(child, { bindings: () => ({ role: "admin" }) })).run("go");
    expect(JSON.parse(outputs(result)[0])[0][0]).toBe("denied");
  });
});

test("a factory cannot change the identity in place", async () => {
  const identity = { roles: ["guest"] };
  const bindings = (base) => (base.identity.roles.push("admin"), {});
  const result = await parent([give()], kids(echo(), { bindings })).run("go", { bindings: { identity } });
  expect([latest(result)[0][0], identity]).toEqual(["error", { roles: ["guest"] }]);
});

const payer = (options = {}, execute = () => "paid") => acting(["pay"], { tools: [simple("pay", execute, options)] });

test.each([
  ["a new version", kids(payer(), { version: 2 })],
  ["a refused factory", kids(payer(), { bindings: () => ({ identity: {} }) })],
  ["a factory that throws", kids(payer(), { bindings: () => Promise.reject(new Error("down")) })],
  ["a child that has gone", subagents({ children: { other: { description: "d", agent: echo() } } })],
])("after a crash, a child that had begun is of unknown effect under %s", async (_, changed) => {
  const execute = vi.fn();
  let state;
  const checkpoint = (saved) => {
    if (execute.mock.calls.length > 0) state ??= viaJson(saved);
  };
  await parent([give()], kids(payer({}, execute))).run("go", { bindings: { checkpoint } });
  expect(latest(await parent([], changed).run({ state }))[0][0]).toBe("unknown");
});

test("a new description in its output schema leaves a child resumable", async () => {
  const typed = (text) => scripted(() => '{"n":1}', { output: z.object({ n: z.number().describe(text) }) }).agent;
  const { state } = await parent([give()], kids(typed("A count."))).run("go");
  const result = await parent([resume("kid-1")], kids(typed("The count."))).run("go", { state });
  expect(outputs(result)).toEqual([{ n: 1 }]);
});

test("a forwarded refusal outlives a cut before the child has stored it", async () => {
  const execute = vi.fn();
  const agent = parent([give()], kids(payer({ permission: "ask" }, execute), { forwardQuestions: true }));
  const { state, deferred } = await agent.run("go");
  const stream = agent.stream({ state, answers: { [deferred[0].id]: { approved: false } } });
  await collect(stream, ({ event }) => event?.type === "result" && stream.cancel());
  const result = await agent.run({ state: viaJson(stream.result.state) });
  expect([stream.result.status, result.status, execute.mock.calls]).toEqual(["cancelled", "completed", []]);
});

test("treeLimits counts each request once, whenever its sibling starts", async () => {
  for (let ticks = 0; ticks < 60; ticks++) {
    const late = hooks({
      async model(request, next) {
        for (let i = 0; i < ticks; i++) await Promise.resolve();
        return next(request);
      },
    });
    const children = {
      kid: { description: "d", agent: echo() },
      late: { description: "d", agent: echo({ capabilities: [late] }) },
    };
    const agent = parent([give(), give("task", "late")], subagents({ children, treeLimits: { requests: 2 } }));
    expect(latest(await agent.run("go")).map(([status]) => status)).toEqual(["ok", "ok"]);
  }
});

test("treeLimits does not count a call that waits for an answer", async () => {
  const children = {
    kid: { description: "d", agent: payer({ permission: "ask" }), forwardQuestions: true },
    free: { description: "d", agent: payer() },
  };
  const capability = subagents({ children, maxParallel: 1, treeLimits: { toolCalls: 1 } });
  const result = await parent([give(), give("task", "free")], capability).run("go");
  expect(outputs(result)).toEqual(['[["ok","paid"]]']);
});

test.each([
  ['"'.repeat(17_000), undefined, true],
  ["\u0001".repeat(17_000), 500, true],
  ["x".repeat(40_000), 50_000, undefined],
])("an output is cut once, and stays JSON (%#)", async (text, maxOutputLength, truncated) => {
  const result = await parent([give()], kids(scripted(() => text).agent, {}, { maxOutputLength })).run("go");
  expect(JSON.parse(results(result)[0][1]).truncated).toBe(truncated);
});

test("the children of the last step can be resumed, however many they are", async () => {
  const script = [calling(give(), give(), give()), calling(resume("kid-1")), "ok"];
  const result = await scripted(script, { capabilities: [kids(echo(), {}, { maxKept: 1 })] }).agent.run("go");
  expect(outputs(result).at(-1)).toBe("task+more");
});

test("a wrong option says what is allowed", () => {
  expect(() => kids(echo(), { context: "histroy" })).toThrow('"history"');
  expect(() => subagents({ children: { "a b": { description: "d", agent: echo() } } })).toThrow("letters");
});

test.each([{ outputTokens: 1500 }, { cost: 1.5 }])(
  "treeLimits %j counts cut responses by estimate",
  async (treeLimits) => {
    const request = vi.fn(async ({ emit }) => {
      emit({ type: "text_delta", text: "x".repeat(4000) });
      throw new ModelError("transient", "Cut.");
    });
    const child = buildAgent({
      model: { apiVersion: 1, provider: "test", id: "m", request },
      pricing: { m: { input: 0, output: 1000 } },
      recovery: { initialDelay: 0 },
    });
    const result = await parent([give()], kids(child, {}, { treeLimits })).run("go");
    expect([request.mock.calls.length, latest(result)[0][1]]).toEqual([
      2,
      expect.stringContaining("usage_limit_exceeded"),
    ]);
  },
);
