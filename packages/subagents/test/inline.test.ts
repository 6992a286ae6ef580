import { setTimeout as delay } from "node:timers/promises";
import { buildAgent, capability, forkState } from "@harness/core";
import { subagents } from "@harness/subagents";
import { toolPermissions } from "@harness/tool-permissions";
import { answerQuestions, questionsOf, userInteraction } from "@harness/user-interaction";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import {
  calling,
  collect,
  hooks,
  ofType,
  results,
  scripted,
  simple,
  untilAborted,
  viaJson,
} from "../../core/test/helpers.ts";
import { acting, echo, give, heard, kids, latest, outputs, parent, resume } from "./helpers.ts";

describe("delegating", () => {
  test("returns the child's typed output, and its events and usage are attributed", async () => {
    const child = scripted([{ output: { n: 1 }, usage: { inputTokens: 1000 } }], {
      output: z.object({ n: z.number() }),
    }).agent;
    const events = await collect(parent([give()], kids(parent([give()], kids(child)))).stream("go"));
    const { result } = events.at(-1);
    const ends = ofType(events, "child").filter(({ event }) => event.type === "result");
    expect(ends.map(({ path, event }) => [path, event.threadId])).toEqual([
      [["kid-1", "kid-1"], `${result.threadId}/kid-1/kid-1`],
      [["kid-1"], `${result.threadId}/kid-1`],
    ]);
    expect(JSON.parse(JSON.parse(outputs(result)[0])[0][1])).toEqual({
      execution_id: "kid-1",
      subagent: "kid",
      output: { n: 1 },
    });
    expect(result.usage).toMatchObject({
      requests: 2,
      inputTokens: 20,
      tree: { requests: 5, inputTokens: 1040, toolCalls: 2 },
    });
  });

  test("bounds the output", async () => {
    const [[, text]] = latest(await parent([give()], kids(scripted([{ text: ["x".repeat(99_000)] }]).agent)).run("go"));
    expect([text.length < 18_200, JSON.parse(text)]).toMatchObject([true, { execution_id: "kid-1", truncated: true }]);
  });

  test("runs children in parallel, up to a bound, and keeps each one's state", async () => {
    let [active, most] = [0, 0];
    const child = scripted(
      async (request) => ((most = Math.max(most, ++active)), await delay(10), active--, heard(request)),
    ).agent;
    const result = await parent(
      ["a", "b", "c", "d", "e"].map((prompt) => give(prompt)),
      kids(child, {}, { maxParallel: 3 }),
    ).run("go");
    expect([most, outputs(result), Object.keys(result.state.slots).length]).toEqual([3, ["a", "b", "c", "d", "e"], 6]);
  });

  test("cancelling stops the whole tree, and keeps what even a slow child had done", async () => {
    const deaf = simple("deaf", () => new Promise(() => {}));
    const slow = simple("slow", (_, call) => (void call.progress(1), untilAborted(call)));
    const agent = parent([give()], kids(parent([give()], kids(acting(["deaf", "slow"], { tools: [deaf, slow] })))));
    const stream = agent.stream("go");
    for await (const { event } of stream) if (event?.type === "tool_progress") break;
    expect([stream.result.status, stream.result.usage.tree.requests]).toEqual(["cancelled", 3]);
    expect(outputs(await agent.run({ state: viaJson(stream.result.state) }))[0]).toMatch(/unknown.*unknown/);
  });

  test.each([
    [{ children: {} }, "at least one"],
    [{ children: { kid: { description: "d", agent: { model: "m" } } } }, "children.kid.agent"],
    [{ children: { kid: { description: "d", agent: echo(), usageLimits: { request: 1 } } } }, '"request"'],
  ])("a wrong option fails the build (%#)", (options, culprit) => {
    expect(() => subagents(options)).toThrow(culprit);
  });
});

