import { buildAgent } from "@harness/core";
import { recordRequests } from "@harness/inspector";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { threadOperator } from "@harness/threads";
import axe from "axe-core";
import { expect, test } from "vitest";
import { scene } from "./scene.ts";
import { calls, inspect, TOKEN } from "./setup.ts";

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("it nests Python's calls and children, charts usage, and passes axe in each look", {
  timeout: 90_000,
}, async () => {
  const { page, row, details, outline } = await scene();
  await expect
    .poll(outline)
    .toEqual([
      expect.stringContaining("User I was charged twice"),
      "Request 1",
      "Assistant I will check the order first.",
      "look",
      "Request 2",
      "run_code",
      " look",
      " look",
      "Request 3",
      "delegate",
      expect.stringMatching(/^ policy/),
      "  Request 4",
      "  Assistant A double charge is refunded in full.",
      "Request 5",
      "Assistant Order 18 repeats order 17.",
      "refund",
    ]);
  expect(await row("Request 2").innerText()).toMatch(/2\.6K in · 260 out · 79% cached · \$0\.0061[67]\s+\d+ ms/);

  const cost = page.getByRole("figure").filter({ hasText: "Cost" });
  await cost.locator("g").nth(3).click();
  expect(await cost.innerText()).toContain("#4: $0.00462");
  await expect.poll(() => details.innerText()).toContain("May we refund a double charge?");

  await row("Request 5").click();
  await details.getByText("System", { exact: true }).click();
  await details.getByText("Look before you refund.").waitFor();
  await details.getByText("System", { exact: true }).click();
  expect(await details.locator("summary:has(.new) b").allInnerTexts()).toEqual(["assistant", "tool"]);

  const shots = process.env.HARNESS_SCREENSHOTS;
  for (const [name, colorScheme, width] of [
    ["light", "light", 1360],
    ["dark", "dark", 1360],
    ["narrow", "light", 390],
  ]) {
    if (name === "narrow") await page.keyboard.press("Escape");
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    if (shots) await page.screenshot({ path: `${shots}/${name}.png` });
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  }
});

test("the token leaves the address, outlasts a reload, and is asked for if it is wrong", async () => {
  const { page, url, say, row, requested } = await inspect(["Hello."]);
  await say("Hi.");
  await row("Hello.").waitFor();
  expect(page.url()).not.toContain("s3cret");
  await page.reload();
  await row("Hi.").waitFor();

  await page.goto(`${url.slice(0, -1)}#token=wrong`);
  await page.getByRole("heading", { name: "The server refuses this token" }).waitFor();
  await page.getByLabel("Token").fill(TOKEN);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Hi." }).click();
  await row("Hello.").waitFor();
  expect(requested.filter((one) => one.split("#")[0].includes("s3cret"))).toEqual([]);
});

test("markup from users, models and tools stays text", async () => {
  const markup = `<img src="/pixel" onerror="document.title='ran'"><a href="/link">a</a> ![](/pixel)`;
  const script = [{ text: markup, ...calls("look", { [markup]: markup, turned: "a\u202eb" }) }, "Done."];
  const { page, say, row, details } = await inspect(script);
  await say(markup);
  await row("Done.").waitFor();
  for (const title of ["Request 2", "look"]) {
    await row(title).click();
    await expect.poll(() => details.innerText()).toContain("<img src=");
    expect(await page.locator('img[src="/pixel"], a[href="/link"]').count()).toBe(0);
  }
  expect(await details.innerText()).toContain("a\\u{202e}b");
});

test("a lost connection goes on from the last number, with nothing twice", async () => {
  const { page, say, row, server, slow, requested, outline } = await inspect([calls("slow"), "Done."]);
  await say("Wait.");
  await row("slow").waitFor();
  server.closeAllConnections();
  await page.getByRole("alert").getByText("The connection is lost").waitFor();
  slow.resolve("over");
  await row("Done.").waitFor();
  expect(await outline()).toEqual(["User Wait.", "Request 1", "slow", "Request 2", "Assistant Done."]);
  expect(requested.findLast((one) => one.includes("/events"))).toMatch(/after=[1-9]/);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a thread that is deleted says so", async () => {
  const { page, say, status, threads } = await inspect(["Hello."]);
  await say("Hi.");
  await status("completed");
  await threads.delete((await threads.list({ owner: "me" })).items[0]);
  expect(await page.getByRole("alert").innerText()).toContain("There is no thread");
});

