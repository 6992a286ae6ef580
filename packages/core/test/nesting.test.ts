import { ToolError, toolResult } from "@harness/core";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, ofType, results, scripted, simple, untilAborted, viaJson } from "./helpers.ts";

const once =
  (...calls) =>
  ({ messages }) =>
    messages.some(({ role }) => role === "tool") ? "done" : calling(...calls);
const approving = ({ state, deferred }) => ({
  state: viaJson(state),
  answers: Object.fromEntries(deferred.map(({ id }) => [id, { approved: true }])),
});

describe("a relay", () => {
  const relay = simple("relay", ({ to }, call) => call.dispatch(to, {}), { relay: true, retrySafe: true });

  test("has the outcome, the marks and the size limit of the call that it passes on, which alone is counted", async () => {
    const error = new Error("down");
    const tools = [
      relay,
      simple("long", () => toolResult("x".repeat(900), { meta: { seen: true } }), { maxResultLength: 500 }),
      simple("broken", () => Promise.reject(error)),
    ];
    const script = once(["relay", { to: "long" }], ["relay", { to: "broken" }]);
    const events = await collect(scripted(script, { tools }).agent.stream("go"));
    const { messages, usage } = events.at(-1).result;
    expect([messages[2].meta, messages[2].parts[0].text.length <= 500, usage.toolCalls]).toEqual([
      { seen: true },
      true,
      2,
    ]);
    const failed = ofType(events, "tool_result").find(({ tool, status }) => tool === "relay" && status === "error");
    expect(failed.cause).toBe(error);
  });

  test("that is denied on resume reports what its call had already done", async () => {
    const saved = [];
    const send = vi.fn(() => "sent");
    const definition = { tools: [relay, simple("send", send)] };
    const script = once(["relay", { to: "send" }]);
    await scripted(script, definition).agent.run("go", { bindings: { checkpoint: (state) => saved.push(state) } });
    const capabilities = [hooks({ tool: () => ({ status: "denied", message: "No." }) })];
    const told = async (state) =>
      results(await scripted(script, { ...definition, capabilities }).agent.run({ state }))[0];
    expect([await told(saved[1]), await told(saved[2]), send.mock.calls.length]).toEqual([
      ["unknown", expect.any(String)],
      ["ok", "sent"],
      1,
    ]);
  });
});

test.each([
  [true, "withdrawn"],
  [false, "done"],
])("withdrawing a started call aborts it only if it is readOnly (%s)", async (readOnly, outcome) => {
  const withdraw = new AbortController();
  const inner = (_, call) => {
    const aborted = readOnly && untilAborted(call);
    withdraw.abort();
    return aborted || (call.signal.aborted ? "aborted" : "done");
  };
  const outer = (_, call) =>
    call.dispatch("inner", {}, { withdraw: withdraw.signal }).then(
      ({ value }) => value,
      () => "withdrawn",
    );
  const tools = [simple("outer", outer), simple("inner", inner, { readOnly })];
  expect(results(await scripted(once("outer"), { tools }).agent.run("go"))).toEqual([["ok", outcome]]);
});

test("a call cannot dispatch after it has ended", async () => {
  const calls = [];
  await scripted(once("t"), { tools: [simple("t", (_, call) => void calls.push(call))] }).agent.run("go");
  await expect(calls[0].dispatch("t", {})).rejects.toMatchObject({ code: "run_not_active" });
});

describe("a child's questions", () => {
  function family(retrySafe) {
    const pay = vi.fn(() => "paid");
    const child = scripted(once(["pay", { n: 1 }]), { tools: [simple("pay", pay, { permission: "ask" })] }).agent;
    let waiting;
    const delegate = async (_, call) => {
      waiting ??= await child.run("task");
      return (await child.run({ state: waiting.state, answers: call.forward(waiting.deferred) })).output;
    };
    return { pay, agent: scripted(once("delegate"), { tools: [simple("delegate", delegate, { retrySafe })] }).agent };
  }

  test("suspend the parent under the whole path, and their answers come back", async () => {
    const { agent, pay } = family(true);
    const first = await agent.run("go");
    const [question] = first.deferred;
    expect(question).toMatchObject({ tool: "pay", input: { n: 1 }, path: [first.state.calls[0].id, question.callId] });
    expect(results(await agent.run(approving(first)))).toEqual([["ok", "done"]]);
    expect(pay.mock.calls.map(([, { id }]) => id)).toEqual([question.callId]);
  });

  test("fail a call that is not retrySafe", async () => {
    const { agent, pay } = family(false);
    expect([results(await agent.run("go")), pay.mock.calls]).toEqual([
      [["error", expect.stringContaining("cannot pause")]],
      [],
    ]);
  });
});

test("an edit that comes after the tool has begun stops the call, and says that it ran", async () => {
  const tools = [simple("t", (_, call) => call.ask({ key: "sure", kind: "approval" }))];
  const bindings = { onAsk: () => ({ approved: true, input: { n: 2 } }) };
  expect(results(await scripted(once("t"), { tools }).agent.run("go", { bindings }))).toEqual([
    ["error", expect.stringMatching(/too late.*already run/)],
  ]);
});

test("a hook sees whether a call has started, and what has been answered, without asking", async () => {
  const seen = [];
  const watching = hooks({
    async tool(call, next) {
      const before = [call.started, call.answered("policy")?.by];
      await call.ask({ key: "policy", kind: "approval" });
      const outcome = await next();
      seen.push([...before, call.started, call.maxResultLength]);
      return outcome;
    },
  });
  const { agent } = scripted(once("t"), { tools: [simple("t")], capabilities: [watching] });
  const { state, deferred } = await agent.run("go");
  await agent.run({ state, answers: { [deferred[0].id]: { approved: true, by: "ops" } } });
  expect(seen).toEqual([[false, "ops", true, 20_000]]);
});

test("a hook cannot suspend by returning pending, since nothing could answer", async () => {
  const capabilities = [hooks({ tool: () => ({ status: "pending" }) })];
  const { failure } = await scripted(once("t"), { tools: [simple("t")], capabilities }).agent.run("go");
  expect(failure).toMatchObject({ code: "capability_failed", message: expect.stringContaining("call.ask") });
});

test("a tool can say that its effect is unknown", async () => {
  const tools = [simple("t", () => Promise.reject(new ToolError("No reply.", { status: "unknown" })))];
  expect(results(await scripted(once("t"), { tools }).agent.run("go"))).toEqual([["unknown", "No reply."]]);
});

test("exclusive holds only at the top level, so nested calls run together under an exclusive parent", async () => {
  const both = Promise.withResolvers();
  let arrived = 0;
  const inner = simple("inner", () => (++arrived === 2 && both.resolve("met"), both.promise), { exclusive: true });
  const outer = async (_, call) =>
    (await Promise.all([1, 2].map((n) => call.dispatch("inner", { n })))).map(({ value }) => value);
  const tools = [inner, simple("outer", outer, { exclusive: true })];
  expect(results(await scripted(once("outer"), { tools }).agent.run("go"))).toEqual([["ok", '["met","met"]']]);
});

test("a transform applies once, also to a call that waited in a saved state", async () => {
  const input = z.object({ n: z.number().transform((n) => n + 1) });
  const { agent } = scripted(once(["t", { n: 1 }]), {
    tools: [simple("t", ({ n }) => n, { input, permission: "ask" })],
  });
  const first = await agent.run("go");
  expect([first.deferred[0].args, results(await agent.run(approving(first)))]).toEqual([{ n: 2 }, [["ok", "2"]]]);
});
