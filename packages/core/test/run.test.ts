import {
  buildAgent,
  capability,
  contextWindowOf,
  fallback,
  ModelError,
  mapAddedTools,
  onBehalfOf,
  toolVariant,
} from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, ofType, PNG, results, said, scripted, simple } from "./helpers.ts";

const secret = () => Promise.reject(new Error("token=abc123"));

test.each([
  ["model_unresolved", { model: "m" }, { modelResolver: secret }, "go"],
  ["environment_failed", {}, { environment: { enter: secret } }, "go"],
  ["invalid_input", {}, {}, secret],
  ["instructions_failed", { instructions: secret }, {}, "go"],
  ["invalid_output", { output: z.object({}).refine(secret) }, {}, "go"],
])(
  "the host's own code that throws gives %s, and its message stays in the cause",
  async (code, definition, bindings, input) => {
    const result = await scripted(["{}"], definition).agent.run(input, { bindings });
    expect([result.failure.code, result.failure.cause.message]).toEqual([code, "token=abc123"]);
    expect(JSON.stringify(result)).not.toContain("abc123");
  },
);

test("the built-ins stand in their places: cold start outside first, and self-healing inside last", async () => {
  const tools = [simple("t", () => "x".repeat(3000))];
  const { state } = await scripted([calling("t"), "ok"], { tools }).agent.run("go");
  const seen = [];
  const watching = (order) =>
    hooks({ model: (request, next) => (seen.push([order, results(request)[0][1].length < 3000]), next()) }, order, {
      order,
    });
  const rules = [{ name: "any", matches: () => true, repair: (messages) => messages.slice(1) }];
  const { agent } = scripted([{ error: new ModelError("rejected_history", "No.") }, "ok"], {
    coldStart: { idleSeconds: 0 },
    selfHealing: { rules },
    capabilities: ["last", "first", "outermost"].map(watching),
  });
  expect((await agent.run("more", { state })).output).toBe("ok");
  expect(seen).toEqual([
    ["outermost", false],
    ["first", true],
    ["last", true],
  ]);
});

test("each run starts a capability once, and its instance serves every attempt of that run alone", async () => {
  const counts = [];
  const counting = hooks(
    (run) => {
      let attempts = 0;
      run.defer(() => counts.push(attempts));
      return { model: (_, next) => (attempts++, next()) };
    },
    "counting",
    { order: "last" },
  );
  const { agent } = scripted([{ error: new ModelError("transient", "Cut.") }, "ok", "ok"], {
    recovery: { initialDelay: 0 },
    capabilities: [counting],
  });
  await agent.run("one");
  await agent.run("two");
  expect(counts).toEqual([2, 1]);
});

test("a cleanup after a cancel knows the ending, and its signal is not the aborted one", async () => {
  const seen = [];
  const cleaning = hooks((run) => run.defer((signal) => seen.push(run.ending, run.signal.aborted, signal.aborted)));
  const stream = scripted([{ text: "a", hang: true }], { capabilities: [cleaning] }).agent.stream("go");
  await collect(stream, ({ type }) => type === "text_delta" && stream.cancel());
  expect(seen).toEqual([{ status: "cancelled" }, true, false]);
});

test("identity, metadata and observation reach tools and children, and never the model or the state", async () => {
  const bindings = { identity: { user: "who" }, metadata: { kind: "what" }, observation: { name: "how" } };
  const seen = [];
  const tools = [simple("t", (_, call) => void seen.push(call.bindings, call.run.childBindings()))];
  const { agent, model } = scripted([calling("t"), "ok"], { tools });
  const { state } = await agent.run("go", { bindings });
  expect(seen).toMatchObject([bindings, { ...bindings, deferredTools: false }]);
  expect(JSON.stringify([state, model.requests.map(({ system, messages }) => [system, messages])])).not.toMatch(
    /"(who|what|how)"/,
  );
});

