import { buildAgent, fallback, ModelError } from "@harness/core";
import { memoryEnvironment } from "@harness/environment";
import { imageGeneration, imageGenerationType, imageSaved, saveToEnvironment } from "@harness/image-generation";
import { scriptedModel } from "@harness/testing";
import { expect, test } from "vitest";
import * as z from "zod";
import { hooks, simple, viaJson } from "../../core/test/helpers.ts";
import { modelOn, overHttp, PROTOCOLS, serve } from "../../provider-kit/test/helpers.ts";
import { image, message, PIXELS, painter, reply, streamOf } from "./helpers.ts";

test("the final image is saved, and the output, the stream and the history get its reference", async () => {
  const { play, saved } = await painter([reply(image(), message("Here it is."))]);
  const { result, events, shown, leaked } = await play("Draw a fox.");
  expect(saved).toEqual([{ mediaType: "image/webp", data: Buffer.from(PIXELS, "base64") }]);
  expect(result.output).toBe("Here it is.\n\nGenerated image: images/1.webp");
  expect(shown).toBe(result.output);
  expect(events.filter(imageSaved.is).map(({ data }) => data)).toEqual([
    { reference: "images/1.webp", mediaType: "image/webp", bytes: 3000 },
  ]);
  expect(result.state.messages[1].parts[0].origin.data).toMatchObject({ id: "ig_1", revised_prompt: "a red fox" });
  expect(leaked).toBe(false);
});

test("each image is paid for at its price, and without one the cost is unknown, never too low", async () => {
  const parts = Array(2).fill({ type: "file", mediaType: "image/png", data: PIXELS });
  const run = (options, usageLimits = {}) =>
    buildAgent({
      model: scriptedModel([{ parts, usage: { cost: 0.25 } }], { provider: "openai", id: "gpt-5.4" }),
      capabilities: [imageGeneration({ save: () => "a.png", model: "gpt-image-2", ...options })],
    }).run("Draw.", { usageLimits });
  const { usage } = await run({ price: 0.5 });
  expect([usage.cost, usage.records.at(-1)]).toMatchObject([
    1.25,
    { source: "image-generation", model: "gpt-image-2" },
  ]);
  expect(await run({})).toMatchObject({ status: "completed", usage: { cost: null } });
  expect((await run({ price: 0.5 }, { cost: 1 })).failure.code).toBe("usage_limit_exceeded");
  const unknown = await run({}, { cost: 1 });
  expect([unknown.failure.code, JSON.stringify(unknown.state)]).toEqual([
    "cost_unknown",
    expect.stringContaining("a.png"),
  ]);
});

test("images alone satisfy a text output, and one that failed is not saved", async () => {
  const { play } = await painter([reply(image(), image({ status: "failed" }), image())]);
  const { result, leaked } = await play("Draw.");
  expect(result.output).toBe("Generated image: images/1.webp\n\nGenerated image: images/2.webp");
  expect(leaked).toBe(false);
});

test("the text of a model that does not stream is shown before the reference", async () => {
  const parts = [
    { type: "text", text: "Look." } as const,
    { type: "file", mediaType: "image/png", data: PIXELS } as const,
  ];
  const model = scriptedModel([{ parts }], { provider: "openai" });
  let shown = "";
  for await (const event of buildAgent({ model, capabilities: [imageGeneration({ save: () => "a.png" })] }).stream(
    "Go.",
  ))
    if (event.type === "text_delta") shown += event.text;
  expect(shown).toBe("Look.\n\nGenerated image: a.png");
});

test("settings reach the tool's definition, and wrong ones are refused at build", async () => {
  const settings = { size: "1024x1536", outputFormat: "webp", providerOptions: { frame_count: 2 } } as const;
  const { agent, body } = await overHttp("responses", ["ok"], {
    capabilities: [imageGeneration({ ...settings, save: () => "x" })],
  });
  await agent.run("Hi.");
  expect(body().tools).toEqual([
    { type: "image_generation", size: "1024x1536", output_format: "webp", frame_count: 2 },
  ]);
  expect(() => imageGeneration({} as never)).toThrow(/save.*saveToEnvironment/);
  expect(() => imageGeneration({ save: () => "x", size: "big" })).toThrow(/size/);
});

