import { setTimeout as delay } from "node:timers/promises";
import { ToolError, tool, toolResult } from "@harness/core";
import { callTool } from "@harness/testing";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import * as mini from "zod/mini";
import { calling, collect, ofType, PNG, results, scripted, simple, untilAborted } from "./helpers.ts";

describe("arguments", () => {
  test.each([
    ["zod", z.object({ n: z.number() })],
    ["zod/mini", mini.object({ n: mini.number() })],
    ["valibot", toStandardJsonSchema(v.object({ n: v.number() }))],
    ["arktype", type({ n: "number" })],
    [
      "JSON Schema",
      { type: "object", properties: { n: { $ref: "#/$defs/n" } }, required: ["n"], $defs: { n: { type: "number" } } },
    ],
    [
      "draft-07",
      { $schema: "http://json-schema.org/draft-07/schema#", type: "object", properties: { n: { type: "number" } } },
    ],
  ])("are validated by %s", async (_, input) => {
    const double = tool({ name: "double", description: "", input, execute: ({ n }) => n * 2 });
    expect(await callTool(double, { n: 2 })).toEqual({ status: "ok", value: 4 });
    expect(await callTool(double, { n: "2" })).toMatchObject({
      status: "error",
      message: expect.stringMatching(/invalid: n: .*number/),
    });
  });

  test("are transformed once, and the state keeps what the model sent", async () => {
    const refine = vi.fn(async () => true);
    const input = z.object({ n: z.number().transform((n) => n + 1), list: z.any() }).refine(refine);
    const execute = ({ n, list }) => [n, list.sort()];
    const result = await scripted([calling(["t", { n: 1, list: [2, 1] }]), "ok"], {
      tools: [simple("t", execute, { input })],
    }).agent.run("go");
    expect(results(result)).toEqual([["ok", "[2,[1,2]]"]]);
    expect(result.messages[1].parts[0].input).toEqual({ n: 1, list: [2, 1] });
    expect(refine).toHaveBeenCalledOnce();
  });

  test.each([
    ["broken", '{"path": "a'],
    ["nested without end", `{"a":${"[".repeat(20_000)}${"]".repeat(20_000)}}`],
  ])("that are %s never reach the tool", async (_, raw) => {
    const execute = vi.fn();
    const result = await scripted([{ calls: [{ name: "t", arguments: raw }] }, "ok"], {
      tools: [simple("t", execute)],
    }).agent.run("go");
    expect(results(result)).toEqual([["error", expect.stringContaining("not valid JSON")]]);
    expect(execute).not.toHaveBeenCalled();
  });

  test("of a response cut by the token limit never run, even if they parse", async () => {
    const execute = vi.fn();
    const result = await scripted(() => ({ ...calling("t"), ending: "length" }), {
      tools: [simple("t", execute)],
    }).agent.run("go");
    expect(results(result)).toEqual([0, 1].map(() => ["error", expect.stringContaining("cut off")]));
    expect(result.failure.code).toBe("tool_retries_exceeded");
    expect(execute).not.toHaveBeenCalled();
  });
});

describe("scheduling", () => {
  function tracked() {
    const log = [];
    const execute = async ({ id, ms }) => {
      log.push(`+${id}`);
      await delay(ms);
      log.push(`-${id}`);
      return id;
    };
    return { log, tools: [simple("t", execute), simple("alone", execute, { exclusive: true })] };
  }

  test("calls run at once, and results enter the history in call order", async () => {
    const { log, tools } = tracked();
    const { agent } = scripted([calling(["t", { id: "a", ms: 40 }], ["t", { id: "b", ms: 1 }]), "ok"], { tools });
    const events = await collect(agent.stream("go"));
    expect(log).toEqual(["+a", "+b", "-b", "-a"]);
    expect(ofType(events, "tool_result").map((event) => event.value)).toEqual(["b", "a"]);
    expect(results(events.at(-1).result).flat()).toEqual(["ok", "a", "ok", "b"]);
  });

  test("an exclusive call runs alone, in its place", async () => {
    const { log, tools } = tracked();
    await scripted(
      [calling(["t", { id: "a", ms: 10 }], ["alone", { id: "x", ms: 10 }], ["t", { id: "b", ms: 1 }]), "ok"],
      { tools },
    ).agent.run("go");
    expect(log).toEqual(["+a", "-a", "+x", "-x", "+b", "-b"]);
  });

  test.each([
    [undefined, 16],
    [3, 3],
  ])("maxConcurrentCalls %s allows %s at once", async (maxConcurrentCalls, most) => {
    const { log, tools } = tracked();
    const calls = Array.from({ length: 40 }, (_, id) => ["t", { id, ms: 2 }]);
    await scripted([calling(...calls), "ok"], { tools, maxConcurrentCalls }).agent.run("go");
    let active = 0;
    expect(Math.max(...log.map((entry) => (active += entry.startsWith("+") ? 1 : -1)))).toBe(most);
  });

  test("calls get ids of their own, the same in every event, whatever the model sent", async () => {
    const twins = {
      calls: [
        { name: "t", id: "same" },
        { name: "t", id: "same" },
      ],
    };
    const { agent } = scripted([twins, twins, calling("t"), "ok"], { tools: [simple("t", (_, call) => call.id)] });
    const events = await collect(agent.stream("go"));
    const ids = ofType(events, "tool_result").map((event) => event.value);
    expect(new Set(ids).size).toBe(5);
    expect(ofType(events, "tool_call").map((event) => event.callId)).toEqual(ids);
    expect(ofType(events, "arguments_delta").at(-1).callId).toBe(ids[4]);
  });
});

