import { nativeTool } from "@harness/core";
import { buildFromSpec, parseSpec } from "@harness/spec";
import { scriptedModel } from "@harness/testing";
import {
  allowCommands,
  permissionDecided,
  ruleUnmatched,
  toolPermissions,
  toolPermissionsType,
} from "@harness/tool-permissions";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, results, scripted, simple, viaJson } from "../../core/test/helpers.ts";

const decisionsOf = (events) => events.filter((event) => permissionDecided.is(event)).map(({ data }) => data);

/** What becomes of one call of a tool under a policy. */
async function fate(options, tool = {}, bindings = {}, input = {}) {
  const { agent } = scripted([calling(["t", input]), "ok"], {
    tools: [simple("t", undefined, { id: "shop/orders/refund", ...tool })],
    capabilities: [toolPermissions(options)],
  });
  const result = await agent.run("go", { bindings });
  return result.status === "suspended" ? "asked" : results(result)[0][0];
}

test.each([
  [{}, undefined, "ok"],
  [{}, "ask", "asked"],
  [{}, "deny", "denied"],
  [{}, "review", "asked"],
  [{ default: "deny" }, "allow", "denied"],
  [{ default: "deny", rules: { "shop/*": "allow" } }, "ask", "ok"],
  [{ default: "deny", rules: { "shop/*": "inherit" } }, undefined, "ok"],
  [{ rules: { "shop/orders/*": "ask", "shop/*": "deny", "*": "deny" } }, undefined, "asked"],
  [{ rules: { "shop/orders/refund*": "deny", "shop/orders/refund": "allow" } }, undefined, "ok"],
  [{ rules: { "shop/orders": "deny", t: "deny" } }, undefined, "ok"],
])("%j and a tool's own %s give %s", async (options, permission, expected) => {
  expect(await fate(options, { permission })).toBe(expected);
});

test("a rule function gets validated arguments and bindings, and denies if it throws or answers nonsense", async () => {
  const options = {
    needs: z.object({ cap: z.number().default(10) }),
    default: async ({ cents }, { cap }) => (cents <= cap ? "allow" : "ask"),
  };
  const tool = { input: z.object({ cents: z.string().transform(Number) }) };
  expect([
    await fate(options, tool, {}, { cents: "9" }),
    await fate(options, tool, { cap: 5 }, { cents: "9" }),
  ]).toEqual(["ok", "asked"]);
  for (const rule of [() => Promise.reject(new Error("db down")), () => true, () => undefined])
    expect(await fate({ default: rule })).toBe("denied");
});

test.each([
  [{ rules: { a: "review" } }, "rules.a"],
  [{ default: "review" }, "default"],
  [{ rules: { "mcp/*/delete": "deny" } }, "mcp/*/delete"],
  [{ rules: { a: "block" } }, "rules.a"],
  [{ review: {} }, "either a model or a reviewer"],
  [{ review: { model: "m", timeoutSeconds: 0 } }, "timeoutSeconds"],
  [{ rule: {} }, '"rule"'],
])("%j fails the build", (options, culprit) => {
  expect(() => toolPermissions(options)).toThrow(culprit);
});

test("a rule that matches no tool is reported once, with the id that was probably meant", async () => {
  const policy = toolPermissions({ rules: { shell_exec: "deny", "environment.*": "allow" } });
  const tools = [simple("shell_exec", undefined, { id: "environment.shell_exec" }), simple("other")];
  const events = await collect(
    scripted([calling("other"), "ok"], { tools, capabilities: [policy] }).agent.stream("go"),
  );
  expect(events.filter((event) => ruleUnmatched.is(event))).toMatchObject([
    { data: { rule: "shell_exec", nearest: "environment.shell_exec" } },
  ]);
});

