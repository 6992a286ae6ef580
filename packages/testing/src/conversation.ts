// The scripted conversation through which `checkCapability` takes a capability, and each way in which it can end.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import {
  type AgentDefinition,
  buildAgent,
  type Capability,
  type Json,
  ModelError,
  type ModelRequest,
  type RunEvent,
  type RunOptions,
  type RunResult,
  tool,
} from "@harness/core";
import * as z from "zod";
import { type ScriptedReply, scriptedModel } from "./scripted-model.ts";

/** What the pretend model does. */
export interface Conversation {
  /** The calls that use the capability, one a step. Each must succeed. Let later ones depend on earlier ones. */
  readonly calls?: readonly { readonly name: string; readonly input?: Json }[];
  /** Fresh bindings for one thread. They are used again when it is resumed. */
  bindings?(): object;
  /** What the pretend model says that it is. */
  readonly model?: Parameters<typeof scriptedModel>[1];
  /** More of the agent, such as the tools that the capability acts on. */
  readonly definition?: Omit<AgentDefinition, "model" | "output">;
}

/** The ways for a run to end. */
export const EXITS = ["completed", "failed", "cancelled", "left", "suspended", "start failed"] as const;

/** One of those, or `resumed`: it completes, but is suspended after each call and goes on from JSON in a new instance. */
type Exit = (typeof EXITS)[number] | "resumed";

/** The agent's own requests, each with the events since the one before it. */
export interface Played {
  readonly turns: readonly { readonly request: ModelRequest; readonly events: readonly RunEvent[] }[];
}

const PAUSE = "harness_pause";

const unstartable: Capability = {
  id: "harness.unstartable",
  order: "last",
  start: () => Promise.reject(new Error("It cannot start.")),
};

/** Plays a conversation up to an exit. Every call is followed by one of a client tool, at which a run can suspend. */
export async function converse(make: () => Capability, given: Conversation, exit: Exit): Promise<Played> {
  const { calls = [], definition = {} } = given;
  const pause = { name: PAUSE };
  const steps = [pause, ...calls.flatMap((call) => [call, pause])];
  const endings: Partial<Record<Exit, ScriptedReply>> = {
    failed: { error: new ModelError("permanent", "The model failed.") },
    cancelled: { text: "Stop.", hang: true },
    left: { text: "Stop.", hang: true },
  };
  const requests: ModelRequest[] = [];
  const model = scriptedModel(async (request) => {
    if (request.purpose !== "turn") return "A reply.";
    const step = steps[requests.push(request) - 1];
    // A clock in the prompt shows only once it has moved.
    await delay(2);
    return step ? { calls: [step] } : (endings[exit] ?? "Done.");
  }, given.model);
  const suspends = () => exit === "resumed" || (exit === "suspended" && requests.length === steps.length);
  const own = given.bindings?.() ?? {};
  const onAsk: NonNullable<RunOptions["bindings"]>["onAsk"] = (question, signal) => {
    if (question.tool !== PAUSE) return Object(own).onAsk?.(question, signal);
    return suspends() ? undefined : { result: "ok" };
  };

  const events: RunEvent[][] = [[]];
  async function run(options: RunOptions): Promise<RunResult | undefined> {
    const agent = buildAgent({
      ...definition,
      model,
      tools: [...(definition.tools ?? []), tool({ name: PAUSE, description: "Pauses.", input: z.object({}) })],
      capabilities: [make(), ...(definition.capabilities ?? []), ...(exit === "start failed" ? [unstartable] : [])],
    });
    const all = { ...options, bindings: { ...own, onAsk } };
    const stream = options.state ? agent.stream({ ...all, state: options.state }) : agent.stream("Go.", all);
    for await (const event of stream) {
      events.at(-1)?.push(event);
      if (event.type === "model_request_started" && event.purpose === "turn") events.push([]);
      if (event.type === "tool_result" && !event.parentId && event.status !== "ok")
        assert.fail(`the call of ${event.tool} did not succeed: ${event.message}`);
      if (event.type === "text_delta" && exit === "left") break;
      if (event.type === "text_delta" && exit === "cancelled") stream.cancel();
    }
    const [unclean] = stream.result?.cleanupErrors ?? [];
    assert.ok(!unclean, `after the exit "${exit}", a cleanup failed: ${unclean?.message}`);
    return stream.result;
  }

  let result = await run({});
  while (exit === "resumed" && result?.deferred[0]?.tool === PAUSE) {
    const answers = { [result.deferred[0].id]: { result: "ok" } };
    result = await run({ state: JSON.parse(JSON.stringify(result.state)), answers });
  }
  const status = { resumed: "completed", "start failed": "failed", left: result?.status }[String(exit)] ?? exit;
  if (result) assert.equal(result.status, status, `the run was ${result.status}. ${result.failure?.message ?? ""}`);
  if (exit !== "start failed")
    assert.ok(requests.length >= steps.length, `the run ended early. ${result?.failure?.message}`);
  return { turns: requests.map((request, i) => ({ request, events: events[i] ?? [] })) };
}
