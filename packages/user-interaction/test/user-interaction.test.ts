import { answerQuestions, questionsOf, userInteraction } from "@harness/user-interaction";
import { expect, test, vi } from "vitest";
import { calling, results, scripted, simple, viaJson } from "../../core/test/helpers.ts";

const options = (...labels) => labels.map((label) => ({ label }));
const questions = [
  { question: "Which database?", header: "Storage", options: options("SQLite", "Postgres") },
  { question: "Which extras?", options: options("Auth", "Mail", "Search"), multiSelect: true },
  { question: "What is it called?" },
];
const answers = [{ selected: ["SQLite"] }, { selected: ["Auth", "Mail"], text: "and logs" }, { text: "Atlas" }];
const asking = (given, ...more) =>
  scripted([calling(["ask_user_question", { questions: given }], ...more), "ok"], {
    capabilities: [userInteraction()],
  });

test("questions suspend the run, and the model reads each with its answer", async () => {
  const { agent } = asking(questions);
  const { deferred, state } = await agent.run("go");
  expect(questionsOf(viaJson(deferred[0]))).toEqual(questions);
  const result = await agent.run({ state: viaJson(state), answers: { [deferred[0].id]: answerQuestions(answers) } });
  expect(JSON.parse(results(result)[0][1])).toEqual(questions.map(({ question }, i) => ({ question, ...answers[i] })));
});

test.each([
  ["too few", answers.slice(1)],
  ["too many", [...answers, { text: "x" }]],
  ["an unknown label", answers.with(0, { selected: ["Oracle"] })],
  ["two for a single choice", answers.with(0, { selected: ["SQLite", "Postgres"] })],
  ["a repeated label", answers.with(1, { selected: ["Auth", "Auth"] })],
  ["nothing", answers.with(1, { selected: [] })],
  ["blank text", answers.with(2, { text: " " })],
  ["a label for free text", answers.with(2, { selected: ["SQLite"] })],
])("answers with %s are refused, and nothing else runs", async (_, wrong) => {
  const pay = vi.fn();
  const bindings = { tools: [simple("pay", pay, { permission: "ask" })] };
  const { agent } = asking(questions, "pay");
  const { deferred, state } = await agent.run("go", { bindings });
  const [asked, approval] = deferred.toSorted((a, b) => a.tool.localeCompare(b.tool));
  const result = await agent.run({
    state,
    bindings,
    answers: { [asked.id]: answerQuestions(wrong), [approval.id]: { approved: true } },
  });
  expect([result.failure.code, result.state, pay.mock.calls, questionsOf(approval)]).toEqual([
    "invalid_answer",
    state,
    [],
    undefined,
  ]);
});

test("the user may answer a choice in their own words, or decline, through onAsk too", async () => {
  const outcome = async (answer) =>
    results(await asking(questions.slice(0, 1)).agent.run("go", { bindings: { onAsk: () => answer } }))[0];
  expect(await outcome(answerQuestions([{ text: "Flat files" }]))).toEqual([
    "ok",
    expect.stringContaining("Flat files"),
  ]);
  expect(await outcome({ error: "Dismissed." })).toEqual(["error", "The user did not answer: Dismissed."]);
});

test.each([
  [[]],
  [Array(5).fill({ question: "?" })],
  [[{ question: " " }]],
  [[{ question: "?", options: options("a") }]],
  [[{ question: "?", options: options("a", "b", "c", "d", "e") }]],
  [[{ question: "?", options: options("a", "a") }]],
  [[{ question: "?", multiSelect: true }]],
])("a malformed question goes back to the model without suspending (%#)", async (given) => {
  const result = await asking(given).agent.run("go");
  expect([result.status, results(result)]).toEqual(["completed", [["error", expect.stringContaining("invalid")]]]);
});

test("a run that cannot defer gets neither the tool nor its guidance", async () => {
  const { agent, model } = scripted(() => "ok", { capabilities: [userInteraction()] });
  for (const deferredTools of [true, false]) await agent.run("go", { bindings: { deferredTools } });
  expect(model.requests.map(({ tools, system }) => [tools.length, system.length])).toEqual([
    [1, 1],
    [0, 0],
  ]);
});
