import { setTimeout as delay } from "node:timers/promises";
import { capability, capabilityEvent, ToolError } from "@harness/core";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, ofType, results, said, scripted, simple, untilAborted, viaJson } from "./helpers.ts";

test("hooks nest as first, unmarked, last, and within a group as inherited, per-run, the definition's", async () => {
  const log = [];
  const noting = (name, options = {}, id = name) =>
    hooks({ model: (request, next) => (log.push(name), next(request)) }, id, options);
  const capabilities = [
    noting("last", { order: "last" }),
    noting("own", { capabilities: [noting("brought")] }, "policy"),
    noting("first", { order: "first" }),
  ];
  const bindings = { capabilities: [noting("per-run", {}, "policy")], inherited: [noting("inherited", {}, "policy")] };
  await scripted(["ok"], { capabilities }).agent.run("go", { bindings });
  expect(log).toEqual(["first", "inherited", "per-run", "own", "brought", "last"]);
});

test.each(["start", "run", "input", "tools", "model", "tool"])(
  "a throw in %s fails the run, names the capability and hides the message",
  async (name) => {
    const error = new Error("token=abc123");
    const fail = () => Promise.reject(error);
    const capabilities = [
      hooks({ model: (_, next) => next(), tool: (_, next) => next() }, "innocent"),
      hooks(name === "start" ? fail : { [name]: fail }, "broken"),
    ];
    const result = await scripted([calling("t")], { tools: [simple("t")], capabilities }).agent.run("go");
    expect(result.failure).toEqual({ code: "capability_failed", message: expect.stringContaining('"broken"') });
    expect(result.failure.cause).toBe(error);
    expect(JSON.stringify(result)).not.toContain("abc123");
  },
);

test("a hook that forgets to return is named", async () => {
  const result = await scripted(["ok"], {
    capabilities: [
      hooks(
        {
          model: async (_, next) => {
            await next();
          },
        },
        "lossy",
      ),
    ],
  }).agent.run("go");
  expect(result.failure.message).toMatch(/"lossy" returned nothing/);
});

describe("bindings", () => {
  const needs = z.object({ db: z.custom(), region: z.string().default("eu") });

  test.each([{}, { db: undefined }])("a missing one fails by name before any request (%j)", async (bindings) => {
    for (const [definition, owner] of [
      [{ tools: [simple("t", undefined, { needs })] }, 'Tool "t"'],
      [{ capabilities: [capability({ id: "c", needs })] }, 'Capability "c"'],
      [{ capabilities: [hooks({ tools: () => [simple("found", undefined, { needs })] })] }, 'Tool "found"'],
    ]) {
      const result = await scripted([], definition).agent.run("go", { bindings });
      expect(result).toMatchObject({
        failure: { code: "missing_binding", message: expect.stringMatching(new RegExp(`${owner as string}.*db`)) },
        usage: { requests: 0 },
      });
    }
  });

  test("reach their owner with its defaults, and never the state", async () => {
    const db = { password: "hunter2" };
    const seen = [];
    const { agent } = scripted([calling("t"), "ok"], {
      tools: [simple("t", (_, call) => void seen.push(call.bindings), { needs })],
      capabilities: [capability({ id: "c", needs, start: (run) => void seen.push(run.bindings) })],
    });
    const result = await agent.run("go", { bindings: { db } });
    expect(seen.map((bindings) => [bindings.db === db, bindings.region])).toEqual([
      [true, "eu"],
      [true, "eu"],
    ]);
    expect(JSON.stringify(result)).not.toContain("hunter2");
  });

  test("add tools and capabilities for one run only", async () => {
    const { agent, model } = scripted(() => "ok", { tools: [simple("own")] });
    await agent.run("go", {
      bindings: { tools: [simple("a")], capabilities: [capability({ id: "c", tools: [simple("b")] })] },
    });
    await agent.run("go");
    expect(model.requests.map(({ tools }) => tools.map(({ name }) => name))).toEqual([["own", "b", "a"], ["own"]]);
    expect((await agent.run("go", { bindings: { tools: [simple("own")] } })).failure.code).toBe("duplicate_tool");
  });
});

