// What the manual leaves out of each `ts fragment`, by page and number, so that it compiles and runs like any other sample.
// `libraries` names the workspace whose dependencies it may import, `yaml` saves the page's YAML block under that name,
// and one with `services` gets PostgreSQL and Temporal.

const BASE = `
import { buildAgent, nativeTool, tool } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";
import { override, recordedModel, scriptedModel } from "@harness/testing";
import { z } from "zod";
const refund = tool({ name: "refund", description: "Refund.", input: z.object({}), permission: "ask", execute: () => "Refunded." });
`;
const MODEL = `${BASE} const model = scriptedModel(() => "Hello.");`;
const AGENT = `${MODEL} const agent = buildAgent({ model });`;
const ASKING = `${BASE}
const agent = buildAgent({ model: scriptedModel([{ calls: [{ name: "refund" }] }, "Done."]), tools: [refund] });`;
const GREETS = `console.log((await agent.run("Hi.")).outputOrThrow()); // → Hello.`;
const MCP = `${MODEL} import { mcp, readMcpServers } from "@harness/mcp";`;
const THREADS = `import { openThreads, postgresStore, sqliteStore, threadOperator } from "@harness/threads";`;
const SERVICES = `const [databaseUrl, address] = [process.env.DATABASE_URL!, process.env.TEMPORAL_ADDRESS!];`;

const SERVED = `${ASKING} ${THREADS}
import { serveThreads } from "@harness/server";
const threads = openThreads({ agent, canAnswer: () => true });`;

/** For a browser's code, whose URLs are relative: its `fetch` goes straight to a handler. */
const BROWSER = `${SERVED}
const handler = serveThreads({ threads, basePath: "/api/agent", authorize: () => ({ id: "user-1" }) });
globalThis.fetch = (url, init) => handler(new Request(new URL(String(url), "http://localhost"), init));
const { id } = await threads.create({ owner: "user-1" });
const getJson = async (path: string) => Object(await (await fetch(path)).json());
const tools: never[] = [];`;

