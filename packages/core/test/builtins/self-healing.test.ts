import { historyRepaired, ModelError, selfHealing, stateFromMessages, toolResult } from "@harness/core";
import { expect, test } from "vitest";
import { overHttp, PROTOCOLS } from "../../../provider-kit/test/helpers.ts";
import { calling, collect, ofType, PNG, said, scripted, simple, viaJson } from "../helpers.ts";

const image = (name, data = PNG) => ({ type: "file", mediaType: "image/png", name, data });
const rejects = (message) => ({ fault: { type: "http", status: 400, error: { message } } });
const rulesOf = (events) => events.filter((event) => historyRepaired.is(event)).map(({ data }) => data.rule);
const filesOf = ({ messages }) =>
  messages.flatMap(({ parts }) => parts.filter(({ type }) => type === "file").map(({ name }) => name));

test.each(PROTOCOLS)(
  "over %s a rejected image becomes a note, once and for good, and the others stay",
  async (protocol) => {
    const tools = [simple("shot", () => toolResult("taken", { media: [image("broken", "AAAA")] }))];
    const { agent, provider } = await overHttp(protocol, [calling("shot"), calling("t"), "ok"], {
      tools: [...tools, simple("t")],
    });
    const events = await collect(agent.stream([image("good")]));
    const { result } = events.at(-1);
    expect([result.output, filesOf(result), rulesOf(events), provider.rejections.length]).toEqual([
      "ok",
      ["good"],
      ["invalid-media"],
      1,
    ]);
    expect(said(result)[2]).toContain('"broken" (image/png) was left out');
    expect(ofType(events, "prompt_rewritten")).toHaveLength(1);
  },
);

test("of several new images, only the oversized one goes", async () => {
  const { agent } = await overHttp("messages", ["ok"]);
  expect(filesOf(await agent.run([image("small"), image("huge", `${PNG.slice(0, 12)}${"A".repeat(6e6)}`)]))).toEqual([
    "small",
  ]);
});

test("too much media goes oldest first", async () => {
  const { agent } = await overHttp("messages", [
    rejects("image dimensions exceed max allowed size for many-image requests: 2000 pixels"),
    "ok",
  ]);
  const state = stateFromMessages(Array.from({ length: 50 }, (_, i) => ({ role: "user", content: [image(`n${i}`)] })));
  expect(filesOf(await agent.run({ state }))).toEqual(Array.from({ length: 20 }, (_, i) => `n${i + 30}`));
});

test.each([
  ["messages", "altered thinking", (data) => void (data.block.thinking += "!")],
  ["messages", "an incomplete signature", (data) => void (data.block.signature = data.block.signature.slice(0, 5))],
  ["responses", "stale reasoning", (data) => void (data.encrypted_content = "from another account")],
])("over %s, %s is dropped", async (protocol, _, damage) => {
  const { agent, provider } = await overHttp(protocol, [{ reasoning: "hm", text: "one" }, "two", "three"]);
  const state = viaJson((await agent.run("go")).state);
  damage(state.messages[1].parts[0].origin.data);
  const events = await collect(agent.stream("more", { state }));
  const healed = events.at(-1).result;
  expect([healed.output, rulesOf(events), said(healed)[1]]).toEqual(["two", ["reasoning"], "assistant: hm|one"]);
  await agent.run("again", { state: healed.state });
  expect(provider.rejections).toHaveLength(1);
});

test("thinking that the provider finds unbound is dropped", async () => {
  const script = [
    { reasoning: "hm", ...calling("t") },
    rejects("messages.1.content.0: this `thinking` block is bound to a different conversation"),
    "ok",
  ];
  const { agent, provider } = await overHttp("messages", script, { tools: [simple("t")] });
  expect([(await agent.run("go")).output, provider.requests.map(({ text }) => text.includes("signature"))]).toEqual([
    "ok",
    [false, true, false],
  ]);
});

