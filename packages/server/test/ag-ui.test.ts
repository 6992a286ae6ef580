import { MessageSchema } from "@ag-ui/core/schemas";
import { buildAgent, tool } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { userInteraction } from "@harness/user-interaction";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { calls, locate, shop } from "./setup.ts";

const refund = calls("refund", { cents: 500 });
const resolved = ({ id }, payload) => ({ resume: [{ interruptId: id, status: "resolved", payload }] });

test("the official client drives a conversation with a client tool and an approval", async () => {
  const { agUi, paid, model } = await shop([calls("locate", { exact: true }), refund, "Refunded."], {
    clientTools: ["locate"],
  });
  const { client, say, run, texts, events } = agUi({ as: "boss" });
  const tools = [locate, { ...locate, name: "forbidden" }];

  const [toolCallId] = (await say("Refund me.", { tools })).outcome.pendingToolCallIds;
  expect(events.filter(({ type }) => type === "TOOL_CALL_ARGS").map(({ delta }) => delta)).toEqual(['{"exact":true}']);
  expect(model.requests[0]?.tools.map(({ name }) => name)).toEqual(["refund", "look", "slow", "locate"]);

  client.addMessage({ id: "r1", role: "tool", toolCallId, content: "Oslo" });
  const [interrupt] = (await run({ tools })).outcome.interrupts;
  expect(interrupt).toMatchObject({ reason: "tool_call", metadata: { question: { args: { cents: 500 } } } });
  expect(model.requests[1]?.messages.at(-1)?.parts).toEqual([{ type: "text", text: "Oslo" }]);
  expect(paid).toEqual([]);

  const end = await run({ tools, ...resolved(interrupt, { approved: true, input: { cents: 300 } }) });
  expect(end).toMatchObject({ outcome: { type: "success" }, result: "Refunded." });
  expect(paid).toEqual([300]);
  expect(texts()).toEqual(["Refund me.", "Refunded."]);
  expect(client.messages.map(({ role }) => role).join(" ")).toBe("user assistant tool assistant tool assistant");
});

test("reasoning, text and calls stream, and the history holds the same messages", async () => {
  const script = [{ reasoning: "Hm.", text: ["Let me ", "see."], ...calls("look", { q: 1 }) }, "Found."];
  const { agUi, api } = await shop(script, { expose: true });
  const { client, say } = agUi();
  await say("Find it.");
  expect(client.messages.slice(1)).toMatchObject([
    { role: "reasoning", content: "Hm." },
    { content: "Let me see.", toolCalls: [{ function: { name: "look", arguments: '{"q":1}' } }] },
    { role: "tool", content: '{"found":1}' },
    { content: "Found." },
  ]);
  const { items } = await api("/threads/t/messages?format=ag-ui");
  expect(items.map((item) => MessageSchema.parse(item)).slice(1)).toEqual(client.messages.slice(1));
});

test("a customer waits for a supervisor, says thanks, and reconnects to both answers", async () => {
  const { agUi, approve, paid, settled } = await shop([{ text: "One moment.", ...refund }, "Refunded.", "Welcome."]);
  const { say, run, events, texts } = agUi();
  expect((await say("Refund me.")).outcome).toEqual({ type: "success" });
  expect(events.at(-2)).toMatchObject({ name: "harness.waiting", value: { questions: [{ tool: "refund" }] } });
  await say("Thanks.");
  expect(events.at(-2).value.queued).toBe(true);

  await approve();
  await settled();
  for (const _ of [1, 2]) {
    await run();
    expect(texts()).toEqual(["Refund me.", "One moment.", "Thanks.", "Refunded.", "Welcome."]);
  }
  expect(paid).toEqual([500]);
});

test("a client that left in mid-run, and a reloaded page, get the rest and nothing twice", async () => {
  const { agUi, api, slow, model } = await shop([{ text: "Working.", ...calls("slow") }, "Done."]);
  const first = agUi();
  const left = first.say("Go.");
  await vi.waitFor(() => expect(first.events.at(-1)?.type).toBe("TOOL_CALL_END"));
  first.client.abortRun();
  await left.catch(() => {});
  const reloaded = agUi({ initialMessages: (await api("/threads/t/messages?format=ag-ui")).items });
  const both = Promise.all([first.run(), reloaded.run()]);
  slow.resolve();
  await both;
  for (const { texts } of [first, reloaded]) expect(texts()).toEqual(["Go.", "Working.", "Done."]);
  expect(model.requests).toHaveLength(2);
});

test("an answer that comes second shows what the first led to", async () => {
  const { agUi, approve, paid } = await shop([refund, "Refunded."]);
  const { say, run, texts } = agUi({ as: "boss" });
  const [interrupt] = (await say("Refund me.")).outcome.interrupts;
  await approve();
  await run(resolved(interrupt, { approved: true }));
  expect([texts(), paid]).toEqual([["Refund me.", "Refunded."], [500]]);
});

