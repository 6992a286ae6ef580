import { forkState, tool } from "@harness/core";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, ofType, results, said, scripted, simple, viaJson } from "./helpers.ts";

const YES = { approved: true };
const NO = { approved: false, reason: "Over budget." };

/** A shop whose model makes some calls and then says "done". Each `resume` is a new agent on a state from JSON. */
function shop(calls, definition = {}, options = {}) {
  const paid = vi.fn(({ amount }, call) => `paid ${amount}${call.bindings.till ?? ""}`);
  const mailed = vi.fn(() => "mailed");
  const input = z.object({ amount: z.number().max(100), currency: z.string().default("EUR") });
  const tools = [simple("pay", paid, { input, permission: "ask", ...options }), simple("mail", mailed)];
  const reply = ({ messages }) => (messages.some(({ role }) => role === "tool") ? "done" : calling(...calls));
  const build = (changes = {}) => scripted(reply, { tools, ...definition, ...changes }).agent;
  const resume = ({ state }, answers, more = {}, changes = {}) =>
    build(changes).run({ state: viaJson(state), answers, ...more });
  return { paid, mailed, build, resume, start: (more = {}) => build().run("go", more) };
}
const pay = (amount) => ["pay", { amount }];
const all = ({ deferred }, answer) => Object.fromEntries(deferred.map(({ id }) => [id, answer]));
const asking = (key = "policy") =>
  hooks({ tool: async (call, next) => (await call.ask({ key, kind: "approval", detail: { key } }), next()) }, key);