test.each(PROTOCOLS)("the thread goes on over %s with only the reference", async (protocol) => {
  const reasoning = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" };
  const { play } = await painter([reply(reasoning, image())]);
  const { state } = (await play("Draw.")).result;
  const { agent, provider } = await overHttp(protocol, ["You are welcome."]);
  expect((await agent.run("Thanks.", { state: viaJson(state) })).output).toBe("You are welcome.");
  expect(provider.requests[0]?.conversation[1]?.text).toBe("Generated image: images/1.webp");
  expect(provider.requests[0]?.text).not.toMatch(/ig_1|red fox/);
});

test("a response with an image and a call suspends without pixels, and resumes", async () => {
  const call = { type: "function_call", call_id: "c1", name: "post", arguments: "{}" };
  const { play, agent, saved, provider } = await painter([reply(image(), call), "Posted."], {
    tools: [simple("post", undefined, { permission: "ask" })],
  });
  const { result, leaked } = await play("Draw and post.");
  const answers = { [result.deferred[0].id]: { approved: true } };
  expect((await agent.run({ state: viaJson(result.state), answers })).output).toBe("Posted.");
  expect([leaked, saved.length, provider.rejections]).toEqual([false, 1, []]);
});

test("a typed answer beside an image stays valid", async () => {
  const { play } = await painter([reply(image(), message('{"title":"Fox"}'))], {
    output: z.object({ title: z.string() }),
  });
  const { result, leaked } = await play("Draw.", { partialOutput: true });
  expect([result.output, leaked]).toEqual([{ title: "Fox" }, false]);
  expect(JSON.stringify(result.messages)).toContain("images/1.webp");
});

test("after an image alone, a typed answer is asked for with the reference, and spends no retry", async () => {
  const answer = ({ conversation }) => ({ output: { path: /images\S+webp/.exec(conversation.at(-1).text)?.[0] } });
  const { play } = await painter([reply(image()), answer], { output: z.object({ path: z.string() }), retries: 0 });
  expect((await play("Draw.")).result.output).toEqual({ path: "images/1.webp" });
});

const again = hooks({ model: (request, next) => next(request).catch(() => next(request)) }, "again");

test.each([
  ["throws", () => Promise.reject(new Error("disk full"))],
  ["throws what recovery would retry", () => Promise.reject(new ModelError("transient", "busy"))],
  ["returns blank text", () => " "],
  ["returns nothing", () => undefined],
  ["returns the pixels", ({ data }) => `data:image/webp;base64,${data.toString("base64")}`],
])("a save that %s fails the run, and buys no second image", async (_, save) => {
  const { play, provider } = await painter(() => reply(image()), {
    save,
    recovery: { initialDelay: 0 },
    capabilities: [again],
  });
  const { result, leaked } = await play("Draw.");
  expect([result.failure.code, provider.requests.length, leaked]).toEqual(["image_not_saved", 1, false]);
});

test("an image that was saved before another failed keeps its reference in the state", async () => {
  const references = ["first.webp"];
  const { play } = await painter([reply(image(), image())], { save: () => references.pop() });
  const { result, leaked } = await play("Draw two.");
  expect(result.state.messages.at(-1)).toMatchObject({
    interrupted: true,
    parts: [{ text: "Generated image: first.webp" }],
  });
  expect(leaked).toBe(false);
});

test("a cancel at any event leaves no pixels, and the reference of whatever was saved", async () => {
  for (let at = 0; at < 8; at++) {
    const { play, saved } = await painter([reply(message("Drawing."), image())]);
    const { result, leaked } = await play("Draw.", {}, (event, stream) => event.sequence === at && stream.cancel());
    expect([leaked, JSON.stringify(result.state).includes("images/1.webp")]).toEqual([false, saved.length > 0]);
  }
});

