import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, ofType, results, said, scripted, simple, viaJson } from "./helpers.ts";

const City = z.object({ city: z.string(), size: z.number().optional() });

describe.each([true, false])("with native structured output: %s", (structuredOutput) => {
  const typed = (script, definition = {}) =>
    scripted(script, { output: City, modelCharacteristics: { structuredOutput }, ...definition });

  test("the answer is validated and typed", async () => {
    const { agent, model } = typed([{ output: { city: "Oslo", size: null } }]);
    const result = await agent.run("go");
    expect(result.outputOrThrow()).toStrictEqual({ city: "Oslo" });
    expect(result.usage.toolCalls).toBe(0);
    expect(model.requests[0].outputSchema?.type).toBe(structuredOutput ? "object" : undefined);
    expect(model.requests[0].tools.map(({ name }) => name)).toEqual(structuredOutput ? [] : ["final_result"]);
    expect(model.requests[0].toolChoice).toBe("auto");
  });

  test("an async refinement sends the model back once", async () => {
    const output = City.refine(async ({ city }) => city !== "Atlantis", "no such city");
    const wrong = { output: { city: "Atlantis" } };
    const { agent, model } = typed([wrong, { output: { city: "Oslo" } }], { output });
    expect((await agent.run("go")).output).toEqual({ city: "Oslo" });
    expect(said(model.requests[1]).at(-1)).toContain("no such city");
    expect(await typed(() => wrong, { output }).agent.run("go")).toMatchObject({
      failure: { code: "invalid_output" },
      usage: { requests: 2 },
    });
    expect((await typed(() => wrong, { output, retries: { output: 3 } }).agent.run("go")).usage.requests).toBe(4);
  });

  test("a schema that is not an object is wrapped for the wire", async () => {
    const Tree = z.array(z.union([z.number(), z.lazy(() => Tree)]));
    const { agent, model } = typed([{ output: { result: [1, [2]] } }], { output: Tree });
    expect((await agent.run("go")).output).toEqual([1, [2]]);
    const wire = model.requests[0].outputSchema ?? model.requests[0].tools[0].input;
    expect(wire).toMatchObject({ type: "object", required: ["result"] });
    expect(JSON.stringify(wire)).toContain('"$ref":"#/properties/result"');
  });

  test("partial output streams for display", async () => {
    const json = '{"city":"Llanfairpwllgwyngyll, on Anglesey","size":3107}';
    const reply = structuredOutput ? { text: json.match(/.{1,20}/g) } : { output: JSON.parse(json) };
    const events = await collect(typed([reply]).agent.stream("go", { partialOutput: true }));
    expect(ofType(events, "partial_output").map((event) => event.output)).toEqual([
      { city: "Llanfairpwl" },
      { city: "Llanfairpwllgwyngyll, on Angles" },
      JSON.parse(json),
    ]);
  });

  test("a finished state gives its answer again without a request", async () => {
    const { agent } = typed([{ output: { city: "Oslo" } }]);
    const { state } = await agent.run("go");
    expect(await agent.run({ state: viaJson(state) })).toMatchObject({
      output: { city: "Oslo" },
      usage: { requests: 0 },
      newMessages: [],
    });
  });
});

test("partial output of a long answer is parsed a bounded number of times", async () => {
  const text = JSON.stringify({ city: "x".repeat(200_000) }).match(/.{1,10}/g);
  const events = await collect(scripted([{ text }], { output: City }).agent.stream("go", { partialOutput: true }));
  expect(ofType(events, "partial_output").length).toBeLessThan(500);
});

test("raw JSON Schema works as an output, and a code fence is no fault", async () => {
  const output = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
  const result = await scripted(['{"n":1.5}', '```json\n{"n":2}\n```'], { output }).agent.run("go");
  expect(result).toMatchObject({ output: { n: 2 }, usage: { requests: 2 } });
});

test("null stays where the schema allows it, branch by branch", async () => {
  const Item = z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("a"), note: z.string().optional() }),
    z.object({ kind: z.literal("b"), note: z.string().nullable() }),
  ]);
  const items = [
    { kind: "a", note: null },
    { kind: "b", note: null },
  ];
  const result = await scripted([{ output: { items } }], { output: z.object({ items: z.array(Item) }) }).agent.run(
    "go",
  );
  expect(result.output.items).toStrictEqual([{ kind: "a" }, { kind: "b", note: null }]);
});