describe("approvals", () => {
  test("a call that asks lets its siblings finish, and the run suspends holding nothing open", async () => {
    const cleanup = vi.fn();
    const { start, paid } = shop([pay(5), "mail"], { capabilities: [hooks((run) => run.defer(cleanup))] });
    const result = await start();
    const callId = result.messages[1].parts[0].id;
    expect(result.deferred).toEqual([
      {
        id: expect.any(String),
        callId,
        path: [callId],
        kind: "approval",
        tool: "pay",
        toolId: "pay",
        input: { amount: 5 },
        args: { amount: 5, currency: "EUR" },
      },
    ]);
    expect([result.status, results(result), paid.mock.calls, cleanup.mock.calls.length]).toEqual([
      "suspended",
      [["ok", "mailed"]],
      [],
      1,
    ]);
    expect(() => result.outputOrThrow()).toThrow(expect.objectContaining({ code: "run_suspended" }));
  });

  test("resuming runs the stored call with fresh bindings, before any request, and no sibling again", async () => {
    const { start, resume, paid, mailed } = shop([pay(5), "mail"]);
    const first = await start({ bindings: { till: " at A" } });
    const result = await resume(first, all(first, YES), { bindings: { till: " at B" } });
    expect(said(result).slice(2)).toEqual(["tool: paid 5 at B", "tool: mailed", "assistant: done"]);
    expect(said({ messages: result.newMessages })).toEqual(["tool: paid 5 at B", "assistant: done"]);
    expect([paid.mock.calls[0][1].id, mailed.mock.calls.length, result.usage.requests]).toEqual([
      first.deferred[0].callId,
      1,
      1,
    ]);
  });

  test("answers come in any order or subset, and the model waits for all", async () => {
    const { start, resume } = shop([pay(1), pay(2), pay(3)]);
    let result = await start();
    const [a, b, c] = result.deferred;
    for (const [answers, left] of [
      [{}, [a, b, c]],
      [{ [c.id]: YES }, [a, b]],
      [{ [b.id]: NO }, [a]],
    ]) {
      result = await resume(result, answers);
      expect(result).toMatchObject({ status: "suspended", deferred: left, usage: { requests: 0 } });
    }
    expect(results(await resume(result, { [a.id]: YES }))).toEqual([
      ["ok", "paid 1"],
      ["denied", "The call was denied. Reason: Over budget."],
      ["ok", "paid 3"],
    ]);
  });

  test("an unknown, used or malformed answer is refused, and nothing changes", async () => {
    const { start, resume, paid } = shop([pay(1), pay(2), pay(3)]);
    const first = await start();
    const [used, good, bad] = first.deferred.map(({ id }) => id);
    const second = await resume(first, { [used]: NO });
    const malformed = [
      true,
      {},
      { approved: "yes" },
      { result: 1 },
      { approved: true, args: {} },
      { approved: true, input: { amount: 500 } },
    ];
    for (const wrong of [{ nobody: YES }, { [used]: YES }, ...malformed.map((answer) => ({ [bad]: answer }))]) {
      const result = await resume(second, { [good]: YES, ...wrong });
      expect(result).toMatchObject({ failure: { code: "invalid_answer" }, deferred: second.deferred });
      expect(result.state).toEqual(second.state);
    }
    expect(paid).not.toHaveBeenCalled();
  });

  test.each(["stored", "inline"])("edited arguments (%s) are gated again, and the model is told", async (how) => {
    const seen = [];
    const { start, resume } = shop([pay(5)], {
      capabilities: [hooks({ tool: (call, next) => (seen.push(call.args.amount), next()) })],
    });
    const edit = { approved: true, input: { amount: 7 } };
    let result = await start({ bindings: { onAsk: () => (how === "inline" ? edit : undefined) } });
    if (how === "stored") result = await resume(result, all(result, edit));
    expect(seen).toEqual([5, 7]);
    expect(said(result)[2]).toBe('tool: A person changed this call\'s arguments to: {"amount":7}|paid 7');
    expect(result.messages[1].parts[0].input).toEqual({ amount: 5 });
  });

  test("an approval covers its exact arguments, so an edit asks the earlier approver again", async () => {
    const { start, resume, paid } = shop([pay(5)], { capabilities: [asking("manager")] });
    const manager = await start();
    const own = await resume(manager, all(manager, YES));
    const again = await resume(own, all(own, { approved: true, input: { amount: 99 } }));
    expect([again.deferred, paid.mock.calls]).toMatchObject([
      [{ detail: { key: "manager" }, input: { amount: 99 } }],
      [],
    ]);
    expect(results(await resume(again, all(again, YES)))[0][1]).toContain("paid 99");
  });

  test("the stored question and a denial govern, even when the policy has gone", async () => {
    const { build, resume, paid } = shop([pay(5)], {}, { permission: "allow" });
    const first = await build({ capabilities: [asking()] }).run("go");
    expect((await resume(first, {})).status).toBe("suspended");
    expect(results(await resume(first, all(first, NO)))[0][0]).toBe("denied");
    const cache = hooks({ tool: () => ({ status: "ok", value: "cached" }) });
    expect(results(await resume(first, all(first, NO), {}, { capabilities: [cache] }))[0][0]).toBe("denied");
    expect(paid).not.toHaveBeenCalled();
  });

  test("a fresh deny beats an old yes", async () => {
    const { start, resume } = shop([pay(5)]);
    const first = await start();
    const deny = hooks({ tool: () => ({ status: "denied", message: "Frozen." }) });
    expect(results(await resume(first, all(first, YES), {}, { capabilities: [deny] }))).toEqual([
      ["denied", "Frozen."],
    ]);
  });

  test("an approval does not pass to another tool that has taken the name", async () => {
    const { start, resume } = shop([pay(5)]);
    const first = await start();
    const other = vi.fn();
    const result = await resume(first, all(first, YES), {}, { tools: [simple("pay", other, { id: "other.pay" })] });
    expect([result.failure.code, other.mock.calls]).toEqual(["invalid_answer", []]);
  });

  test.each([
    ["deny", false, "completed", 0],
    ["review", false, "suspended", 0],
    ["ask", true, "completed", 1],
  ])("permission %s, ruled on by a hook: %s", async (permission, ruled, status, runs) => {
    const { start, paid } = shop(
      [pay(5)],
      { capabilities: [hooks({ tool: (call, next) => (ruled && call.allow(), next()) })] },
      { permission },
    );
    expect([(await start()).status, paid.mock.calls.length]).toEqual([status, runs]);
  });

  test("a new message or a fork closes pending calls as not run", async () => {
    const { start, build, resume, paid } = shop([pay(5), "mail"]);
    const first = await start();
    const fork = forkState(first.state);
    for (const result of [
      await build().run("Forget it.", { state: first.state }),
      await build().run({ state: fork }),
    ]) {
      expect(results(result)).toEqual([
        ["denied", expect.stringContaining("Not run")],
        ["ok", "mailed"],
      ]);
    }
    expect((await resume({ state: fork }, all(first, YES))).failure.code).toBe("invalid_answer");
    expect(paid).not.toHaveBeenCalled();
  });

  test("a message that comes with answers follows the answered calls", async () => {
    const { start, build } = shop([pay(1), pay(2)]);
    const { state, deferred } = await start();
    const result = await build().run("Only the first.", { state, answers: { [deferred[0].id]: YES } });
    expect(said(result).slice(2)).toEqual([
      "tool: paid 1",
      expect.stringContaining("Not run"),
      "user: Only the first.",
      "assistant: done",
    ]);
  });
});

