import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openThreads, sqliteStore } from "@harness/threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { calls, shop } from "./setup.ts";

/** Messages run on a second host, which can be cut off from the store as a dead process is. */
async function doomed(script) {
  const folder = mkdtempSync(join(tmpdir(), "harness-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "threads.db");
  const times = { leaseTime: 300, pollInterval: 20, drainTime: 0, onError() {} };
  const wrap = (threads) => ({ ...threads, send: (thread, input, how) => other.send(thread, input, how) });
  const all = await shop(script, { host: { store: sqliteStore(file), ...times }, wrap, expose: { reasoning: true } });
  const real = sqliteStore(file);
  let dead = false;
  const store = new Proxy(real, {
    get: (_, key) => (dead && key !== "close" ? () => Promise.reject(new Error("dead")) : real[key].bind(real)),
  });
  const other = openThreads({ agent: all.agent, store, ...times });
  onTestFinished(() => other.close());
  return { ...all, crash: () => (dead = true), handOver: () => other.close() };
}

const midResponse = [
  { text: "Kept.", ...calls("look") },
  { reasoning: "Lost?", text: "Lost", hang: true },
  { text: "Again.", ...calls("look") },
  "Whole.",
];

test("AG-UI takes back the response that a crash lost", async () => {
  const { agUi, crash, api } = await doomed(midResponse);
  const { say, run, texts, client } = agUi();
  const said = say("Go.");
  await vi.waitFor(() => expect(texts()).toContain("Lost"));
  crash();
  expect((await said).result).toBe("Whole.");
  expect(texts()).toEqual(["Go.", "Kept.", "Again.", "Whole."]);
  await run();
  expect(client.messages.slice(1).filter(({ role }) => role !== "reasoning")).toEqual(
    (await api("/threads/t/messages?format=ag-ui")).items.slice(1),
  );
});

test("the UI message stream takes back the response that a crash lost", async () => {
  const { chat, crash } = await doomed(midResponse);
  const { client, outline } = chat();
  const said = client.sendMessage({ text: "Go." });
  await vi.waitFor(() => expect(outline()[1]).toContain("Lost"));
  crash();
  await said;
  expect(outline()).toEqual([
    ["Go."],
    ["Kept.", "tool-look output-available", "Again.", "tool-look output-available", "Whole."],
  ]);
});

test("a call that a crash cut ends as an error, and its response stays", async () => {
  const { chat, crash, threads, ref } = await doomed([{ text: "Kept.", ...calls("slow") }, "Unsure."]);
  const { client, outline } = chat();
  const said = client.sendMessage({ text: "Go." });
  await vi.waitFor(async () => expect((await threads.state(ref())).calls[0]?.started).toBe(true));
  crash();
  await said;
  expect(outline()).toEqual([["Go."], ["Kept.", "tool-slow output-error", "Unsure."]]);
});

test("text that a closing process has stored is not taken back", async () => {
  const { chat, handOver, api } = await doomed([{ text: "Begun", hang: true }, " and ended."]);
  const { client, outline } = chat();
  const said = client.sendMessage({ text: "Go." });
  await vi.waitFor(() => expect(outline()[1]).toContain("Begun"));
  await handOver();
  await said;
  expect(outline()).toEqual([["Go."], ["Begun", " and ended."]]);
  expect(chat({ messages: (await api("/threads/t/messages?format=ai-sdk")).items }).outline()).toEqual(outline());
});