describe("failures", () => {
  const secret = new Error("password=hunter2");
  const throwing = (error) => simple("t", () => Promise.reject(error));

  test("the model reads a ToolError, and the run goes on", async () => {
    const result = await scripted([calling("t"), calling("t"), calling("t"), "ok"], {
      tools: [throwing(new ToolError("No such order."))],
    }).agent.run("go");
    expect(results(result)[2]).toEqual(["error", "No such order."]);
    expect(result.output).toBe("ok");
  });

  test("any other error reaches the host as a cause, and neither the model nor JSON", async () => {
    const events = await collect(scripted([calling("t"), "ok"], { tools: [throwing(secret)] }).agent.stream("go"));
    expect(ofType(events, "tool_result")[0].cause).toBe(secret);
    expect(JSON.stringify(events)).not.toMatch(/hunter2|cause/);
    expect(results(events.at(-1).result)).toEqual([["error", 'Tool "t" failed with an internal error.']]);
  });

  test("exposeToolErrors shows it to the model", async () => {
    const result = await scripted([calling("t"), "ok"], {
      tools: [throwing(secret)],
      exposeToolErrors: true,
    }).agent.run("go");
    expect(results(result)).toEqual([["error", "password=hunter2"]]);
  });

  test("a timeout aborts the call, and one that ignores it is of unknown effect", async () => {
    const tools = [
      simple("polite", (_, call) => untilAborted(call), { timeout: 10 }),
      simple("deaf", () => new Promise(() => {}), { timeout: 10 }),
    ];
    const result = await scripted([calling("polite", "deaf"), "ok"], { tools }).agent.run("go");
    expect(results(result)).toEqual(
      ["error", "unknown"].map((status) => [status, expect.stringContaining("timed out after 10 ms")]),
    );
    expect(result.output).toBe("ok");
  });

  test("an unknown tool is answered with the closest names, and its siblings run", async () => {
    const tools = [simple("write"), simple("search"), simple("serach_", undefined, { hidden: true })];
    const result = await scripted([calling("serach", "write", "serach_"), "ok"], { tools }).agent.run("go");
    expect(results(result)).toEqual([
      ["error", 'Tool "serach" does not exist. Did you mean "search"?'],
      ["ok", "ok"],
      ["error", expect.stringContaining("does not exist")],
    ]);
  });

  test.each([
    [undefined, "xx", "tool_retries_exceeded"],
    [undefined, "xoxox", undefined],
    [0, "x", "tool_retries_exceeded"],
    [{ tools: 2 }, "xx", undefined],
    [2, "xxx", "tool_retries_exceeded"],
  ])("retries %j counts invalid calls in a row (%s)", async (retries, steps, code) => {
    const script = steps.split("").map((step) => calling(["t", step === "x" ? {} : { n: 1 }]));
    const tools = [simple("t", undefined, { input: z.object({ n: z.number() }) })];
    const result = await scripted([...script, "ok"], { tools, retries }).agent.run("go");
    expect(result.failure?.code).toBe(code);
    expect(results(result)).toHaveLength(steps.length);
  });
});

