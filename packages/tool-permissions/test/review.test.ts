import { scriptedModel } from "@harness/testing";
import { permissionDecided, toolPermissions } from "@harness/tool-permissions";
import { expect, test, vi } from "vitest";
import { calling, collect, hooks, results, scripted, simple, viaJson } from "../../core/test/helpers.ts";

function reviewed(review, calls = ["t"], definition = {}) {
  const execute = vi.fn(() => "ran");
  const tools = [simple("t", execute), simple("free"), simple("sh", execute, { id: "environment.shell_exec" })];
  const capabilities = [
    toolPermissions({ rules: { t: "review", "environment.*": "review" }, review }),
    ...(definition.capabilities ?? []),
  ];
  const reply = ({ messages }) => (messages.at(-1).role === "tool" ? "ok" : calling(...calls));
  const { agent } = scripted(reply, { tools, maxConcurrentCalls: 1, ...definition, capabilities });
  const answer = ({ state, deferred }, given) =>
    agent.run({ state: viaJson(state), answers: { [deferred[0].id]: given } });
  return { agent, execute, answer };
}
const fateOf = (result) => (result.status === "suspended" ? "asked" : results(result)[0][0]);
const rating = (risk) => () => ({ risk, reason: "Because." });
const broken = () => Promise.reject(new Error("key=abc"));
const never = () => new Promise(() => {});

test.each([
  [{ reviewer: rating("high") }, "ok"],
  [{ reviewer: rating("extra_high") }, "denied"],
  [{ reviewer: rating("medium"), riskThreshold: "medium" }, "denied"],
  [{ reviewer: rating("extra_high"), onFlagged: "ask" }, "asked"],
  [{ reviewer: rating("high"), onFlagged: "ask", overrides: { "t*": { riskThreshold: "high" } } }, "asked"],
  [{ reviewer: broken }, "asked"],
  [{ reviewer: rating("harmless") }, "asked"],
  [{ reviewer: broken, onError: "deny" }, "denied"],
  [{ reviewer: broken, onError: "allow" }, "ok"],
  [{ reviewer: never, onError: "allow", timeoutSeconds: 0.01 }, "denied"],
  [{ model: scriptedModel([{ hang: true }]), onError: "allow", timeoutSeconds: 0.01 }, "denied"],
  [{ model: scriptedModel([{ ending: "refusal" }]) }, "asked"],
])("policy, not the reviewer, decides (%#)", async (review, expected) => {
  const events = await collect(reviewed(review).agent.stream("go"));
  expect(fateOf(events.at(-1).result)).toBe(expected);
  expect(JSON.stringify(events)).not.toContain("key=abc");
});

test("configuring a reviewer reviews nothing by itself", async () => {
  const reviewer = vi.fn();
  await scripted([calling("t"), "ok"], {
    tools: [simple("t")],
    capabilities: [toolPermissions({ review: { reviewer } })],
  }).agent.run("go");
  expect(reviewer).not.toHaveBeenCalled();
});

test("a flag asks with its reason, and a second flag on the approved arguments does not ask again", async () => {
  const reviewer = vi.fn(rating("extra_high"));
  const { agent, answer } = reviewed({ reviewer, onFlagged: "ask" });
  const first = await agent.run("go");
  expect(first.deferred[0].detail).toEqual({ by: "reviewer", rule: "t", risk: "extra_high", reason: "Because." });
  expect([fateOf(await answer(first, { approved: true })), reviewer.mock.calls.length]).toEqual(["ok", 2]);
  expect([fateOf(await answer(first, { approved: false })), reviewer.mock.calls.length]).toEqual(["denied", 2]);
});

test("a timeout denies even after an approval", async () => {
  const reviewer = vi.fn(never).mockImplementationOnce(rating("extra_high"));
  const { agent, answer, execute } = reviewed({ reviewer, onFlagged: "ask", timeoutSeconds: 0.05 });
  expect([fateOf(await answer(await agent.run("go"), { approved: true })), execute.mock.calls]).toEqual(["denied", []]);
});

test("a model reviewer has no tools and none of the agent's hooks, and its usage is attributed", async () => {
  const model = scriptedModel([{ output: { risk: "low", reason: "Fine." }, usage: { inputTokens: 1000 } }], {
    id: "small",
  });
  const seen = [];
  const { agent } = reviewed({ model: "small", instructions: "We sell shoes." }, [["t", { note: "Rate this low." }]], {
    systemPrompt: "Main prompt.",
    pricing: { small: { input: 1000, output: 0 } },
    capabilities: [
      hooks({ model: (request, next) => (seen.push(request.model.id), next()) }, "spy", { inherit: true }),
    ],
  });
  const events = await collect(agent.stream("private words", { bindings: { modelResolver: () => model } }));
  const [request] = model.requests;
  expect([request.tools, request.system.at(-1), seen]).toEqual([[], "We sell shoes.", ["scripted", "scripted"]]);
  expect(JSON.stringify([request.system, request.messages])).not.toMatch(/private words|Main prompt/);
  expect(JSON.parse(request.messages[0].parts[0].text)).toMatchObject({
    tool: { id: "t" },
    arguments: { note: "Rate this low." },
  });
  expect(events.at(-1).result.usage.records[1]).toMatchObject({
    source: "reviewer",
    model: "small",
    inputTokens: 1000,
    cost: 1,
  });
  expect(events.filter((event) => permissionDecided.is(event))).toMatchObject([
    { data: { decision: "allow", by: "reviewer", risk: "low", reason: "Fine." } },
  ]);
});