describe("codecs", () => {
  const counter = (codec = {}) =>
    hooks((run) => {
      const slot = run.state({ id: "counter", version: 2, schema: z.object({ n: z.number() }), ...codec });
      slot.set({ n: (slot.get()?.n ?? 0) + 1 });
    });
  const stateWith = async (slots) => ({ ...(await scripted(["ok"]).agent.run("hi")).state, slots });
  const runOn = (state, item) => scripted(["ok"], { capabilities: [item] }).agent.run("go", { state });

  test("keep a slot across runs, and slots that nobody claims", async () => {
    const other = { version: 9, data: ["kept"] };
    const first = await runOn(await stateWith({ other }), counter());
    expect((await runOn(viaJson(first.state), counter())).state.slots).toEqual({
      other,
      counter: { version: 2, data: { n: 2 } },
    });
  });

  test("migrate an older slot", async () => {
    const result = await runOn(
      await stateWith({ counter: { version: 1, data: 7 } }),
      counter({ migrate: (n) => ({ n }) }),
    );
    expect(result.state.slots.counter).toEqual({ version: 2, data: { n: 8 } });
  });

  test.each([
    [3, {}],
    [1, {}],
    [1, { migrate: () => "wrong shape" }],
  ])("refuse version %s before any request, and leave the state as it was", async (version, codec) => {
    const state = await stateWith({ counter: { version, data: { n: 1 } } });
    const result = await runOn(state, counter(codec));
    expect(result).toMatchObject({ failure: { code: "capability_state_version_unsupported" }, usage: { requests: 0 } });
    expect(result.state).toEqual(state);
  });

  test.each([new Date(), new Map(), Number.NaN, () => {}])(
    "refuse to store what JSON would alter (%s)",
    async (value) => {
      const result = await runOn(
        undefined,
        hooks((run) => run.state({ id: "x", version: 1, schema: z.any() }).set({ value })),
      );
      expect(result.failure.code).toBe("capability_state_invalid");
    },
  );
});

test("capability events are typed, and none can pass for core's", async () => {
  const saved = capabilityEvent({ id: "notes", name: "saved", schema: z.object({ n: z.number() }) });
  const events = await collect(
    scripted(["ok"], { capabilities: [hooks((run) => run.emit({ ...saved({ n: 1 }), sequence: 99 }))] }).agent.stream(
      "go",
    ),
  );
  expect(events.filter((event) => saved.is(event))).toMatchObject([
    { id: "notes", name: "saved", data: { n: 1 }, sequence: 1 },
  ]);
  const forged = await scripted([], {
    capabilities: [hooks((run) => run.emit({ type: "text_delta", text: "x" }))],
  }).agent.run("go");
  expect(forged.failure.code).toBe("invalid_event");
});

test("capabilities share values by key", async () => {
  const capabilities = [
    hooks((run) => run.provide("summary", "short"), "a"),
    hooks((run) => run.finish(run.get("summary")), "b"),
  ];
  expect((await scripted([], { capabilities }).agent.run("go")).output).toBe("short");
});

describe("the run hook", () => {
  const output = z.object({ n: z.number().transform((n) => n + 1) });
  const around = (run, script = [{ output: { n: 1 } }]) =>
    scripted(script, { output, capabilities: [hooks({ run })] }).agent.run("go");

  test("passes a result on without transforming it again", async () => {
    expect((await around((next) => next())).output).toEqual({ n: 2 });
  });

  test("can skip the loop, or replace a failure", async () => {
    expect(await around(() => ({ status: "completed", output: { n: 5 } }))).toMatchObject({
      output: { n: 6 },
      usage: { requests: 0 },
    });
    const rescue = async (next) => ({ ...(await next()), status: "completed", output: { n: 0 } });
    const result = await around(rescue, [{ error: new Error("down") }]);
    expect([result.outputOrThrow(), result.failure]).toEqual([{ n: 1 }, undefined]);
  });

  test("has its result validated again, replaced or changed in place", async () => {
    const replace = async (next) => ({ ...(await next()), output: { n: "x" } });
    const mutate = async (next) => {
      const result = await next();
      result.output.n = "x";
      return result;
    };
    for (const hook of [replace, mutate]) expect((await around(hook)).failure.code).toBe("invalid_output");
    expect((await around(() => ({ status: "suspended" }))).failure.code).toBe("capability_failed");
  });

  test("runs the loop at most once", async () => {
    const result = await around(async (next) => (await next(), next()));
    expect(result).toMatchObject({ failure: { message: expect.stringContaining("twice") }, usage: { requests: 1 } });
  });

  test("does not leave the loop running when it returns early", async () => {
    const { agent, model } = scripted([{ hang: true }], {
      capabilities: [
        hooks({ run: (next) => Promise.race([next(), delay(20, { status: "completed", output: "too slow" })]) }),
      ],
    });
    expect((await agent.run("go")).output).toBe("too slow");
    expect(model.requests[0].signal.aborted).toBe(true);
  });
});