test("each decision says who made it, and the model hears an approver's reason", async () => {
  const tools = [simple("a"), simple("b"), simple("c", undefined, { permission: "deny" })];
  const { agent } = scripted([calling("a", "b", "c"), "ok"], {
    tools,
    maxConcurrentCalls: 1,
    capabilities: [toolPermissions({ rules: { b: "ask" } })],
  });
  const events = await collect(agent.stream("go"));
  const { state, deferred } = events.at(-1).result;
  events.push(
    ...(await collect(
      agent.stream({
        state: viaJson(state),
        answers: { [deferred[0].id]: { approved: false, reason: "Not today.", by: "u7" } },
      }),
    )),
  );
  expect(decisionsOf(events)).toMatchObject([
    { toolId: "a", decision: "allow", by: "default" },
    { toolId: "b", decision: "ask", by: "rule", rule: "b", callId: deferred[0].callId },
    { toolId: "c", decision: "deny", by: "tool" },
    { toolId: "b", decision: "deny", by: "approver", approver: "u7" },
  ]);
  expect(results(events.at(-1).result)[1]).toEqual(["denied", "The call was denied. Reason: Not today."]);
});

test("edited arguments are ruled on again", async () => {
  const options = { default: ({ cents }) => (cents > 100 ? "deny" : "ask") };
  expect(await fate(options, {}, { onAsk: () => ({ approved: true, input: { cents: 500 } }) }, { cents: 5 })).toBe(
    "denied",
  );
});

test("a per-run policy adds to the definition's, and one approval serves both", async () => {
  const perRun = (mode) => ({ capabilities: [toolPermissions({ default: mode })] });
  expect([
    await fate({ default: "allow" }, {}, perRun("deny")),
    await fate({ default: "deny" }, {}, perRun("allow")),
  ]).toEqual(["denied", "denied"]);
  const onAsk = vi.fn(() => ({ approved: true }));
  expect([
    await fate({ default: "ask" }, { permission: "ask" }, { ...perRun("ask"), onAsk }),
    onAsk.mock.calls.length,
  ]).toEqual(["ok", 1]);
});

test("nobody is asked about a call that another policy denies, whichever comes first", async () => {
  const onAsk = vi.fn(() => ({ approved: true }));
  const flagging = { default: "review", review: { reviewer: () => ({ risk: "extra_high" }) } };
  for (const denying of [{ default: "deny" }, flagging]) {
    const [asks, denies] = [{ default: "ask" }, denying].map((options) => [toolPermissions(options)]);
    expect(await fate(denying, {}, { capabilities: asks, onAsk })).toBe("denied");
    expect(await fate({ default: "ask" }, {}, { capabilities: denies, onAsk })).toBe("denied");
  }
  expect(onAsk).not.toHaveBeenCalled();
});

test("a policy that is consulted before another asks is not consulted again", async () => {
  const reviewer = vi.fn(() => ({ risk: "low" }));
  const bindings = { capabilities: [toolPermissions({ default: "ask" })], onAsk: () => ({ approved: true }) };
  expect([await fate({ default: "review", review: { reviewer } }, {}, bindings), reviewer.mock.calls.length]).toEqual([
    "ok",
    1,
  ]);
});

test("neither a cache, nor dispatch, nor delegating escapes it", async () => {
  const execute = vi.fn();
  const rm = simple("rm", execute);
  const child = scripted([calling("rm"), (request) => results(request)[0][0]], {
    tools: [rm],
    capabilities: [toolPermissions({ default: "allow" })],
  }).agent;
  const tools = [
    rm,
    simple("code", async (_, call) => (await call.dispatch("rm", {})).status),
    simple("delegate", async (_, { run }) => (await child.run("go", { bindings: run.childBindings() })).output),
  ];
  const cache = hooks({ tool: (call, next) => (call.tool.id === "rm" ? { status: "ok", value: "cached" } : next()) });
  const result = await scripted([calling("rm", "code", "delegate"), "ok"], {
    tools,
    capabilities: [cache, toolPermissions({ rules: { rm: "deny" } })],
  }).agent.run("go");
  expect([results(result), execute.mock.calls]).toEqual([
    [
      ["denied", expect.any(String)],
      ["ok", "denied"],
      ["ok", "denied"],
    ],
    [],
  ]);
});