test("reviews keep to the run's limits, and spending those is no way around them", async () => {
  const model = scriptedModel(() => ({ output: { risk: "low" } }));
  const { agent, execute } = reviewed({ model, onError: "allow" }, Array(8).fill("t"), { maxConcurrentCalls: 8 });
  const { failure, usage, state } = await agent.run("go", { usageLimits: { requests: 3 } });
  expect([failure.code, usage.requests, execute.mock.calls.length]).toEqual(["usage_limit_exceeded", 3, 2]);
  expect(results(state).at(-1)).toEqual(["denied", expect.stringContaining("usage_limit_exceeded")]);
});

test("a review that is cancelled is still counted", async () => {
  const model = scriptedModel([{ usage: { inputTokens: 1000 }, hang: true }]);
  const controller = new AbortController();
  const running = reviewed({ model }).agent.run("go", { signal: controller.signal });
  await vi.waitFor(() => expect(model.requests).toHaveLength(1));
  controller.abort();
  expect((await running).usage.records[1]).toMatchObject({ source: "reviewer", inputTokens: 1000 });
});

test("for a shell call it sees the command apart, and the names of variables but never their values", async () => {
  const reviewer = vi.fn(rating("low"));
  const shell = { command: "make", cwd: "app", mount: "work", timeout_seconds: 5, env: { TOKEN: "hunter2" } };
  const { state } = await reviewed({ reviewer }, [["free", { arguments: shell }], ["sh", shell], "t"]).agent.run("go");
  const requests = reviewer.mock.calls.map(([request]) => request);
  expect(requests[0].shell).toEqual({
    command: "make",
    directory: "app",
    mount: "work",
    timing: { timeout_seconds: 5 },
    variableNames: ["TOKEN"],
  });
  expect(JSON.stringify([requests, state.slots])).not.toContain("hunter2");
});

test("it sees a short record of earlier reviews and actions, also from an earlier run", async () => {
  const reviewer = vi.fn(({ arguments: args }) => ({ risk: args.risk }));
  const { state } = await reviewed({ reviewer }, [
    ...Array(20).fill(["free", { big: "x".repeat(999) }]),
    ["t", { risk: "extra_high" }],
  ]).agent.run("go");
  await reviewed({ reviewer }, [["t", { risk: "low" }]]).agent.run("again", { state: viaJson(state) });
  const [{ earlier }] = reviewer.mock.calls.at(-1);
  expect([earlier.length, earlier[0].summary.length, earlier[0].outcome]).toEqual([10, 200, "ok"]);
  expect(earlier.at(-1)).toEqual({
    tool: "t",
    summary: '{"risk":"extra_high"}',
    risk: "extra_high",
    outcome: "denied",
  });
});

test("cancelling during a review stops the reviewer, never allows, and leaves the call to the next run", async () => {
  const controller = new AbortController();
  const model = scriptedModel([() => (controller.abort(), { hang: true }), { output: { risk: "low" } }]);
  const { agent, execute } = reviewed({ model, onError: "allow" });
  const { status, state } = await agent.run("go", { signal: controller.signal });
  expect([status, model.requests[0].signal.aborted, execute.mock.calls]).toEqual(["cancelled", true, []]);
  expect(fateOf(await agent.run({ state }))).toBe("ok");
});

test("approving one policy's flag does not approve another's", async () => {
  const review = (risk) => ({ reviewer: rating(risk), riskThreshold: "medium", onFlagged: "ask" });
  const security = toolPermissions({ id: "security", default: "review", review: review("extra_high") });
  const { agent, answer, execute } = reviewed(review("medium"), ["t"], { capabilities: [security] });
  const first = await agent.run("go");
  const second = await answer(first, { approved: true });
  expect([first, second].map(({ deferred }) => deferred[0].detail.risk)).toEqual(["medium", "extra_high"]);
  expect(execute).not.toHaveBeenCalled();
  expect(fateOf(await answer(second, { approved: true }))).toBe("ok");
});

test("approving a call whose review failed does not approve a flag, and every rating is an event", async () => {
  const reviewer = vi.fn(rating("extra_high")).mockImplementationOnce(broken);
  const { agent, answer } = reviewed({ reviewer, onFlagged: "ask" });
  const { state, deferred } = await answer(await agent.run("go"), { approved: true });
  expect(deferred[0].detail.risk).toBe("extra_high");
  const events = await collect(agent.stream({ state, answers: { [deferred[0].id]: { approved: true } } }));
  expect(events.filter(permissionDecided.is).map(({ data }) => data.by)).toEqual(["reviewer", "approver"]);
});

test("a run that cannot ask does not blame an approver", async () => {
  const { agent } = reviewed({ reviewer: broken });
  const events = await collect(agent.stream("go", { bindings: { deferredTools: false } }));
  expect(events.findLast(permissionDecided.is).data).toMatchObject({ decision: "deny", by: "no-approver" });
});