describe("resuming", () => {
  const started = async (...prompts) =>
    viaJson(
      (
        await parent(
          prompts.map((prompt) => give(prompt)),
          kids(echo()),
        ).run("go")
      ).state,
    );

  test("continues exactly that child in a later run, and a fork has a copy of its own", async () => {
    const state = await started("a", "b");
    const again = (given, prompt) =>
      collect(parent([resume("kid-2", prompt)], kids(echo({ systemPrompt: "New." }))).stream("go", { state: given }));
    const fork = forkState(state);
    const [original, forked] = [await again(state, "x"), await again(fork, "y")];
    expect([outputs(original.at(-1).result), outputs(forked.at(-1).result)]).toEqual([["b+x"], ["b+y"]]);
    expect(ofType(forked, "child")[0].event.threadId).toBe(`${fork.threadId}/kid-2`);
  });

  test("one id cannot be resumed twice at once", async () => {
    const result = await parent([resume("kid-1"), resume("kid-1"), resume("kid-9")], kids(echo())).run("go", {
      state: await started("a"),
    });
    expect(latest(result)).toEqual([
      ["ok", expect.stringContaining("a+more")],
      ["error", expect.stringContaining("already at work")],
      ["error", expect.stringContaining(": kid-1.")],
    ]);
  });

  test("a failed child is a tool error, and stays resumable", async () => {
    const child = scripted([{ error: new Error("key=abc") }, heard]).agent;
    const failed = await parent([give()], kids(child)).run("go");
    expect(latest(failed)).toEqual([["error", expect.stringMatching(/model_error.*"kid-1"/)]]);
    expect(JSON.stringify(failed)).not.toContain("key=abc");
    expect(outputs(await parent([resume("kid-1")], kids(child)).run("go", { state: failed.state }))).toEqual([
      "task+more",
    ]);
  });

  const newer = hooks((run) => void run.state({ id: "x", version: 1, schema: z.any() }));
  test.each([
    ["its output", kids(echo({ output: z.string() })), {}],
    ["its version", kids(echo(), { version: 2 }), {}],
    ["its name", subagents({ children: { other: { description: "d", agent: echo() } } }), {}],
    ["a slot", kids(echo({ capabilities: [newer] })), { slots: { x: { version: 2, data: 0 } } }],
    ["its format", kids(echo()), { version: 2 }],
  ])("a change of %s fails that call alone, and loses nothing", async (_, changed, damage) => {
    const state = await started("a");
    Object.assign(state.slots["subagents/kid-1"].data, damage);
    const result = await parent([resume("kid-1")], changed).run("go", { state });
    expect([result.status, latest(result), result.state.slots]).toEqual([
      "completed",
      [["error", expect.stringContaining("cannot be resumed")]],
      state.slots,
    ]);
  });

  test("only the most recently used children are kept", async () => {
    const few = kids(echo(), {}, { maxKept: 2 });
    const { state } = await parent([resume("kid-1"), give()], few).run("go", {
      state: (await parent([give(), give()], few).run("go")).state,
    });
    expect(Object.keys(state.slots).sort()).toEqual(["subagents", "subagents/kid-1", "subagents/kid-3"]);
  });
});

describe("a cut", () => {
  test.each([true, false])("at any point never repeats a child's call (checkpoints: %s)", async (checkpoints) => {
    const pay = vi.fn();
    const agent = parent([give()], kids(acting(["pay"], { tools: [simple("pay", pay)] })));
    const states = [];
    const stream = agent.stream("go", { bindings: checkpoints ? { checkpoint: (state) => states.push(state) } : {} });
    await collect(
      stream,
      (event) => !checkpoints && /tool_call|child/.test(event.type) && states.push(stream.exportState()),
    );
    const fates = [];
    // The first checkpoint is from before the child began, and a later one has replaced it by the time anything runs.
    for (const state of states.slice(checkpoints ? 1 : 0))
      fates.push(results(await agent.run({ state: viaJson(state) }))[0][0]);
    expect([pay.mock.calls.length, fates[0], fates.length > 2]).toEqual([1, checkpoints ? "ok" : "unknown", true]);
  });

  test("a checkpoint that fails keeps the child's call from running", async () => {
    const pay = vi.fn();
    const checkpoint = (state) => (state.slots["subagents/kid-1"] ? Promise.reject(new Error("disk full")) : undefined);
    const result = await parent([give()], kids(acting(["pay"], { tools: [simple("pay", pay)] }))).run("go", {
      bindings: { checkpoint },
    });
    expect([result.failure.code, pay.mock.calls]).toEqual(["checkpoint_failed", []]);
  });
});