test("parallel calls each read a slot's latest value, and a tool can have it checkpointed", async () => {
  const codec = { id: "list", version: 1, schema: z.array(z.number()) };
  const add = async ({ n }, { run }) => {
    const slot = run.state(codec);
    await Promise.resolve();
    slot.set([...(slot.get() ?? []), n]);
    await run.checkpoint();
    return run.exportState().slots.list.data;
  };
  const saved = [];
  const { agent } = scripted([calling(["add", { n: 1 }], ["add", { n: 2 }]), "ok"], { tools: [simple("add", add)] });
  const result = await agent.run("go", { bindings: { checkpoint: (state) => saved.push(state) } });
  expect(results(result).at(-1)).toEqual(["ok", "[1,2]"]);
  expect(saved.some((state) => state.slots.list && results(state).length === 0)).toBe(true);
});

test("the tools are read at each step, and a change says so", async () => {
  const found = [];
  const unlock = simple("unlock", () => void found.push(simple("new"), simple("inner", undefined, { hidden: true })));
  const list = simple("list", (_, { run }) => run.tools.map(({ name }) => name).join());
  const { agent, model } = scripted([calling("unlock"), calling("new", "list"), "ok"], {
    tools: [unlock, list],
    capabilities: [hooks({ tools: async (next) => [...(await next()), ...found] })],
  });
  const events = await collect(agent.stream("go"));
  expect(model.requests.map(({ tools }) => tools.length)).toEqual([2, 3, 3]);
  expect(results(events.at(-1).result).slice(1)).toEqual([
    ["ok", "ok"],
    ["ok", "unlock,list,inner,new"],
  ]);
  expect(ofType(events, "prompt_rewritten")).toMatchObject([{ reason: "tools" }]);
});

test("a wrapper changes the tools that a capability adds, and no others, the same way at each step", async () => {
  const added = simple("added");
  const ask = toolVariant({ permission: "ask" });
  const wrapped = mapAddedTools({ tools: async (next) => [added, ...(await next())] }, (tools) => tools.map(ask));
  const { agent, model } = scripted([calling("own"), calling("added")], {
    tools: [simple("own")],
    capabilities: [hooks(wrapped)],
  });
  expect((await agent.run("go")).deferred).toMatchObject([{ tool: "added" }]);
  expect(model.requests[1].tools).toEqual(model.requests[0].tools);
  expect(model.requests[1].tools[1]).toBe(model.requests[0].tools[1]);
});

test("a helper agent's requests are held to the limits of the run that it serves, and counted there", async () => {
  const helper = scripted(() => calling("t"), { tools: [simple("t")] }).agent;
  const review = capability({
    id: "review",
    async start(run) {
      await helper.run("Review.", { bindings: { capabilities: [onBehalfOf(run, "reviewer")] } });
    },
  });
  const { failure, usage } = await scripted([], { capabilities: [review], usageLimits: { requests: 2 } }).agent.run(
    "go",
  );
  expect([failure.code, usage.records.map(({ source }) => source)]).toEqual([
    "usage_limit_exceeded",
    ["reviewer", "reviewer"],
  ]);
});

test("a response that the provider discards is not stored, the model is told, and that spends a tool retry", async () => {
  const error = new ModelError("permanent", "Bad call.", { reason: "invalid_generation" });
  const result = await scripted([{ text: "lost", error }, "ok"]).agent.run("go");
  expect(said(result)).toEqual(["user: go", expect.stringContaining("discarded. Bad call."), "assistant: ok"]);
  expect((await scripted(() => ({ error })).agent.run("go")).failure.code).toBe("tool_retries_exceeded");
});

test("an input hook that refuses steering fails the run, and the steering is handed back", async () => {
  const moderation = hooks({ input: (parts, next) => (parts[0].text === "go" ? next() : []) });
  const stream = scripted([{ text: "a", hang: true }], { capabilities: [moderation] }).agent.stream("go");
  await collect(stream, ({ type }) => type === "text_delta" && stream.steer("rude", { id: "s" }));
  expect([stream.result.failure.code, stream.result.unstored]).toMatchObject(["invalid_input", [{ id: "s" }]]);
  expect(JSON.stringify(stream.result)).not.toContain("rude");
});

