// Many runs, ending in every way, leave nothing behind. It reads /proc, so it needs Linux.
import { getEventListeners, setMaxListeners } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import { codeAct } from "@harness/codeact-pyodide";
import { buildAgent } from "@harness/core";
import { environmentTools, localEnvironment } from "@harness/environment";
import { mcp } from "@harness/mcp";
import { subagents } from "@harness/subagents";
import { loopbackProvider } from "@harness/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { simple, untilAborted } from "../../packages/core/test/helpers.ts";
import { listen, program } from "../../packages/mcp/test/helpers.ts";
import { forgetfulTracing } from "../../packages/otel/test/helpers.ts";
import { modelOn, PROTOCOLS } from "../../packages/provider-kit/test/helpers.ts";
import { bindings, FIRST_PARTY, tools } from "./first-party.ts";
import { memory } from "./memory.ts";

const AT_ONCE = 8;
const call = (name, input = {}) => ({ name, input });

/** How a run ends: what the model does after the first step, what the reader does then, and the status. */
const ENDINGS = [
  { reply: { text: "Done." }, status: "completed" },
  { reply: { fault: { type: "http", status: 400 } }, status: "failed" },
  { reply: { text: "Last words", fault: { type: "drop", after: 1 } }, status: "failed" },
  { reply: { calls: [call("guarded")] }, status: "suspended" },
  { reply: { text: "Last words", fault: { type: "hang", after: 1 } }, reader: "cancels", status: "cancelled" },
  { reply: { calls: [call("wait")] }, reader: "cancels", status: "cancelled" },
  { reply: { text: "Last words", fault: { type: "hang", after: 1 } }, reader: "leaves" },
  { reply: { calls: [call("wait")] }, reader: "leaves" },
];

const own = [
  ...tools.filter(({ name }) => name !== "guarded"),
  simple("guarded", undefined, { permission: "ask" }),
  simple("wait", (_, given) => Promise.all([untilAborted(given), given.progress("Last")])),
];

function childProcesses() {
  const parentOf = (pid) => {
    try {
      return Number(readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ")[1]);
    } catch {
      return undefined;
    }
  };
  return readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && parentOf(pid) === process.pid).length;
}

const gauges = (signal) => ({
  descriptors: readdirSync("/proc/self/fd").length,
  processes: childProcesses(),
  timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
  listeners: process.eventNames().flatMap((name) => process.listeners(name)).length,
  signalListeners: getEventListeners(signal, "abort").length,
});

/** Makes `runs` runs, each of one call and one ending, and says what the last four fifths of them added. */
async function load({ runs, calls, capabilities, given = bindings }) {
  const script = ({ conversation }) => {
    const [, number] =
      conversation
        .map(({ text }) => text)
        .join()
        .match(/Run (\d+)/) ?? [];
    if (number === undefined) return "A child's answer.";
    if (conversation.some(({ role }) => role === "tool")) return ENDINGS[number % ENDINGS.length].reply;
    return { calls: [calls[Math.floor(number / ENDINGS.length) % calls.length]] };
  };
  await using provider = await loopbackProvider(script, { keepRequests: 1 });
  const agents = PROTOCOLS.map((protocol) => {
    const model = modelOn(protocol, provider, { maxRetries: 0 });
    return buildAgent({ model, tools: own, capabilities: capabilities(model) });
  });
  // A server passes one signal to all of its runs.
  const { signal } = new AbortController();
  setMaxListeners(0, signal);

  async function run(number) {
    const { reader, status } = ENDINGS[number % ENDINGS.length];
    const stream = agents[number % agents.length].stream(`Run ${number}`, { signal, bindings: given() });
    const outcomes = [];
    for await (const event of stream) {
      if (event.type === "tool_result" && !event.parentId) outcomes.push(event.message ?? event.status);
      if (event.text !== "Last" && event.data !== "Last") continue;
      if (reader === "leaves") break;
      if (reader === "cancels") stream.cancel();
    }
    const { result } = stream;
    expect([outcomes[0], status && result.status, result?.cleanupErrors ?? []]).toEqual(["ok", status, []]);
  }

  let next = 0;
  async function runUpTo(end) {
    const worker = async () => {
      while (next < end) await run(next++);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
    await vi.waitFor(() => expect(provider.active).toBe(0), { timeout: 10_000 });
    memory();
    // Finalizers run on a later turn.
    await tick();
    return { ...gauges(signal), bytes: memory() };
  }
  const before = await runUpTo(runs / 5);
  const after = await runUpTo(runs);
  const added = Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
  expect([provider.rejections, after.signalListeners]).toEqual([[], 0]);
  expect([added.processes, added.listeners]).toEqual([0, 0]);
  // Connections that are kept alive come and go, with both of their ends in this process.
  expect(added.descriptors).toBeLessThanOrEqual(4 * AT_ONCE);
  expect(added.timers).toBeLessThanOrEqual(2);
  return { added, after };
}

/** An MCP server that keeps nothing. */
async function statelessServer() {
  const results = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [{ name: "echo", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: "Echo." }] },
  };
  const { origin } = await listen(async (request, response) => {
    if (request.method !== "POST") return void response.writeHead(405).end();
    const { id, method } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    if (id === undefined) return void response.writeHead(202).end();
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] }));
  });
  return origin;
}

test("10,000 runs with every capability on leave memory, sockets, timers and listeners flat", {
  timeout: 900_000,
}, async () => {
  const url = await statelessServer();
  const particular = (model) => ({
    "codeact-pyodide": codeAct({ spare: false }),
    "image-generation": model.provider === "openai" ? undefined : [],
    mcp: mcp({ servers: { far: { url } } }),
    otel: forgetfulTracing({ content: true }),
    subagents: subagents({ children: { aide: { description: "Helps.", agent: buildAgent({ model }) } } }),
  });
  // These start a process, ask, or need an earlier call.
  const skipped =
    /run_code|local__|summarize|read_skill|resume_subagent|guarded|ask_user|^write|task_update|note_get|grep/;
  const { added } = await load({
    runs: 10_000,
    calls: [
      ...Object.values(FIRST_PARTY)
        .flatMap(({ calls }) => calls)
        .filter(({ name }) => !skipped.test(name)),
      call("far__echo"),
    ],
    capabilities: (model) =>
      Object.entries(FIRST_PARTY).flatMap(([name, { make }]) => particular(model)[name] ?? make()),
    given: () => ({ environment: bindings().environment }),
  });
  // That is 500 bytes a run. The heap wanders by up to 2 MB by itself.
  expect(added.bytes).toBeLessThan(4_000_000);
});

test("200 runs that start Python, a shell and an MCP program leave no process", { timeout: 900_000 }, async () => {
  const root = mkdtempSync(join(tmpdir(), "harness-load-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { added, after } = await load({
    runs: 200,
    calls: [
      call("run_code", { code: "await lookup()" }),
      call("shell_exec", { command: "echo hello" }),
      call("local__pid"),
    ],
    capabilities: () => [codeAct({ spare: false }), environmentTools(), mcp({ servers: { local: program() } })],
    given: () => ({ environment: localEnvironment({ root, shell: true }) }),
  });
  expect(after.processes).toBe(0);
  expect(added.bytes).toBeLessThan(4_000_000);
});