describe("limits", () => {
  const endless = (definition = {}) => scripted(() => calling("t"), { tools: [simple("t")], ...definition }).agent;

  test.each([
    [{ requests: 3, toolCalls: 9 }, { requests: 9 }, 3],
    [{ requests: 9 }, { requests: null, totalTokens: 30 }, 2],
    [undefined, { requests: 5000 }, 1000],
  ])("are the strictest of %j and %j, and apart from the parent's", async (own, entry, requests) => {
    const result = await parent([give()], kids(endless({ usageLimits: own }), { usageLimits: entry })).run("go", {
      usageLimits: { requests: 2 },
    });
    expect([result.status, result.usage.tree.requests - 2, latest(result)[0][1]]).toEqual([
      "completed",
      requests,
      expect.stringContaining("usage_limit_exceeded"),
    ]);
  });

  test.each([
    [{ requests: 7 }, "requests", 7 + 2],
    [{ toolCalls: 9 }, "toolCalls", 9 + 2],
  ])("treeLimits %j is one budget over all descendants, however many run at once", async (treeLimits, field, total) => {
    const middle = parent([give(), give()], kids(endless(), {}, { treeLimits: { requests: 500 } }));
    expect((await parent([give(), give()], kids(middle, {}, { treeLimits })).run("go")).usage.tree[field]).toBe(total);
  });

  test("treeLimits covers tokens and cost, and cannot overlook an unknown cost", async () => {
    const priced = endless({ pricing: { scripted: { input: 1000, output: 0 } } });
    for (const [child, treeLimits, requests, code] of [
      [priced, { cost: 0.025 }, 3, "usage_limit_exceeded"],
      [priced, { totalTokens: 60 }, 4, "usage_limit_exceeded"],
      [endless(), { cost: 9 }, 1, "cost_unknown"],
    ]) {
      const result = await parent([give(), give()], kids(child, {}, { treeLimits, maxParallel: 1 })).run("go");
      expect([result.usage.tree.requests - 2, latest(result)[1][1]]).toEqual([requests, expect.stringContaining(code)]);
    }
  });
});

describe("context", () => {
  async function told(context, ...more) {
    const first = await scripted([{ reasoning: "private", text: "Noted." }]).agent.run("Old question.");
    return outputs(
      await parent([give("Do it.")], kids(echo(), { context }), ...more).run("Plan a trip.", { state: first.state }),
    )[0];
  }

  test("is the task alone by default, and with a summary that does not exist", async () => {
    expect([await told(undefined), await told("summary")]).toEqual(["Do it.", "Do it."]);
  });

  test("can hold the parent's task, its summary or its bounded history", async () => {
    expect(await told("parent-task")).toMatch(/\{"parentTask":\["Plan a trip."\]\}Your task:\nDo it.$/);
    expect(
      await told(
        "summary",
        hooks((run) => run.provide("summary", () => "So far.")),
      ),
    ).toContain('{"parentSummary":"So far."}');
    expect(await told("history")).toMatch(/^(?!.*private).*Old question.*Noted.*Plan a trip/s);
    expect(await told({ messages: 2 })).toMatch(/^(?!.*Noted).*Plan a trip/s);
  });

  test("history is cut to its length", async () => {
    const [text] = outputs(
      await parent([give()], kids(echo(), { context: { characters: 1000 } })).run("x".repeat(50_000)),
    );
    expect(text.length).toBeLessThan(1200);
  });
});

describe("bindings", () => {
  async function seen(entry = {}, bindings = {}, ...more) {
    let got;
    const child = echo({ capabilities: [hooks((run) => void (got = run.bindings))] });
    const result = await parent([give()], kids(child, entry), ...more).run("go", { bindings });
    return { got, result };
  }
  const tasks = { list: [] };
  const providing = hooks((run) => run.provide("taskState", tasks), "working-state");

  test("give the child an identity with lineage and the environment, but no feature of the parent's", async () => {
    const close = vi.fn();
    const environment = { enter: vi.fn(() => ({ mounts: [], files: {}, close })) };
    const { got, result } = await seen(
      {},
      {
        environment,
        identity: { user: "u1" },
        web: {},
        capabilities: [{ id: "mcp" }],
        tools: [simple("t")],
        onAsk: () => {},
      },
      providing,
    );
    expect(got.identity).toEqual({
      user: "u1",
      lineage: [
        {
          subagent: "kid",
          parentThreadId: result.threadId,
          parentRunId: result.runId,
          callId: result.messages[2].callId,
        },
      ],
    });
    expect([got.web, got.capabilities, got.tools, got.onAsk, got.taskState, got.deferredTools]).toEqual([
      ...Array(5).fill(undefined),
      false,
    ]);
    expect([environment.enter.mock.calls.length, close.mock.calls.length]).toEqual([1, 1]);
  });

  test("come from a factory, and tasks are shared on request", async () => {
    const { got } = await seen(
      { tasks: "shared", bindings: (base, { bindings }) => ({ ...base, db: bindings.pool }) },
      { pool: "p" },
      providing,
    );
    expect([got.db, got.taskState === tasks]).toEqual(["p", true]);
  });

  const policy = capability({ id: "policy", inherit: true, needs: z.object({ role: z.string() }) });
  test.each([
    { identity: {} },
    { environment: {} },
    { inherited: [] },
    { deferredTools: true },
    { onAsk: () => {} },
    { taskState: {} },
  ])("from a factory cannot replace %j", async (own) => {
    const { got, result } = await seen({ tasks: "shared", bindings: () => own }, { role: "guest" }, providing, policy);
    expect([got, latest(result)]).toEqual([
      undefined,
      [["error", expect.stringContaining(`may not replace ${Object.keys(own)[0]}`)]],
    ]);
  });

  test("every policy above applies to a grandchild", async () => {
    const grandchild = acting(["a", "b", "c", "d"], {
      tools: ["a", "b", "c", "d"].map((name) => simple(name, () => "ran")),
    });
    const denying = (name) => toolPermissions({ rules: { [name]: "deny" } });
    const result = await parent([give()], denying("a"), kids(parent([give()], denying("c"), kids(grandchild)))).run(
      "go",
      { bindings: { capabilities: [denying("b")] } },
    );
    expect(outputs(result)[0].match(/denied|ok/g)).toEqual(["ok", "denied", "denied", "denied", "ok"]);
  });
});

