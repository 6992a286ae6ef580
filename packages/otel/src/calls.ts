import { type Call, HarnessError, type Hooks, outcomeText } from "@harness/core";
import type { Attributes } from "@opentelemetry/api";
import { inside } from "./nesting.ts";
import { type Operation, problemOf, type Recorder } from "./recorder.ts";

const CODES = { error: "tool_error", unknown: "unknown_effect" };

/** The hook that gives each call a span: under the call that dispatched it, or else under the run. */
export function traceCalls({ begin, metrics }: Recorder, root: Operation, agent: Attributes): Pick<Hooks, "tool"> {
  const operations = new WeakMap<Call, Operation>();
  return {
    async tool(call, next) {
      const { tool, parent } = call;
      const operation = begin({
        name: `execute_tool ${tool.name}`,
        parent: ((parent && operations.get(parent)) ?? root).context,
        labels: {
          "gen_ai.operation.name": "execute_tool",
          "gen_ai.tool.name": tool.name,
          "gen_ai.tool.type": "function",
          ...agent,
        },
        attributes: { "gen_ai.tool.call.id": call.id, "harness.tool.id": tool.id },
        duration: metrics.callDuration,
      });
      operations.set(call, operation);
      operation.content("gen_ai.tool.call.arguments", () => JSON.stringify(call.input));
      const stopped = () => call.run.signal.aborted;
      try {
        const outcome = await inside(operation.context, () => next(call));
        const { status } = outcome;
        if (status === "ok") operation.content("gen_ai.tool.call.result", () => outcomeText(outcome));
        if (status === "unknown" && stopped()) operation.end({ "harness.status": "cancelled" });
        else if (status === "error" || status === "unknown")
          operation.end({ "harness.status": status }, { code: CODES[status], message: outcome.message });
        else operation.end({ "harness.status": status });
        return outcome;
      } catch (error) {
        // A question unwinds the hooks with an error.
        if (HarnessError.is(error) && error.code === "call_unwound") operation.end({ "harness.status": "pending" });
        else if (call.signal.aborted) operation.end({ "harness.status": "cancelled" });
        else operation.end({ "harness.status": "error" }, problemOf(error));
        throw error;
      }
    },
  };
}
