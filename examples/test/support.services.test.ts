import { once } from "node:events";
import { get } from "node:http";
import { loopbackProvider } from "@harness/testing";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startChromium } from "../../tools/services/chromium.ts";
import { script } from "../shared/shop.ts";
import { play, start } from "./helpers.ts";

vi.setConfig({ testTimeout: 120_000 });

let browser;
beforeAll(async () => void (browser = await startChromium(chromium)));
afterAll(() => browser?.close());

async function open(env) {
  const [url] = await start("support/main.ts", env).printed(/http:\S+/);
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  onTestFinished(() => page.close());
  await page.goto(url);
  const click = (name) => page.getByRole("button", { name }).click();
  return {
    url,
    page,
    problems,
    click,
    say: async (text) => (await page.getByLabel("Message").fill(text), click("Send")),
    shown: (text) => page.getByRole("log").getByText(text).waitFor(),
    outline: () => page.getByRole("log").locator("p, small").allTextContents(),
  };
}

test("a refund waits through a reload for the supervisor, and another is denied", async () => {
  const { page, problems, click, say, shown, outline } = await open();
  await say("Refund <b>order 17</b>.");
  await shown("refund: waiting");
  await page.getByText('refund for customer-1: {"order":17,"cents":4900}').waitFor();
  await page.reload();
  await shown("refund: waiting");
  await click("Approve");
  await shown("Refunded $49.00");
  await say("And 18.");
  await click("Deny");
  await shown("refund: not done");
  await expect
    .poll(outline, { timeout: 20_000 })
    .toEqual([
      "Refund <b>order 17</b>.",
      "get_order: done",
      "I will ask to refund the kettle.",
      "refund: done",
      "Refunded $49.00 for the kettle.",
      "And 18.",
      "get_order: done",
      "I will ask to refund the teapot.",
      "refund: not done",
      expect.stringMatching(/denied|not approved|declined/i),
    ]);
  await say("And 19, which is not mine.");
  await shown("There is no order 19 on this account.");
  expect(problems).toEqual([]);
});

test("with a key it asks the provider, and the customer cannot approve", async () => {
  await using provider = await loopbackProvider(play(script));
  const { url, click, shown } = await open({ OPENAI_API_KEY: "key", OPENAI_BASE_URL: provider.url });
  await click("Send");
  await shown("refund: waiting");

  const as = (user) => ({ "x-pretend-user": user, "content-type": "application/json" });
  const pending = async (user) => (await (await fetch(`${url}api/pending`, { headers: as(user) })).json()).items;
  await expect.poll(() => pending("supervisor-1"), { timeout: 20_000 }).toHaveLength(1);
  const [{ thread, question }] = await pending("supervisor-1");
  const body = JSON.stringify({ answers: { [question.id]: { approved: true } } });
  const own = await fetch(`${url}api/threads/${thread.id}/answers`, {
    method: "POST",
    headers: as("customer-1"),
    body,
  });
  const [renamed] = await once(get(url, { headers: { host: "shop.example" } }), "response");
  expect([own.status, renamed.resume().statusCode]).toEqual([403, 403]);

  await click("Approve");
  await shown("Refunded $49.00");
  expect([provider.requests.length, provider.rejections]).toEqual([3, []]);
});