describe("results", () => {
  const resultOf = async (value, options = {}, definition = {}) =>
    (
      await scripted([calling("t"), "ok"], { tools: [simple("t", () => value, options)], ...definition }).agent.run(
        "go",
      )
    ).messages[2];

  test("hold media only when the tool says so", async () => {
    const image = { type: "file", mediaType: "image/png", data: PNG };
    const message = await resultOf(
      toolResult("a chart", { media: [{ ...image, data: Buffer.from(PNG, "base64") }], meta: { seen: true } }),
    );
    expect(message).toMatchObject({ parts: [{ text: "a chart" }, image], meta: { seen: true } });
    expect((await resultOf(image)).parts).toEqual([{ type: "text", text: JSON.stringify(image) }]);
  });

  test("never store an image that would poison the thread", async () => {
    const message = await resultOf(
      toolResult("shot", { media: [{ type: "file", mediaType: "image/png", data: new Uint8Array(6e6) }] }),
    );
    expect(message.parts[1]).toEqual({ type: "text", text: expect.stringContaining("larger than") });
  });

  test("keep big integers, maps and sets", async () => {
    const message = await resultOf({
      id: 2n ** 64n,
      map: new Map([["a", 1]]),
      set: new Set([1]),
      raw: Buffer.alloc(9),
    });
    expect(JSON.parse(message.parts[0].text)).toEqual({
      id: "18446744073709551616",
      map: { a: 1 },
      set: [1],
      raw: "[9 bytes]",
    });
  });

  test("that cannot be used say that the tool did run", async () => {
    const loop = {};
    Object.assign(loop, { loop });
    for (const message of [
      await resultOf(loop),
      await resultOf("x", { output: z.number() }),
      await resultOf(1, { output: { $ref: "#/$defs/gone" } }),
    ]) {
      expect(message).toMatchObject({ status: "error", parts: [{ text: expect.stringContaining("ran, but") }] });
    }
  });

  test("are capped for the model only, with both ends and a note", async () => {
    const value = `HEAD${"x".repeat(100_000)}TAIL`;
    const events = await collect(
      scripted([calling("t"), "ok"], { tools: [simple("t", () => value)] }).agent.stream("go"),
    );
    const [[, text]] = results(events.at(-1).result);
    expect(text).toMatch(/^HEADx+\n\[\d+ characters omitted. To see them.*\]\nx+TAIL$/);
    expect(text.length).toBeLessThanOrEqual(20_000);
    expect(text.length).toBeGreaterThan(19_990);
    expect(ofType(events, "tool_result")[0].value).toBe(value);
    expect((await resultOf(value, { maxResultLength: Infinity }, { maxResultLength: 500 })).parts[0].text).toBe(value);
  });

  test("are cut on code points", async () => {
    const texts = fc.array(fc.constantFrom("a", "😀", "é"), { minLength: 600, maxLength: 700 });
    const property = fc.asyncProperty(
      texts,
      fc.integer({ min: 500, max: 599 }),
      async (characters, maxResultLength) => {
        const whole = characters.join("");
        const [head, note, tail] = (await resultOf(whole, {}, { maxResultLength })).parts[0].text.split("\n");
        expect(whole.startsWith(head) && whole.endsWith(tail) && head.isWellFormed() && tail.isWellFormed()).toBe(true);
        expect(Number.parseInt(note.slice(1))).toBe(whole.length - head.length - tail.length);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("follow the progress of their call", async () => {
    const execute = async (_, call) => {
      await call.progress({ done: 1 });
      return "ok";
    };
    const events = await collect(scripted([calling("t"), "ok"], { tools: [simple("t", execute)] }).agent.stream("go"));
    expect(events.filter((event) => event.type.startsWith("tool_"))).toMatchObject([
      { type: "tool_call", tool: "t", input: {} },
      { type: "tool_progress", data: { done: 1 } },
      { type: "tool_result", status: "ok", value: "ok" },
    ]);
  });
});

test.each([String.raw`^\d+\-\d+$`, String.raw`^[\w-.]+$`, String.raw`^\p{N}+-\d$`])(
  "the pattern %s works as people mean it",
  async (pattern) => {
    const checked = simple("t", undefined, {
      input: { type: "object", properties: { a: { type: "string", pattern } } },
    });
    expect([(await callTool(checked, { a: "1-2" })).status, (await callTool(checked, { a: "1 2" })).message]).toEqual([
      "ok",
      expect.stringContaining("invalid"),
    ]);
  },
);

describe("an exclusive call keeps its place across a suspension", () => {
  function world(...names) {
    const log = [];
    const kinds = {
      ask: { permission: "ask" },
      askAlone: { permission: "ask", exclusive: true },
      alone: { exclusive: true },
      plain: {},
    };
    const tools = Object.entries(kinds).map(([name, kind]) => simple(name, ({ n }) => log.push(n), kind));
    const { agent } = scripted([calling(...names.map((name, n) => [name, { n }])), "ok"], { tools });
    const approve = ({ state }, deferred) =>
      agent.run({ state, answers: Object.fromEntries(deferred.map(({ id }) => [id, { approved: true }])) });
    return { log, agent, approve };
  }

  test.each([
    [["askAlone", "alone"], [], [0, 1]],
    [["askAlone", "plain"], [], [0, 1]],
    [["ask", "plain", "alone", "plain"], [1], [1, 0, 2, 3]],
    [
      ["alone", "ask", "plain"],
      [0, 2],
      [0, 2, 1],
    ],
  ])("%j", async (names, before, after) => {
    const { log, agent, approve } = world(...names);
    const first = await agent.run("go");
    expect(log).toEqual(before);
    expect((await approve(first, first.deferred)).status).toBe("completed");
    expect(log).toEqual(after);
  });

  test("all questions come at once, and an early answer waits its turn", async () => {
    const { log, agent, approve } = world("askAlone", "askAlone");
    const first = await agent.run("go");
    const second = await approve(first, [first.deferred[1]]);
    expect([second.deferred, log]).toEqual([[first.deferred[0]], []]);
    await approve(second, second.deferred);
    expect(log).toEqual([0, 1]);
  });
});
