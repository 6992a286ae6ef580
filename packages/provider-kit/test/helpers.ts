import { anthropic } from "@harness/anthropic";
import { buildAgent } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";
import { loopbackProvider } from "@harness/testing";
import { onTestFinished } from "vitest";

export const PROTOCOLS = ["responses", "chat", "messages"];

const MODELS = {
  responses: [openai, "gpt-5.4"],
  chat: [openaiChat, "qwen3"],
  messages: [anthropic, "claude-sonnet-4-6"],
};

export function modelOn(protocol, { url }, { id = MODELS[protocol][1], ...options } = {}) {
  return MODELS[protocol][0](id, { baseURL: url, apiKey: "test-key-123456", ...options });
}

/** A loopback provider that closes with the test. */
export async function serve(script) {
  const provider = await loopbackProvider(script);
  onTestFinished(() => provider.close());
  return provider;
}

/** An agent that talks to a new loopback provider in one protocol. */
export async function overHttp(protocol, script, definition = {}, options = {}) {
  const provider = await serve(script);
  const model = modelOn(protocol, provider, options);
  return {
    provider,
    model,
    agent: buildAgent({ model, ...definition }),
    body: (index = -1) => provider.requests.at(index).body,
  };
}
