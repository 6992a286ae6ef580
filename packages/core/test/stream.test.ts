import { getEventListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { buildAgent } from "@harness/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { calling, collect, hooks, ofType, results, said, scripted, simple, untilAborted } from "./helpers.ts";

afterEach(() => void vi.useRealTimers());

test("events come in order, each with its ids and a rising sequence", async () => {
  const stream = scripted([{ reasoning: "hm", ...calling("t") }, "done"], { tools: [simple("t")] }).agent.stream("go");
  const events = await collect(stream, (event) => expect(stream.result).toBe(event.result));
  expect(events.map((event) => event.type)).toEqual([
    "run_started",
    "model_request_started",
    "reasoning_delta",
    "arguments_delta",
    "model_request_completed",
    "usage",
    "tool_call",
    "tool_result",
    "model_request_started",
    "text_delta",
    "model_request_completed",
    "usage",
    "result",
  ]);
  expect(events).toMatchObject(
    events.map((_, sequence) => ({ threadId: stream.threadId, runId: stream.runId, sequence })),
  );
});

test("a failed request is an event, and then a result", async () => {
  const events = await collect(scripted([{ error: new Error("key=abc") }]).agent.stream("go"));
  expect(events.slice(2)).toMatchObject([
    { type: "model_request_failed", failure: { code: "model_error" } },
    { type: "usage" },
    { result: { status: "failed" } },
  ]);
  expect(JSON.stringify(events)).not.toContain("key=abc");
});

test("nothing happens without iteration", async () => {
  const environment = { enter: vi.fn() };
  const { signal } = new AbortController();
  {
    await using stream = scripted([]).agent.stream("go", { bindings: { environment }, signal });
    stream[Symbol.asyncIterator]();
    await delay(10);
  }
  expect([environment.enter.mock.calls, getEventListeners(signal, "abort")]).toEqual([[], []]);
});

test("a stream has one reader", async () => {
  const stream = scripted(["ok"]).agent.stream("go");
  await collect(stream);
  await expect(collect(stream)).rejects.toMatchObject({ code: "stream_consumed" });
});

test("the result comes after cleanup, with its errors", async () => {
  const log = [];
  const cleaning = hooks((run) => {
    run.defer(async (signal) => log.push(await delay(10, `slow ${signal.aborted}`)));
    run.defer(() => Promise.reject(new Error("leak")));
  });
  const events = await collect(
    scripted(["ok"], { capabilities: [cleaning] }).agent.stream("go"),
    (event) => event.result && log.push("result"),
  );
  expect(log).toEqual(["slow false", "result"]);
  expect(events.at(-1).result).toMatchObject({ output: "ok", cleanupErrors: [{ code: "cleanup_failed" }] });
});

test("a cleanup that hangs is given up on, and the others still run", async () => {
  vi.useFakeTimers();
  const earlier = vi.fn();
  const cleaning = hooks((run) => (run.defer(earlier), run.defer(() => new Promise(() => {}))));
  const cached = hooks({ run: () => ({ status: "completed", output: "ok" }) }, "cached");
  const running = scripted([], { capabilities: [cleaning, cached] }).agent.run("go");
  await vi.advanceTimersByTimeAsync(10_010);
  expect((await running).cleanupErrors).toMatchObject([{ code: "cleanup_timeout" }]);
  expect([earlier.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a slow reader slows the model", async () => {
  let sent = 0;
  let read = 0;
  let lead = 0;
  const request = async ({ emit }) => {
    for (; sent < 5000; sent++) await emit({ type: "text_delta", text: "x" });
    return { parts: [{ type: "text", text: "x" }], usage: {}, ending: "complete" };
  };
  await collect(buildAgent({ model: { apiVersion: 1, provider: "p", id: "m", request } }).stream("go"), async () => {
    lead = Math.max(lead, sent - read++);
    if (read % 500 === 0) await delay(5);
  });
  expect(read).toBeGreaterThan(5000);
  expect(lead).toBeLessThan(300);
});

test("progress that nobody awaits cannot fill memory, and its newest value arrives", async () => {
  const noisy = simple("t", (_, call) => {
    for (let n = 1; n <= 100_000; n++) void call.progress(n);
  });
  const progress = ofType(
    await collect(scripted([calling("t"), "ok"], { tools: [noisy] }).agent.stream("go")),
    "tool_progress",
  );
  expect(progress.length).toBeLessThan(10_010);
  expect(progress.at(-1).data).toBe(100_000);
});

const exits = {
  break: async (stream, when) => {
    for await (const event of stream) if (when(event)) break;
  },
  throw: (stream, when) =>
    expect(collect(stream, (event) => when(event) && Promise.reject(new Error("reader")))).rejects.toThrow("reader"),
  cancel: async (stream, when) => {
    const events = await collect(stream, (event) => when(event) && (stream.cancel(), stream.cancel()));
    expect(ofType(events, "result")).toEqual([events.at(-1)]);
  },
  abort: (stream, when, controller) => collect(stream, (event) => when(event) && controller.abort()),
  dispose: async (given, when) => {
    await using stream = given;
    const reader = stream[Symbol.asyncIterator]();
    while (!when((await reader.next()).value));
  },
};

describe.each(Object.keys(exits))("leaving by %s", (exit) => {
  async function leave(script, when, tools = []) {
    const cleanup = vi.fn();
    const controller = new AbortController();
    const { agent, model } = scripted(script, { tools, capabilities: [hooks((run) => run.defer(cleanup))] });
    const stream = agent.stream("go", { signal: controller.signal });
    await exits[exit](stream, when, controller);
    expect(stream.result.status).toBe("cancelled");
    expect(cleanup).toHaveBeenCalledOnce();
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
    return { result: stream.result, model };
  }

  test("stops the model, and keeps the text, the finished steps and the known usage", async () => {
    const script = [calling("t"), { reasoning: "hm", text: ["a", "b", "c"], usage: { inputTokens: 7 }, hang: true }];
    const { result, model } = await leave(script, (event) => event.text === "c", [simple("t")]);
    expect(model.requests[1].signal.aborted).toBe(true);
    expect(said(result)).toEqual(["user: go", "assistant: t", "tool: ok", "assistant: abc"]);
    expect(result.messages.at(-1).interrupted).toBe(true);
    expect(result.usage).toMatchObject({ requests: 2, inputTokens: 17 });
  });

  test("stops a running tool, whose effect is then unknown", async () => {
    const slow = simple("t", (_, call) => (void call.progress("started"), untilAborted(call)));
    const { result, model } = await leave([calling("t"), "never"], (event) => event.type === "tool_progress", [slow]);
    expect(results(result)).toEqual([["unknown", expect.any(String)]]);
    expect(model.requests).toHaveLength(1);
  });

  test("at a tool_call event keeps the tool from running", async () => {
    const execute = vi.fn();
    await leave([calling("t", "t")], (event) => event.type === "tool_call", [simple("t", execute)]);
    expect(execute).not.toHaveBeenCalled();
  });

  test("at the first event sends no request, and keeps the input", async () => {
    const { result, model } = await leave(["never"], () => true);
    expect([said(result), model.requests]).toEqual([["user: go"], []]);
  });
});

test("a signal that has already aborted starts nothing", async () => {
  const start = vi.fn();
  const result = await scripted([], { capabilities: [hooks(start)] }).agent.run("go", { signal: AbortSignal.abort() });
  expect([result.status, start.mock.calls]).toEqual(["cancelled", []]);
  expect(() => result.outputOrThrow()).toThrow(expect.objectContaining({ code: "run_cancelled" }));
});

test("a cancelled run cleans up even if nobody reads on", async () => {
  const cleaned = Promise.withResolvers();
  const stream = scripted([{ text: Array(5000).fill("x") }], {
    capabilities: [hooks((run) => run.defer(() => cleaned.resolve("clean")))],
  }).agent.stream("go");
  await stream[Symbol.asyncIterator]().next();
  stream.cancel();
  expect(await cleaned.promise).toBe("clean");
});

test("a tool that finishes within its grace keeps its result, and one that never does is unknown", async () => {
  const tools = [
    simple("late", () => delay(50, "sent")),
    simple("deaf", (_, call) => (void call.progress(1), new Promise(() => {}))),
  ];
  const stream = scripted([calling("late", "deaf")], { tools }).agent.stream("go");
  await collect(stream, (event) => event.type === "tool_progress" && stream.cancel());
  expect(results(stream.result)).toEqual([
    ["ok", "sent"],
    ["unknown", expect.any(String)],
  ]);
});

test("a hook that ignores the signal cannot hold the run, and what it acquires later is released", async () => {
  const proceed = Promise.withResolvers();
  const released = Promise.withResolvers();
  const stuck = hooks(async (run) => run.defer(await proceed.promise));
  const result = await scripted([], { capabilities: [stuck] }).agent.run("go", { signal: AbortSignal.timeout(10) });
  expect(result.status).toBe("cancelled");
  proceed.resolve(() => released.resolve("released"));
  expect(await released.promise).toBe("released");
});
