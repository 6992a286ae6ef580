import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildAgent } from "@harness/core";
import { describe, expect, test } from "vitest";
import { collect, ofType, viaJson } from "../../core/test/helpers.ts";
import { modelOn, overHttp, PROTOCOLS, serve } from "./helpers.ts";

if (!process.env.HARNESS_CORPUS) throw new Error("Set HARNESS_CORPUS to the folder that holds streams/expected.json.");
const folder = join(process.env.HARNESS_CORPUS, "streams");
const streams = Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")));

/** Plays a recording as the answer to a run's one request. */
async function play(file, chunkSize) {
  const reply = { raw: readFileSync(join(folder, file)), chunkSize };
  const { agent } = await overHttp(file.split("/")[0], [reply], { usageLimits: { requests: 1 } }, { maxRetries: 0 });
  return collect(agent.stream("go"));
}

describe.each(streams)("%s", (file, expected) => {
  test.each([undefined, 1])(
    "gives its text, calls, tokens and ending in chunks of %s",
    { timeout: 120_000 },
    async (chunkSize) => {
      const events = await play(file, chunkSize);
      const { messages, usage } = events.at(-1).result;
      const calls = messages.flatMap(({ parts }) => parts.filter((part) => part.type === "tool_call"));
      expect({
        source: expected.source,
        ending: ofType(events, "model_request_completed")[0]?.ending ?? "error",
        streamedText: ofType(events, "text_delta")
          .map((event) => event.text)
          .join(""),
        calls: calls.map(({ name, input }) => ({ name, args: input })),
        inputTokens: usage.inputTokens || null,
      }).toEqual(expected);
    },
  );

  test("goes on in the other protocols with no 400", async () => {
    const { state } = (await play(file, undefined)).at(-1).result;
    const provider = await serve(() => "ok");
    for (const protocol of PROTOCOLS.filter((other) => !file.startsWith(other))) {
      const result = await buildAgent({ model: modelOn(protocol, provider), selfHealing: false }).run("Go on.", {
        state: viaJson(state),
      });
      expect([result.output, provider.rejections]).toEqual(["ok", []]);
    }
  });
});

test("commentary is streamed, but is not the answer", async () => {
  const { messages } = (await play("responses/commentary-and-call.sse", undefined)).at(-1).result;
  expect(messages[1].parts.find((part) => part.type === "text").commentary).toBe(true);
});

test("reasoning that a server counts apart is part of the output tokens", async () => {
  const { usage } = (await play("chat/xai-reasoning-tokens.sse", undefined)).at(-1).result;
  expect(usage).toMatchObject({ outputTokens: 222, reasoningTokens: 196, cachedInputTokens: 290 });
});
