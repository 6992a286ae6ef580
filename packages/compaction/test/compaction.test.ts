import { anthropic } from "@harness/anthropic";
import { compaction, compactionCompleted, compactionStarted, compactionSummary } from "@harness/compaction";
import { buildAgent, ModelError, nativeTool, tool } from "@harness/core";
import { openai } from "@harness/openai";
import { loopbackProvider, scriptedModel } from "@harness/testing";
import { web } from "@harness/web";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { calling, hooks, ofType, PNG, simple } from "../../core/test/helpers.ts";
import { play, read, reads, said, setUp, tokensOf, whole } from "./helpers.ts";

describe("when", () => {
  test("nothing happens below 90% of the window, and what was added since the last report counts", async () => {
    const below = setUp(reads(8));
    expect((await play(below.agent.stream("Go."))).names).toEqual([]);

    const above = setUp(reads(9));
    const { names, result } = await play(above.agent.stream("Go."));
    expect(names).toEqual(["started", "summary", "completed"]);
    expect(
      Math.max(...result.usage.records.filter(({ source }) => source === "turn").map((r) => r.inputTokens)),
    ).toBeLessThan(9000);
    expect([result.output, above.refused]).toEqual(["Done.", []]);
  });

  test("the output allowance counts: 170k of input and a limit of 64k do not go to a window of 200k", async () => {
    const { agent, refused, summaries } = setUp(reads(17, 10_000), {
      window: 200_000,
      modelSettings: { maxOutputTokens: 64_000 },
    });
    expect((await agent.run("Go.")).output).toBe("Done.");
    expect([refused.length, summaries().length]).toEqual([0, 1]);
  });

  test("an adapter's own output limit that would fill the window is lowered", async () => {
    const { agent, turns } = setUp(reads(12), {
      stated: { contextWindow: 10_000, outputLimit: (s) => s.maxOutputTokens ?? 32_000 },
    });
    expect((await agent.run("Go.")).output).toBe("Done.");
    expect(new Set(turns().map(({ settings }) => settings.maxOutputTokens))).toEqual(new Set([2500]));
  });

  test("triggerTokens replaces the 90%, with or without a window", async () => {
    for (const stated of [{}, { contextWindow: 10_000 }]) {
      const { agent, turns } = setUp(reads(9), { stated, options: { triggerTokens: 4000 } });
      expect((await agent.run("Go.")).output).toBe("Done.");
      expect(Math.max(...turns().map((request) => tokensOf(request)))).toBeLessThan(4000);
    }
  });

  test("the window comes from the catalog, and the last report outlives the run", async () => {
    const model = scriptedModel([{ text: "One.", usage: { inputTokens: 185_000 } }, "Summary.", "Two."], {
      provider: "anthropic",
      id: "claude-haiku-4-5",
    });
    const agent = buildAgent({ model, capabilities: [compaction()] });
    const state = JSON.parse(JSON.stringify((await agent.run("First.")).state));
    const result = await agent.run("Second.", { state });
    expect(said(result)).toEqual(["Summary.", "Second.", "Two."]);
  });

  test.each([
    ["is unknown", { stated: {} }],
    ["is overstated", { stated: { contextWindow: 1_000_000 } }],
  ])("an overflow triggers it where the window %s", async (_, given) => {
    const { agent } = setUp(reads(30), given);
    const { own, result } = await play(agent.stream("Go."));
    expect(result.output).toBe("Done.");
    expect(new Set(own.filter(compactionStarted.is).map(({ data }) => data.reason))).toEqual(new Set(["overflow"]));
  });

  test("a provider that counts twice the estimate is followed", async () => {
    const { agent, turns, refused } = setUp(reads(40, 300), { bytes: 2 });
    expect((await agent.run("Go.")).output).toBe("Done.");
    expect(turns().filter((request) => refused.includes(request))).toEqual([]);
  });
});

