import {
  buildAgent,
  capability,
  fallback,
  ModelError,
  mapAddedTools,
  nativeTool,
  parseState,
  stateFromMessages,
  toFilePart,
} from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { expect, test } from "vitest";
import * as z from "zod";
import { calling, results, scripted, simple, viaJson } from "./helpers.ts";

const image = (data) => toFilePart({ type: "file", mediaType: "image/png", data });

test.each([new Blob(["abc"]), viaJson(Buffer.from("abc")), 5])(
  "file data that is not bytes is refused (%#)",
  (data) => {
    expect(() => image(data)).toThrow(expect.objectContaining({ code: "invalid_input" }));
  },
);

test("any view of bytes is taken by its bytes", () => {
  expect(image(new DataView(Uint8Array.of(0, 97, 98, 99).buffer, 1)).data).toBe(btoa("abc"));
});

test("a misspelt guard is refused, and not skipped", () => {
  expect(() => simple("t", undefined, { permissions: "ask" })).toThrow("permissions");
  expect(() => scripted([], { capabilities: [capability({ id: "p", tool: () => ({}) })] })).toThrow("tool");
  expect(() => scripted([], { capabilities: [capability({ id: "p", order: "frist" })] })).toThrow("order");
});

test.each([
  (state) => (state.calls[0].asks[0].answer = { error: "no" }),
  (state) => (state.inbox = [state.messages[1]]),
  (state) =>
    Array.from({ length: 20_000 }).reduce((record) => (record.nested = [{ id: "a", tool: "t" }])[0], state.calls[0]),
])("a state that no run could have made is refused (%#)", async (damage) => {
  const { agent } = scripted([calling("t")], { tools: [simple("t", undefined, { permission: "ask" })] });
  const state = viaJson((await agent.run("go")).state);
  damage(state);
  expect(() => parseState(state)).toThrow(expect.objectContaining({ code: "invalid_state" }));
});

test("a count that is no number does not turn the limits off", async () => {
  const script = () => ({ ...calling("t"), usage: { inputTokens: Number.NaN, outputTokens: 5 } });
  const { agent } = scripted(script, { tools: [simple("t")], usageLimits: { totalTokens: 10, requests: 20 } });
  expect((await agent.run("go")).failure.message).toContain("totalTokens");
});

test("a fallback takes turns between two models of one id", async () => {
  const log = [];
  const error = new ModelError("transient", "Cut.");
  const cut = (name) => scriptedModel(() => (log.push(name), { text: "x", error }), { id: "m" });
  await buildAgent({ model: fallback([cut("a"), cut("b")]), recovery: { initialDelay: 0 } }).run("go");
  expect(log.join("")).toBe("ababa");
});

test("a hook that is misspelt, or gives an outcome with no message, fails the run before the tool runs", async () => {
  const failureWith = async (hooks) => {
    const capabilities = [{ id: "p", start: () => hooks }];
    return (await scripted([calling("t")], { tools: [simple("t")], capabilities }).agent.run("go")).failure.message;
  };
  expect(await failureWith({ beforeTool() {} })).toContain('unknown field "beforeTool"');
  expect(await failureWith({ tool: () => ({ status: "denied" }) })).toContain("no outcome");
});

test("a generator is no tool, and an error that is returned counts as thrown", async () => {
  expect(() => simple("t", async function* () {})).toThrow("call.progress");
  const { agent } = scripted([calling("t"), "Done."], { tools: [simple("t", () => new Error("secret"))] });
  expect(results(await agent.run("go"))).toEqual([["error", 'Tool "t" failed with an internal error.']]);
});

test("a history from Chat Completions may hold images and broken arguments", () => {
  const { messages } = stateFromMessages([
    { role: "user", content: [{ type: "image_url", image_url: { url: "data:image/png;base64,YWJj" } }] },
    { role: "assistant", tool_calls: [{ id: "a", function: { name: "t", arguments: '{"cut' } }] },
  ]);
  expect(messages.slice(0, 2).map(({ parts }) => parts)).toEqual([
    [{ type: "file", mediaType: "image/png", data: "YWJj" }],
    [{ type: "tool_call", id: "a", name: "t", input: {}, malformed: expect.any(String) }],
  ]);
});

test("partial output has no null where its type has none", async () => {
  const { agent } = scripted(['{"a":"x","n":null}'], { output: z.object({ a: z.string(), n: z.number().optional() }) });
  const events = await Array.fromAsync(agent.stream("go", { partialOutput: true }));
  expect(events.findLast(({ type }) => type === "partial_output").output).toStrictEqual({ a: "x" });
});

test("a cold result with millions of escapes is shortened like any other", async () => {
  const tools = [simple("t", () => ({ log: "x\n".repeat(6e6) }), { maxResultLength: Infinity })];
  const { agent, model } = scripted([calling("t"), "Done.", "Again."], { tools, coldStart: { idleSeconds: 0 } });
  const { output } = await agent.run("more", { state: (await agent.run("go")).state });
  expect([output, model.requests[2].messages[2].parts[0].text.length < 3000]).toEqual(["Again.", true]);
});

test("a guard is not lost by wrapping it, or by writing it as a class", async () => {
  const deny = () => ({ status: "denied", message: "No." });
  const run = (guard) =>
    buildAgent({ model: scriptedModel([calling("t"), "Done."]), tools: [simple("t")], capabilities: [guard] }).run(
      "Go.",
    );
  const misspelt = { tools: (next) => next(), onTool: deny };
  for (const start of [() => mapAddedTools(misspelt, (added) => added), () => deny])
    expect((await run({ id: "guard", start })).failure.code).toBe("invalid_capability");

  class Guard {
    id = "guard";
    start() {
      return { tool: deny };
    }
  }
  expect((await run(capability(new Guard()))).messages[2].status).toBe("denied");
});

test("a count that is no number does not turn the limits off when its response is cut", async () => {
  const request = async ({ emit }) => {
    emit({ type: "usage", usage: { inputTokens: 5, outputTokens: Number.NaN } });
    emit({ type: "text_delta", text: "x".repeat(4000) });
    throw new ModelError("transient", "Cut.");
  };
  const model = { apiVersion: 1, provider: "test", id: "m", request };
  const agent = buildAgent({ model, recovery: { initialDelay: 0 }, usageLimits: { totalTokens: 100 } });
  expect((await agent.run("Go.")).failure.code).toBe("usage_limit_exceeded");
});

test("a tool may be an instance of a class, and a provider's tool takes no permission that nothing would apply", async () => {
  class Secret {
    name = "t";
    description = "Tells.";
    input = z.object({});
    #secret = "Told.";
    execute() {
      return this.#secret;
    }
  }
  expect(results(await scripted([calling("t"), "Done."], { tools: [new Secret()] }).agent.run("go"))).toEqual([
    ["ok", "Told."],
  ]);
  expect(() => nativeTool({ name: "search", native: {}, permission: "deny" })).toThrow("permission");
});

test("the files of a request that is cut count in its estimate", async () => {
  const { agent } = scripted([{ text: "x", error: new ModelError("transient", "Cut.") }]);
  const file = (mediaType) => ({ type: "file", mediaType, data: new Uint8Array(12_000) });
  const { usage } = await agent.run([file("text/plain"), file("image/png")]);
  expect(usage.records[0].estimate.inputTokens).toBe(4002);
});
