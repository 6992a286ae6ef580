// The shop of the support, YAML and Temporal examples. Its orders are in memory, and no money moves.
import { ToolError, tool } from "@harness/core";
import { z } from "zod";
import type { Script } from "./model.ts";

const orders = [
  { id: 17, customer: "customer-1", item: "kettle", cents: 4900, refunded: false },
  { id: 18, customer: "customer-1", item: "teapot", cents: 2450, refunded: false },
  { id: 19, customer: "customer-2", item: "toaster", cents: 3900, refunded: false },
];

// The host says who the customer is. The model cannot choose.
const needs = z.object({ customer: z.string() });

function find(id: number, customer: string) {
  const order = orders.find((one) => one.id === id && one.customer === customer);
  if (!order) throw new ToolError(`There is no order ${id} on this account.`);
  return order;
}

export const getOrder = tool({
  name: "get_order",
  description: "One of the customer's orders.",
  input: z.object({ order: z.int() }),
  needs,
  readOnly: true,
  execute: ({ order }, { bindings }) => find(order, bindings.customer),
});

export const refund = tool({
  name: "refund",
  description: "Refund an order, in whole or in part, once. A supervisor must approve.",
  input: z.object({ order: z.int(), cents: z.int().positive() }),
  needs,
  permission: "ask",
  execute({ order: id, cents }, { bindings }) {
    const order = find(id, bindings.customer);
    if (order.refunded) throw new ToolError(`Order ${id} has been refunded already.`);
    if (cents > order.cents) throw new ToolError(`Order ${id} cost only ${order.cents} cents.`);
    // With a real payment service, pass the call's `id` as the idempotency key.
    order.refunded = true;
    return `Refunded $${(cents / 100).toFixed(2)} for the ${order.item}.`;
  },
});

/** Stands in for the model: it looks up the order that the customer names, and asks to refund it. */
export const script: Script = (prompt, [found, outcome]) => {
  const order = Number(/\d+/.exec(prompt)?.[0]);
  if (!order) return { text: "Which order should I refund? Try 17 or 18." };
  if (!found) return { calls: [{ name: "get_order", input: { order } }] };
  if (!found.startsWith("{")) return { text: found };
  const { item, cents } = JSON.parse(found);
  if (outcome) return { text: outcome };
  return { text: `I will ask to refund the ${item}.`, calls: [{ name: "refund", input: { order, cents } }] };
};