describe("the tool hook", () => {
  const withHook = (hook, execute, options = {}) =>
    collect(
      scripted([calling("t"), "ok"], {
        tools: [simple("t", execute, options)],
        capabilities: [hooks({ tool: hook })],
      }).agent.stream("go"),
    );

  test("changes a result before it is shown or stored", async () => {
    const events = await withHook(
      async (call, next) => ({ ...(await next(call)), value: "***" }),
      () => "secret",
    );
    expect(JSON.stringify(events)).not.toContain("secret");
  });

  test("that throws after the tool ran keeps the result out, and marks the call unknown", async () => {
    const events = await withHook(
      async (_, next) => Promise.reject(new Error(String(await next()))),
      () => "secret",
    );
    expect(JSON.stringify(events)).not.toContain("secret");
    expect(results(events.at(-1).result)).toEqual([["unknown", expect.any(String)]]);
  });

  test("gets the same call object as the tool, and cannot swap it", async () => {
    const seen = [];
    await withHook(
      (call, next) => (seen.push(call), next()),
      (_, call) => void seen.push(call),
    );
    expect(seen[0]).toBe(seen[1]);
    const events = await withHook((call, next) => next({ ...call, args: { amount: 500 } }), undefined);
    expect(events.at(-1).result.failure.message).toContain("cannot change a call");
  });

  test.each([
    [false, 1],
    [true, 2],
  ])("repeats a call only if it is retrySafe (%s)", async (retrySafe, times) => {
    const execute = vi.fn();
    await withHook(async (_, next) => (await next(), next()), execute, { retrySafe });
    expect(execute).toHaveBeenCalledTimes(times);
  });
});

describe("dispatch", () => {
  const inner = simple("inner", ({ n }) => ({ big: "x".repeat(n) }), {
    id: "lib.inner",
    hidden: true,
    input: z.object({ n: z.number() }),
  });

  test("passes the same validation, hooks, limits and events, and gives the whole value", async () => {
    const gated = [];
    const outer = simple("outer", async (_, call) => {
      const outcomes = [
        await call.dispatch("lib.inner", { n: 50_000 }),
        await call.dispatch("lib.inner", {}),
        await call.dispatch("nope", {}),
      ];
      return [outcomes[0].value.big.length, ...outcomes.map(({ status }) => status)];
    });
    const gate = hooks({ tool: (call, next) => (gated.push([call.tool.id, call.parent?.tool.id]), next()) });
    const events = await collect(
      scripted([calling("outer"), "ok"], { tools: [outer, inner], capabilities: [gate] }).agent.stream("go"),
    );
    const { result } = events.at(-1);
    const [top, ...nested] = ofType(events, "tool_call");
    expect(results(result)).toEqual([["ok", '[50000,"ok","error","error"]']]);
    expect(gated).toEqual([
      ["outer", undefined],
      ["lib.inner", "outer"],
    ]);
    expect(nested.map(({ callId, parentId }) => [callId, parentId])).toEqual(
      [1, 2].map((n) => [`${top.callId}.${n}`, top.callId]),
    );
    expect(result.usage.toolCalls).toBe(2);
  });

  test("fails the run when a hook throws, even if the caller catches everything", async () => {
    const outer = simple("outer", (_, call) => call.dispatch("lib.inner", { n: 1 }).catch(() => "swallowed"));
    const gate = hooks({ tool: (call, next) => (call.parent ? Promise.reject(new Error("policy down")) : next()) });
    const result = await scripted([calling("outer"), "ok"], { tools: [outer, inner], capabilities: [gate] }).agent.run(
      "go",
    );
    expect(result.failure.code).toBe("capability_failed");
  });

  test("is bounded in depth", async () => {
    const result = await scripted([calling("again"), "ok"], {
      tools: [simple("again", (_, call) => call.dispatch("again", {}))],
    }).agent.run("go");
    expect(result).toMatchObject({ output: "ok", usage: { toolCalls: 16 } });
  });
});

describe("history", () => {
  test("can be replaced from inside a call, whose step stays, and newMessages still has everything", async () => {
    const handoff = simple("handoff", (_, { run }) => {
      run.history = [{ role: "user", at: new Date().toISOString(), parts: [{ type: "text", text: "summary" }] }];
    });
    const events = await collect(scripted([calling("handoff"), "ok"], { tools: [handoff] }).agent.stream("long story"));
    const { result } = events.at(-1);
    expect(said(result)).toEqual(["user: summary", "assistant: handoff", "tool: ", "assistant: ok"]);
    expect(said({ messages: result.newMessages })).toEqual([
      "user: long story",
      "assistant: handoff",
      "tool: ",
      "assistant: ok",
    ]);
    expect(ofType(events, "prompt_rewritten")).toMatchObject([{ reason: "history" }]);
  });
});

