import {
  buildAgent,
  type Capability,
  capability,
  capabilityEvent,
  type ExecutableAgent,
  type Json,
  type JsonObject,
  type ToolOutcome,
  tool,
  toolResult,
} from "@harness/core";
import { callTool, override, scriptedModel } from "@harness/testing";
import { type } from "arktype";
import { expectTypeOf, test } from "vitest";
import * as z from "zod";

interface Payments {
  refund(cents: number): Promise<{ id: string }>;
}
declare const payments: Payments;
const model = scriptedModel([]);

const refund = tool({
  name: "refund",
  description: "",
  input: z.object({ cents: z.string().transform(Number) }),
  needs: z.object({ payments: z.custom<Payments>(), region: z.string().default("eu") }),
  execute(args, call) {
    expectTypeOf(args).toEqualTypeOf<{ cents: number }>();
    expectTypeOf(call.bindings.region).toEqualTypeOf<string>();
    return call.bindings.payments.refund(args.cents);
  },
});
const plain = tool({ name: "plain", description: "", input: z.object({}), execute: () => toolResult(1, {}) });

test("arguments come from any schema", () => {
  tool({
    name: "",
    description: "",
    input: type({ n: "number" }),
    execute: (args) => expectTypeOf(args).toEqualTypeOf<{ n: number }>(),
  });
  tool({
    name: "",
    description: "",
    input: { type: "object" },
    execute: (args) => expectTypeOf(args).toEqualTypeOf<JsonObject>(),
  });
});

test("a tool's value is inferred, and held to its output schema", async () => {
  const outcome = await callTool(refund, {}, { bindings: { payments } });
  expectTypeOf(outcome).toEqualTypeOf<ToolOutcome<{ id: string }>>();
  const wrapped = await callTool(plain, {});
  expectTypeOf(wrapped).toEqualTypeOf<ToolOutcome<number>>();
  // @ts-expect-error: the schema wants a number
  tool({ name: "", description: "", input: z.object({}), output: z.number(), execute: () => "text" });
  // @ts-expect-error: the tool did not declare this binding
  tool({ name: "", description: "", input: z.object({}), execute: (_, call) => call.bindings.payments });
});

test("the output is text, or the schema's type, and narrows on status", async () => {
  expectTypeOf((await buildAgent({ model }).run("")).outputOrThrow()).toEqualTypeOf<string>();
  expectTypeOf((await buildAgent({ model, output: { type: "array" } }).run("")).outputOrThrow()).toEqualTypeOf<Json>();
  const agent = buildAgent({
    model,
    output: z.object({ at: z.string().transform((text) => new Date(text)), tags: z.array(z.string()) }),
  });
  const result = await agent.run("");
  if (result.status === "completed") expectTypeOf(result.output.at).toEqualTypeOf<Date>();
  if (result.status === "failed") expectTypeOf(result.failure.code).toEqualTypeOf<string>();
  for await (const event of agent.stream("")) {
    if (event.type === "text_delta") expectTypeOf(event.text).toEqualTypeOf<string>();
    if (event.type === "partial_output") expectTypeOf(event.output.tags).toEqualTypeOf<string[] | undefined>();
    if (event.type === "result") expectTypeOf(event.result.outputOrThrow().at).toEqualTypeOf<Date>();
  }
});

test("a missing or wrong binding does not compile", async () => {
  const tools = [plain, refund];
  const agent = buildAgent({
    model,
    tools,
    instructions: (run) => `${expectTypeOf(run.bindings.payments).toEqualTypeOf<Payments>()}`,
  });
  const { state } = await agent.run("", { bindings: { payments, identity: { id: "u" } } });
  await agent.run({ state, bindings: { payments } });
  await agent.run((run) => `${expectTypeOf(run.bindings.payments).toEqualTypeOf<Payments>()}`, {
    bindings: { payments },
  });
  await override(agent, { tools: [plain] }).run("");
  // @ts-expect-error: no options
  await agent.run("");
  // @ts-expect-error: no bindings
  await agent.run({ state });
  // @ts-expect-error: no payments
  agent.stream("", { bindings: {} });
  // @ts-expect-error: wrong type
  await agent.run("", { bindings: { payments: 1 } });
});

test("needs add up through capabilities, their tools and what they bring along", async () => {
  const audit = capability({
    id: "audit",
    needs: z.object({ log: z.array(z.string()) }),
    start: (run) => ({
      tool(call, next) {
        run.bindings.log.push(call.id);
        return next();
      },
    }),
  });
  const written: Capability<{ user: string }> = {
    id: "written",
    start: (run) => run.provide("user", run.bindings.user),
  };
  const bundle = capability({ id: "bundle", tools: [refund], capabilities: [audit] });
  const agent = buildAgent({ model, capabilities: [bundle, written, capability({ id: "none" })] });
  await agent.run("", { bindings: { payments, log: [], user: "" } });
  expectTypeOf(agent).toExtend<ExecutableAgent<string, { payments: Payments; log: string[]; user: string }>>();
  // @ts-expect-error: no log
  await agent.run("", { bindings: { payments, user: "" } });
  // @ts-expect-error: no payments
  await agent.run("", { bindings: { log: [], user: "" } });
  // @ts-expect-error: no user
  await agent.run("", { bindings: { payments, log: [] } });
});

test("events, slots and answers are typed by their schemas", async () => {
  const saved = capabilityEvent({ id: "notes", name: "saved", schema: z.object({ n: z.number() }) });
  expectTypeOf(saved).parameter(0).toEqualTypeOf<{ n: number }>();
  for await (const event of buildAgent({ model }).stream(""))
    if (saved.is(event)) expectTypeOf(event.data.n).toEqualTypeOf<number>();
  capability({
    id: "notes",
    start: (run) => ({
      async tool(call, next) {
        expectTypeOf(run.state({ id: "notes", version: 1, schema: z.array(z.string()) }).get()).toEqualTypeOf<
          string[] | undefined
        >();
        expectTypeOf((await call.ask({ key: "k", kind: "approval" })).approved).toEqualTypeOf<boolean>();
        expectTypeOf((await call.ask({ key: "k", kind: "result", schema: z.number() })).result).toEqualTypeOf<
          number | undefined
        >();
        // @ts-expect-error: core's own events cannot be emitted
        await run.emit({ type: "text_delta", text: "" });
        return next();
      },
    }),
  });
});
