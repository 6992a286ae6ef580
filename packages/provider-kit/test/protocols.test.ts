import { buildAgent, stateFromMessages, ToolError, toolResult } from "@harness/core";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, ofType, PNG, results, simple, viaJson } from "../../core/test/helpers.ts";
import { modelOn, overHttp, PROTOCOLS, serve } from "./helpers.ts";

const image = { type: "file", mediaType: "image/png", data: PNG };
const pdf = { type: "file", mediaType: "application/pdf", data: btoa("%PDF-1.7"), name: "a.pdf" };
const call = (id, name = "t") => ({ type: "tool_call", id, name, input: {} });

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("an agent reasons, calls tools and streams a typed answer", async () => {
    const usage = {
      inputTokens: 100,
      cachedInputTokens: 60,
      cacheWriteTokens: 10,
      outputTokens: 20,
      reasoningTokens: 5,
    };
    const script = [
      { reasoning: "Look it up.", text: "Checking.", ...calling(["weather", { city: "Tromsø 🌧" }], "broken"), usage },
      { output: { rain: true }, usage },
    ];
    const tools = [
      simple("weather", ({ city }) => `Rain in ${city}`),
      simple("broken", () => Promise.reject(new ToolError("Down."))),
    ];
    const { agent, provider } = await overHttp(protocol, script, {
      systemPrompt: ["a", "b"],
      tools,
      output: z.object({ rain: z.boolean() }),
    });
    const events = await collect(agent.stream("Rain?"));
    const { result } = events.at(-1);
    expect(result.outputOrThrow()).toEqual({ rain: true });
    expect(result.usage).toMatchObject({
      requests: 2,
      inputTokens: 200,
      cachedInputTokens: 120,
      cacheWriteTokens: 20,
      outputTokens: 40,
      reasoningTokens: 10,
    });
    expect(ofType(events, "reasoning_delta")).toMatchObject([{ text: "Look it up." }]);
    const [{ callId }] = ofType(events, "tool_call");
    const streamed = ofType(events, "arguments_delta").filter((event) => event.callId === callId);
    expect(streamed.map((event) => event.text).join("")).toBe('{"city":"Tromsø 🌧"}');
    expect(provider.requests[1]).toMatchObject({
      system: "a\n\nb",
      conversation: [
        { role: "user", text: "Rain?" },
        {
          role: "assistant",
          text: "Checking.",
          calls: [{ name: "weather", input: { city: "Tromsø 🌧" } }, { name: "broken" }],
        },
        { role: "tool", text: "Rain in Tromsø 🌧" },
        { role: "tool", text: expect.stringContaining("Down.") },
      ],
    });
    expect(provider.requests[1].text).toContain("Look it up.");
    expect(JSON.stringify(events)).not.toContain("test-key");
  });

  test("no sampling or reasoning setting is sent that the user did not set", async () => {
    const { agent, body } = await overHttp(protocol, ["ok"]);
    await agent.run("go");
    expect(Object.keys(body()).filter((key) => /temp|top_|reason|think|effort|tool|output_config/.test(key))).toEqual(
      [],
    );
  });

  test("media goes in user messages and in tool results", async () => {
    const tools = [simple("shot", () => toolResult("taken", { media: [image] }))];
    const { agent, provider } = await overHttp(protocol, [calling("shot", "shot"), "ok"], { tools });
    expect(
      (await agent.run(["See.", image, pdf, { ...image, data: undefined, url: "https://example.com/a.png" }])).output,
    ).toBe("ok");
    const { text } = provider.requests[1];
    expect([text.split(PNG).length - 1, text.includes(pdf.data), text.includes("https://example.com/a.png")]).toEqual([
      3,
      true,
      true,
    ]);
  });

  test("a file that the protocol cannot carry is refused as input, and is a note in an older history", async () => {
    const audio = { type: "file", mediaType: "audio/wav", url: "https://example.com/a.wav" };
    const { agent, provider } = await overHttp(protocol, ["ok"]);
    expect((await agent.run([audio])).failure.code).toBe("unsupported_media");
    await agent.run("And now?", { state: stateFromMessages([{ role: "user", content: [audio] }]) });
    expect(provider.requests[0].conversation[0].text).toContain("(audio/wav) was left out");
  });

  test("citations come with the text", async () => {
    const search = { query: "q", url: "https://example.com/", title: "Example" };
    const { agent, provider } = await overHttp(protocol, [{ text: "It is so.", search }, "Yes."]);
    const { state } = await agent.run("Is it?");
    expect(state.messages[1].parts.at(-1).citations).toMatchObject([{ url: search.url, title: search.title }]);
    await agent.run("Sure?", { state: viaJson(state) });
    expect(provider.rejections).toEqual([]);
  });

  test.each([
    ["refusal", "model_refused"],
    ["length", "output_truncated"],
  ])("%s fails with its own code and keeps the text", async (ending, code) => {
    const { agent } = await overHttp(protocol, [{ text: "I can", ending }, "ok"]);
    const { failure, state } = await agent.run("go");
    expect([failure.code, state.messages[1].parts[0].text]).toEqual([code, "I can"]);
    expect((await agent.run("again", { state })).output).toBe("ok");
  });

  test("a call that the token limit cut never runs, and is replayed as a valid object", async () => {
    const execute = vi.fn();
    const script = [{ calls: [{ name: "write", arguments: '{"path":"a.txt","cont' }], ending: "length" }, "ok"];
    const { agent, provider } = await overHttp(protocol, script, { tools: [simple("write", execute)] });
    expect((await agent.run("go")).output).toBe("ok");
    expect(provider.requests[1].conversation.slice(1)).toMatchObject([
      { calls: [{ input: {} }] },
      { text: expect.stringContaining("cut off") },
    ]);
    expect(execute).not.toHaveBeenCalled();
  });

  test("blank arguments mean {}, and arguments that are no object go back without a 400", async () => {
    const script = [
      {
        calls: [
          { name: "t", arguments: "" },
          { name: "t", arguments: "[1]" },
        ],
      },
      "ok",
    ];
    const { agent } = await overHttp(protocol, script, { tools: [simple("t", (args) => args)] });
    const result = await agent.run("go");
    expect([result.output, ...results(result)]).toEqual([
      "ok",
      ["ok", "{}"],
      ["error", expect.stringContaining("invalid")],
    ]);
  });

  test("a cut in mid-arguments leaves neither a call nor a result", async () => {
    const script = [
      { text: "Writing.", ...calling(["t", { body: "x".repeat(99) }]), fault: { type: "hang", after: 3 } },
      "ok",
    ];
    const { agent, provider } = await overHttp(protocol, script, { tools: [simple("t")] });
    const stream = agent.stream("go");
    await collect(stream, (event) => event.type === "arguments_delta" && stream.cancel());
    await agent.run("go on", { state: viaJson(stream.result.state) });
    expect(provider.requests[1].conversation.map(({ text, calls }) => [text, calls])).toEqual([
      ["go", []],
      ["Writing.", []],
      ["go on", []],
    ]);
  });

  test("illegal, repeated and foreign call ids are mapped the same way every time", async () => {
    const ids = ["x".repeat(43), "y".repeat(400), "functions.read:0", "call_1|fc_1", "functions.read:0", ""];
    const steps = ids.flatMap((id, i) => [
      { role: "assistant", content: ["", call(id)] },
      { role: "tool", callId: id, content: `r${i}` },
    ]);
    const state = stateFromMessages([{ role: "user", content: "go" }, ...steps, { role: "assistant", content: " " }]);
    const provider = await serve(() => "ok");
    for (const _ of [1, 2])
      await buildAgent({ model: modelOn(protocol, provider) }).run("next", { state: viaJson(state) });
    expect(provider.rejections).toEqual([]);
    expect(provider.requests[0].conversation.filter(({ role }) => role === "tool").map(({ text }) => text)).toEqual(
      ids.map((_, i) => `r${i}`),
    );
    expect(provider.requests[1].text).toBe(provider.requests[0].text);
  });

  test("a provider gets its own ids back, unless it has used them before", async () => {
    const reused = { calls: [{ name: "t", id: "call_0" }] };
    const { agent, provider } = await overHttp(protocol, [reused, reused, "ok"], { tools: [simple("t")] });
    await agent.run("go");
    expect(provider.requests[2].conversation.flatMap(({ calls }) => calls.map(({ id }) => id))).toEqual([
      "call_0",
      expect.stringMatching(/^\w{9}$/),
    ]);
  });

  test("lone surrogates never reach the wire", async () => {
    const cut = `${"a".repeat(99)}😀`.slice(0, 100);
    const tools = [simple("t", () => ({ cut }), { description: cut })];
    const { agent, provider } = await overHttp(protocol, [calling(["t", { [cut]: cut }]), "ok"], {
      systemPrompt: cut,
      tools,
    });
    expect((await agent.run(`${cut} \\ud83d`)).output).toBe("ok");
    expect(provider.requests[1].conversation[0].text).toBe(`${"a".repeat(99)}\ufffd \\ud83d`);
  });

  test("tool names are made legal and kept apart, and calls find their tools", async () => {
    const names = [`${"s".repeat(30)}__${"n".repeat(40)}`, `${"s".repeat(30)}__${"n".repeat(41)}`, "a.b", "a_b"];
    const script = [({ tools }) => calling(...tools), "ok"];
    const { agent } = await overHttp(protocol, script, { tools: names.map((name) => simple(name, () => name)) });
    const result = await agent.run("go");
    expect([result.output, results(result)]).toEqual(["ok", names.map((name) => ["ok", name])]);
  });

  test("a union at the root is flattened for the wire, and validated whole", async () => {
    const input = z.discriminatedUnion("op", [
      z.object({ op: z.literal("get"), key: z.string() }),
      z.object({ op: z.literal("put"), value: z.number() }),
    ]);
    const script = [calling(["t", { op: "put", key: "k" }], ["t", { op: "put", value: 1 }]), "ok"];
    const { agent, provider } = await overHttp(protocol, script, {
      tools: [simple("t", undefined, { input, strict: true })],
    });
    expect(results(await agent.run("go")).map(([status]) => status)).toEqual(["error", "ok"]);
    expect(provider.requests[0].text).toMatch(
      /"key":\{"type":"string"\},"value":\{"type":"number"\}\},"required":\["op"\]/,
    );
  });

  test("one broken $ref costs one tool, and no other", async () => {
    const broken = simple("broken", undefined, {
      input: { type: "object", properties: { a: { $ref: "#/$defs/gone" } } },
    });
    const { agent } = await overHttp(protocol, [calling("good", ["broken", { a: 1 }]), "ok"], {
      tools: [simple("good"), broken],
    });
    expect(results(await agent.run("go")).map(([status]) => status)).toEqual(["ok", "error"]);
  });

  test("a strict tool's null for an optional field is turned back into absent", async () => {
    const input = z.object({
      a: z.string().min(2),
      b: z.string().optional(),
      list: z.array(z.object({ c: z.int().default(7) })),
    });
    const script = [calling(["t", { a: "aa", b: null, list: [{ c: null }] }]), "ok"];
    const { agent, provider } = await overHttp(protocol, script, {
      tools: [simple("t", (args) => args, { input, strict: true })],
    });
    expect(results(await agent.run("go"))).toEqual([["ok", '{"a":"aa","list":[{"c":7}]}']]);
    expect(provider.requests[0].text).toContain('"strict":true');
  });

  const Tree = z.object({
    name: z.string(),
    get children() {
      return z.array(Tree).optional();
    },
  });
  test.each([
    ["a record", z.object({ counts: z.record(z.string(), z.number()) }), { counts: { a: 1 } }],
    ["a root record", z.record(z.string(), z.number()), { a: 1 }],
    ["a recursive type", Tree, { name: "a", children: [{ name: "b" }] }],
    ["a tuple", z.object({ at: z.tuple([z.number(), z.string()]) }), { at: [1, "a"] }],
    [
      "bounds",
      z.object({ n: z.int().min(1).max(5), url: z.url(), tags: z.array(z.string()).max(2) }),
      { n: 1, url: "https://a.example", tags: [] },
    ],
    ["a root union", z.union([z.object({ a: z.string() }), z.null()]), { result: null }],
  ])("an output with %s is accepted", async (_, output, value) => {
    const { agent, provider } = await overHttp(protocol, [{ output: value }], { output });
    const result = await agent.run("go");
    expect(provider.rejections).toEqual([]);
    expect(result.outputOrThrow()).toEqual("result" in value ? value.result : value);
  });

  test("each request extends the last byte for byte, with a moving clock and across resume", async () => {
    let clock = 0;
    const step = { reasoning: "hm", ...calling("t") };
    const definition = {
      systemPrompt: "s",
      instructions: () => `It is ${clock++}.`,
      tools: [simple("t", () => "é".repeat(3000))],
    };
    const { agent, provider } = await overHttp(protocol, [step, step, "one", step, "two"], definition);
    const { state } = await agent.run("go");
    await buildAgent({ ...definition, model: modelOn(protocol, provider) }).run("more", { state: viaJson(state) });
    const texts = provider.requests.map(({ text }) => text);
    expect(texts.slice(1).map((text, i) => text.startsWith(texts[i].slice(0, -2)))).toEqual([true, true, true, true]);
  });

  test("each message is encoded once, however many requests carry it", async () => {
    const { agent } = await overHttp(protocol, [...Array(5).fill(calling("t")), "ok"], { tools: [simple("t")] });
    const stringify = vi.spyOn(JSON, "stringify");
    await agent.run("unique words");
    // The loopback provider, in this process, writes JSON too, but always with a replacer.
    const encodings = stringify.mock.results.filter(
      ({ value }, i) =>
        stringify.mock.calls[i].length === 1 && value?.startsWith('{"role":"user"') && value.includes("unique"),
    );
    stringify.mockRestore();
    expect(encodings).toHaveLength(1);
  });

  test("runs that branch from one state do not see each other", async () => {
    const { agent } = await overHttp(protocol, ({ conversation }) =>
      conversation
        .filter(({ role }) => role === "user")
        .map(({ text }) => text)
        .join(),
    );
    const { state } = await agent.run("root");
    const branch = async (name) =>
      (await agent.run(`${name}2`, { state: (await agent.run(`${name}1`, { state })).state })).output;
    expect(await Promise.all(["a", "b", "c"].map(branch))).toEqual(
      ["a", "b", "c"].map((name) => `root,${name}1,${name}2`),
    );
  });

  test("reasoning whose follower a hook removed is dropped with it", async () => {
    const withoutCalls = (message) => ({
      ...message,
      parts: message.parts.filter((part) => part.type !== "tool_call"),
    });
    const capabilities = [
      hooks({ model: (request, next) => next({ ...request, messages: request.messages.map(withoutCalls) }) }),
    ];
    const { agent, provider } = await overHttp(protocol, [{ reasoning: "hm", ...calling("t") }, "ok"], {
      tools: [simple("t")],
      capabilities,
    });
    await agent.run("go");
    expect(provider.requests[1].text).not.toMatch(/assistant|"hm"/);
    expect(provider.rejections).toEqual([]);
  });
});

