import { CLIENT_RESULT } from "./answers.ts";
import type { Call } from "./call.ts";
import { HarnessError, messageOf, ToolError } from "./errors.ts";
import type { Frame } from "./frame.ts";
import { UNKNOWN_EFFECT } from "./pairing.ts";
import { validate } from "./schema.ts";
import type { Session } from "./session.ts";
import { type FunctionTool, isToolResult, type SettledOutcome, type ToolOutcome } from "./tool.ts";
import { ABANDONED, orAbandon } from "./waiting.ts";

/** How long a tool may take to stop after its signal has aborted, in milliseconds. */
export const GRACE = 1000;

/** The outcome of a call that threw. Only a `ToolError` is written for the model; any other may hold secrets. */
export function thrown({ plan }: Session, tool: FunctionTool, cause: unknown): SettledOutcome {
  const readable = ToolError.is(cause) || plan.definition.exposeToolErrors;
  const message = readable ? messageOf(cause) : `Tool "${tool.name}" failed with an internal error.`;
  return { status: ToolError.is(cause) ? cause.status : "error", message, cause };
}

/** The outcome of a call that ran, and returned something that cannot be used. */
export function unusable(tool: FunctionTool, cause: unknown): SettledOutcome {
  return { status: "error", message: `Tool "${tool.name}" ran, but returned a result that cannot be used.`, cause };
}

async function returned(tool: FunctionTool, result: unknown): Promise<SettledOutcome> {
  if (tool.relay) {
    // The gate checks that this is an outcome. Hooks may copy it, and `dispatch` hides its cause from copies.
    const outcome = Object(result);
    return outcome.cause === undefined ? outcome : { ...outcome, cause: outcome.cause };
  }
  const { value, media, meta } = isToolResult(result) ? result : { value: result, media: undefined, meta: undefined };
  const extras = { ...(media && { media }), ...(meta && { meta }) };
  if (!tool.output) return { status: "ok", value, ...extras };
  try {
    const checked = await validate(tool.output, value);
    if (checked.problem === undefined) return { status: "ok", value: checked.value, ...extras };
    throw new HarnessError("invalid_tool_output", `The result of "${tool.name}" is invalid: ${checked.problem}`);
  } catch (cause) {
    return unusable(tool, cause);
  }
}

/** Runs the tool's own function, under its timeout. */
async function invoke(frame: Frame, call: Call): Promise<SettledOutcome> {
  const { tool } = call;
  const { controller } = frame;
  const timeout = () => controller.abort(new DOMException(`Tool "${tool.name}" timed out.`, "TimeoutError"));
  const timer = tool.timeout === undefined ? undefined : setTimeout(timeout, tool.timeout);
  let result: unknown;
  let failure: { cause: unknown } | undefined;
  frame.phase = "executing";
  frame.executions++;
  try {
    result = await orAbandon(Promise.resolve(tool.execute?.(call.args, call)), controller.signal, GRACE);
  } catch (cause) {
    failure = { cause };
  }
  frame.phase = "after";
  clearTimeout(timer);

  if (frame.site.signal.aborted) {
    if (failure || result === ABANDONED) return { status: "unknown", message: UNKNOWN_EFFECT, ...failure };
  } else if (controller.signal.aborted) {
    // A hook may try a retry-safe call again, and that attempt needs a live signal.
    frame.controller = new AbortController();
    const effect = tool.readOnly ? "" : " It may have taken effect: check before repeating it.";
    const message = `Tool "${tool.name}" timed out after ${tool.timeout} ms.${effect}`;
    return { status: result === ABANDONED ? "unknown" : "error", message, cause: controller.signal.reason };
  }
  if (result instanceof Error) failure = { cause: result };
  return failure ? thrown(frame.session, tool, failure.cause) : returned(tool, result);
}

/** What lies inside the last `tool` hook: the tool's own permission, the limit, the checkpoint and the tool. */
export async function execute(frame: Frame, call: Call): Promise<ToolOutcome> {
  const { session, site } = frame;
  const { tool } = site;
  if (!frame.repeatable) {
    throw new HarnessError("capability_failed", `A tool hook called next twice, and "${tool.name}" is not retrySafe.`);
  }
  const permission = frame.allowed ? "allow" : (tool.permission ?? "allow");
  if (permission === "deny") return { status: "denied", message: `Tool "${tool.name}" is not permitted.` };
  if (permission !== "allow" && !frame.denial) await call.ask({ key: "harness.permission", kind: "approval" });
  if (frame.denial) return frame.denial;
  if (site.held && !(tool.relay && tool.retrySafe)) frame.unwind({ status: "pending" });

  await session.channel.caughtUp();
  site.signal.throwIfAborted();
  const exceeded = tool.relay ? undefined : session.meter.takeToolCall();
  if (exceeded) {
    session.exceeded = exceeded;
    frame.unwind(frame.resumable ? { status: "pending" } : { status: "error", message: exceeded.message });
  }
  if (!tool.execute) {
    const answer = await call.ask({ key: CLIENT_RESULT, kind: "result", schema: tool.output });
    return answer.error === undefined
      ? { status: "ok", value: answer.result }
      : { status: "error", message: answer.error };
  }
  await session.markStarted(site);
  return invoke(frame, call);
}
