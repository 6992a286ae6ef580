import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { anthropic } from "@harness/anthropic";
import { buildAgent, fallback } from "@harness/core";
import { openai } from "@harness/openai";
import { loopbackProvider, recordedModel, scriptedModel } from "@harness/testing";
import { afterAll, expect, test, vi } from "vitest";
import { calling, collect, simple } from "../../core/test/helpers.ts";

const folder = mkdtempSync(join(tmpdir(), "harness-recordings-"));
afterAll(() => rmSync(folder, { recursive: true }));
const fileFor = () => join(folder, "new", `${crypto.randomUUID()}.json`);

test("a conversation over HTTP replays offline with the same events, retries, usage and cost, and holds no key", async () => {
  const file = fileFor();
  const provider = await loopbackProvider([
    { fault: { type: "http", status: 503 } },
    { reasoning: "Hm.", ...calling(["echo", { say: "hi" }]) },
    { text: ["One, ", "lost"], fault: { type: "drop", after: 1 } },
    { fault: { type: "http", status: 503 } },
    "two.",
  ]);
  const options = { baseURL: provider.url, apiKey: "secret-key-123", maxRetries: 0 };
  const play = async () => {
    const model = recordedModel(fallback([openai("gpt-5.4", options), anthropic("claude-sonnet-4-6", options)]), {
      file,
    });
    const tools = [simple("echo", ({ say }, call) => `${say} from ${call.id}`)];
    const events = await collect(buildAgent({ model, tools, recovery: { initialDelay: 0 } }).stream("Count."));
    const { output, usage } = events.at(-1).result;
    return { output, usage, events: events.map(({ type, text }) => [type, text]) };
  };
  vi.stubEnv("HARNESS_RECORD", "1");
  const recorded = await play();
  await provider.close();
  vi.stubEnv("HARNESS_RECORD", "");
  expect(await play()).toEqual(recorded);
  expect(recorded.output).toBe("One, two.");
  expect(readFileSync(file, "utf8")).not.toContain("secret-key");
});

test("requests are found in any order, equal ones take turns, and scrub hides what varies", async () => {
  const options = { file: fileFor(), scrub: (text) => text.replace(/day \d/, "") };
  const ask = async (model, ...inputs) => {
    const outputs = [];
    for (const input of inputs) outputs.push((await buildAgent({ model }).run(input)).output);
    return outputs;
  };
  await ask(recordedModel(scriptedModel(["A1", "B", "A2"]), { ...options, record: true }), "a", "b day 1", "a");
  expect(await ask(recordedModel(scriptedModel([]), options), "b day 2", "a", "a")).toEqual(["B", "A1", "A2"]);
});

test("a request that changed, a missing file and a broken one each say so, and never reach the model", async () => {
  const file = fileFor();
  const real = scriptedModel(["Hello."]);
  const fail = async (input, definition = {}) =>
    (await buildAgent({ model: recordedModel(real, { file }), ...definition }).run(input)).failure;
  expect(await fail("Hi.")).toMatchObject({
    code: "recording_unreadable",
    message: expect.stringContaining("does not exist"),
  });
  await buildAgent({ model: recordedModel(real, { file, record: true }) }).run("Hi.");
  expect(await fail("Ho.")).toMatchObject({
    code: "recording_mismatch",
    message: expect.stringMatching(/message 1 was .*Hi\..* and is .*Ho\./),
  });
  expect((await fail("Hi.", { systemPrompt: "New." })).message).toContain("the system prompt was");
  writeFileSync(file, "{}");
  expect((await fail("Hi.")).message).toContain("not a recording");
  expect(real.requests).toHaveLength(1);
});
