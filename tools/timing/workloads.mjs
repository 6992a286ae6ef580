import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "./measure.mjs";
import { built, complete, historyOf, NOUNS, overHttp, stepping, toolsOf, usageLimits, VERBS } from "./set-up.mjs";

const { buildAgent, forkState, parseState } = await built("core");

const workload = (n, prepare) => ({ n, prepare });

/** Each `prepare(n)` does the untimed set-up, and returns the work to time. */
export const workloads = {
  "n tool steps, in-process model": workload(500, (n) => {
    const agent = buildAgent({ model: stepping(n, "tool_0"), tools: toolsOf(20), usageLimits });
    return () => complete(agent, n);
  }),
  "the same, under a permission policy": workload(500, async (n) => {
    const capabilities = [
      (await built("tool-permissions")).toolPermissions({ default: "deny", rules: { "tool_*": "allow" } }),
    ];
    const agent = buildAgent({ model: stepping(n, "tool_0"), tools: toolsOf(20), capabilities, usageLimits });
    return () => complete(agent, n);
  }),
  "the same, with compaction, working state, media and otel": workload(500, async (n) => {
    const [{ compaction }, { workingState }, { media }, { otel }] = await Promise.all(
      ["compaction", "working-state", "media", "otel"].map(built),
    );
    const steps = stepping(n, "tool_0");
    const summary = { parts: [{ type: "text", text: "So far, so good." }], usage: {}, ending: "complete" };
    const model = { ...steps, request: (asked) => (asked.purpose === "turn" ? steps.request(asked) : summary) };
    const capabilities = [compaction({ triggerTokens: 100_000 }), workingState(), media(), otel()];
    const agent = buildAgent({ model, tools: toolsOf(20), capabilities, usageLimits });
    return () => complete(agent, n);
  }),
  "the same, as a stored thread": workload(500, (n) => stored(n, false)),
  "the same, streamed by the server over AG-UI": workload(500, (n) => stored(n, true)),
  "n tool steps over HTTP, 2 KB results": workload(20, async (n) => {
    const agent = await overHttp(`steps:${n}`);
    return () => complete(agent, n);
  }),
  "n text deltas over HTTP": workload(50_000, async (n) => {
    const agent = await overHttp(`text:${n}`);
    return async () => assert.equal((await complete(agent, 0)).output.length, 5 * n);
  }),
  "n bytes of arguments over HTTP, 20 a delta": workload(500_000, async (n) => {
    const agent = await overHttp(`arguments:${n}`);
    return () => complete(agent, 1);
  }),
  "5 steps over HTTP on n stored messages of 2 KB": workload(2000, async (n) => {
    const [agent, state] = [await overHttp("steps:5"), JSON.parse(JSON.stringify(historyOf(n)))];
    return () => complete(agent, 5, { state });
  }),
  "n runs of 5 steps at once over HTTP": workload(50, async (n) => {
    const agent = await overHttp("steps:5");
    return () => Promise.all(Array.from({ length: n }, () => complete(agent, 5)));
  }),
  "parse and fork a state of n messages": workload(2000, (n) => {
    const state = JSON.parse(JSON.stringify(historyOf(n)));
    return () => assert.equal(forkState(parseState(state)).messages.length, n);
  }),
  "load a spec with n prompt blocks": workload(100, async (n) => {
    const { parseSpec } = await built("spec");
    return () =>
      assert.equal(
        parseSpec(`systemPrompt:\n${"  - Answer briefly, and cite your sources.\n".repeat(n)}`).systemPrompt.length,
        n,
      );
  }),
  "n delegations, in-process models": workload(100, async (n) => {
    const children = { helper: { description: "Helps.", agent: buildAgent({ model: stepping(0) }) } };
    const capabilities = [(await built("subagents")).subagents({ children })];
    const model = stepping(n, "delegate", () => ({ subagent: "helper", prompt: "Help." }));
    const agent = buildAgent({ model, capabilities, usageLimits });
    return () => complete(agent, n);
  }),
  "n MCP calls over stdio, with start-up": workload(100, async (n) => {
    const args = [fileURLToPath(new URL("../../packages/mcp/test/fixtures/server.mjs", import.meta.url))];
    const capabilities = [(await built("mcp")).mcp({ servers: { s: { command: process.execPath, args } } })];
    const agent = buildAgent({ model: stepping(n, "s__pid"), capabilities, usageLimits });
    return () => complete(agent, n);
  }),
  "view n files of 10 KB": workload(100, (n) => onFiles(n, n, "view", (step) => ({ file_path: `${step}.txt` }))),
  "grep n files of 10 KB": workload(1000, (n) => onFiles(n, 1, "grep", () => ({ pattern: "missing" }))),
  "n shell commands": workload(20, (n) => onFiles(0, n, "shell_exec", () => ({ command: "echo hello" }))),
  "find n skills": workload(50, async (n) => {
    const text = "---\ndescription: Use it for release notes.\n---\nWrite them.";
    const files = Object.fromEntries(Array.from({ length: n }, (_, i) => [`.agents/skills/s${i}/SKILL.md`, text]));
    const environment = (await built("environment")).memoryEnvironment(files);
    const agent = buildAgent({ model: stepping(0), capabilities: [(await built("skills")).skills()] });
    return () => complete(agent, 0, { bindings: { environment } });
  }),
  "scrape a page of n paragraphs, with start-up": workload(500, async (n) => {
    const page = `<article>${'<p>The harbour took in grain, timber and <a href="/c">other cargo</a>, all weighed.'.repeat(n)}`;
    const site = createServer((_, response) => response.setHeader("content-type", "text/html").end(page));
    await once(site.listen(0, "127.0.0.1"), "listening");
    const capabilities = [(await built("web")).web({ search: false, allowPrivateAddresses: ["127.0.0.1"] })];
    const model = stepping(1, "scrape", () => ({ url: `http://127.0.0.1:${site.address().port}/` }));
    return () => complete(buildAgent({ model, capabilities }), 1);
  }),
  "index n proxied tools, and search once": workload(1000, (n) => searching(n, 1, false)),
  "100 further searches of n proxied tools": workload(1000, (n) => searching(n, 100, true)),
};

