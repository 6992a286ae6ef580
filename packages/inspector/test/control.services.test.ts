import { ModelError, textOf } from "@harness/core";
import { userInteraction } from "@harness/user-interaction";
import { expect, test } from "vitest";
import { calls, inspect } from "./setup.ts";

const lastTold = (model) => textOf(model.requests.at(-1).messages.at(-1).parts);

test("an approval is edited, refused until it is valid, and then runs once", async () => {
  const { page, say, press, row, paid } = await inspect([calls("refund", { cents: 500 }), "Refunded."]);
  await say("Refund me.");
  await press("Edit");
  await page.getByLabel("Arguments").fill("{ cents");
  await press("Approve");
  expect(await page.getByRole("alert").innerText()).toContain("The arguments must be JSON.");
  await page.getByLabel("Arguments").fill('{ "cents": 300 }');
  await page.getByRole("button", { name: "Approve" }).dblclick();
  await row("Refunded.").waitFor();
  expect(paid).toEqual([300]);
  expect(await row(/^refund/).allInnerTexts()).toEqual([expect.stringContaining("cents: 300")]);
});

test("a denial gives the model its reason, and Enter in that field approves nothing", async () => {
  const { page, say, press, row, paid, model } = await inspect([calls("refund", { cents: 500 }), "Sorry."]);
  await say("Refund me.");
  await page.getByLabel("Reason").fill("Too late.");
  await page.keyboard.press("Enter");
  await press("Deny");
  await row("Sorry.").waitFor();
  expect([paid, lastTold(model)]).toEqual([[], expect.stringContaining("Too late.")]);
  expect(await row(/^refund/).innerText()).toContain("denied");
});

test("an approval shows the diff that its asker gives", async () => {
  const detail = { diff: "-old\n+new\n" };
  const tool = async (call, next) => (await call.ask({ key: "diff", kind: "approval", detail }), next());
  const { page, say } = await inspect([calls("look", { content: "new\n", path: "a.txt" })], {
    capabilities: [{ id: "diff", start: () => ({ tool }) }],
  });
  await say("Change it.");
  expect(await page.locator(".question .added").innerText()).toBe("+new\n");
  expect(await page.locator(".question dt").allInnerTexts()).toEqual(["path", "diff"]);
});

test("an approval shows where a path leads, a warning and unseen characters, without a click", async () => {
  const detail = { by: "asker", paths: { path: "/project/.git/config" }, reason: "It is a link." };
  const tool = async (call, next) => (await call.ask({ key: "k", kind: "approval", detail }), next());
  const { page, say } = await inspect([calls("look", { path: "a\rb\u2060c\u202e" })], {
    capabilities: [{ id: "asker", start: () => ({ tool }) }],
  });
  await say("Change it.");
  await page.locator(".question").waitFor();
  expect(await page.locator(".question dd").allInnerTexts()).toEqual([
    "/project/.git/config",
    "It is a link.",
    "a\\u{d}b\\u{2060}c\\u{202e}",
  ]);
});

test("questions are answered by choice and in words, and a client tool by its result", async () => {
  const questions = [
    { question: "Which?", options: [{ label: "SQLite" }, { label: "Postgres" }] },
    { question: "Name?" },
  ];
  const script = [calls("ask_user_question", { questions }), calls("locate"), "Noted."];
  const { page, say, press, row, model } = await inspect(script, { capabilities: [userInteraction()] });
  await say("Set up.");
  await page.getByLabel("Postgres").check();
  await press("Answer");
  expect(await page.getByRole("alert").innerText()).toBe("This has no answer yet: Name?");
  await page.getByRole("group", { name: "Name?" }).getByRole("textbox").fill("shop");
  await press("Answer");
  await page.getByRole("textbox", { name: "Result" }).fill("Lisbon");
  expect(JSON.parse(lastTold(model))).toEqual([
    { question: "Which?", selected: ["Postgres"] },
    { question: "Name?", text: "shop" },
  ]);
  await press("Answer");
  await row("Noted.").waitFor();
  expect(lastTold(model)).toBe("Lisbon");
});

test("a message steers a run, or waits for its end", async () => {
  const { page, say, press, row, slow, status, outline } = await inspect([calls("slow"), "Bonjour.", "Adieu."]);
  await say("Greet me.");
  await row("slow").waitFor();
  await status("running");
  await say("In French.");
  await page.getByText("steering").waitFor();
  await page.getByLabel("Message").fill("Now leave.");
  await press("Queue");
  await page.getByText("queued").waitFor();
  slow.resolve("over");
  await row("Adieu.").waitFor();
  await expect
    .poll(async () => (await outline()).slice(3))
    .toEqual([
      "Steering In French.",
      "Request 2",
      "Assistant Bonjour.",
      "User Now leave.",
      "Request 3",
      "Assistant Adieu.",
    ]);
});

test("a run is cancelled, fails, and is resumed", async () => {
  const script = [{ text: "One,", hang: true }, { error: new ModelError("rejected", "No credit.") }, " two."];
  const { say, press, row, status } = await inspect(script);
  await say("Count.");
  await row("One,").waitFor();
  await press("Cancel");
  await status("cancelled");
  expect(await row("Request 1").innerText()).toContain("stopped");
  await press("Resume");
  await status("failed");
  await row("Failed: ").waitFor();
  await press("Resume");
  await row(/Output.*One, two/).waitFor();
});

test("a fork shows what it was given, and its first request whole", async () => {
  const { say, press, row, status, details, outline } = await inspect([calls("look"), "Hello.", "Again."]);
  await say("Hi.");
  await status("completed");
  await press("Fork");
  await row("Forked here").waitFor();
  await say("More.");
  await row("Again.").waitFor();
  await expect
    .poll(outline)
    .toEqual(["User Hi.", "look", "Assistant Hello.", "Forked here", "User More.", "Request 1", "Assistant Again."]);
  await row("Request 1").click();
  expect(await details.locator("summary b").allInnerTexts()).toEqual(
    "System Tools Settings user assistant tool assistant user".split(" "),
  );
});

test("a message that cannot be sent stays in its field, and one that waits can be withdrawn", async () => {
  const { page, say, press, status } = await inspect([calls("refund", { cents: 1 })]);
  await say("Refund me.");
  await status("waiting");
  await page.context().setOffline(true);
  await say("Hurry.");
  await page.getByText("The server cannot be reached.").waitFor();
  expect(await page.getByLabel("Message").inputValue()).toBe("Hurry.");
  await page.context().setOffline(false);
  await press("Send");
  await press("Withdraw");
  await page.getByText("Hurry.").waitFor({ state: "detached" });
});