test("a cancelled interrupt is a no, and a new message may come with it", async () => {
  const { agUi, paid } = await shop([refund, "Not refunded.", "Bye."]);
  const { say, texts, client } = agUi({ as: "boss" });
  const [{ id }] = (await say("Refund me.")).outcome.interrupts;
  await say("Forget it.", { resume: [{ interruptId: id, status: "cancelled" }] });
  expect([texts(), paid]).toEqual([["Refund me.", "Forget it.", "Not refunded.", "Bye."], []]);
  expect(client.messages.find(({ role }) => role === "tool")?.metadata).toEqual({ status: "denied" });
});

test("a question is an interrupt with a schema, and stays open after an answer that does not fit", async () => {
  const options = ["Red", "Blue"].map((label) => ({ label, description: label }));
  const ask = calls("ask_user_question", { questions: [{ question: "Which?", header: "Colour", options }] });
  const { agUi } = await shop([ask, "Red it is."], { definition: { capabilities: [userInteraction()] } });
  const { say, run } = agUi();
  const [interrupt] = (await say("Paint it.")).outcome.interrupts;
  expect(interrupt).toMatchObject({ reason: "input_required", responseSchema: { type: "object" } });
  expect(await run(resolved(interrupt, 7))).toMatchObject({ type: "RUN_ERROR", code: "invalid_answer" });
  expect((await run(resolved(interrupt, { answers: [{ selected: ["Red"] }] }))).result).toBe("Red it is.");
});

test("a tool that the host defines and the browser runs gets JSON where it has an output schema", async () => {
  const tools = [tool({ name: "locate", description: "L.", input: z.object({}), output: z.object({ x: z.int() }) })];
  const { agUi } = await shop([calls("locate"), "There."], { definition: { tools } });
  const { say, run, client } = agUi();
  const [toolCallId] = (await say("Where?", { tools: [locate] })).outcome.pendingToolCallIds;
  client.addMessage({ id: "r", role: "tool", toolCallId, content: '{"x":1}' });
  expect((await run()).result).toBe("There.");
});

test("children are subagents, and their approvals are interrupts", async () => {
  const pay = tool({ name: "pay", description: "P.", input: z.object({}), permission: "ask", execute: () => "ok" });
  const agent = buildAgent({ model: scriptedModel([calls("pay"), "Paid."]), tools: [pay] });
  const capabilities = [subagents({ children: { clerk: { description: "Pays.", agent, forwardQuestions: true } } })];
  const script = [calls("delegate", { subagent: "clerk", prompt: "Pay." }), "Done."];
  const { agUi } = await shop(script, { definition: { capabilities }, expose: { children: true } });
  const { say, run, events, texts } = agUi({ as: "boss" });
  const children = () => events.filter(({ type }) => type.startsWith("SUBAGENT"));
  const [interrupt] = (await say("Go.")).outcome.interrupts;
  expect(children()).toMatchObject([{ name: "clerk-1" }, { outcome: { type: "suspended" } }]);
  await run(resolved(interrupt, { approved: true }));
  expect(children().at(-1)).toMatchObject({ outcome: { type: "success" }, result: "Paid." });
  expect(events.map(({ value }) => value?.event?.text)).toContain("Paid.");
  expect(texts()).toEqual(["Go.", "Done."]);
});

test("a failure and a cancel end the run in their own ways, with the text closed", async () => {
  const { agUi, api } = await shop([
    { text: "So", error: new Error("boom") },
    { text: "Well", hang: true },
  ]);
  const { say, events } = agUi();
  expect(await say("One.")).toMatchObject({ type: "RUN_ERROR", code: "model_error", message: "The agent failed." });
  expect(events.at(-2).type).toBe("TEXT_MESSAGE_END");
  const second = say("Two.");
  await vi.waitFor(() => expect(events.at(-1)?.delta).toBe("Well"));
  await api("/threads/t/cancel", {});
  expect((await second).outcome).toEqual({ type: "cancelled" });
});

test.each([
  ["queue", ["First."], ["Second."]],
  ["steer", ["First."], ["First."]],
] as const)("a message to a busy thread can %s", async (whenBusy, one, two) => {
  const { agUi, slow, api } = await shop([calls("slow"), "First.", "Second."], { whenBusy });
  const [a, b] = [agUi(), agUi()];
  const first = a.say("A");
  await vi.waitFor(() => expect(a.events.at(-1)?.type).toBe("TOOL_CALL_END"));
  const second = b.say("B");
  await vi.waitFor(async () => expect((await api("/threads/t")).queued).toHaveLength(1));
  slow.resolve();
  await Promise.all([first, second]);
  expect([a.texts(), b.texts()]).toEqual([
    ["A", ...one],
    ["B", ...two],
  ]);
});

test("an image reaches the model, and comes back in the history", async () => {
  const { agUi, api, model } = await shop(["A dot."]);
  const content = [
    { type: "text", text: "What is it?" },
    { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } },
  ];
  await agUi().say(content);
  expect(model.requests[0]?.messages[0]?.parts[1]).toEqual({ type: "file", mediaType: "image/png", data: "AAAA" });
  expect((await api("/threads/t/messages?format=ag-ui")).items[0].content).toEqual(content);
});
