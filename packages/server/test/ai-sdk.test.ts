import { buildAgent, tool } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { validateUIMessages } from "ai";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { calls, locate, shop } from "./setup.ts";

const refund = calls("refund", { cents: 500 });
const historyOf = async (api, as = "ann") =>
  validateUIMessages({ messages: (await api("/threads/t/messages?format=ai-sdk", undefined, { as })).items });
const until = (chat, outline) =>
  vi.waitFor(() => expect([chat.outline(), chat.client.status]).toEqual([outline, "ready"]));

function locating(chat, options = {}) {
  const seen: unknown[] = [];
  const one = chat({
    ...options,
    body: { tools: [locate] },
    onToolCall({ toolCall: { toolName, toolCallId, input } }) {
      if (toolName !== "locate") return;
      seen.push(input);
      void one.client.addToolOutput({ tool: toolName, toolCallId, output: { city: "Oslo" } });
    },
  });
  return { ...one, seen };
}

test("the chat client reads reasoning, text and calls, and the history holds the same message", async () => {
  const script = [{ reasoning: "Hm.", text: ["Let me ", "see."], ...calls("look", { q: 1 }) }, "Found."];
  const { chat, api } = await shop(script, { expose: true });
  const { client, outline, part, posts } = chat();
  await client.sendMessage({ text: "Find it." });
  expect(outline()).toEqual([["Find it."], ["Hm.", "Let me see.", "tool-look output-available", "Found."]]);
  expect(part("tool-look")).toMatchObject({ input: { q: 1 }, output: { found: 1 } });
  expect(posts).toHaveLength(1);
  const reloaded = chat({ messages: await historyOf(api) });
  expect(reloaded.outline()).toEqual(outline());
  expect(reloaded.client.lastMessage?.id).toBe(client.lastMessage?.id);
});

test.each([true, false])("a client tool and then an approval of %s continue one message", async (approved) => {
  const { chat, paid, model, api } = await shop([calls("locate", { exact: true }), refund, "Over."], {
    clientTools: ({ name }, actor) => name === "locate" && actor.id === "boss",
  });
  const one = locating(chat, { as: "boss" });
  await one.client.sendMessage({ text: "Refund me." });
  await until(one, [["Refund me."], ["tool-locate output-available", "tool-refund approval-requested"]]);
  expect(one.seen).toEqual([{ exact: true }]);
  expect(one.part("tool-locate").output).toEqual({ city: "Oslo" });
  expect(one.part("tool-refund").input).toEqual({ cents: 500 });

  await one.client.addToolApprovalResponse({ id: one.part("tool-refund").approval.id, approved, reason: "Because." });
  const state = approved ? "output-available" : "output-denied";
  await until(one, [["Refund me."], ["tool-locate output-available", `tool-refund ${state}`, "Over."]]);
  expect([paid, model.requests.length, one.posts.length]).toEqual([approved ? [500] : [], 3, 3]);
  expect(chat({ messages: await historyOf(api, "boss") }).outline()).toEqual(one.outline());
});

test("a client tool beside a call that awaits a supervisor is sent once", async () => {
  const script = [{ calls: [...calls("locate").calls, ...refund.calls] }, "Refunded."];
  const { chat, approve } = await shop(script, { clientTools: ["locate"] });
  const one = locating(chat);
  await one.client.sendMessage({ text: "Go." });
  await until(one, [["Go."], ["tool-refund input-available", "tool-locate output-available"]]);
  await approve();
  await one.client.resumeStream();
  expect(one.outline()[1].toSorted()).toEqual([
    "Refunded.",
    "tool-locate output-available",
    "tool-refund output-available",
  ]);
  expect([one.posts.length, one.seen.length]).toEqual([3, 1]);
});

test("a customer waits for a supervisor, says thanks, and resumes to both answers", async () => {
  const { chat, approve, settled } = await shop([{ text: "One moment.", ...refund }, "Refunded.", "Welcome."]);
  const { client, outline, data } = chat();
  await client.sendMessage({ text: "Refund me." });
  await client.sendMessage({ text: "Thanks." });
  expect(outline()).toEqual([["Refund me."], ["One moment.", "tool-refund input-available"], ["Thanks."]]);
  expect(data.at(-1)).toMatchObject({ type: "data-waiting", data: { queued: true, questions: [{ tool: "refund" }] } });
  await approve();
  await settled();
  for (const _ of [1, 2]) {
    await client.resumeStream();
    const answer = ["One moment.", "tool-refund output-available", "Refunded."];
    expect(outline()).toEqual([["Refund me."], answer, ["Thanks."], ["Welcome."]]);
  }
});