describe("questions", () => {
  function paying(entry = { forwardQuestions: true }) {
    const [pay, mail] = [vi.fn(({ cents }) => `paid ${cents}`), vi.fn()];
    const tools = [
      simple("pay", pay, { permission: "ask", input: z.object({ cents: z.number() }) }),
      simple("mail", mail),
    ];
    return { pay, mail, helpers: kids(acting(["mail", ["pay", { cents: 5 }]], { tools }), entry) };
  }
  const answer = (agent, { state }, answers) => buildAgent(agent.definition).run({ state: viaJson(state), answers });

  test("are refused inside the child by default, and where the parent cannot defer", async () => {
    for (const [entry, bindings] of [
      [{}, { onAsk: () => ({ approved: true }) }],
      [{ forwardQuestions: true }, { deferredTools: false }],
    ]) {
      expect(outputs(await parent([give()], paying(entry).helpers).run("go", { bindings }))[0]).toContain(
        "unavailable",
      );
    }
  });

  test("of two children suspend the root, by call path, and each answer reaches its child after a reload", async () => {
    const { helpers, pay, mail } = paying();
    const agent = parent([give(), give()], helpers);
    const first = await agent.run("go");
    const [a, b] = first.deferred;
    expect(first.deferred).toMatchObject(
      first.messages[1].parts.map(({ id }) => ({ tool: "pay", args: { cents: 5 }, path: [id, expect.any(String)] })),
    );
    const second = await answer(agent, first, { [b.id]: { approved: true, input: { cents: 3 } } });
    expect([second.deferred, outputs(second)]).toEqual([[a], [expect.stringContaining("paid 3")]]);
    const third = await answer(agent, second, { [a.id]: { approved: false, reason: "No." } });
    expect([third.status, outputs(third)]).toEqual(["completed", [expect.stringContaining("Reason: No.")]]);
    expect([pay.mock.calls.map(([, call]) => call.id), mail.mock.calls.length]).toEqual([[b.callId], 2]);
  });

  test("of a grandchild arrive as they are", async () => {
    const questions = [{ question: "Which?" }];
    const forwarding = (agent) => parent([give()], kids(agent, { forwardQuestions: true }));
    const agent = forwarding(
      forwarding(acting([["ask_user_question", { questions }]], { capabilities: [userInteraction()] })),
    );
    const first = await agent.run("go");
    const [entry] = first.deferred;
    expect([questionsOf(entry), entry.path.length]).toEqual([questions, 3]);
    expect(outputs(await answer(agent, first, { [entry.id]: answerQuestions([{ text: "That one." }]) }))[0]).toContain(
      "That one.",
    );
  });

  test("that the child finds wrongly answered stay open", async () => {
    const agent = parent([give()], paying().helpers);
    const first = await agent.run("go");
    const [{ id }] = first.deferred;
    const refused = await answer(agent, first, { [id]: { approved: true, input: { cents: "x" } } });
    expect([refused.failure.code, refused.deferred]).toEqual(["invalid_answer", first.deferred]);
    expect(outputs(await answer(agent, refused, { [id]: { approved: true } }))[0]).toContain("paid 5");
  });

  test("go to the parent's onAsk if it has one", async () => {
    const onAsk = vi.fn(() => ({ approved: true }));
    expect(outputs(await parent([give()], paying().helpers).run("go", { bindings: { onAsk } }))[0]).toContain("paid 5");
    expect(onAsk.mock.calls[0][0].path).toHaveLength(2);
  });

  test("die with a fork, which does not claim that the child did nothing", async () => {
    const { helpers, pay } = paying();
    const fork = forkState((await parent([give()], helpers).run("go")).state);
    const result = await parent([resume("kid-1")], helpers).run("go", {
      state: fork,
      bindings: { deferredTools: false },
    });
    expect([results(result).map(([status]) => status), pay.mock.calls]).toEqual([["unknown", "ok"], []]);
  });
});