describe("without suspending", () => {
  test("onAsk answers inline, also a question from an earlier run", async () => {
    const { start, resume } = shop([pay(1), pay(2)]);
    const bindings = { onAsk: async ({ args }) => ({ approved: args.amount < 2 }) };
    for (const result of [await start({ bindings }), await resume(await start(), {}, { bindings })]) {
      expect(results(result).map(([status]) => status)).toEqual(["ok", "denied"]);
    }
  });

  test.each([
    [() => Promise.reject(new Error("ui down")), "ask_failed"],
    [() => true, "invalid_answer"],
  ])("a broken onAsk fails the run, and the call can still be asked about", async (onAsk, code) => {
    const { start, resume, paid } = shop([pay(1)]);
    const result = await start({ bindings: { onAsk } });
    expect([result.failure.code, paid.mock.calls, (await resume(result, {})).status]).toEqual([code, [], "suspended"]);
  });

  test("deferredTools: false denies inside the loop, whatever handler is set", async () => {
    const onAsk = vi.fn(() => YES);
    const result = await shop([pay(1)]).start({ bindings: { deferredTools: false, onAsk } });
    expect([result.output, results(result), onAsk.mock.calls]).toEqual([
      "done",
      [["denied", expect.stringContaining("unavailable")]],
      [],
    ]);
  });

  test("deferredTools: false leaves out client tools and their guidance", async () => {
    const { agent, model } = scripted(["ok"], {
      tools: [tool({ name: "pick", description: "", input: z.object({}), instructions: "Pick." })],
    });
    await agent.run("go", { bindings: { deferredTools: false } });
    expect(model.requests[0]).toMatchObject({ tools: [], system: [] });
  });

  test("deferredTools: false turns a suspension that reaches the end into a failure", async () => {
    const { start, resume } = shop([pay(1)]);
    expect((await resume(await start(), {}, { bindings: { deferredTools: false } })).failure.code).toBe(
      "deferred_tools_unsupported",
    );
  });
});

describe("client tools", () => {
  const locate = tool({
    name: "locate",
    description: "",
    input: z.object({}),
    output: z.object({ km: z.number().refine((n) => n >= 0) }),
  });

  test.each(["definition", "bindings"])(
    "from the %s get a validated result, or an error, from the host",
    async (source) => {
      const tools = source === "definition" ? [locate] : [];
      const bindings = { tools: source === "bindings" ? [locate] : [] };
      const { start, resume } = shop(["locate", "locate"], { tools });
      const first = await start({ bindings });
      const [a, b] = first.deferred;
      expect(a).toMatchObject({ kind: "result", schema: { required: ["km"] } });
      for (const wrong of [{ result: { km: -1 } }, YES])
        expect((await resume(first, { [a.id]: wrong }, { bindings })).state).toEqual(first.state);
      const result = await resume(first, { [a.id]: { result: { km: 3 } }, [b.id]: { error: "No GPS." } }, { bindings });
      expect(results(result)).toEqual([
        ["ok", '{"km":3}'],
        ["error", "No GPS."],
      ]);
    },
  );
});

describe("asking from inside", () => {
  const confirm = async (_, call) =>
    (await call.ask({ key: "sure", kind: "approval" }).catch(() => ({ approved: "caught" }))).approved;

  test("a retrySafe tool suspends, even if it catches the unwinding, and decides what a no means", async () => {
    const { start, resume } = shop(["t"], { tools: [simple("t", confirm, { retrySafe: true })] });
    const first = await start();
    expect([first.status, results(await resume(first, all(first, NO)))]).toEqual(["suspended", [["ok", "false"]]]);
  });

  test("any other tool needs onAsk, or its call fails", async () => {
    const { start } = shop(["t"], { tools: [simple("t", confirm)] });
    expect(results(await start())).toEqual([["error", expect.stringContaining("cannot pause")]]);
    expect(results(await start({ bindings: { onAsk: () => YES } }))).toEqual([["ok", "true"]]);
  });

  test("a result that passes the stored schema but not the asker's is refused, and can be given again", async () => {
    const schema = z.number().refine((n) => n % 2 === 0);
    const even = simple("t", async (_, call) => (await call.ask({ key: "n", kind: "result", schema })).result, {
      retrySafe: true,
    });
    const { start, resume } = shop(["t"], { tools: [even] });
    const first = await start();
    const refused = await resume(first, all(first, { result: 3 }));
    expect([refused.failure.code, refused.deferred]).toEqual(["invalid_answer", first.deferred]);
    expect(results(await resume(refused, all(first, { result: 4 })))).toEqual([["ok", "4"]]);
  });
});