test("a client that left in mid-run, and a reloaded page, get the rest and nothing twice", async () => {
  const { chat, api, slow } = await shop(["Hi.", { text: "Working.", ...calls("slow") }, "Done."]);
  const first = chat();
  await first.client.resumeStream();
  await first.client.sendMessage({ text: "Hello." });
  void first.client.sendMessage({ text: "Go." });
  await vi.waitFor(() => expect(first.part("tool-slow").state).toBe("input-available"));
  await first.client.stop();
  const reloaded = chat({ messages: await historyOf(api) });
  const both = Promise.all([first.client.resumeStream(), reloaded.client.resumeStream()]);
  slow.resolve();
  await both;
  for (const { outline } of [first, reloaded])
    expect(outline()).toEqual([["Hello."], ["Hi."], ["Go."], ["Working.", "tool-slow output-available", "Done."]]);
});

test("a reloaded page can approve, and one that comes second sees what followed", async () => {
  const { chat, api, paid } = await shop([refund, "Refunded."]);
  const first = chat({ as: "boss" });
  await first.client.sendMessage({ text: "Refund me." });
  for (const one of [chat({ as: "boss", messages: await historyOf(api, "boss") }), first]) {
    await one.client.addToolApprovalResponse({ id: one.part("tool-refund").approval.id, approved: true });
    await until(one, [["Refund me."], ["tool-refund output-available", "Refunded."]]);
  }
  expect(paid).toEqual([500]);
});

test("a child is a data part, and its approval a tool part of its own", async () => {
  const pay = tool({ name: "pay", description: "P.", input: z.object({}), permission: "ask", execute: () => "ok" });
  const agent = buildAgent({ model: scriptedModel([calls("pay"), "Paid."]), tools: [pay] });
  const capabilities = [subagents({ children: { clerk: { description: "Pays.", agent, forwardQuestions: true } } })];
  const script = [calls("delegate", { subagent: "clerk", prompt: "Pay." }), "Done."];
  const one = (await shop(script, { definition: { capabilities } })).chat({ as: "boss" });
  await one.client.sendMessage({ text: "Go." });
  await one.client.addToolApprovalResponse({ id: one.part("tool-pay").approval.id, approved: true });
  await until(one, [["Go."], ["tool-delegate output-available", "tool-pay output-available", "Done."]]);
  expect(one.part("data-child").data).toEqual({ id: expect.any(String), name: "clerk-1", status: "completed" });
});

test("regenerate retries what failed, and neither it nor an edit rewrites the history", async () => {
  const { chat, model } = await shop([{ error: new Error("boom") }, "Better."]);
  const { client, outline } = chat();
  await client.sendMessage({ text: "Go." });
  expect(client.error?.message).toBe("The agent failed. (model_error)");
  await client.regenerate();
  expect([outline(), client.status]).toEqual([[["Go."], ["Better."]], "ready"]);
  await client.regenerate();
  expect(client.error?.message).toContain("cannot be edited or regenerated");
  await client.sendMessage({ text: "Stop.", messageId: client.messages[0]?.id });
  expect(client.error?.message).toContain("has been used for another message");
  expect(model.requests).toHaveLength(2);
});

test("a message whose run cannot begin is an error, and regenerate runs it", async () => {
  const bindings = vi.fn().mockRejectedValueOnce(new Error("down"));
  const { client, outline } = (await shop(["Up."], { host: { bindings } })).chat();
  await client.sendMessage({ text: "Go." });
  expect(client.error?.message).toContain("bindings_failed");
  await client.regenerate();
  expect(outline()).toEqual([["Go."], ["Up."]]);
});

test("steering splits a resumed message where the history does", async () => {
  const { chat, api, slow } = await shop([calls("slow"), "Bonjour."]);
  const one = chat();
  const sent = one.client.sendMessage({ text: "Greet." });
  await vi.waitFor(() => expect(one.part("tool-slow").state).toBe("input-available"));
  await api("/threads/t/messages", { content: "In French.", whenBusy: "steer" });
  slow.resolve();
  await sent;
  expect(one.outline()).toEqual([["Greet."], ["tool-slow output-available", "Bonjour."]]);
  const reloaded = chat({ messages: await historyOf(api) });
  await reloaded.client.resumeStream();
  expect(reloaded.outline()).toEqual([["Greet."], ["tool-slow output-available"], ["In French."], ["Bonjour."]]);
});

test("a file goes in, and a structured output comes out as a data part", async () => {
  const { chat, api } = await shop([{ output: { n: 1 } }], { definition: { output: z.object({ n: z.int() }) } });
  const { client, part } = chat();
  const file = { type: "file", mediaType: "image/png", filename: "a.png", url: "data:image/png;base64,AAAA" } as const;
  await client.sendMessage({ text: "Count.", files: [file] });
  expect(part("data-output").data).toEqual({ n: 1 });
  expect((await historyOf(api))[0]?.parts[0]).toEqual(file);
});