const asking = () => {
  const tools = [
    {
      name: "pay",
      id: "pay",
      description: "Pay.",
      input: { type: "object" },
      permission: "ask",
      execute: () => "paid",
    },
  ];
  return { description: "Pays.", agent: buildAgent({ model: scriptedModel([calls("pay"), "I paid."]), tools }) };
};
const delegating = [calls("delegate", { subagent: "clerk", prompt: "Pay the bill." }), "Handed over."];

test("a background child is listed under its parent, and its approval is offered", async () => {
  const children = { clerk: asking() };
  const operator = threadOperator({ children, inherited: [recordRequests()] });
  const capabilities = [subagents({ children, operator })];
  const { page, say, row, press, details } = await inspect(delegating, { capabilities, host: { operator } });
  await say("Go.");
  await page.getByRole("link", { name: /Pay the bill.*clerk/ }).waitFor();
  await page.getByRole("link", { name: "Approve pay" }).click();
  await press("Approve");
  await row("I paid.").waitFor();
  await row("Request 2").click();
  await expect.poll(() => details.innerText()).toContain("Pay the bill.");
  await page.getByRole("link", { name: "Parent" }).click();
  await row("Handed over.").waitFor();
});

test("an inline child that waits for an answer goes on in its own row", async () => {
  const capabilities = [subagents({ children: { clerk: { ...asking(), forwardQuestions: true } } })];
  const { say, row, press, outline } = await inspect(delegating, { capabilities });
  await say("Go.");
  await press("Approve");
  await row("Handed over.").waitFor();
  expect((await outline()).slice(2, -2)).toEqual([
    "delegate",
    expect.stringMatching(/^ clerk/),
    "  Request 2",
    "  pay",
    "  Request 3",
    "  Assistant I paid.",
    "Approved pay",
  ]);
  expect(await row(/waiting|stopped|running/).count()).toBe(0);
});

test("10,000 events make few elements, and the keyboard reaches them all", { timeout: 120_000 }, async () => {
  let step = 0;
  const many = Array.from({ length: 10 }, (_, order) => ({ name: "look", input: { order } }));
  const script = () => (++step > 400 ? "The end." : { text: `Step ${step}.`, calls: many });
  const { page, url, threads, row, details } = await inspect(script);
  const thread = await threads.create({ owner: "me", id: "long" });
  await threads.send(thread, "Go on and on.");
  expect((await threads.wait(thread)).sequence).toBeGreaterThan(10_000);
  await page.goto(`${url}#thread=long`);
  await row("The end.").waitFor();
  expect(await page.locator("*").count()).toBeLessThan(3000);
  const fromEnd = () => page.getByRole("tree").evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await expect.poll(fromEnd).toBe(0);
  await page.getByRole("tree").hover();
  await page.mouse.wheel(0, -5000);
  await page.getByRole("button", { name: "Latest" }).click();
  await expect.poll(fromEnd, { timeout: 5000 }).toBe(0);

  const selected = page.getByRole("treeitem", { selected: true });
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return selected.innerText();
  };
  await page.getByRole("tree").focus();
  expect(await after("Home")).toContain("Go on and on.");
  expect(await after("ArrowDown", "ArrowDown")).toContain("Step 1.");
  expect((await selected.boundingBox()).y).toBeGreaterThan(0);
  expect(await after("End", "ArrowUp", "Enter")).toContain("Request 401");
  await details.getByRole("button", { name: "Show earlier messages (4384)" }).waitFor();
  await page.keyboard.press("Escape");
  await details.waitFor({ state: "detached" });
});

test("a server that exposes nothing still gives a timeline", async () => {
  const { say, row, details } = await inspect([calls("look"), "Done."], { expose: false });
  await say("Go.");
  await row("Done.").waitFor();
  await row("Request 1").click();
  expect(await details.innerText()).toContain("was not recorded");
});