async function stored(n, served) {
  const { openThreads, sqliteStore } = await built("threads");
  const agent = buildAgent({ model: stepping(n, "tool_0"), tools: toolsOf(20), usageLimits });
  const threads = openThreads({ agent, store: sqliteStore(join(scratch(), "threads.db")) });
  const thread = await threads.create({ id: "t", owner: "u" });
  const handler = (await built("server")).serveThreads({ threads, authorize: () => ({ id: "u" }), expose: true });
  const input = { threadId: "t", runId: "r", messages: [{ id: "m", role: "user", content: "Go." }] };
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) };
  return async () => {
    if (served) assert.match(await (await handler(new Request("http://localhost/ag-ui", init))).text(), /RUN_FINISHED/);
    else await threads.send(thread, "Go.");
    assert.equal((await threads.wait(thread)).usage.requests, n + 1);
  };
}

async function searching(n, searches, warm) {
  const capabilities = [
    (await built("tool-proxy")).toolProxy({ groups: { all: { description: "Everything.", source: toolsOf(n) } } }),
  ];
  const input = (step) => ({ query: `${VERBS[step % 10]} ${NOUNS[step % 7]} records` });
  const searcher = (count) => buildAgent({ model: stepping(count, "search_proxy_tools", input), capabilities });
  if (warm) await complete(searcher(1), 1);
  const agent = searcher(searches);
  return () => complete(agent, searches);
}

async function onFiles(files, calls, name, input) {
  const { environmentTools, localEnvironment } = await built("environment");
  const root = scratch();
  for (let i = 1; i <= files; i++) writeFileSync(join(root, `${i}.txt`), "A line of some text.\n".repeat(480));
  const agent = buildAgent({ model: stepping(calls, name, input), capabilities: [environmentTools()], usageLimits });
  return () => complete(agent, calls, { bindings: { environment: localEnvironment({ root, shell: true }) } });
}
