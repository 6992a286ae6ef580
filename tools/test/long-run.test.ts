import { anthropic } from "@harness/anthropic";
import { compactionCompleted } from "@harness/compaction";
import { buildAgent } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";
import { loopbackProvider } from "@harness/testing";
import { expect, test } from "vitest";
import { simple } from "../../packages/core/test/helpers.ts";
import { bindings, FIRST_PARTY, tools } from "./first-party.ts";
import { memory } from "./memory.ts";

const STEPS = 2000;
const WINDOW = 32_000;

// With `view` on offer there is no `read_skill`, a child's id depends on its turn, and compaction is left to trigger itself.
const ROUND = Object.values(FIRST_PARTY)
  .flatMap(({ calls }) => calls)
  .filter(({ name }) => !["read_skill", "resume_subagent", "summarize", "task_create"].includes(name));
const [CREATE] = FIRST_PARTY["working-state"].calls;
const callAt = (step) => (step === 0 ? CREATE : step % 2 ? { name: "read" } : ROUND[(step / 2) % ROUND.length]);

/** A request's body without the brackets that close it. The list of messages comes last. */
const opening = (text) => text.slice(0, -2);

test.each([
  ["Responses", openai, "gpt-5.4"],
  ["Chat Completions", openaiChat, "gpt-4.1"],
  ["Messages", anthropic, "claude-sonnet-4-6"],
])(
  "on %s, 2,000 steps with every capability fit a small window, and only compactions rewrite the prompt",
  { timeout: 300_000 },
  async (_, adapter, id) => {
    let step = 0;
    let before = "";
    const broken = [];
    const [announced, used] = [[], []];
    const script = ({ text, conversation }) => {
      if (conversation.at(-1).text.includes("Summarise the conversation so far")) return `Steps 0 to ${step} are done.`;
      if (!text.startsWith(before)) broken.push(step);
      before = opening(text);
      if (step === 800 || step === STEPS) used.push(memory());
      return step < STEPS ? { reasoning: "Next.", calls: [callAt(step++)] } : "Done.";
    };
    await using provider = await loopbackProvider(script, { contextWindow: WINDOW, keepRequests: 1 });

    // Only Responses has the image tool.
    const all = Object.entries(FIRST_PARTY).filter(([name]) => name !== "image-generation" || adapter === openai);
    const build = () =>
      buildAgent({
        model: adapter(id, { baseURL: provider.url, apiKey: "key" }),
        modelCharacteristics: { contextWindow: WINDOW },
        usageLimits: { requests: null },
        tools: [...tools, simple("read", () => `${step} ${"é word ".repeat(150)}`)],
        capabilities: all.map(([, { make }]) => make()),
      });
    // It is suspended at first, and then runs on in one piece, so that its memory is that of one run.
    const bound = bindings();
    const options = { bindings: { ...bound, onAsk: (question) => (step > 600 ? bound.onAsk(question) : undefined) } };
    const [compactions, failures] = [[], []];
    let suspensions = 0;
    let stream = build().stream("Work.", options);
    for (;;) {
      for await (const event of stream) {
        if (event.type === "prompt_rewritten") announced.push(step);
        if (compactionCompleted.is(event)) compactions.push(step);
        if (event.type === "tool_result" && event.status !== "ok") failures.push(event.message);
      }
      const { status, state, deferred } = stream.result;
      if (status !== "suspended") break;
      suspensions++;
      const answers = Object.fromEntries(deferred.map((question) => [question.id, bound.onAsk(question)]));
      stream = build().stream({ ...options, state: JSON.parse(JSON.stringify(state)), answers });
    }

    const { failure, output, newMessages, state } = stream.result;
    expect([failure, output, failures, provider.rejections]).toEqual([undefined, "Done.", [], []]);
    expect([suspensions > 20, compactions.length > 20]).toEqual([true, true]);
    expect([broken, announced]).toEqual([compactions, compactions]);
    expect(JSON.stringify(state).length).toBeLessThan(300_000);
    // Nothing is kept but the messages that the result must return.
    const returned = JSON.stringify(newMessages).length;
    expect(used[1] - used[0]).toBeLessThan(3 * returned);
  },
);