const sse = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
const cuts = {
  "a clean close": { raw: streamOf(image()) },
  "an error event": { raw: [...streamOf(image()), { type: "error", code: "server_error", message: "Overloaded." }] },
  "a failed response": { raw: [{ type: "response.failed", response: { output: [image()] } }] },
  "a cut inside the last event": { raw: sse(reply(image()).raw).slice(0, -2000) },
  "a cut after a call": { raw: streamOf(image(), { type: "function_call", call_id: "c", name: "t", arguments: "{}" }) },
};

test.each(Object.entries(cuts))("an image that arrived before %s is kept, and the model goes on", async (_, cut) => {
  const tools = [simple("t", () => expect.unreachable())];
  const { play, saved, provider } = await painter([cut, "Enjoy."], { recovery: { initialDelay: 0 }, tools });
  const { result, shown, leaked } = await play("Draw.");
  expect(result.output).toBe("Generated image: images/1.webp\n\nEnjoy.");
  expect([shown, saved.length, result.usage.toolCalls, leaked]).toEqual([result.output, 1, 0, false]);
  expect(provider.requests[1]?.conversation.at(-1)?.text).toContain("Saved: images/1.webp. Do not generate");
});

test("a stream that is cut after only a preview is tried again", async () => {
  const { play, saved } = await painter(
    [{ raw: streamOf(image()).slice(0, 2) }, reply(image())],
    { recovery: { initialDelay: 0 } },
    { maxRetries: 0 },
  );
  const { result, leaked } = await play("Draw.");
  expect([result.output, saved.length, leaked]).toEqual(["Generated image: images/1.webp", 1, false]);
});

test("a fallback model is not asked for an image that the first has delivered", async () => {
  const first = await serve([cuts["a clean close"], { fault: { type: "http", status: 503 } }]);
  const second = await serve(["Enjoy."]);
  const model = fallback(
    [first, second].map((one, i) => modelOn("responses", one, Object({ id: `gpt-${i}`, maxRetries: 0 }))),
  );
  const { play, saved } = await painter([], { model });
  expect((await play("Draw.")).result.output).toBe("Generated image: images/1.webp\n\nEnjoy.");
  expect(second.requests[0]?.conversation[1]?.text).toContain("images/1.webp");
  expect(saved).toHaveLength(1);
});

test.each(["chat", "messages"])("a model on %s fails before the first request", async (protocol) => {
  const { agent, provider } = await overHttp(protocol, [], { capabilities: [imageGeneration({ save: () => "x" })] });
  expect([(await agent.run("Draw.")).failure?.code, provider.requests]).toEqual(["unsupported_tool", []]);
});

test("a spec's capability saves new files to the environment, and fails early without one", async () => {
  const made = imageGenerationType.create({ directory: "art" }, { model: () => expect.unreachable() });
  const files: Buffer[] = [];
  const reader = hooks((run) => ({
    async run(next) {
      const result = await next();
      for (const path of result.output.match(/art\/image-\w+\.webp/g))
        files.push(Buffer.from(await run.environment.files.read(path)));
      return result;
    },
  }));
  const { agent, provider } = await overHttp("responses", [reply(image(), image())], { capabilities: [made, reader] });
  expect((await agent.run("Draw.")).failure?.message).toMatch(/cannot be saved in "art".*writable mount/);
  expect(provider.requests).toEqual([]);
  await agent.run("Draw.", { bindings: { environment: memoryEnvironment({}) } });
  expect(files.map((file) => file.toString("base64"))).toEqual([PIXELS, PIXELS]);
  expect(() => saveToEnvironment({ directory: "" })).toThrow(/directory/);
});

test("save gets the bindings that it needs", async () => {
  const made = imageGeneration({
    needs: z.object({ bucket: z.string() }),
    save: (_, run) => `${run.bindings.bucket}/1`,
  });
  const agent = buildAgent({ model: modelOn("responses", await serve([reply(image())])), capabilities: [made] });
  expect((await agent.run("Draw.", { bindings: { bucket: "s3://art" } })).output).toBe("Generated image: s3://art/1");
});
