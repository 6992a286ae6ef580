import { expect, test, vi } from "vitest";
import { calls, list, shop, sse } from "./setup.ts";

const refund = calls("refund", { cents: 500 });

test("threads are made, listed, forked and deleted under the client's ids", async () => {
  const newThread = ({ id }) => ({ metadata: { for: id } });
  const { api, request, settled, threads } = await shop(["Hi."], { newThread });
  await api("/threads/t/messages", { content: "Hello." });
  expect((await settled()).metadata).toEqual({ for: "ann" });
  expect(await api("/threads/t")).toMatchObject({ id: "t", status: "completed", output: "Hi." });
  expect(await api("/threads/t/fork", { id: "copy" })).toMatchObject({ id: "copy", status: "idle" });
  expect((await request("/threads/t/fork", { id: "copy" })).status).toBe(409);
  expect((await api("/threads/copy/messages")).items.map(({ message }) => message.parts[0].text)).toEqual([
    "Hello.",
    "Hi.",
  ]);
  await request("/threads/t", undefined, { method: "DELETE" });
  const { id } = await api("/threads", {});
  await threads.create({ owner: "ann", id: "by the host" });
  expect((await api("/threads/by%20the%20host")).id).toBe("by the host");
  const page = await api("/threads?limit=2");
  const rest = await api(`/threads?cursor=${encodeURIComponent(page.next)}`);
  expect(new Set([...page.items, ...rest.items].map((one) => one.id))).toEqual(new Set(["copy", id, "by the host"]));
});

test("a message's id makes sending it twice harmless", async () => {
  const { api, request, settled, model } = await shop(["Hi."]);
  const send = () => api("/threads/t/messages", { id: "m", content: "Hello." });
  expect(await send()).toEqual(await send());
  expect((await request("/threads/t/messages", { id: "m", content: "Other." })).status).toBe(409);
  await settled();
  expect(model.requests).toHaveLength(1);
});

test("a supervisor lists and answers a question, and is recorded as who did", async () => {
  const { api, settled, paid, threads, ref } = await shop([refund, "Refunded."]);
  await api("/threads/t/messages", { content: "Refund me." });
  await settled();
  const [{ thread, question }] = (await api("/pending", undefined, { as: "boss" })).items;
  expect([thread, question.args]).toEqual([{ id: "t", owner: "ann" }, { cents: 500 }]);
  expect((await api("/pending?owner=bob", undefined, { as: "boss" })).items).toEqual([]);
  const answers = { [question.id]: { approved: true, by: "someone else" } };
  await api("/threads/t/answers", { owner: "ann", answers }, { as: "boss" });
  await settled();
  expect([paid, (await threads.decisions(ref())).items[0]?.answer.by]).toEqual([[500], "boss"]);
});

test("a waiting message can be withdrawn, and one that supersedes closes the calls", async () => {
  const { api, settled, paid } = await shop([refund, "As you wish."]);
  await api("/threads/t/messages", { content: "Refund me." });
  await settled();
  const { messageId } = await api("/threads/t/messages", { content: "Thanks." });
  expect(await api(`/threads/t/messages?messageId=${messageId}`, undefined, { method: "DELETE" })).toEqual({
    withdrawn: true,
  });
  await api("/threads/t/messages", { content: "Never mind.", whenSuspended: "supersede" });
  expect([(await settled()).output, paid]).toEqual(["As you wish.", []]);
});

test("a run is cancelled and resumed", async () => {
  const { api, settled, model } = await shop([{ hang: true }, "Back."]);
  await api("/threads/t/messages", { content: "Go." });
  await vi.waitFor(() => expect(model.requests).toHaveLength(1));
  await api("/threads/t/cancel", {});
  expect((await settled()).status).toBe("cancelled");
  await api("/threads/t/resume", {});
  expect((await settled()).output).toBe("Back.");
});

test("events go on from Last-Event-ID, through later runs, until the thread is deleted", async () => {
  const { api, request, settled, approve } = await shop([refund, "Refunded."]);
  await api("/threads/t/messages", { content: "Refund me." });
  const { sequence } = await settled();
  expect(await (await request("/threads/t/events?follow=false")).text()).toContain(
    `id: ${sequence}\ndata: {"type":"status"`,
  );
  const response = await request("/threads/t/events?after=1", undefined, { headers: { "last-event-id": sequence } });
  await approve();
  const events = list();
  for await (const event of sse(response)) {
    events.push(event);
    if (event.status === "completed") await request("/threads/t", undefined, { method: "DELETE" });
  }
  expect(events[0]).toMatchObject({ type: "answered", approved: true, sequence: sequence + 1, at: expect.any(Number) });
  expect(events.map(({ text = "" }) => text).join("")).toBe("Refunded.");
  expect(events.at(-1).code).toBe("thread_not_found");
});

test.each(["ag-ui", "ai-sdk"])("pages of %s history split no turn", async (format) => {
  const { api, settled } = await shop([calls("look"), calls("look"), "One.", calls("look"), "Two."]);
  for (const content of ["A", "B"]) await api("/threads/t/messages", { content });
  await settled();
  const path = `/threads/t/messages?format=${format}`;
  const late = await api(`${path}&limit=2`);
  const early = await api(`${path}&limit=2&cursor=${late.next}`);
  expect([late.items[0].role, early.next]).toEqual(["user", undefined]);
  expect([...early.items, ...late.items]).toEqual((await api(path)).items);
});

test.each([
  ["/threads/t/messages", { content: " " }, 400, "The input is empty"],
  ["/threads/t/messages", { text: "Hi." }, 400, "content"],
  ["/threads/a%2Fb/messages", { content: "Hi." }, 400, "The thread's id"],
  ["/threads/%E0/messages", { content: "Hi." }, 400, "badly escaped"],
  ["/threads?limit=0", undefined, 400, "limit"],
  ["/ag-ui", { threadId: "t" }, 400, "runId"],
  ["/ag-ui", { threadId: "t", runId: "r", messages: [] }, 404, 'no thread "t"'],
  ["/chat", { id: "t", messages: [{ id: "m", role: "user", parts: [{ type: "reasoning" }] }] }, 400, "user's message"],
  ["/chat", null, 400, "The request is invalid"],
  ["/nowhere", undefined, 404, "basePath"],
])("%s with %j is refused, and makes no thread", async (path, body, status, cause) => {
  const { api, request, errors } = await shop([]);
  const response = await request(path, body);
  expect([response.status, Object(await response.json()).error.message]).toEqual([
    status,
    expect.stringContaining(cause),
  ]);
  expect([(await api("/threads")).items, errors]).toEqual([[], []]);
});
