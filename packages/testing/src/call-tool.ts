import { type Bindings, buildAgent, type FunctionTool, type Json, type Tool, type ToolOutcome } from "@harness/core";
import { scriptedModel } from "./scripted-model.ts";

/**
 * Calls one tool through the real gate, as a model would, and returns its outcome. A call that needs an answer is
 * `pending` unless `bindings.onAsk` gives one. A run that fails, say for a missing binding, throws.
 */
export function callTool<Value, Needs>(
  tool: FunctionTool<never, Value, Needs>,
  input: Json,
  options?: { bindings?: Bindings & NoInfer<Needs>; signal?: AbortSignal },
): Promise<ToolOutcome<Value>>;
export async function callTool(
  tool: FunctionTool,
  input: Json,
  options: { bindings?: Bindings; signal?: AbortSignal } = {},
): Promise<ToolOutcome> {
  const model = scriptedModel([{ calls: [{ name: tool.name, input }] }, "Done."]);
  const tools: Tool[] = [{ ...tool, hidden: false }];
  let outcome: ToolOutcome = { status: "pending" };
  for await (const event of buildAgent({ model, tools }).stream("Call the tool.", options)) {
    if (event.type === "result" && event.result.status === "failed") event.result.outputOrThrow();
    if (event.type !== "tool_result" || event.parentId !== undefined) continue;
    const extras = { ...(event.media && { media: event.media }), ...(event.meta && { meta: event.meta }) };
    outcome =
      event.status === "ok"
        ? { status: event.status, value: event.value, ...extras }
        : { status: event.status, message: event.message, cause: event.cause, ...extras };
  }
  return outcome;
}