const orders = PROTOCOLS.flatMap((a) => PROTOCOLS.flatMap((b) => PROTOCOLS.map((c) => [a, b, c])));

test.each(orders)(
  "a thread with reasoning, searches and calls moves %s → %s → %s and back, with no 400",
  async (...order) => {
    const search = { query: "q", url: "https://example.com/", title: "Example" };
    const provider = await serve(({ conversation }) =>
      conversation.at(-1).text.startsWith("Turn")
        ? { reasoning: "Plan.", ...calling("a.b", "shot") }
        : { reasoning: "Done.", text: "Answer.", search },
    );
    const tools = [simple("a.b"), simple("shot", () => toolResult("taken", { media: [image] }))];
    const on = (protocol) =>
      buildAgent({ model: modelOn(protocol, provider), systemPrompt: "s", tools, selfHealing: false });
    const stops = [...order, order[0]];
    let state;
    for (const [i, protocol] of stops.entries()) {
      // Each turn starts on one protocol and, between its calls and its answer, moves to the next.
      const half = await on(protocol).run(`Turn ${i}`, { state, usageLimits: { requests: 1 } });
      const result = await on(stops[(i + 1) % stops.length]).run({ state: viaJson(half.state) });
      expect(provider.rejections).toEqual([]);
      expect(result.output).toBe("Answer.");
      state = viaJson(result.state);
    }
    expect(provider.requests.at(-1).conversation.flatMap(({ calls }) => calls)).toHaveLength(8);
  },
);
