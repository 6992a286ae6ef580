// Harness's own cost of a step, with an in-process model, early and late in one run, and under ten pass-through capabilities.
import { built, stepping, toolsOf, usageLimits } from "../../timing/set-up.mjs";
import { passThrough } from "./contenders/harness.mjs";

const { buildAgent } = await built("core");
const ROUNDS = 15;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The mean microseconds of the fifty steps before each mark. */
async function run(capabilities) {
  const model = stepping(5000, "tool_0");
  const times = [];
  const request = (asked) => (times.push(performance.now()), asked.messages.at(-1) && model.request(asked));
  (
    await buildAgent({ model: { ...model, request }, tools: toolsOf(20), usageLimits, capabilities }).run("Go.")
  ).outputOrThrow();
  return [50, 500, 5000].map((step) => (times[step] - times[step - 50]) * 20);
}

const cases = { "No capability": [], "Ten pass-through capabilities": Array.from({ length: 10 }, passThrough) };
const samples = Object.values(cases).map(() => []);
for (let round = 0; round <= ROUNDS; round++)
  for (const [i, capabilities] of Object.values(cases).entries()) samples[i][round] = await run(capabilities);
console.log("\n| µs a step | At step 50 | 500 | 5,000 |\n|---|---|---|---|");
for (const [i, name] of Object.keys(cases).entries()) {
  const cells = [0, 1, 2].map((mark) => median(samples[i].slice(1).map((one) => one[mark])).toFixed(0));
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}