describe("nested calls", () => {
  function nested(retrySafe) {
    let flipped = false;
    const both = async (_, call) => {
      const sends = [["mail", {}], pay(5)];
      flipped = !flipped;
      // The order differs from one pass to the next, as it may where calls race.
      const outcomes = await Promise.all(
        (flipped ? sends : sends.toReversed()).map(([id, input]) => call.dispatch(id, input)),
      );
      return outcomes.map((outcome) => outcome.value ?? outcome.status).sort((a, b) => a.localeCompare(b));
    };
    return shop(["both"], { capabilities: [{ id: "proxy", tools: [simple("both", both, { retrySafe })] }] });
  }

  test("suspend under a retrySafe parent, by path, and a finished one never runs again", async () => {
    const { start, resume, mailed, paid } = nested(true);
    const first = await start();
    const parent = first.messages[1].parts[0].id;
    expect(first.deferred).toMatchObject([{ tool: "pay", path: [parent, `${parent}.2`] }]);
    const result = await resume(await resume(first, {}), all(first, YES));
    expect(results(result)).toEqual([["ok", '["mailed","paid 5"]']]);
    expect([mailed.mock.calls.length, paid.mock.calls[0][1].id, result.state.calls]).toEqual([1, `${parent}.2`, []]);
  });

  test("that had effects make their closed parent unknown, never not run", async () => {
    const { start, build } = nested(true);
    expect(results(await build().run("Stop.", { state: (await start()).state }))[0][0]).toBe("unknown");
  });

  test("fail alone under any other parent", async () => {
    expect(results(await nested(false).start())).toEqual([["ok", '["error","mailed"]']]);
  });
});

describe("checkpoints", () => {
  test("are awaited after a call is marked started, and after its result is committed", async () => {
    const log = [];
    const checkpoint = async (state) => {
      await new Promise((resolve) => setTimeout(resolve, 5));
      log.push([state.calls.map((call) => call.started), results(state).length]);
    };
    await shop(["t"], { tools: [simple("t", () => void log.push("ran"))] }).start({ bindings: { checkpoint } });
    expect(log).toEqual([[[true], 0], "ran", [[], 1]]);
  });

  test("that fail keep the call from running, and it can still run later", async () => {
    const { start, resume, mailed } = shop(["mail"]);
    const result = await start({ bindings: { checkpoint: () => Promise.reject(new Error("disk full")) } });
    expect([result.failure.code, mailed.mock.calls]).toEqual(["checkpoint_failed", []]);
    expect(results(await resume(result, {}))).toEqual([["ok", "mailed"]]);
  });

  test.each([
    [false, "unknown", 1],
    [true, "ok", 2],
  ])("restore a started call, which runs again only if retrySafe (%s)", async (retrySafe, status, runs) => {
    const saved = [];
    const execute = vi.fn();
    const { start, resume, build } = shop(["t"], { tools: [simple("t", execute, { retrySafe })] });
    await start({ bindings: { checkpoint: (state) => saved.push(state) } });
    expect(results(await resume({ state: saved[0] }, {}))[0][0]).toBe(status);
    expect(results(await build().run("go on", { state: saved[0] }))).toEqual([
      ["unknown", expect.stringContaining("outcome is unknown")],
    ]);
    expect(execute).toHaveBeenCalledTimes(runs);
  });

  test("a state exported at any event never repeats a call that the run went on to make", async () => {
    const { build, resume, mailed } = shop(["mail", "mail"]);
    const stream = build().stream("go");
    const states = [];
    const events = await collect(stream, () => states.push(stream.exportState()));
    const withCalls = states.filter(({ messages }) => messages.length > 1);
    for (const state of withCalls) expect((await resume({ state }, {})).status).toBe("completed");
    expect(withCalls.length).toBeGreaterThan(ofType(events, "tool_call").length);
    expect(mailed).toHaveBeenCalledTimes(2);
  });
});