test("an answer given beside a call that failed is not accepted", async () => {
  const { agent } = scripted([{ ...calling("pay"), output: { city: "paid" } }, { output: { city: "unpaid" } }], {
    output: City,
    modelCharacteristics: { structuredOutput: false },
    tools: [simple("pay", () => Promise.reject(new Error("declined")))],
  });
  expect((await agent.run("go")).output).toEqual({ city: "unpaid" });
});

test.each([
  ["refusal", "model_refused"],
  ["length", "output_truncated"],
])("a response that ends in %s fails, even if it is valid, and its text is kept", async (ending, code) => {
  for (const output of [undefined, City]) {
    const result = await scripted([{ text: '{"city":"Oslo"}', ending }], { output }).agent.run("go");
    expect(result).toMatchObject({ status: "failed", failure: { code } });
    expect(said(result).at(-1)).toBe('assistant: {"city":"Oslo"}');
    expect(() => result.outputOrThrow()).toThrow(expect.objectContaining({ code }));
  }
});

test("a truncated answer is continued on resume, never taken as finished", async () => {
  const { agent } = scripted([{ text: "One, two,", ending: "length" }, " three."]);
  const { state } = await agent.run("count");
  expect((await agent.run({ state })).output).toBe("One, two, three.");
});

test("the calls of a refusal never run", async () => {
  const execute = vi.fn();
  const result = await scripted([{ ...calling("t"), ending: "refusal" }], { tools: [simple("t", execute)] }).agent.run(
    "go",
  );
  expect([result.failure.code, result.state.calls, execute.mock.calls]).toEqual(["model_refused", [], []]);
});

test("an empty answer is asked for again, but an image is an answer", async () => {
  expect((await scripted(["", "Here."]).agent.run("go")).output).toBe("Here.");
  expect(
    (await scripted([{ parts: [{ type: "file", mediaType: "image/png", data: "AAAA" }] }]).agent.run("go")).output,
  ).toBe("");
});

describe("ending from code", () => {
  test("finish completes with a validated output, and later calls do not run", async () => {
    const tools = [simple("end", (args, { run }) => run.finish(args)), simple("later", undefined, { exclusive: true })];
    const output = z.object({ n: z.number().transform((n) => n + 1) });
    const result = await scripted([calling(["end", { n: 1 }], "later")], { tools, output }).agent.run("go");
    expect(result.output).toEqual({ n: 2 });
    expect(results(result).map(([status]) => status)).toEqual(["ok", "denied"]);
    expect((await scripted([calling("end")], { tools, output }).agent.run("go")).failure.code).toBe("invalid_output");
  });

  test("finish from a hook needs no request", async () => {
    const result = await scripted([], { capabilities: [hooks((run) => run.finish("early"))] }).agent.run("go");
    expect(result).toMatchObject({ output: "early", usage: { requests: 0 } });
  });

  test("fail ends the run with its code, and keeps the call's result", async () => {
    const execute = (_, { run }) => (run.fail("fraud", "Blocked."), "flagged");
    const result = await scripted([calling("t")], { tools: [simple("t", execute)] }).agent.run("go");
    expect(result.failure).toEqual({ code: "fraud", message: "Blocked." });
    expect(results(result)).toEqual([["ok", "flagged"]]);
  });

  test("steer refuses the model's ending, and a tool's", async () => {
    const critic = hooks((run) => ({
      async model(request, next) {
        const response = await next(request);
        if (request.step < 3) run.steer("The tests still fail.");
        return response;
      },
    }));
    const tools = [simple("end", (_, { run }) => run.finish("quit"))];
    const result = await scripted(["Done.", calling("end"), "Fixed."], { tools, capabilities: [critic] }).agent.run(
      "go",
    );
    expect(result.output).toBe("Fixed.");
    expect(said(result).filter((line) => line.includes("still fail"))).toHaveLength(2);
  });
});
