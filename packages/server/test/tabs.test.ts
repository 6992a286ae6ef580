// Reloads, second tabs and double clicks.
import { lastAssistantMessageIsCompleteWithApprovalResponses, lastAssistantMessageIsCompleteWithToolCalls } from "ai";
import { expect, test, vi } from "vitest";
import { calls, locate, shop } from "./setup.ts";

const refund = calls("refund", { cents: 500 });
const until = (chat, outline) =>
  vi.waitFor(() => expect([chat.outline(), chat.client.status]).toEqual([outline, "ready"]));

test("two tabs that approve at one moment both see what followed", async () => {
  const canAnswer = () => new Promise((resolve) => setTimeout(resolve, 20, true));
  const { chat, paid } = await shop([refund, "Refunded."], { host: { canAnswer } });
  const first = chat();
  await first.client.sendMessage({ text: "Refund me." });
  const tabs = [first, chat({ messages: structuredClone(first.client.messages) })];
  const { id } = first.part("tool-refund").approval;
  await Promise.all(tabs.map(async ({ client }) => client.addToolApprovalResponse({ id, approved: true })));
  for (const tab of tabs) await until(tab, [["Refund me."], ["tool-refund output-available", "Refunded."]]);
  expect(paid).toEqual([500]);
});

test.each([false, true])("a user who writes before approving gets both replies (client's queue: %s)", async (queue) => {
  const { chat, paid } = await shop([refund, "Refunded.", "Welcome."]);
  const one = chat({ as: "boss", experimental_queue: queue });
  await one.client.sendMessage({ text: "Refund me." });
  await one.client.sendMessage({ text: "Thanks." });
  await one.client.addToolApprovalResponse({ id: one.part("tool-refund").approval.id, approved: true });
  await until(one, [["Refund me."], ["tool-refund output-available", "Refunded."], ["Thanks."], ["Welcome."]]);
  expect(paid).toEqual([500]);
});

test("so does one who writes before giving a result", async () => {
  const { chat } = await shop([calls("locate"), "In Oslo.", "Welcome."], { clientTools: ["locate"] });
  const one = chat({ body: { tools: [locate] } });
  for (const text of ["Where?", "Thanks."]) await one.client.sendMessage({ text });
  await one.client.addToolOutput({ tool: "locate", toolCallId: one.part("tool-locate").toolCallId, output: "Oslo" });
  await until(one, [["Where?"], ["tool-locate output-available", "In Oslo."], ["Thanks."], ["Welcome."]]);
  expect(one.posts).toHaveLength(4);
});

test("an approval is sent while the call beside it waits for someone else, and nothing is sent twice", async () => {
  const both = { calls: [1, 500].flatMap((cents) => calls("refund", { cents }).calls) };
  const { chat, paid, settled } = await shop([both], { host: { canAnswer: (_, { input }) => input.cents < 100 } });
  const one = chat();
  await one.client.sendMessage({ text: "Refund me." });
  const { approval } = one.client.lastMessage.parts.find(({ state }) => state === "approval-requested");
  await one.client.addToolApprovalResponse({ id: approval.id, approved: true });
  await until(one, [["Refund me."], ["tool-refund output-available", "tool-refund input-available"]]);
  await one.client.sendMessage({ text: "Thanks." });
  await settled();
  expect([paid, one.posts.length]).toEqual([[1], 3]);
});

test("a message that was withdrawn while it waited is asked after once", async () => {
  const { chat, threads, ref } = await shop([refund, "Refunded."]);
  const one = chat({ as: "boss" });
  for (const text of ["Refund me.", "Thanks."]) await one.client.sendMessage({ text });
  await threads.withdraw(ref("boss"), (await threads.queued(ref("boss")))[0].messageId);
  await one.client.addToolApprovalResponse({ id: one.part("tool-refund").approval.id, approved: true });
  await vi.waitFor(() => expect(one.posts).toHaveLength(4));
  await until(one, [["Refund me."], ["tool-refund output-available", "Refunded."], ["Thanks."]]);
  expect(one.posts).toHaveLength(4);
});

test("the SDK's own conditions carry a conversation too", async () => {
  const { chat } = await shop([calls("locate"), refund, "Done."], { clientTools: ["locate"] });
  const sendAutomaticallyWhen = (state) =>
    lastAssistantMessageIsCompleteWithToolCalls(state) || lastAssistantMessageIsCompleteWithApprovalResponses(state);
  const one = chat({ as: "boss", body: { tools: [locate] }, sendAutomaticallyWhen });
  await one.client.sendMessage({ text: "Go." });
  await one.client.addToolOutput({ tool: "locate", toolCallId: one.part("tool-locate").toolCallId, output: "Oslo" });
  await until(one, [["Go."], ["tool-locate output-available", "tool-refund approval-requested"]]);
  await one.client.addToolApprovalResponse({ id: one.part("tool-refund").approval.id, approved: true });
  await until(one, [["Go."], ["tool-locate output-available", "tool-refund output-available", "Done."]]);
  expect(one.posts).toHaveLength(3);
});