describe("at most once, and truly told", () => {
  test.each(["flow", "code"])(
    "a hook that retries a retrySafe tool does not repeat what that dispatched (from %s)",
    async (top) => {
      const flow = simple(
        "flow",
        async (_, call) => Promise.reject(new Error((await call.dispatch("mail", {})).status)),
        { retrySafe: true },
      );
      const retry = hooks({ tool: async (call, next) => (call.tool.retrySafe && (await next()), next()) });
      const { start, mailed } = shop([top], {
        capabilities: [retry, { id: "c", tools: [flow, simple("code", (_, call) => call.dispatch("flow", {}))] }],
      });
      await start();
      expect(mailed).toHaveBeenCalledOnce();
    },
  );

  test("a client tool that onAsk is running is of unknown effect after a cut", async () => {
    const { start, resume } = shop(["send"], { tools: [tool({ name: "send", description: "", input: z.object({}) })] });
    const controller = new AbortController();
    const saved = [];
    const onAsk = vi.fn(() => (controller.abort(), Promise.reject(controller.signal.reason)));
    const cancelled = await start({
      signal: controller.signal,
      bindings: { onAsk, checkpoint: (state) => saved.push(state) },
    });
    for (const state of [saved[0], cancelled.state])
      expect(results(await resume({ state }, {}, { bindings: { onAsk } }))[0][0]).toBe("unknown");
    expect(onAsk).toHaveBeenCalledOnce();
    expect((await start({ bindings: { onAsk: () => undefined } })).state.calls[0]).not.toHaveProperty("started");
  });

  test("a run that lacks the tool keeps its question, and refuses an answer that it would lose", async () => {
    const { start, resume } = shop(["send"]);
    const first = await start({ bindings: { tools: [tool({ name: "send", description: "", input: z.object({}) })] } });
    expect((await resume(first, {})).deferred).toEqual(first.deferred);
    expect((await resume(first, {}, { bindings: { deferredTools: false } })).failure.code).toBe(
      "deferred_tools_unsupported",
    );
    expect(await resume(first, all(first, { result: "receipt" }))).toMatchObject({
      failure: { message: expect.stringContaining("no tool") },
      state: first.state,
    });
  });

  test.each([undefined, () => NO])(
    "a hook that asks after the tool has run cannot make it look as if it had not (%#)",
    async (onAsk) => {
      const late = hooks({
        tool: async (call, next) => [await next(), await call.ask({ key: "late", kind: "approval" })][0],
      });
      expect(results(await shop(["mail"], { capabilities: [late] }).start({ bindings: { onAsk } }))[0][1]).toContain(
        "had already run",
      );
    },
  );

  test("finish survives a cut, until there is new input", async () => {
    const saved = [];
    const { start, resume, build } = shop(["end"], { tools: [simple("end", (_, { run }) => run.finish("over"))] });
    const { state } = await start({ bindings: { checkpoint: (checkpoint) => saved.push(checkpoint) } });
    for (const cut of [saved[1], state])
      expect(await resume({ state: cut }, {})).toMatchObject({ output: "over", usage: { requests: 0 } });
    expect((await build().run("More.", { state })).output).toBe("done");
  });

  test("a tool that returns a nested failure does not show the model its cause", async () => {
    const error = Object.assign(new Error("401"), { config: { key: "hunter2" } });
    const tools = [
      simple("api", () => Promise.reject(error)),
      simple("t", async (_, call) => ((outcome) => [outcome, outcome.cause === error])(await call.dispatch("api", {}))),
    ];
    expect(results(await shop(["t"], { tools }).start())).toEqual([
      ["ok", '[{"status":"error","message":"Tool \\"api\\" failed with an internal error."},true]'],
    ]);
  });

  test("checkpoints share the nested calls that have finished", async () => {
    const saved = [];
    const twice = async (_, call) => [await call.dispatch("mail", {}), await call.dispatch("mail", {})];
    await shop(["t"], { capabilities: [{ id: "c", tools: [simple("t", twice, { retrySafe: true })] }] }).start({
      bindings: { checkpoint: (state) => saved.push(state) },
    });
    expect(saved[4].calls[0].nested[0]).toBe(saved[2].calls[0].nested[0]);
  });
});
