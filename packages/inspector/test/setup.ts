import { once } from "node:events";
import { buildAgent, tool } from "@harness/core";
import { inspector, recordRequests } from "@harness/inspector";
import { serveThreads } from "@harness/server";
import { scriptedModel } from "@harness/testing";
import { openThreads, sqliteStore } from "@harness/threads";
import { serve } from "@hono/node-server";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import * as z from "zod";
import { startChromium } from "../../../tools/services/chromium.ts";
import { countCoverage } from "./page-coverage.ts";

export const TOKEN = "s3cret+/=";
export const calls = (name, input = {}) => ({ calls: [{ name, input }] });

let browser;
beforeAll(async () => void (browser = await startChromium(chromium)));
afterAll(() => browser?.close());

/** An agent behind a server and the inspector, and a page that is open on them. It must raise no error and stay there. */
export async function inspect(
  script,
  { capabilities = [], definition = {}, host = {}, view = {}, expose = true } = {},
) {
  const paid = [];
  const slow = Promise.withResolvers();
  const tools = [
    tool({
      name: "refund",
      description: "Refund an order.",
      input: z.object({ order: z.number().optional(), cents: z.number() }),
      permission: "ask",
      execute: ({ cents }) => (paid.push(cents), "paid"),
    }),
    tool({
      name: "look",
      description: "Look an order up.",
      instructions: "Look before you refund.",
      input: z.looseObject({}),
      callableFromCode: true,
      execute: (input) => ({ found: input }),
    }),
    tool({ name: "slow", description: "Wait.", input: z.object({}), readOnly: true, execute: () => slow.promise }),
    tool({ name: "locate", description: "Where the user is.", input: z.object({}) }),
  ];
  const model = scriptedModel(script);
  const agent = buildAgent({ model, tools, capabilities: [recordRequests(), ...capabilities], ...definition });
  const threads = openThreads({ agent, store: sqliteStore(":memory:"), canAnswer: () => true, drainTime: 0, ...host });
  const api = serveThreads({
    threads,
    basePath: "/tools/agent/api",
    expose,
    authorize: ({ headers }) => (headers.get("authorization") === `Bearer ${TOKEN}` ? { id: "me" } : undefined),
  });
  const pages = inspector();
  const fetch = (request) => (new URL(request.url).pathname.startsWith("/tools/agent/api/") ? api : pages)(request);
  const server = serve({ fetch, port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/tools/agent/`;

  const page = await browser.newPage({ viewport: { width: 1360, height: 820 }, ...view });
  page.setDefaultTimeout(15_000);
  const saveCoverage = await countCoverage(page);
  const [errors, requested] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && errors.push(line.text()));
  page.on("request", (request) => requested.push(request.url()));
  onTestFinished(async () => {
    await saveCoverage();
    await page.close();
    slow.resolve();
    server.closeAllConnections();
    server.close();
    await threads.close();
    expect([...errors, ...requested.filter((one) => !one.startsWith(url.slice(0, -1)))]).toEqual([]);
  });
  await page.goto(`${url}#token=${TOKEN}`);

  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    page,
    url,
    model,
    threads,
    server,
    paid,
    slow,
    requested,
    press,
    details: page.getByRole("complementary", { name: "Details" }),
    row: (text) => page.getByRole("treeitem").filter({ hasText: text }),
    status: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
    say: async (text) => {
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await page.keyboard.press("Enter");
    },
    /** The titles of the rows, each indented by its depth. */
    outline: () =>
      page
        .getByRole("treeitem")
        .evaluateAll((rows) =>
          rows.map((row) => " ".repeat(row.ariaLevel - 1) + (row.querySelector(".said, b").textContent ?? "")),
        ),
  };
}