export const FRAMES = {
  "docs/agents.md fragment 1": {
    before: `${AGENT} const bytes = new Uint8Array([1]);`,
    after: `console.log(model.requests[0]?.messages[0]?.parts.length); // → 3`,
  },
  "docs/cli.md fragment 1": { before: `${BASE} const payments = {};` },
  "docs/codeact.md fragment 1": {
    before: `${MCP}
import { allowFromCode, codeAct } from "@harness/codeact-pyodide";
const servers = { docs: { command: "docs-server" } };`,
    after: "buildAgent({ model, capabilities });",
  },
  "docs/compaction.md fragment 1": {
    before: `${MODEL}
import { compaction } from "@harness/compaction";
import { workingState } from "@harness/working-state";`,
    after: GREETS,
  },
  "docs/mcp.md fragment 1": { before: MCP },
  "docs/models.md fragment 1": {
    before: BASE,
    after: `const agent = buildAgent({ model: openai("gpt-5.4"), modelSettings }); ${GREETS}`,
  },
  "docs/permissions.md fragment 1": {
    before: `${BASE} import { allowCommands, toolPermissions } from "@harness/tool-permissions";`,
  },
  "docs/server.md fragment 1": {
    libraries: "packages/server",
    before: `${SERVED}
import { serve as listen } from "@hono/node-server";
import { Hono } from "hono";
const app = new Hono();
const serve = (options: Parameters<typeof listen>[0]) => listen({ ...options, hostname: "127.0.0.1", port: 0 }).unref();
const userOf = (_: Request) => ({ id: "user-1", isDeveloper: false });
const after = (_: Promise<unknown>) => {};`,
    after: `const list = () => new Request("http://localhost/api/agent/threads");
console.log((await app.fetch(list())).status, (await route(list())).status); // → 200 200
await threads.close();`,
  },
  "docs/server.md fragment 2": {
    libraries: "packages/server",
    before: `${BROWSER}
import { HttpAgent } from "@ag-ui/client";
const threadId = id;
await threads.send({ id, owner: "user-1" }, "Refund order 17.");
const interruptId = (await threads.wait({ id, owner: "user-1" })).pending[0]!.id;
{`,
    after: `console.log(agent.messages.at(-1)?.content); // → Done.
}
await threads.close();`,
  },
  "docs/server.md fragment 3": {
    libraries: "examples",
    before: `${BROWSER}
import { useChat as useChatHook } from "@ai-sdk/react";
import { DefaultChatTransport } from "ai";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
function useChat(options: Parameters<typeof useChatHook>[0]) {
  let chat: ReturnType<typeof useChatHook> | undefined;
  renderToString(createElement(() => ((chat = useChatHook(options)), null)));
  return chat!;
}
const { items: messages } = await getJson(\`/api/agent/threads/\${id}/messages?format=ai-sdk\`);`,
    after: `await chat.sendMessage({ text: "Refund order 17." });
console.log((await threads.wait({ id, owner: "user-1" })).pending[0]?.tool); // → refund
await threads.close();`,
  },
  "docs/specs.md fragment 1": {
    yaml: "support.yaml",
    before: `${BASE}
import { anthropic } from "@harness/anthropic";
import { buildFromSpec, loadSpec } from "@harness/spec";
import { userInteractionType } from "@harness/user-interaction";`,
    after: GREETS,
  },
  "docs/subagents.md fragment 1": {
    before: `${MODEL} ${THREADS}
import { test } from "node:test";
import { type OperatorSetup, operatorChecks, subagents } from "@harness/subagents";
const opened: { close(): Promise<void> }[] = [];
async function makeYourOperator({ children, inherited, parents }: OperatorSetup) {
  const operator = threadOperator({ children, inherited });
  const threads = openThreads({ agent: buildAgent({ model }), operator });
  opened.push(threads);
  for (const id of parents) await threads.create({ id, owner: "user-1" });
  return operator;
}`,
    after: `test.after(() => Promise.all(opened.map((threads) => threads.close()))); // → fail 0`,
  },
  "docs/temporal.md fragment 1": {
    services: true,
    before: `${AGENT} ${THREADS} ${SERVICES}
import { temporalThreads } from "@harness/temporal";
const [bindings, canAnswer] = [() => ({}), () => true];`,
    after: `const thread = await threads.create({ owner: "customer-17" });
await threads.send(thread, "Hi.");
console.log((await threads.wait(thread)).output); // → Hello.
await threads.close();`,
  },
  "docs/testing.md fragment 1": {
    before: `${BASE} const agent = buildAgent({ model: openai("gpt-5.4") }); process.env.HARNESS_RECORD = "1";`,
    after: "console.log(result.output); // → Hello.",
  },
  "docs/threads.md fragment 1": {
    before: `${BASE} ${THREADS}
const pay = tool({ name: "pay", description: "Pay.", input: z.object({}), needs: z.object({ payments: z.object({ owner: z.string() }) }), permission: "ask", execute: () => "Paid." });
const agent = buildAgent({ model: scriptedModel([{ calls: [{ name: "pay" }], usage: { inputTokens: 9 } }, "Done."]), tools: [pay], pricing: { scripted: { input: 1, output: 1 } } });
const paymentsFor = (owner: string) => ({ owner });
const supervisors = new Set(["supervisor-3"]);
const tellSupervisors = (..._: unknown[]) => {};
const requestId = "request-1";`,
    after: `console.log((await threads.wait(thread)).output); // → Done.
await threads.close();`,
  },
  "docs/threads.md fragment 2": {
    before: `${MODEL} ${THREADS}
import { subagents } from "@harness/subagents";
import { toolPermissions } from "@harness/tool-permissions";
const children = { helper: { description: "Helps.", agent: buildAgent({ model }) } };
const permissions = toolPermissions();`,
    after: "await threads.close();",
  },
  "docs/tools.md fragment 1": {
    before: BASE,
    after: `const agent = buildAgent({ model: openai("gpt-5.4"), tools: [webSearch] }); ${GREETS}`,
  },
  "docs/web.md fragment 1": {
    before: `${MODEL}
import { brave, firecrawl, localScraper, searxng, type WebBinding, web } from "@harness/web";
Object.assign(process.env, { BRAVE_API_KEY: "key", FIRECRAWL_API_KEY: "key" });`,
    after: `console.log((await buildAgent({ model, capabilities: [web()] }).run("Hi.", { bindings })).output); // → Hello.`,
  },
  "packages/mcp/README.md fragment 1": {
    before: `${MCP}
import { writeFileSync } from "node:fs";
writeFileSync(".mcp.json", '{ "mcpServers": { "docs": { "command": "docs-server" } } }');
const token = "token";`,
  },
  "packages/openai/README.md fragment 1": {
    before: `${BASE}
import { AzureOpenAI } from "openai";
process.env.AZURE_OPENAI_API_KEY = "key";
const [endpoint, apiVersion] = [process.env.OPENAI_BASE_URL, "preview"];
delete process.env.OPENAI_BASE_URL;`,
  },
  "packages/temporal/README.md fragment 1": { services: true, before: `${AGENT} ${SERVICES}`, after: "// → Hello." },
};
