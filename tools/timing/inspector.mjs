// Times the built inspector in headless Chromium: loading a long thread, and the frames of scrolling through it.
import { once } from "node:events";
import { createRequire } from "node:module";
import { startChromium } from "../services/chromium.ts";
import { median, percentile, row, timed } from "./measure.mjs";
import { built, toolsOf, usageLimits } from "./set-up.mjs";

// The libraries are those of the inspector's own tests.
const library = createRequire(new URL("../../packages/inspector/package.json", import.meta.url));
const [{ buildAgent }, { inspector, recordRequests }, { serveThreads }, { openThreads, sqliteStore }] =
  await Promise.all(["core", "inspector", "server", "threads"].map(built));

const calls = Array.from({ length: 10 }, (_, i) => ({
  type: "tool_call",
  id: `c${i}`,
  name: "tool_0",
  input: { text: "a" },
}));
const tools = [{ ...toolsOf(1)[0], readOnly: true, retrySafe: true, execute: () => "Found." }];

/** An agent that takes so many steps, each with a line of text and ten calls. */
function agentOf(steps) {
  async function request({ step, emit }) {
    const text = step > steps ? "The end." : `Step ${step}.`;
    await emit({ type: "text_delta", text });
    const parts = [{ type: "text", text }, ...(step > steps ? [] : calls)];
    return { parts, usage: { inputTokens: step * 100, outputTokens: 100 }, ending: "complete" };
  }
  const model = { apiVersion: 1, provider: "timing", id: "stub", request };
  return buildAgent({ model, tools, capabilities: [recordRequests()], usageLimits });
}

const threads = openThreads({ agent: ({ id }) => agentOf(Number(id)), store: sqliteStore(":memory:") });
const api = serveThreads({ threads, basePath: "/api", expose: true, authorize: () => ({ id: "u" }) });
const pages = inspector();
const fetch = (request) => (new URL(request.url).pathname.startsWith("/api/") ? api : pages)(request);
const server = library("@hono/node-server").serve({ fetch, port: 0, hostname: "127.0.0.1" });
await once(server, "listening");
const browser = await startChromium(library("playwright-core").chromium);

/** Runs in the page, until the last row is there. */
async function lastRow() {
  while (!globalThis.document.querySelector("[role=tree]")?.textContent.includes("The end."))
    await new Promise(globalThis.requestAnimationFrame);
}

/** Runs in the page, and gives the length of each frame. */
async function scrollUp(tree) {
  const times = [];
  while (times.length <= 120) {
    tree.scrollTop -= 300;
    times.push(await new Promise(globalThis.requestAnimationFrame));
  }
  return times.slice(1).map((time, at) => time - times[at]);
}

try {
  console.log(
    "| Events | Loading, ms (median of 3) | A frame while scrolling: median | 95th percentile |\n|---|---|---|---|",
  );
  for (const id of ["400", "4000"]) {
    const thread = await threads.create({ owner: "u", id });
    await threads.send(thread, "Go.");
    const { sequence } = await threads.wait(thread);
    let page;
    const loading = await median(3, async () => {
      await page?.close();
      page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
      return timed(async () => {
        await page.goto(`http://127.0.0.1:${server.address().port}/#thread=${id}`);
        await page.evaluate(lastRow);
      });
    });
    await page.getByRole("tree").hover();
    await page.mouse.wheel(0, -1000);
    const frames = await page.getByRole("tree").evaluate(scrollUp);
    await page.close();
    row(sequence, loading, percentile(frames, 0.5), percentile(frames, 0.95));
  }
} finally {
  await browser.close();
  server.close().closeAllConnections();
  await threads.close();
}
