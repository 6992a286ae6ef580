import { ModelError, recovery, recoveryRetrying } from "@harness/core";
import { afterEach, expect, test, vi } from "vitest";
import * as z from "zod";
import { overHttp, PROTOCOLS } from "../../../provider-kit/test/helpers.ts";
import { calling, collect, hooks, ofType, said, scripted, simple } from "../helpers.ts";

afterEach(() => void vi.useRealTimers());

const fast = { initialDelay: 0 };
const cut = (text = "", details = {}) => ({ text, error: new ModelError("transient", "Cut.", details) });

test("it is off by default", async () => {
  expect((await scripted([cut("a"), "b"]).agent.run("go")).failure.code).toBe("model_unavailable");
});

test.each(PROTOCOLS)("over %s it continues from the text shown, and drops what was unfinished", async (protocol) => {
  const script = [
    { reasoning: "hm", text: "One, ", ...calling(["t", { a: "x".repeat(99) }]), fault: { type: "drop", after: 4 } },
    { text: ["two, ", "lost"], fault: { type: "error", after: 1 } },
    "three.",
  ];
  const { agent, provider } = await overHttp(protocol, script, {
    recovery: fast,
    tools: [simple("t")],
    selfHealing: false,
  });
  const events = await collect(agent.stream("Count."));
  const { result } = events.at(-1);
  expect([
    result.output,
    ofType(events, "text_delta")
      .map(({ text }) => text)
      .join(""),
    result.usage.toolCalls,
  ]).toEqual(["One, two, three.", result.output, 0]);
  const note = expect.stringContaining("Continue exactly");
  expect(provider.requests[2].conversation.map(({ text }) => text)).toEqual(["Count.", "One, ", note, "two, ", note]);
  expect(provider.requests[2].text.startsWith(provider.requests[1].text.slice(0, -2))).toBe(true);
});

test("what an outer hook added to the request is kept", async () => {
  const extra = { role: "user", at: "", parts: [{ type: "text", text: "extra" }] };
  const capabilities = [
    hooks({ model: (request, next) => next({ ...request, messages: [extra, ...request.messages] }) }),
  ];
  const { agent, model } = scripted([cut("a"), "b"], { recovery: fast, capabilities });
  await agent.run("go");
  expect(said(model.requests[1]).slice(0, 3)).toEqual(["user: extra", "user: go", "assistant: a"]);
});

test("a structured answer is asked for whole", async () => {
  const { agent, model } = scripted([cut('{"n'), '{"n":1}'], { recovery: fast, output: z.object({ n: z.number() }) });
  expect([(await agent.run("go")).output, said(model.requests[1]).at(-1)]).toEqual([
    { n: 1 },
    expect.stringContaining("whole answer"),
  ]);
});

test("it makes five attempts in a row, with jittered waits that double from 1 s and stop at 30 s", async () => {
  const waitsWith = async (option) => {
    const running = collect(scripted(() => cut("x"), { recovery: option }).agent.stream("go"));
    await vi.runAllTimersAsync();
    return (await running).filter((event) => recoveryRetrying.is(event)).map(({ data }) => data.delay);
  };
  vi.useFakeTimers();
  const waits = await waitsWith(true);
  expect(waits.map((wait, i) => wait >= 1000 * 2 ** i && wait <= 1250 * 2 ** i)).toEqual([true, true, true, true]);
  expect((await waitsWith({ maxAttempts: 8 })).slice(5)).toEqual([30_000, 30_000]);
});

test("only a complete main response resets the count", async () => {
  const definition = { recovery: { ...fast, maxAttempts: 2 }, tools: [simple("t")] };
  expect((await scripted([cut(), calling("t"), cut(), "ok"], definition).agent.run("go")).output).toBe("ok");
  const summary = hooks({
    model: async (request, next) => (await next({ ...request, purpose: "compaction" }), next()),
  });
  expect(
    (await scripted([cut(), "summary", cut(), "ok"], { ...definition, capabilities: [summary] }).agent.run("go"))
      .status,
  ).toBe("failed");
});

test.each([
  new ModelError("permanent", "No."),
  new ModelError("overflow", "Full."),
  new Error("?"),
  new ModelError("transient", "Later.", { retryAfter: 3_600_000 }),
])("it stops at once on %s", async (error) => {
  expect(await scripted([{ error }, "ok"], { recovery: fast }).agent.run("go")).toMatchObject({
    status: "failed",
    usage: { requests: 1 },
  });
});

test("cancelling cuts its wait short, and keeps the text", async () => {
  const stream = scripted([cut("a")], { recovery: { initialDelay: 30_000 } }).agent.stream("go");
  await collect(stream, (event) => recoveryRetrying.is(event) && stream.cancel());
  expect([stream.result.status, said(stream.result)]).toEqual(["cancelled", ["user: go", "assistant: a"]]);
});

test("listing it turns it on, between unmarked and last capabilities", async () => {
  const counts = { outer: 0, inner: 0 };
  const counting = (id, order?) => hooks({ model: (_, next) => (counts[id]++, next()) }, id, { order });
  await scripted([cut(), "ok"], {
    recovery: false,
    capabilities: [counting("inner", "last"), recovery(fast), counting("outer")],
  }).agent.run("go");
  expect(counts).toEqual({ outer: 1, inner: 2 });
});
