// The conversation in the documentation's screenshot. The model, its usage and its prices are scripted.
import { codeAct } from "@harness/codeact-pyodide";
import { buildAgent } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { calls, inspect } from "./setup.ts";

const used = (inputTokens, cachedInputTokens, outputTokens) => ({
  usage: { inputTokens, cachedInputTokens, outputTokens },
});
const pricing = { scripted: { input: 3, output: 15, cachedInput: 0.3 } };
const code = "import asyncio\norders = await asyncio.gather(*(look(order=n) for n in (17, 18)))\nlen(orders)";

/** A child, Python that calls tools, and an approval that waits. */
export async function scene(view = {}) {
  const model = scriptedModel([{ text: "A double charge is refunded in full.", ...used(940, 0, 120) }]);
  const policy = { description: "Knows the refund policy.", agent: buildAgent({ model, pricing }) };
  const script = [
    { text: "I will check the order first.", ...calls("look", { order: 17 }), ...used(2100, 0, 90) },
    { ...calls("run_code", { code }), ...used(2600, 2050, 260) },
    {
      ...calls("delegate", { subagent: "policy", prompt: "May we refund a double charge?" }),
      ...used(3400, 2560, 140),
    },
    { text: "Order 18 repeats order 17.", ...calls("refund", { order: 18, cents: 4900 }), ...used(3900, 3330, 180) },
    { text: "Refunded.", ...used(4100, 3840, 20) },
  ];
  const definition = { pricing, systemPrompt: "You are the support agent of a bookshop." };
  const capabilities = [codeAct(), subagents({ children: { policy } })];
  const open = await inspect(script, { definition, capabilities, view });
  await open.say("I was charged twice for order 17. (A scripted model answers.)");
  await open.page.getByRole("form", { name: "Approve refund?" }).waitFor({ timeout: 50_000 });
  return open;
}