test("with the client's queue, a message still reaches a thread that waits for a supervisor", async () => {
  const { chat, api } = await shop([refund]);
  const { client } = chat({ experimental_queue: true });
  for (const text of ["Refund me.", "Thanks."]) await client.sendMessage({ text });
  expect((await api("/threads/t")).queued).toHaveLength(1);
});

test("a reload gives back what the actor was asked and what it answered, and no more", async () => {
  const script = [calls("locate", { exact: true }), calls("look", { q: 1 }), refund, "Done."];
  const { chat, agUi, api } = await shop(script, { clientTools: ["locate"] });
  const as = "boss";
  const one = chat({ as, body: { tools: [locate] } });
  await one.client.sendMessage({ text: "Go." });
  const { toolCallId } = one.part("tool-locate");
  await one.client.addToolOutput({ tool: "locate", toolCallId, output: { city: "Oslo" } });
  await vi.waitFor(() =>
    expect([one.part("tool-refund").state, one.client.status]).toEqual(["approval-requested", "ready"]),
  );
  await one.client.addToolApprovalResponse({ id: one.part("tool-refund").approval.id, approved: true });
  await vi.waitFor(() => expect([one.part("text").text, one.client.status]).toEqual(["Done.", "ready"]));

  const history = async (format) => (await api(`/threads/t/messages?format=${format}`, undefined, { as })).items;
  const onToolCall = vi.fn();
  const reloaded = chat({ as, messages: await history("ai-sdk"), onToolCall });
  const shown = ({ part }) =>
    ["locate", "look", "refund"].map((name) => part(`tool-${name}`)).map(({ input, output }) => [input, output]);
  const expected = [
    [{ exact: true }, { city: "Oslo" }],
    [{}, null],
    [{ cents: 500 }, null],
  ];
  expect([shown(one), shown(reloaded)]).toEqual([expected, expected]);
  await reloaded.client.resumeStream();
  expect([shown(reloaded), onToolCall.mock.calls, reloaded.posts.length]).toEqual([expected, [], 1]);

  const other = agUi({ as, initialMessages: await history("ag-ui") });
  await other.run();
  expect(other.client.messages.slice(1, 3)).toMatchObject([
    { toolCalls: [{ function: { arguments: '{"exact":true}' } }] },
    { role: "tool", content: '{"city":"Oslo"}' },
  ]);
});

test("what a supervisor was asked and answered stays hidden from the owner", async () => {
  const { api, request, settled } = await shop([calls("locate", { a: "SECRET" }), "Done."], {
    clientTools: ["locate"],
    host: { canAnswer: ({ id }) => id === "boss" },
  });
  await api("/threads/t/messages", { content: "Go.", tools: [locate] });
  const [{ id }] = Object(await settled()).pending;
  await api("/threads/t/answers", { owner: "ann", answers: { [id]: { result: "SECRET" } } }, { as: "boss" });
  expect((await settled()).output).toBe("Done.");
  for (const path of ["/chat/t/stream", "/threads/t/messages?format=ai-sdk", "/threads/t/messages?format=ag-ui"])
    expect(await (await request(path)).text()).not.toContain("SECRET");
});

test("a message that waits is there after a reload, and once only when it has run", async () => {
  const { chat, agUi, api, approve, settled } = await shop([refund, "Refunded.", "Welcome."]);
  const { client } = chat();
  for (const text of ["Refund me.", "Thanks."]) await client.sendMessage({ text });
  const history = async (format) => (await api(`/threads/t/messages?format=${format}`)).items;
  const [one, other] = [chat({ messages: await history("ai-sdk") }), agUi({ initialMessages: await history("ag-ui") })];
  await Promise.all([one.client.resumeStream(), other.run()]);
  expect(one.outline()).toEqual([["Refund me."], ["tool-refund input-available"], ["Thanks."]]);
  await approve();
  await settled();
  await Promise.all([one.client.resumeStream(), other.run()]);
  const all = [["Refund me."], ["tool-refund output-available", "Refunded."], ["Thanks."], ["Welcome."]];
  expect([one.outline(), chat({ messages: await history("ai-sdk") }).outline()]).toEqual([all, all]);
  expect(other.texts()).toEqual(["Refund me.", "Thanks.", "Refunded.", "Welcome."]);
});
