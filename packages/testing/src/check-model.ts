import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import {
  type AgentDefinition,
  buildAgent,
  type ExecutableAgent,
  type Model,
  type State,
  stateFromMessages,
  textOf,
  tool,
  toolResult,
} from "@harness/core";
import * as z from "zod";
import type { LoopbackReply } from "./loopback/protocol.ts";
import { type LoopbackProvider, loopbackProvider } from "./loopback/server.ts";
import { runChecks } from "./run-checks.ts";

interface Check {
  readonly script: readonly (string | LoopbackReply)[];
  readonly definition?: Omit<AgentDefinition, "model">;
  verify(agent: ExecutableAgent, provider: LoopbackProvider): Promise<void>;
}

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const image = { type: "file", mediaType: "image/png", data: PIXEL } as const;
const echo = tool({
  name: "echo",
  description: "Echoes.",
  input: z.object({ say: z.string().default("nothing") }),
  execute: ({ say }) => say,
});
const saying = (say: string) => ({ name: "echo", input: { say } });
const stored = (state: State): State => JSON.parse(JSON.stringify(state));
const resultsSent = ({ requests }: LoopbackProvider) =>
  requests.at(-1)?.conversation.flatMap(({ role, text }) => (role === "tool" ? text : []));

/** A check that a run ends with a failure code, after one request, with some text kept. */
const fails = (reply: LoopbackReply, code: string, kept = ""): Check => ({
  script: [reply],
  async verify(agent, { requests }) {
    const { failure, messages, usage } = await agent.run("Go.");
    const text = textOf(messages.slice(1).flatMap(({ parts }) => parts));
    assert.deepEqual([failure?.code, text, requests.length, usage.toolCalls], [code, kept, 1, 0]);
  },
});
const cut = (type: "close" | "drop" | "error") =>
  fails({ text: ["a", "b"], calls: [saying("x".repeat(99))], fault: { type, after: 3 } }, "model_unavailable", "ab");
const answers = (status: number, message: string): LoopbackReply => ({
  fault: { type: "http", status, error: { type: "error", message }, headers: { "retry-after-ms": "1" } },
});

const CHECKS: Record<string, Check> = {
  "streams text and reports usage": {
    script: [{ text: ["Hé", "llo 🌍"], usage: { inputTokens: 30, outputTokens: 4 }, chunkSize: 7 }],
    definition: { systemPrompt: ["One.", "Two."] },
    async verify(agent, { requests }) {
      const stream = agent.stream("Go.");
      const deltas: string[] = [];
      for await (const event of stream) if (event.type === "text_delta") deltas.push(event.text);
      assert.deepEqual([deltas, stream.result?.output], [["Hé", "llo 🌍"], "Héllo 🌍"]);
      assert.deepEqual([stream.usage.inputTokens, stream.usage.outputTokens], [30, 4]);
      assert.match(requests[0]?.system ?? "", /^One\.\s+Two\.$/);
    },
  },
  "makes parallel calls, with and without arguments": {
    script: [{ calls: [saying("a"), { name: "echo", arguments: "" }] }, "Done."],
    async verify(agent, provider) {
      assert.equal((await agent.run("Go.")).output, "Done.");
      assert.deepEqual(resultsSent(provider), ["a", "nothing"]);
    },
  },
  "replays reasoning from a stored state, also under a new prompt": {
    script: [{ reasoning: "Think.", calls: [saying("a")] }, { reasoning: "More.", text: "One." }, "Two.", "Three."],
    async verify(agent, { requests }) {
      const state = stored((await agent.run("Go.")).state);
      assert.equal((await agent.run("Again.", { state })).output, "Two.");
      assert.deepEqual(requests[2]?.conversation.slice(0, 3), requests[1]?.conversation);
      assert.equal(
        (await buildAgent({ ...agent.definition, systemPrompt: "New." }).run("Again.", { state })).output,
        "Three.",
      );
    },
  },
  "takes a history from elsewhere": {
    script: ["Done."],
    async verify(agent, provider) {
      const steps = ["a|b", "x".repeat(400), "a|b"].flatMap((id) => [
        { role: "assistant", content: ["", { type: "tool_call", id, name: "old.tool", input: [] }] } as const,
        { role: "tool", callId: id, content: "cut \ud83d" } as const,
      ]);
      const state = stateFromMessages([{ role: "user", content: "Go." }, ...steps]);
      assert.equal((await agent.run({ state })).output, "Done.");
      assert.equal(resultsSent(provider)?.length, 3);
    },
  },
  "sends images from users and from tools": {
    script: [{ calls: [{ name: "shot" }] }, "Done."],
    definition: {
      tools: [
        tool({
          name: "shot",
          description: "Looks.",
          input: z.object({}),
          execute: () => toolResult("Taken.", { media: [image] }),
        }),
      ],
    },
    async verify(agent, { requests }) {
      assert.equal((await agent.run(["See.", image])).output, "Done.");
      assert.equal(requests[1]?.text.split(PIXEL).length, 3);
    },
  },
  "gives structured output": {
    script: [{ output: { n: 1 } }],
    definition: { output: z.object({ n: z.number(), note: z.string().optional() }) },
    verify: async (agent) => assert.deepEqual((await agent.run("Go.")).output, { n: 1 }),
  },
  "never runs a call that the token limit cut": {
    script: [{ calls: [{ name: "echo", arguments: '{"say":"ha' }], ending: "length" }],
    definition: { retries: 0 },
    async verify(agent) {
      const { status, usage } = await agent.run("Go.");
      assert.deepEqual([status, usage.toolCalls], ["failed", 0]);
    },
  },
  "reports an answer that the token limit cut": fails({ text: "Half", ending: "length" }, "output_truncated", "Half"),
  "fails on a stream that closes early": cut("close"),
  "fails on a connection that drops": cut("drop"),
  "fails on an error inside the stream": cut("error"),
  "does not retry a permanent error": fails(answers(401, "Bad key."), "model_error"),
  "recognises an overflow": fails(answers(400, "prompt is too long"), "context_overflow"),
  "retries a transient error": {
    script: [answers(503, "Busy."), "Done."],
    verify: async (agent) => assert.equal((await agent.run("Go.")).output, "Done."),
  },
  "closes the connection when cancelled": {
    script: [{ text: ["a", "b"], fault: { type: "hang", after: 1 } }],
    async verify(agent, provider) {
      for await (const event of agent.stream("Go.")) if (event.type === "text_delta") break;
      for (let tries = 0; provider.active > 0 && tries < 500; tries++) await delay(10);
      assert.equal(provider.active, 0);
    },
  },
};

/**
 * The contract that every model adapter keeps, for any test runner. `make` builds the model for a loopback provider's
 * address. It resolves to the names of the checks, or throws an error that lists those that failed.
 */
export function checkModel(make: (baseURL: string) => Model): Promise<string[]> {
  return runChecks("The model", CHECKS, async (check) => {
    const provider = await loopbackProvider(check.script);
    try {
      await check.verify(
        buildAgent({ model: make(provider.url), tools: [echo], selfHealing: false, ...check.definition }),
        provider,
      );
      assert.deepEqual(provider.rejections, []);
    } catch (cause) {
      throw provider.rejections[0] ? new Error(provider.rejections[0], { cause }) : cause;
    } finally {
      await provider.close();
    }
  });
}
