// Joins 200 orders with their customers, once in Python and once with plain tool calls, and counts the bytes sent.
// A scripted provider on loopback stands in for the model, so it needs no key:
//   npm run file -- examples/codeact-join.ts
import { codeAct } from "@harness/codeact-pyodide";
import { buildAgent, type Capability, tool } from "@harness/core";
import { openai } from "@harness/openai";
import { type LoopbackRequest, loopbackProvider, type Reply } from "@harness/testing";
import { z } from "zod";

const order = z.object({ customerId: z.int(), cents: z.int() });
const customer = z.object({ id: z.int(), name: z.string(), email: z.string(), country: z.string() });

const listOrders = tool({
  name: "list_orders",
  description: "This month's orders.",
  input: z.object({}),
  output: z.array(order),
  readOnly: true,
  callableFromCode: true,
  execute: () => Array.from({ length: 200 }, (_, n) => ({ customerId: n, cents: 500 + 10 * n })),
});

const getCustomer = tool({
  name: "get_customer",
  description: "One customer.",
  input: z.object({ id: z.int() }),
  output: customer,
  readOnly: true,
  callableFromCode: true,
  execute: ({ id }) => ({
    id,
    name: `Customer ${id}`,
    email: `customer${id}@example.com`,
    country: ["NO", "JP", "BR"][id % 4] ?? "KE",
  }),
});

const CODE = `
orders = await list_orders()
customers = await asyncio.gather(*(get_customer(id=order["customerId"]) for order in orders))
totals = {}
for order, customer in zip(orders, customers):
    totals[customer["country"]] = totals.get(customer["country"], 0) + order["cents"]
totals`;

const resultsIn = ({ conversation }: LoopbackRequest) =>
  conversation.filter(({ role }) => role === "tool").map(({ text }) => JSON.parse(text));

/** The model writes a program, and reads four numbers. */
function withCode(request: LoopbackRequest): Reply {
  const [result] = resultsIn(request);
  return result ? { text: JSON.stringify(result.value) } : { calls: [{ name: "run_code", input: { code: CODE } }] };
}

/** Plain calls at their best: the model asks for all 200 customers in one response, and adds without a slip. */
function withPlainCalls(request: LoopbackRequest): Reply {
  const [listed, ...found] = resultsIn(request);
  if (!listed) return { calls: [{ name: "list_orders" }] };
  const orders = z.array(order).parse(listed);
  if (found.length === 0)
    return { calls: orders.map(({ customerId: id }) => ({ name: "get_customer", input: { id } })) };
  const totals: Record<string, number> = {};
  for (const [index, { country }] of z.array(customer).parse(found).entries()) {
    totals[country] = (totals[country] ?? 0) + (orders[index]?.cents ?? 0);
  }
  return { text: JSON.stringify(totals) };
}

async function report(way: string, script: (request: LoopbackRequest) => Reply, capabilities: Capability[]) {
  const provider = await loopbackProvider(script);
  const model = openai("gpt-5.4", { baseURL: provider.url, apiKey: "none" });
  const stream = buildAgent({ model, tools: [listOrders, getCustomer], capabilities }).stream("Sum sales by country.");
  let lookups = 0;
  for await (const event of stream) if (event.type === "tool_result" && event.tool === "get_customer") lookups++;
  await provider.close();

  const bytesSent = provider.requests.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
  const answer = JSON.parse(stream.result?.outputOrThrow() ?? "null");
  console.log(JSON.stringify({ way, requests: provider.requests.length, lookups, bytesSent, answer }));
}

await report("run_code", withCode, [codeAct({ maxCalls: 256 })]);
await report("plain calls", withPlainCalls, []);