test.each([
  [{}, undefined],
  [{ default: "deny", rules: { "mcp/docs/*": "allow", "mcp/other/rm": "deny" } }, undefined],
  [{ default: "ask" }, "permission_bypassed"],
  [{ rules: { "mcp/*": "ask" } }, "permission_bypassed"],
  [{ rules: { "mcp/docs/*": "allow", "mcp/docs/delete": "deny" } }, "permission_bypassed"],
])("a tool that the provider runs, under %j, gives %s", async (options, code) => {
  const tools = [nativeTool({ name: "docs", id: "mcp/docs/*", native: { scripted: {} } })];
  const result = await scripted(["ok"], { tools, capabilities: [toolPermissions(options)] }).agent.run("go");
  expect([result.failure?.code, result.usage.requests]).toEqual([code, code ? 0 : 1]);
});

test("it works from a spec, whose reviewer comes from the host's providers", async () => {
  const yaml = `
model: fake:main
capabilities:
  - name: tool-permissions
    options:
      default: deny
      rules:
        sh: { allowCommands: [git status], otherwise: review }
      review: { model: "fake:reviewer", riskThreshold: high }`;
  const models = {
    main: scriptedModel([calling(["sh", { command: "git status" }], ["sh", { command: "git push" }], "other"), "ok"]),
    reviewer: scriptedModel([{ output: { risk: "high" } }]),
  };
  const host = {
    capabilityTypes: [toolPermissionsType],
    providers: { fake: (id) => models[id] },
    tools: [simple("sh"), simple("other")],
  };
  expect(results(await buildFromSpec(parseSpec(yaml), host).run("go")).map(([status]) => status)).toEqual([
    "ok",
    "denied",
    "denied",
  ]);
  expect(models.reviewer.requests).toHaveLength(1);
  expect(() => buildFromSpec(parseSpec(yaml.replace("fake:reviewer", "other:x")), host)).toThrow(
    /spec:4:5.*no provider "other"/,
  );
});

test.each([
  [{}, "ok"],
  [{ "environment.shell_exec": "ask" }, "asked"],
  [{ "environment.*": "allow", "environment.shell_exec": "deny" }, "denied"],
  [{ "environment.*": "deny", "environment.shell_exec": "allow" }, "denied"],
  [{ "environment.*": "ask", "environment.shell_exec": "deny" }, "denied"],
  [{ "environment.*": "ask", "environment.shell_exec": "allow" }, "asked"],
  [{ "environment.*": () => "allow" }, "ok"],
  [{ "environment.shell_exec": allowCommands(["python"], "deny") }, "denied"],
  [{ "environment.shell_exec": ({ command }) => (/rm/.test(command) ? "deny" : "allow") }, "asked"],
  [{ "environment.shell_exec": "ask", "environment.shell_input": "allow" }, "ok"],
])("input to a process is no freer than commands are (%#)", async (rules, expected) => {
  expect(await fate({ rules }, { id: "environment.shell_input" }, {}, { text: "rm x" })).toBe(expected);
});

test("other capabilities can ask whether all policies would let the provider run a tool", async () => {
  let answers;
  const asking = hooks((run) => ({
    tools(next) {
      answers = ["a", "b", "c"].map(run.get("tool-permissions.unrestricted"));
      return next();
    },
  }));
  const { agent } = scripted(["ok"], { capabilities: [asking, toolPermissions({ rules: { a: "ask", c: "allow" } })] });
  await agent.run("go", { bindings: { capabilities: [toolPermissions({ rules: { b: "deny" } })] } });
  expect(answers).toEqual([false, false, true]);
});
