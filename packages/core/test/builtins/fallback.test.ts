import { buildAgent, fallback, ModelError } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { expect, test } from "vitest";
import { modelOn, serve } from "../../../provider-kit/test/helpers.ts";

const failing = (error, text = "") => scriptedModel(() => ({ text, error }), { id: "a" });
const spare = (text = "ok") => scriptedModel(() => text, { id: "b" });

test.each([
  [503, {}, "ok"],
  [429, { code: "insufficient_quota" }, "ok"],
  [401, {}, undefined],
  [400, { message: "prompt is too long" }, undefined],
])("on a %s %j the answer is %s", async (status, error, output) => {
  const provider = await serve([{ fault: { type: "http", status, error } }, "ok"]);
  const model = fallback([modelOn("responses", provider, { maxRetries: 0 }), modelOn("messages", provider)]);
  expect((await buildAgent({ model }).run("go")).output).toBe(output);
});

test("history and price name the model that answered", async () => {
  const model = fallback([failing(new ModelError("transient", "Down.")), spare()]);
  const result = await buildAgent({
    model,
    pricing: { a: { input: 1e6, output: 0 }, b: { input: 2e6, output: 0 } },
  }).run("go");
  expect([result.messages[1].model, result.usage.records]).toMatchObject(["b", [{ model: "b", cost: 20 }]]);
});

test("text is never shown twice: recovery continues it on the next model", async () => {
  const model = fallback([failing(new ModelError("transient", "Cut."), "One,"), spare(" two.")]);
  expect((await buildAgent({ model }).run("go")).failure.code).toBe("model_unavailable");
  expect((await buildAgent({ model, recovery: { initialDelay: 0 } }).run("go")).output).toBe("One, two.");
});

test("it claims only what all of its models have", () => {
  const having = (characteristics) => scriptedModel([], { characteristics });
  const wide = having({
    contextWindow: 200,
    media: ["image", "audio"],
    nativeTools: ["web_search"],
    urlInput: { video: ["youtube"] },
  });
  const { characteristics } = fallback([
    wide,
    having({ contextWindow: 100, media: ["image"], nativeTools: [], structuredOutput: false }),
  ]);
  expect(characteristics).toMatchObject({ contextWindow: 100, media: ["image"], nativeTools: [] });
  expect([characteristics.urlInput, characteristics.structuredOutput({}, [])]).toEqual([{}, false]);
  expect(fallback([wide, having({})]).characteristics).toMatchObject({
    contextWindow: undefined,
    media: undefined,
    nativeTools: undefined,
  });
  expect(fallback([wide, having({})]).characteristics.fileProblem({ mediaType: "video/mp4" })).toContain("video");
});

test("what a failed model used is still counted", async () => {
  const costly = scriptedModel([{ usage: { inputTokens: 7 }, error: new ModelError("transient", "Down.") }], {
    id: "a",
  });
  const { usage } = await buildAgent({ model: fallback([costly, spare()]) }).run("go");
  expect(usage.records).toMatchObject([
    { model: "a", inputTokens: 7 },
    { model: "b", inputTokens: 10 },
  ]);
});

test("a new question after a cancel goes to the first model again", async () => {
  const agent = buildAgent({
    model: fallback([scriptedModel([{ text: "So", hang: true }, "from a"], { id: "a" }), spare()]),
  });
  const stream = agent.stream("go");
  for await (const event of stream) if (event.type === "text_delta") break;
  expect((await agent.run("Something else.", { state: stream.result.state })).output).toBe("from a");
});