test("foreign item ids are dropped, and the text around them stays", async () => {
  const search = { query: "q", url: "https://example.com/", title: "Example" };
  const { agent, body } = await overHttp("responses", [
    { reasoning: "hm", search, text: "one" },
    rejects("Item with id 'ws_1' not found."),
    "two",
  ]);
  expect((await agent.run("more", { state: (await agent.run("go")).state })).output).toBe("two");
  expect(body().input.slice(1, -1)).toEqual([{ type: "message", role: "assistant", content: "one" }]);
});

const bad = { error: new ModelError("rejected_history", "Bad image.", { reason: "invalid_media" }) };

test("it repairs once, and a repair that does not help is not kept", async () => {
  const result = await scripted(() => bad).agent.run([image("a")]);
  expect([result.failure.code, result.usage.requests, filesOf(result)]).toEqual(["history_rejected", 2, ["a"]]);
});

test("it never retries other errors, or a history that no rule changes", async () => {
  expect((await scripted([{ error: new ModelError("permanent", "No.") }]).agent.run([image("a")])).usage.requests).toBe(
    1,
  );
  expect((await scripted([bad]).agent.run("no media")).usage.requests).toBe(1);
});

test("it can be turned off, and custom rules replace the built-in ones, even then", async () => {
  expect((await scripted([bad, "ok"], { selfHealing: false }).agent.run([image("a")])).status).toBe("failed");
  const rules = [
    { name: "last-only", matches: (error) => error.message === "Odd.", repair: (messages) => messages.slice(-1) },
  ];
  const state = stateFromMessages([{ role: "user", content: [image("a")] }]);
  for (const definition of [
    { selfHealing: { rules } },
    { selfHealing: false, capabilities: [selfHealing({ rules })] },
    { capabilities: [selfHealing({ rules })] },
  ]) {
    const { agent } = scripted([{ error: new ModelError("permanent", "Odd.") }, "ok", bad], definition);
    expect(said(await agent.run("go", { state }))).toEqual(["user: go", "assistant: ok"]);
    expect((await agent.run("go", { state })).usage.requests).toBe(1);
  }
});

test.each([{ initialDelay: 0 }, false])(
  "a repaired request that is then cut stores just that repair (recovery: %j)",
  async (recovery) => {
    const { agent } = await overHttp(
      "messages",
      ["one", { text: ["t", "x"], fault: { type: "drop", after: 1 } }, "wo"],
      { recovery },
    );
    const { state } = await agent.run([image("a"), image("b")]);
    const result = await agent.run({ state: (await agent.run([image("broken", "AAAA")], { state })).state });
    expect([result.output, filesOf(result)]).toEqual(["two", ["a", "b"]]);
  },
);

test("a link that has expired goes, and not the image that came after it", async () => {
  const { agent } = await overHttp("responses", ["one", rejects("Error while downloading the file."), "two"]);
  const { state } = await agent.run([
    { type: "file", mediaType: "image/png", name: "old", url: "https://example.com/a.png" },
  ]);
  expect(filesOf(await agent.run([image("new")], { state }))).toEqual(["new"]);
});

test.each([
  ["invalid_media", (names) => names.includes("n0"), ["n9"]],
  ["too_much_media", (names) => names.length > 3, ["n8", "n9"]],
])(
  "a repair for %s that misses does not kill the thread: the next run tries another",
  async (reason, rejected, left) => {
    const { agent } = scripted((request) =>
      rejected(filesOf(request)) ? { error: new ModelError("rejected_history", "No.", { reason }) } : "ok",
    );
    const older = Array.from({ length: 9 }, (_, i) => image(`n${i}`));
    const first = await agent.run([image("n9")], {
      state: stateFromMessages([
        { role: "user", content: older },
        { role: "assistant", content: "Seen." },
      ]),
    });
    expect([first.status, filesOf(first).length]).toEqual(["failed", 10]);
    const second = await agent.run({ state: viaJson(first.state) });
    expect([second.output, filesOf(second), second.state.slots]).toEqual(["ok", left, {}]);
  },
);
