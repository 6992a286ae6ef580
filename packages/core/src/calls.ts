import { type Catalog, unknownToolMessage } from "./catalog.ts";
import { unusable } from "./execute.ts";
import { about, editNote, type Site } from "./frame.ts";
import { pass } from "./gate.ts";
import type { ModelResponse } from "./model.ts";
import { plainResult, UNKNOWN_EFFECT } from "./pairing.ts";
import { unanswered } from "./questions.ts";
import type { Session } from "./session.ts";
import type { OpenCall } from "./thread.ts";
import type { FunctionTool, SettledOutcome } from "./tool.ts";
import { maxResultLength, toResultMessage } from "./tool-results.ts";

const DEFAULT_CONCURRENCY = 16;
const CUT_OFF = "Not run: the response reached the output token limit and was cut off. Send less at a time.";

/** Whether a call gives the agent's output. It is not a tool's, and does not pass the gate. */
export const isOutputCall = ({ plan }: Session, { part }: Pick<OpenCall, "part">): boolean =>
  part.name === plan.output?.tool.name;

function refuse({ thread, channel }: Session, call: OpenCall, message: string): void {
  const { id: callId, name: tool, input } = call.part;
  const outcome = call.record.started
    ? ({ status: "unknown", message: UNKNOWN_EFFECT } as const)
    : ({ status: "error", message } as const);
  thread.commit(call, plainResult(callId, outcome.status, outcome.message));
  void channel.push({ type: "tool_call", callId, tool, input });
  void channel.push({ type: "tool_result", callId, tool, ...outcome });
}

/**
 * Answers the open calls that must never run: cut off, unreadable, or of a tool that was not on offer. It does not
 * yield, so no state ever holds such a call as waiting. Returns what was wrong with the last.
 */
export function refuseBadCalls(
  session: Session,
  offered: Catalog,
  ending?: ModelResponse["ending"],
): string | undefined {
  let problem: string | undefined;
  for (const call of session.thread.calls) {
    const { part, record } = call;
    const tool = offered.byId.get(record.tool);
    if (call.result || (ending !== "length" && isOutputCall(session, call))) continue;
    // A stored question waits for its answer, even in a run that lacks the tool.
    if (unanswered(record).length > 0) continue;
    if (ending === "length") problem = CUT_OFF;
    else if (!tool || tool.hidden || (ending && tool.name !== part.name))
      problem = unknownToolMessage(part.name, offered.byName.keys());
    else if (part.malformed === undefined) continue;
    else problem = `Not run: the arguments are not valid JSON (${part.malformed}). Call "${part.name}" again.`;
    refuse(session, call, problem);
  }
  return problem;
}

/** Takes one call through the gate and commits its result. Returns what was wrong with its arguments, if anything. */
async function settle(
  session: Session,
  call: OpenCall,
  tool: FunctionTool,
  held: boolean,
): Promise<string | undefined> {
  const { part, record } = call;
  const site: Site = {
    tool,
    input: part.input,
    record,
    path: [record.id],
    tracked: true,
    signal: session.signal,
    notes: [],
    held,
  };
  const passed = await pass(session, site);
  if (passed.outcome.status === "pending") return undefined;

  const context = {
    maxLength: maxResultLength(session.plan, site.target ?? tool),
    maxImageBytes: session.run.model.characteristics?.maxImageBytes,
    notes: [...editNote(site), ...site.notes],
  };
  let outcome: SettledOutcome = passed.outcome;
  try {
    session.thread.commit(call, toResultMessage(part.id, outcome, context));
  } catch (cause) {
    outcome = unusable(tool, cause);
    session.thread.commit(call, toResultMessage(part.id, outcome, context));
  }
  void session.channel.push({ type: "tool_result", ...about(site), ...outcome });
  await session.checkpointOrFail();
  return passed.invalid && outcome.status === "error" ? outcome.message : undefined;
}

/**
 * Runs the open calls, several at once. An `exclusive` one runs alone and keeps its place, also across a suspension:
 * it overtakes no call that waits, and none overtakes it. Returns what was wrong with an invalid call.
 */
export async function runCalls(session: Session, offered: Catalog): Promise<string | undefined> {
  const limit = session.plan.definition.maxConcurrentCalls ?? DEFAULT_CONCURRENCY;
  const running = new Set<Promise<void>>();
  let problem: string | undefined;
  let alone = false;
  let anyWaits = false;
  let exclusiveWaits = false;
  for (const call of session.thread.calls) {
    const tool = offered.byId.get(call.record.tool);
    if (call.result || isOutputCall(session, call)) continue;
    if (!tool) {
      anyWaits = true;
      continue;
    }
    while (running.size >= (alone || tool.exclusive ? 1 : limit)) await Promise.race(running);
    if (session.stopped ?? session.finished ?? session.exceeded) break;
    alone = tool.exclusive === true;
    const work = settle(session, call, tool, alone ? anyWaits : exclusiveWaits).then((invalid) => {
      problem ??= invalid;
      anyWaits ||= !call.result;
      exclusiveWaits ||= !call.result && tool.exclusive === true;
      running.delete(work);
    });
    running.add(work);
  }
  await Promise.all(running);
  return problem;
}
