import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildAgent, textOf } from "@harness/core";
import { mcp } from "@harness/mcp";
import { scriptedModel } from "@harness/testing";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { onTestFinished } from "vitest";

export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

export const say = (text) => ({ content: [{ type: "text", text }] });
export const listed = (name, more = {}) => ({ name, description: name, inputSchema: { type: "object" }, ...more });
const fixture = fileURLToPath(import.meta.resolve("./fixtures/server.mjs"));

/** The stdio fixture, in one of its modes. */
export const program = (...args) => ({ command: process.execPath, args: [fixture, ...args] });

/** A reply that calls tools, each given as a name or as [name, input]. */
export const calling = (...calls) => ({
  calls: calls.map((call) => (Array.isArray(call) ? { name: call[0], input: call[1] } : { name: call })),
});

export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "harness-mcp-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** An ended process that nobody has collected yet still takes signals, so its state is read too. */
export function alive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`).includes(") Z");
  } catch {
    return false;
  }
}

/** An SDK server that sends whatever its options return, unchecked. */
export function sdkServer({ tools = [listed("echo")], call = ({ name }) => say(name), methods, instructions }) {
  const capabilities = { tools: { listChanged: true }, ...(methods?.["resources/list"] && { resources: {} }) };
  const server = new Server({ name: "test", version: "1" }, { capabilities, instructions });
  const handlers = { "tools/list": () => ({ tools }), "tools/call": call, ...methods };
  server.fallbackRequestHandler = async ({ method, params }, extra) => handlers[method](params, extra);
  return server;
}

/** An HTTP server on loopback for the length of a test. */
export async function listen(handler) {
  const http = createServer(handler).listen(0, "127.0.0.1");
  await once(http, "listening");
  const close = () => {
    http.close();
    http.closeAllConnections();
  };
  onTestFinished(close);
  return { origin: `http://127.0.0.1:${http.address().port}`, close };
}

/** An MCP server over Streamable HTTP or, with `legacy`, SSE. `intercept` returns true for a request it has answered. */
export async function serve(options = {}) {
  const sessions = new Map();
  const seen = { opened: 0, requests: [] };
  async function open(transport) {
    seen.opened++;
    await sdkServer(options).connect(transport);
    return transport;
  }
  const { origin, close } = await listen(async (request, response) => {
    seen.requests.push(request);
    if (await options.intercept?.(request, response)) return;
    const id = request.headers["mcp-session-id"] ?? new URL(request.url, origin).searchParams.get("sessionId");
    if (id && !sessions.has(id)) return void response.writeHead(options.forgotten ?? 404).end("No such session");
    if (!options.legacy) {
      const transport = id
        ? sessions.get(id)
        : await open(
            new StreamableHTTPServerTransport({
              sessionIdGenerator: randomUUID,
              onsessioninitialized: (made) => void sessions.set(made, transport),
              onsessionclosed: (ended) => void sessions.delete(ended),
            }),
          );
      return transport.handleRequest(request, response);
    }
    if (id) return sessions.get(id).handlePostMessage(request, response);
    if (request.method !== "GET") return void response.writeHead(405).end();
    const transport = new SSEServerTransport("/messages", response);
    sessions.set(transport.sessionId, transport);
    await open(transport);
  });
  return { url: `${origin}/mcp`, sessions, seen, close };
}

/** Runs an agent with these servers, and returns all that can be seen of the run. */
export async function run(servers, script = [], { onEvent, definition, ...options } = {}) {
  const model = scriptedModel([...script, "Done."]);
  const stream = buildAgent({ model, capabilities: [mcp({ servers })], ...definition }).stream("Go.", options);
  const events = [];
  for await (const event of stream) {
    events.push(event);
    await onEvent?.(event, stream);
  }
  const { result } = stream;
  const messages = result.state.messages.filter(({ role }) => role === "tool");
  return {
    result,
    events,
    messages,
    requests: model.requests,
    names: model.requests.map(({ tools }) => tools.map(({ name }) => name)),
    results: messages.map(({ status, parts }) => [status, textOf(parts)]),
    emitted: (kind) => events.filter((event) => kind.is(event)).map(({ data }) => data),
  };
}