test("steering with the id of one that the thread already has is not delivered again", async () => {
  const { agent } = scripted(() => "ok");
  let state;
  for (const input of ["one", "two"]) {
    const stream = agent.stream(input, { state });
    stream.steer("Once.", { id: "s" });
    await collect(stream);
    ({ state } = stream.result);
  }
  expect(said(state).filter((line) => line === "user: Once.")).toHaveLength(1);
});

test("of several answers in one response the first valid one stands, and each gets a result", async () => {
  const answer = (json) => ({ name: "final_result", arguments: json });
  const { agent } = scripted([{ calls: ['{"n', '{"n":1}', '{"n":2}'].map(answer) }], {
    output: z.object({ n: z.number() }),
    modelCharacteristics: { structuredOutput: false },
  });
  const result = await agent.run("go");
  expect([result.output, results(result).map(([status]) => status)]).toEqual([{ n: 1 }, ["error", "ok", "error"]]);
});

test("a schema that throws costs its call, and hides its message", async () => {
  const execute = vi.fn();
  const tools = [simple("t", execute, { input: z.object({}).refine(secret) })];
  const result = await scripted([calling("t"), "ok"], { tools }).agent.run("go");
  expect([results(result), execute.mock.calls]).toEqual([[["error", expect.stringContaining("internal error")]], []]);
});

test("a file over 100 MiB is refused", async () => {
  const file = { type: "file", mediaType: "video/mp4", data: new Uint8Array(100 * 2 ** 20 + 1) };
  await expect(scripted([]).agent.run([file])).rejects.toThrow("100 MiB");
});

test("a window is as stated, else the catalog's, and the least of a fallback's", async () => {
  const listed = scriptedModel([], { provider: "anthropic", id: "claude-haiku-4-5" });
  const stated = scriptedModel([], { characteristics: { contextWindow: 9 } });
  const unknown = scriptedModel([]);
  const models = [listed, stated, unknown, fallback([listed, stated]), fallback([listed, unknown])];
  expect(await Promise.all(models.map(contextWindowOf))).toEqual([200_000, 9, undefined, 9, 200_000]);
});

test("when every model of a fallback fails, the last failure stands", async () => {
  const down = (id) => scriptedModel([{ error: new ModelError("transient", `${id} is down.`) }], { id });
  const { failure } = await buildAgent({ model: fallback([down("a"), down("b")]) }).run("go");
  expect(failure).toEqual({ code: "model_unavailable", message: "b is down." });
  expect(() => fallback([])).toThrow("one or more");
});

test("a number of retries is for the output too", async () => {
  const { agent } = scripted(() => "no JSON", { output: z.object({}), retries: 2 });
  expect((await agent.run("go")).usage.requests).toBe(3);
});

test("prices and limits are fixed at build", async () => {
  const definition = { pricing: { scripted: { input: 1e6, output: 0 } }, usageLimits: { requests: 1 } };
  const { agent } = scripted([{ text: "ok", usage: { inputTokens: 2 } }], definition);
  [definition.pricing.scripted.input, definition.usageLimits.requests] = [0, 0];
  expect((await agent.run("go")).usage.cost).toBe(2);
});

test("steering may hold files", async () => {
  const image = { type: "file", mediaType: "image/png", data: PNG };
  const { agent, model } = scripted(["ok"]);
  const stream = agent.stream("go");
  stream.steer([image]);
  await collect(stream);
  expect(model.requests[0].messages[1].parts).toEqual([image]);
});

test("self-healing serves a summary on a model that a hook chose, and leaves the stored history alone", async () => {
  const error = new ModelError("rejected_history", "Bad image.", { reason: "invalid_media" });
  const model = scriptedModel([{ error }, "a summary"]);
  const summary = hooks({
    model: async (request, next) => (await next({ ...request, model, purpose: "compaction" }), next()),
  });
  const result = await scripted(["ok"], { capabilities: [summary] }).agent.run([
    { type: "file", mediaType: "image/png", data: PNG },
  ]);
  expect([model.requests[1].messages[0].parts[0].type, said(result)]).toEqual([
    "text",
    ["user: file", "assistant: ok"],
  ]);
});
