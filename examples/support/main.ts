// A support bot with a React chat, whose refunds wait for a supervisor.
//   npm run file -- examples/support/main.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buildAgent } from "@harness/core";
import { serveThreads } from "@harness/server";
import { openThreads, sqliteStore } from "@harness/threads";
import { serve } from "@hono/node-server";
import { build } from "rolldown";
import { chooseModel } from "../shared/model.ts";
import { getOrder, refund, script } from "../shared/shop.ts";
import { isLocal, pretendSignIn } from "./pretend-sign-in.ts";

const agent = buildAgent({
  model: chooseModel(script),
  systemPrompt: "You help a shop's customers. Look an order up before you refund it, and answer briefly.",
  tools: [getOrder, refund],
});

const threads = openThreads({
  agent,
  store: sqliteStore(":memory:"), // With a file's path, and `threads.resumeDue()`, threads outlast the process.
  bindings: (thread) => ({ customer: thread.owner }),
  canAnswer: (actor) => actor.id === "supervisor-1",
});

const api = serveThreads({
  threads,
  basePath: "/api",
  authorize: pretendSignIn,
  newThread: () => ({ budget: { requests: 50 } }),
});

// Your framework or bundler would serve the page.
const html = await readFile(join(import.meta.dirname, "page/index.html"), "utf8");
const { output } = await build({ input: join(import.meta.dirname, "page/app.tsx"), write: false, logLevel: "silent" });

function route(request: Request) {
  if (!isLocal(request)) return new Response("This example serves only its own machine.", { status: 403 });
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/api/")) return api(request);
  const [body, type] = pathname === "/app.js" ? [output[0].code, "text/javascript"] : [html, "text/html"];
  return new Response(body, { headers: { "content-type": `${type}; charset=utf-8` } });
}

serve({ fetch: route, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(`Open http://127.0.0.1:${port}/`));
