import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calls, locate, shop } from "./setup.ts";

const png = "data:image/png;base64,AAAA";
const tools = [locate];

/** A good body for each route that takes one. */
const bodies = (question) => ({
  "/threads": { id: "new" },
  "/threads/t/fork": { id: "copy" },
  "/threads/t/answers": { owner: "boss", answers: { [question.id]: { approved: false, reason: "No." } } },
  "/threads/t/messages": {
    id: "m",
    content: [
      { type: "text", text: "Hi." },
      { type: "file", mediaType: "image/png", url: png, name: "a.png" },
    ],
    whenBusy: "queue",
    tools,
  },
  "/chat": {
    id: "t",
    messages: [
      {
        id: "a",
        role: "assistant",
        parts: [{ type: "tool-refund", state: "approval-responded", approval: { id: question.id, approved: false } }],
      },
      { id: "m", role: "user", parts: [{ type: "file", mediaType: "image/png", url: png }] },
    ],
    trigger: "submit-message",
    tools,
  },
  "/ag-ui": {
    threadId: "t",
    runId: "r",
    messages: [
      { id: "a", role: "tool", toolCallId: question.callId, content: "{}" },
      {
        id: "m",
        role: "user",
        content: [{ type: "image", source: { type: "url", value: png, mimeType: "image/png" } }],
      },
    ],
    resume: [{ interruptId: question.id, status: "resolved", payload: { approved: false } }],
    tools,
  },
});

/** A copy with the value at one place replaced. `turns` choose the way to it. */
function spoiled(value, [turn, ...turns], junk) {
  const keys = typeof value === "object" ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return junk;
  const key = keys[turn % keys.length];
  return Object.assign(structuredClone(value), { [key]: spoiled(value[key], turns, junk) });
}

const awkward = fc.constantFrom(
  "",
  " ",
  "\0",
  "\ud800",
  "__proto__",
  "a/b",
  "http://",
  "data:",
  "x".repeat(300),
  undefined,
);
const junk = fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }));

test("a body that is spoiled at any one place is served or refused by a code, and approves nothing", async () => {
  const script = ({ messages }) => (messages.length === 1 ? calls("refund", { cents: 500 }) : "Done.");
  const { handler, threads, ref, paid, errors } = await shop(script, { clientTools: ["locate"] });
  const thread = ref("boss");
  const ways = fc.array(fc.nat(11), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(fc.nat(5), ways, junk, async (route, way, value) => {
    fc.pre(value !== true);
    for (const old of (await threads.list(thread)).items) await threads.delete(old);
    await threads.create(thread);
    await threads.send(thread, "Refund me.");
    const [path, body] = Object.entries(bodies((await threads.wait(thread)).pending[0]))[route];
    const headers = { "x-user": "boss", "content-type": "application/json" };
    const init = { method: "POST", headers, body: JSON.stringify(spoiled(body, way, value)) };
    const response = await handler(new Request(`http://localhost${path}`, init));
    const text = await response.text();
    await threads.wait(thread);
    expect([errors, paid]).toEqual([[], []]);
    const outcome = response.ok ? "served" : JSON.parse(text).error.code;
    expect(outcome).toMatch(/^(served|invalid_\w+|question_closed|thread_not_found)$/);
  });
  await fc.assert(property, { seed: 11, numRuns: Number(process.env.HARNESS_CASES ?? 300) });
});

test("any query is served or refused as the client's fault", async () => {
  const { handler, api, settled, errors } = await shop(["Hi."]);
  await api("/threads/t/messages", { content: "Hello." });
  await settled();
  const paths = fc.constantFrom("/threads", "/pending", "/threads/t/messages", "/threads/t/events");
  const names = fc.constantFrom("cursor", "limit", "parent", "owner", "format", "after");
  const values = fc.oneof(awkward, fc.string(), fc.bigInt().map(String), fc.stringMatching(/^\d{1,17}:?.?$/));
  const property = fc.asyncProperty(paths, fc.dictionary(names, values, { maxKeys: 2 }), async (path, query) => {
    const url = `http://localhost${path}?${new URLSearchParams({ ...query, follow: "false" })}`;
    const response = await handler(new Request(url, { headers: { "x-user": "ann" } }));
    expect(await response.text()).not.toContain("route_not_found");
    expect([errors, [200, 400, 404].includes(response.status)]).toEqual([[], true]);
  });
  await fc.assert(property, { seed: 11, numRuns: 300 });
});