describe("the environment", () => {
  test("is empty by default", async () => {
    const read = simple("read", (_, { run }) => run.environment.files.read("a.txt"));
    const stream = scripted([calling("read"), "ok"], { tools: [read] }).agent.stream("go");
    await collect(stream);
    expect(results(stream.result)).toEqual([["error", expect.stringContaining("no files")]]);
    expect([
      stream.run.environment.mounts,
      stream.run.environment.shell,
      await stream.run.environment.files.stat("a"),
    ]).toEqual([[], undefined, undefined]);
  });

  test("is entered first and closed last, after a failed start too", async () => {
    const log = [];
    const environment = {
      enter: () => (log.push("enter"), { mounts: [], files: {}, close: () => void log.push("close") }),
    };
    const capabilities = [
      hooks((run) => run.defer(() => log.push("undo a")), "a"),
      hooks((run) => (run.defer(() => log.push("undo b")), Promise.reject(new Error("no"))), "b"),
    ];
    await scripted([], { capabilities }).agent.run("go", { bindings: { environment } });
    expect(log).toEqual(["enter", "undo b", "undo a", "close"]);
  });
});

describe("children", () => {
  const delegate = (child) =>
    simple("delegate", async (_, { run, signal, id }) => {
      const stream = child.stream("task", { bindings: run.childBindings(), signal });
      for await (const event of stream) await run.emit({ type: "child", path: [id], event });
      run.addUsage(stream.result.usage);
      return stream.result.outputOrThrow();
    });

  test("count in the tree, once each, and never as the parent's own", async () => {
    const child = scripted(() => ({ text: "child", usage: { inputTokens: 1000 } })).agent;
    const script = [
      { ...calling("delegate", "delegate"), usage: { inputTokens: 60 } },
      { text: "parent", usage: { inputTokens: 40 } },
    ];
    const events = await collect(scripted(script, { tools: [delegate(child)] }).agent.stream("go"));
    expect(events.at(-1).result.usage).toMatchObject({
      inputTokens: 100,
      requests: 2,
      tree: { inputTokens: 2100, requests: 4 },
    });
    expect(ofType(events, "text_delta").map((event) => event.text)).toEqual(["parent"]);
    expect(ofType(events, "result")).toHaveLength(1);
  });

  test("borrow the environment, and inherit a policy with what it needs and nothing else", async () => {
    const close = vi.fn();
    const environment = { enter: vi.fn(() => ({ mounts: [], files: {}, close })) };
    const policy = capability({
      id: "policy",
      inherit: true,
      needs: z.object({ banned: z.string() }),
      start: (run) => ({
        tool: (call, next) => (call.tool.name === run.bindings.banned ? { status: "denied", message: "No." } : next()),
      }),
    });
    const look = simple("look", (_, { bindings }) => bindings.other ?? "nothing");
    const child = scripted([calling("rm", "look"), (request) => results(request).flat().join()], {
      tools: [simple("rm"), look],
    }).agent;
    const { agent } = scripted([calling("delegate"), "ok"], { tools: [delegate(child)], capabilities: [policy] });
    const result = await agent.run("go", { bindings: { environment, banned: "rm", other: "private" } });
    expect(results(result)).toEqual([["ok", "denied,No.,ok,nothing"]]);
    expect([environment.enter.mock.calls.length, close.mock.calls.length]).toEqual([1, 1]);
  });

  test("stop when the parent's reader leaves", async () => {
    const started = Promise.withResolvers();
    const slow = simple(
      "slow",
      (_, call) => (started.resolve(call.signal), void call.progress("working"), untilAborted(call)),
    );
    const { agent: child, model } = scripted([calling("slow"), "never"], { tools: [slow] });
    for await (const event of scripted([calling("delegate")], { tools: [delegate(child)] }).agent.stream("go")) {
      if (event.event?.type === "tool_progress") break;
    }
    expect((await started.promise).aborted).toBe(true);
    expect(model.requests).toHaveLength(1);
  });
});

test("errors and results from a second copy of core are recognised", async () => {
  vi.resetModules();
  const copy = await import("@harness/core");
  expect(copy.ToolError).not.toBe(ToolError);
  const define = (name, execute) => copy.tool({ name, description: "", input: z.object({}), execute });
  const tools = [
    define("a", () => Promise.reject(new copy.ToolError("readable"))),
    define("b", () => copy.toolResult("value", { meta: {} })),
  ];
  const result = await scripted([calling("a", "b"), { error: new copy.ModelError("overflow", "full") }], {
    tools,
  }).agent.run("go");
  expect(results(result)).toEqual([
    ["error", "readable"],
    ["ok", "value"],
  ]);
  expect(result.failure.code).toBe("context_overflow");
});
