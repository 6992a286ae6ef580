import { setTimeout as delay } from "node:timers/promises";
import { buildAgent, tool } from "@harness/core";
import { serveThreads } from "@harness/server";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { threadOperator } from "@harness/threads";
import { Hono } from "hono";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { authorize, calls, listen, shop, sse } from "./setup.ts";

const message = (id = "m") => ({ id: "t", messages: [{ id, role: "user", parts: [{ type: "text", text: "Go." }] }] });
const headers = { "x-user": "ann", "content-type": "application/json" };
const post = { method: "POST", headers, body: JSON.stringify(message()) };

/** Counts the readers of events that are open, and the events that they have been given. */
function counting() {
  const count = { open: 0, read: 0 };
  const wrap = (threads) => ({
    ...threads,
    async *events(thread, options) {
      count.open++;
      try {
        for await (const event of threads.events(thread, options)) yield (count.read++, event);
      } finally {
        count.open--;
      }
    },
  });
  return { count, wrap };
}

async function leaveAt(type: string, response: Promise<Response>) {
  for await (const event of sse(await response)) if (event.type === type) break;
}

test("it mounts in Hono under any base path", async () => {
  const { threads } = await shop(["Hi."]);
  const handler = serveThreads({ threads, authorize, basePath: "/api/threads/" });
  const app = new Hono().all("/api/*", (c) => handler(c.req.raw)).mount("/other", serveThreads({ threads, authorize }));
  const url = await listen(app.fetch);
  expect(await (await fetch(`${url}/api/threads/chat`, post)).text()).toContain('"delta":"Hi."');
  for (const base of ["/api/threads", "/other"])
    expect(await (await fetch(`${url}${base}/threads/t`, { headers })).json()).toMatchObject({ output: "Hi." });
  expect((await fetch(`${url}/api/threadz/threads`, { headers })).status).toBe(404);
});

test("waitUntil holds the process until the run has ended, though the client has gone", async () => {
  const { handler, slow, threads, ref } = await shop([calls("slow"), "Done."]);
  const work: Promise<unknown>[] = [];
  const url = await listen((request) => handler(request, { waitUntil: (promise) => void work.push(promise) }));
  await leaveAt("tool-input-available", fetch(`${url}/chat`, post));
  expect(await Promise.race([...work, delay(50, "waiting")])).toBe("waiting");
  slow.resolve();
  await Promise.all(work);
  expect((await threads.get(ref()))?.output).toBe("Done.");
});

test("waitUntil holds the process until background children have ended", async () => {
  const filed = Promise.withResolvers<string>();
  const tools = [tool({ name: "file", description: "F.", input: z.object({}), execute: () => filed.promise })];
  const agent = buildAgent({ model: scriptedModel([calls("file"), "Filed."]), tools });
  const children = { clerk: { description: "C.", agent } };
  const operator = threadOperator({ children });
  const { handler, threads, ref } = await shop([calls("delegate", { subagent: "clerk", prompt: "Go." }), "Started."], {
    definition: { capabilities: [subagents({ children, operator })] },
    host: { operator },
  });
  const work: Promise<unknown>[] = [];
  const url = await listen((request) => handler(request, { waitUntil: (promise) => void work.push(promise) }));
  expect(await (await fetch(`${url}/chat`, post)).text()).toContain("Started.");
  expect(await Promise.race([...work, delay(50, "waiting")])).toBe("waiting");
  filed.resolve("ok");
  await Promise.all(work);
  expect((await threads.list({ owner: "ann", parentId: ref().id })).items).toMatchObject([{ output: "Filed." }]);
});

test("a disconnect cancels nothing, and leaves no reader or timer", async () => {
  const { count, wrap } = counting();
  const { request, slow, settled } = await shop([calls("slow"), "Done."], { wrap, keepAlive: 54_321 });
  const [set, clear] = [vi.spyOn(globalThis, "setInterval"), vi.spyOn(globalThis, "clearInterval")];
  await leaveAt("tool-input-available", request("/chat", message()));
  await leaveAt("tool_call", request("/threads/t/events"));
  await leaveAt("TOOL_CALL_END", request("/ag-ui", { threadId: "t", runId: "r" }));
  await vi.waitFor(() => expect(count.open).toBe(0));
  const timers = set.mock.results.filter((_, at) => set.mock.calls[at]?.[1] === 54_321);
  expect(timers.map(({ value }) => clear.mock.calls.flat().includes(value))).toEqual([true, true, true]);
  vi.restoreAllMocks();
  slow.resolve();
  expect((await settled()).output).toBe("Done.");
});

test("cancelOnDisconnect cancels for the request that drives the run, not for one that watches or waits", async () => {
  const { request, api, settled } = await shop([{ text: "So", hang: true }], { cancelOnDisconnect: true });
  const driver = sse(await request("/chat", message()));
  await driver.next();
  await leaveAt("text-delta", request("/chat/t/stream"));
  await (await request("/chat", message("queued"))).body?.cancel();
  await delay(100);
  expect((await api("/threads/t")).status).toBe("running");
  await driver.return();
  expect((await settled()).status).toBe("cancelled");
});

test("a reader that stalls holds up its own stream, and not the run", async () => {
  const { count, wrap } = counting();
  const script = [...Array.from({ length: 30 }, () => calls("look")), "Done."];
  const { handler, settled } = await shop(script, { wrap, keepAlive: 5 });
  const response = await handler(new Request("http://localhost/chat", post));
  const reader = Object(response.body).getReader();
  await reader.read();
  expect((await settled()).sequence).toBeGreaterThan(150);
  await delay(50);
  expect(count.read).toBeLessThan(10);
  reader.releaseLock();
  let last;
  for await (last of sse(response));
  expect(last).toEqual({ type: "finish", finishReason: "stop" });
});

test("an idle stream gets comments, which both clients pass over", async () => {
  const { request, slow, chat, agUi, api } = await shop([calls("slow"), "Done."], { keepAlive: 10 });
  await api("/threads/t/messages", { content: "Go." });
  const [one, two] = [chat(), agUi()];
  const reading = Promise.all([one.client.resumeStream(), two.run()]);
  let text = "";
  for await (const chunk of Object(await request("/threads/t/events")).body.pipeThrough(new TextDecoderStream()))
    if ((text += chunk).endsWith(":\n\n".repeat(5))) break;
  slow.resolve();
  await reading;
  expect([one.outline()[0]?.at(-1), two.texts()]).toEqual(["Done.", ["Done."]]);
});

test("a stream ends with an error when its thread is deleted", async () => {
  const { agUi, request } = await shop([{ text: "So", hang: true }]);
  const { say, texts } = agUi();
  const said = say("Go.");
  await vi.waitFor(() => expect(texts()).toContain("So"));
  await request("/threads/t", undefined, { method: "DELETE" });
  expect(await said).toMatchObject({ type: "RUN_ERROR", code: "thread_not_found" });
});

test("resuming reads the last turn, however long the thread is", async () => {
  const { count, wrap } = counting();
  const { api, request, settled } = await shop(() => "Hi.", { wrap });
  for (let turn = 0; turn < 40; turn++) await api("/threads/t/messages", { content: "Go." }).then(() => settled());
  expect((await (await request("/chat/t/stream")).text()).match(/"type":"start"/g)).toHaveLength(1);
  expect(count.read).toBeLessThan(50);
});