describe("the summary request", () => {
  test("extends the last request, with its tools and no choice of them, through the inner hooks, and is metered", async () => {
    const purposes = [];
    const spy = hooks({ model: (request, next) => (purposes.push(request.purpose), next()) });
    const { agent, turns, summaries } = setUp(reads(10, 900), { capabilities: [spy], systemPrompt: "Be brief." });
    const { events, result } = await play(agent.stream("Go."));
    const [asked] = summaries();
    const before = turns()[9];
    expect(asked.messages.slice(0, before.messages.length)).toEqual(before.messages);
    expect(asked).toMatchObject({
      system: before.system,
      tools: before.tools,
      toolChoice: "none",
      affinityKey: before.affinityKey,
    });
    expect(purposes).toContain("compaction");
    expect(result.usage.records.filter(({ source }) => source === "compaction")).toHaveLength(1);
    expect(ofType(events, "text_delta").map(({ text }) => text)).toEqual(["Done."]);
    expect(turns().map(({ step }) => step)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });

  test("keeps toolChoice where a change costs the cache, and a call in the reply never runs", async () => {
    let ran = 0;
    const summary = ({ toolChoice }) => (toolChoice === "none" ? "Summary." : calling("pay"));
    const stated = { contextWindow: 10_000, toolChoiceBreaksCache: true };
    const { agent, summaries } = setUp(reads(9), { stated, summary, tools: [simple("pay", () => ++ran)] });
    expect(said(await agent.run("Go."))).toContain("Summary.");
    expect([ran, summaries().map(({ toolChoice }) => toolChoice)]).toEqual([0, ["auto", "none"]]);

    const native = setUp(reads(9), { stated, tools: [nativeTool({ name: "search", native: { scripted: {} } })] });
    await native.agent.run("Go.");
    expect(native.summaries().map(({ toolChoice }) => toolChoice)).toEqual(["none"]);
  });

  test.each([true, false])("is not held to the agent's output schema (native: %s)", async (structuredOutput) => {
    const { agent, turns, summaries } = setUp([...reads(9), { output: { n: 1 } }], {
      stated: { contextWindow: 10_000, structuredOutput },
      output: z.object({ n: z.number() }),
    });
    expect((await agent.run("Go.")).output).toEqual({ n: 1 });
    expect(summaries()[0]).toMatchObject({ outputSchema: undefined, tools: turns()[0].tools });
  });

  test("input that is too large is reduced in pieces, and every part of it is read", async () => {
    const text = Array.from({ length: 300 }, (_, i) => `<${i}>${"😀 é ".repeat(50)}`).join("");
    const dump = simple("dump", () => text, { maxResultLength: Infinity });
    const { agent, summaries, refused } = setUp([...reads(7), calling("dump")], { tools: [dump] });
    expect((await agent.run("Go.")).output).toBe("Done.");
    expect(refused).toEqual([]);
    const excerpts = summaries()
      .flatMap(said)
      .filter((line) => line.startsWith("An excerpt"));
    expect(excerpts.map((line) => JSON.parse(line.split("\n")[1])).join("")).toContain(text);
    summaries()
      .slice(1)
      .forEach((request, i) => expect(said(request)[0]).toBe(`Summary ${i + 1}.`));
  });

  test("what a hook outside it hides stays hidden, in the summary request and after it", async () => {
    const hide = (request) => ({ ...request, messages: JSON.parse(whole(request).replaceAll("word", "****")) });
    const outer = hooks({ model: (request, next) => next(hide(request)) }, "outer", { order: "first" });
    const { agent, model, summaries } = setUp(reads(12));
    expect((await agent.run("Go.", { bindings: { capabilities: [outer] } })).output).toBe("Done.");
    expect(summaries().length).toBeGreaterThan(0);
    expect(model.requests.map(whole).join()).not.toContain("wordword");
  });
});

describe("what is kept", () => {
  test("ten parallel calls and their results stay or go together", async () => {
    const ten = calling(...Array.from({ length: 10 }, () => ["read", { tokens: 150 }]));
    const { agent, turns } = setUp(Array(20).fill(ten));
    expect((await agent.run("Go.")).output).toBe("Done.");
    for (const { messages } of turns()) {
      const results = messages.filter(({ role }) => role === "tool");
      expect(results).toHaveLength(10 * messages.filter(({ role }) => role === "assistant").length);
      expect(results.every(({ status }) => status === "ok")).toBe(true);
    }
  });

  test("the latest request and all steering since, with media, across suspension and several compactions", async () => {
    const approve = simple("approve", undefined, { permission: "ask" });
    const { agent, turns, summaries } = setUp(["Old answer.", ...reads(10), calling("approve"), ...reads(20)], {
      tools: [approve],
    });
    const image = { type: "file", mediaType: "image/png", data: PNG };
    const stream = agent.stream(["Never use tabs.", image], { state: (await agent.run("Old request.")).state });
    stream.steer("And be quick.", { id: "s1" });
    const { result: waiting } = await play(stream);
    const answers = { [waiting.deferred[0].id]: { approved: true } };
    const resumed = agent.stream({ state: JSON.parse(JSON.stringify(waiting.state)), answers });
    resumed.steer(["Like this.", image], { id: "s2" });
    expect((await play(resumed)).result.output).toBe("Done.");
    expect(summaries().length).toBeGreaterThan(2);
    expect(turns().at(-1).messages.slice(0, 3)).toMatchObject([
      { parts: [{ text: "Never use tabs." }, image] },
      { id: "s1", parts: [{ text: "And be quick." }] },
      { id: "s2", parts: [{ text: "Like this." }, image] },
    ]);
    expect(whole(turns().at(-1))).not.toContain("Old request.");
  });

  test("a pending call is left alone, and its result is what the model reads next", async () => {
    const pay = simple("pay", () => "paid", { permission: "ask" });
    const { agent, turns, summaries } = setUp([...reads(8), calling(["read", { tokens: 900 }], "pay")], {
      tools: [pay],
    });
    const { state, deferred } = await agent.run("Go.");
    expect(summaries()).toHaveLength(0);
    await agent.run({ state, answers: { [deferred[0].id]: { approved: true } } });
    expect(summaries()).toHaveLength(1);
    expect(said(turns().at(-1)).at(-1)).toBe("paid");
  });

  test("steering that arrives during the summary follows it", async () => {
    const { agent, turns } = setUp(reads(9));
    const stream = agent.stream("Go.");
    await play(stream, (event) => compactionStarted.is(event) && stream.steer("Stop at ten."));
    expect(said(turns().at(-1)).filter((text) => text === "Stop at ten.")).toHaveLength(1);
  });

  test("instructions and context survive a summary that omits them, once each, and newer context wins", async () => {
    const once = hooks((run) => {
      run.addContext("rule", "Prices are in euros.");
      run.addContext("clock", "Early.");
      return {
        model: (request, next) => (request.purpose === "compaction" && run.addContext("clock", "Late."), next()),
      };
    });
    const { agent, turns } = setUp(reads(9), { capabilities: [once], instructions: () => "Today is Monday." });
    await agent.run("Go.");
    const contexts = turns()
      .at(-1)
      .messages.flatMap(({ parts }) =>
        parts.filter(({ type, key }) => type === "context" && !key.startsWith("compaction")),
      );
    expect(contexts.map(({ text }) => String(text)).sort()).toEqual([
      "Late.",
      "Prices are in euros.",
      "Today is Monday.",
    ]);
  });

  test("an answer that the window cut is continued whole", async () => {
    const cut = { text: "First half, ", error: new ModelError("overflow", "The context window is full.") };
    const { agent } = setUp([...reads(5), cut, "second half."]);
    expect((await agent.run("Go.")).output).toBe("First half, second half.");
  });
});

describe("when it cannot help", () => {
  test("a system prompt above the trigger stops the run, and buys no summary", async () => {
    const { agent, summaries } = setUp(reads(9, 10), { systemPrompt: "rule".repeat(9200) });
    const { failure } = await agent.run("Go.");
    expect(failure).toMatchObject({ code: "compaction_stuck", message: expect.stringContaining("system prompt") });
    expect(summaries()).toEqual([]);
  });

  test("usage that stays high shrinks the tail, and then stops the run", async () => {
    const { agent, summaries } = setUp(reads(20, 100).map((step) => ({ ...step, usage: { inputTokens: 9500 } })));
    expect((await agent.run("Go.")).failure?.code).toBe("compaction_stuck");
    expect(summaries()).toHaveLength(2);
  });

  test("a provider that refuses everything gets a bounded number of requests", async () => {
    const error = new ModelError("overflow", "prompt is too long");
    const { agent, model } = setUp([...reads(3), ...Array(50).fill({ error })]);
    expect((await agent.run("Go.")).failure?.code).toBe("compaction_stuck");
    expect(model.requests.length).toBeLessThan(12);
  });

  test("a request that is too large by itself fails as an overflow, and the next one can go on", async () => {
    const { agent } = setUp([]);
    const { failure, state } = await agent.run("long".repeat(20_000));
    expect(failure?.code).toBe("context_overflow");
    expect((await agent.run("Sorry. Just say done.", { state })).output).toBe("Done.");
  });

  test.each([
    ["is empty", " ", "compaction_failed"],
    ["is cut off", { text: "Half", ending: "length" }, "compaction_failed"],
    ["is refused", { text: "No.", ending: "refusal" }, "compaction_failed"],
    ["is longer than the history", "long".repeat(11_000), "compaction_failed"],
    ["fails", { error: new ModelError("permanent", "No.") }, "model_error"],
  ])("a summary that %s leaves the history as it was, and a second one fails the run", async (_, summary, code) => {
    const { agent } = setUp([...reads(9), ...reads(3, 10)], { summary });
    const { names, result } = await play(agent.stream("Go."));
    expect([result.failure?.code, names]).toEqual([code, ["started", "failed", "started", "failed"]]);
    expect(result.messages).toEqual(result.newMessages);
    expect(result.messages).toHaveLength(21);
  });

  test("a cancel during the summary leaves the history as it was", async () => {
    const { agent } = setUp(reads(9), { summary: { text: "Sum", hang: true } });
    const stream = agent.stream("Go.");
    const { result } = await play(stream, (event) => event.purpose === "compaction" && stream.cancel());
    expect([result.status, result.messages.length]).toEqual(["cancelled", 19]);
  });
});

test("one event carries the text, the others metadata, all under one id, and the rewrite is announced and stored", async () => {
  const { agent } = setUp(reads(9));
  const checkpoints = [];
  const { own, events } = await play(
    agent.stream("Go.", { bindings: { checkpoint: (state) => checkpoints.push(state) } }),
  );
  const { operationId } = own[0].data;
  expect(own.map(({ data }) => data)).toEqual([
    { operationId, reason: "threshold", tokens: expect.any(Number), messages: 19 },
    { operationId, summary: "Summary 1." },
    { operationId, tokens: expect.any(Number), messages: 6 },
  ]);
  expect([compactionSummary.is(own[1]), compactionCompleted.is(own[2])]).toEqual([true, true]);
  expect(ofType(events, "prompt_rewritten")).toMatchObject([{ reason: "history" }]);
  expect(checkpoints.some((state) => said(state).includes("Summary 1."))).toBe(true);
});

describe("handoff", () => {
  const options = { handoff: true };
  const summarize = ["summarize", { summary: "Mine." }];

  test("is off by default", async () => {
    const { agent, turns } = setUp(reads(8));
    await agent.run("Go.");
    expect(turns()[0].tools).toEqual([read]);
    expect(whole(turns().at(-1))).not.toContain("filling up");
  });

  test("the agent is reminded once, at 65%, and replaces its history without another request", async () => {
    const { agent, turns, summaries } = setUp([...reads(8), calling(summarize)], { options });
    const { own, result } = await play(agent.stream("Go."));
    expect(turns().map((request) => whole(request).split("filling up").length - 1)).toEqual([
      0, 0, 0, 0, 0, 0, 0, 1, 1, 0,
    ]);
    expect([said(result), summaries(), own[0].data.reason]).toEqual([["Go.", "Mine.", "Done."], [], "handoff"]);
  });

  test("results beside the summary stay, through a suspension too", async () => {
    const client = tool({ name: "client", description: "", input: z.object({}) });
    const { agent } = setUp([...reads(2), calling(summarize, "client")], { options, tools: [client] });
    const { state, deferred } = await agent.run("Go.");
    const result = await agent.run({
      state: JSON.parse(JSON.stringify(state)),
      answers: { [deferred[0].id]: { result: "42" } },
    });
    expect(said(result)).toEqual(["Go.", "Mine.", "tool_call", expect.any(String), "42", "Done."]);
  });

  test("the request that the agent was told would stay does, even if a new one comes first", async () => {
    const client = tool({ name: "client", description: "", input: z.object({}) });
    const { agent } = setUp([...reads(2), calling(summarize, "client")], { options, tools: [client] });
    const result = await agent.run("And hurry.", { state: (await agent.run("Go.")).state });
    expect([said(result).slice(0, 2), said(result).slice(-2)]).toEqual([
      ["Go.", "Mine."],
      ["And hurry.", "Done."],
    ]);
  });
});

test("bad options fail at build", () => {
  expect(() => compaction({ triggerTokens: 0 })).toThrow(/triggerTokens/);
  expect(() => compaction({ trigger: 5 })).toThrow(/trigger/);
});

test("a long request that fits the window runs on, with less room for its answer", async () => {
  const given = { window: 200_000, modelSettings: { maxOutputTokens: 32_000 } };
  const pasted = setUp(reads(3), given);
  expect([(await pasted.agent.run("long".repeat(150_000))).output, pasted.summaries()]).toEqual(["Done.", []]);

  // Here only the provider knows how large the request is, as with a PDF.
  const counted = setUp(
    reads(6).map((step, i) => ({ ...step, usage: { inputTokens: 150_000 + i * 1000 } })),
    given,
  );
  expect([(await counted.agent.run("See the PDF.")).output, counted.summaries().length]).toEqual(["Done.", 1]);
});

test.each([
  [
    "a thinking budget",
    anthropic,
    { providerOptions: { anthropic: { thinking: { type: "enabled", budget_tokens: 10_000 } } } },
  ],
  ["native search on Anthropic", anthropic, {}],
  ["native search on Responses", openai, {}],
])("over HTTP it works with %s", async (name, adapter, modelSettings) => {
  const search = name.includes("search") ? { query: "q", url: "https://example.org/", title: "T" } : undefined;
  let step = 0;
  const script = ({ conversation }) => {
    if (conversation.at(-1).text.includes("Summarise the")) return "Summary.";
    return step++ < 40 ? { reasoning: "Hm.", text: "Found.", search, ...calling("read") } : "Done.";
  };
  await using provider = await loopbackProvider(script, { contextWindow: 32_000 });
  const agent = buildAgent({
    model: adapter(adapter === openai ? "gpt-5.4" : "claude-haiku-4-5", { baseURL: provider.url, apiKey: "key" }),
    modelCharacteristics: { contextWindow: 32_000 },
    modelSettings,
    tools: [read],
    capabilities: [compaction(), web({ fetch: false, download: false, scrape: false, search: search ? {} : false })],
  });
  const { names, result } = await play(agent.stream("Go."));
  expect([result.failure, result.output, names.includes("completed")]).toEqual([undefined, "Done.", true]);
  expect(provider.rejections.filter((reason) => !search || !reason.includes("too long"))).toEqual([]);
});
