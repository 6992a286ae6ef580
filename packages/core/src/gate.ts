import { askInline } from "./answers.ts";
import { checkArguments } from "./arguments.ts";
import type { Call } from "./call.ts";
import { HarnessError } from "./errors.ts";
import { execute, thrown } from "./execute.ts";
import { Frame, type Site } from "./frame.ts";
import { through } from "./hooks.ts";
import { copyJson, deepFreeze, type Json, sameJson } from "./json.ts";
import { UNKNOWN_EFFECT } from "./pairing.ts";
import type { Checked } from "./schema.ts";
import type { Session } from "./session.ts";
import type { CallRecord } from "./state.ts";
import type { SettledOutcome, ToolOutcome } from "./tool.ts";
import { maxResultLength, toStored } from "./tool-results.ts";

const MAX_DEPTH = 16;
const PENDING: ToolOutcome = { status: "pending" };
const UNKNOWN: ToolOutcome = { status: "unknown", message: UNKNOWN_EFFECT };

/** An outcome, and whether it blames the arguments. */
export interface Passed {
  readonly outcome: ToolOutcome;
  readonly invalid?: boolean;
}

/**
 * The one way to a tool, for the model's calls and nested ones alike. The caller commits the outcome and reports it.
 * `pending` means that the call stays in the state. This never throws: what would be thrown fails the run.
 */
export async function pass(session: Session, site: Site, parent?: Call): Promise<Passed> {
  const { tool, record, path, signal } = site;
  if (record.started && !tool.retrySafe) return { outcome: UNKNOWN };
  let passed: Passed | undefined;
  try {
    for (const ask of record.asks ?? []) if (!ask.answer) await askInline(session, { ask, record, path }, signal);
    if (record.asks?.some((ask) => !ask.answer)) return { outcome: PENDING };
    await session.channel.push({ type: "tool_call", ...about(site), input: record.edited ?? site.input });
    // Edited arguments start over, so that every hook sees what the tool will get.
    while (!passed) passed = await attempt(session, site, parent);
  } catch (error) {
    if (!signal.aborted) session.fail(error);
    passed = { outcome: record.started ? UNKNOWN : PENDING };
  }
  // A call that was cut and is safe to repeat waits for the next run.
  return session.stopped && tool.retrySafe && passed.outcome.status === "unknown" ? { outcome: PENDING } : passed;
}

/** The fields that tell which call an event is about. */
export function about({ tool, record, path }: Site): { callId: string; tool: string; parentId?: string } {
  return { callId: record.id, tool: tool.name, ...(path.length > 1 && { parentId: path.at(-2) }) };
}

/** Validates a call and passes it through the hooks. Returns nothing if a person edited it on the way. */
async function attempt(session: Session, site: Site, parent: Call | undefined): Promise<Passed | undefined> {
  const { tool, record, signal } = site;
  const input = deepFreeze(record.edited ?? site.input);
  let checked: Checked;
  try {
    checked = await checkArguments(tool, input);
  } catch (cause) {
    return { outcome: thrown(session, tool, cause) };
  }
  if (checked.problem !== undefined) {
    const message = `The arguments for "${tool.name}" are invalid: ${checked.problem}\nCorrect them and call it again.`;
    return { outcome: { status: "error", message }, invalid: true };
  }

  const frame = new Frame(session, site, input, checked.value);
  const nested = new Set<Promise<unknown>>();
  const call = toCall(frame, await session.bindingsFor(`Tool "${tool.name}"`, tool.needs), parent, nested);
  const innermost = async (given: Call): Promise<ToolOutcome> => {
    if (given !== call)
      throw new HarnessError("capability_failed", "A tool hook cannot change a call. Pass on the one it got.");
    const outcome = frame.unwound ? PENDING : await orUnwound(frame, execute(frame, call));
    return frame.unwound === "edited" ? PENDING : (frame.unwound ?? outcome);
  };

  signal.throwIfAborted();
  const abort = () => frame.controller.abort(signal.reason);
  signal.addEventListener("abort", abort);
  let outcome: ToolOutcome;
  try {
    outcome = await orUnwound(frame, through(session.layers.tool, call, innermost));
  } catch (error) {
    // Failing first aborts the nested calls that are awaited below.
    if (!signal.aborted) session.fail(error);
    throw error;
  } finally {
    frame.phase = "ended";
    if (nested.size > 0) await Promise.allSettled(nested);
    signal.removeEventListener("abort", abort);
  }

  if (frame.unwound === "edited") return undefined;
  if (frame.unwound?.status === "pending" && !record.nested?.some((inner) => inner.started)) delete record.started;
  if (frame.unwound) return { outcome: frame.unwound };
  if (!["ok", "error", "denied", "unknown"].includes(outcome.status)) {
    throw new HarnessError(
      "capability_failed",
      `A tool hook gave "${tool.name}" no outcome. To suspend, use call.ask.`,
    );
  }
  return { outcome: outcome.status === "ok" ? (frame.denial ?? outcome) : outcome };
}

const orUnwound = (frame: Frame, work: Promise<ToolOutcome>) =>
  work.catch((error: unknown) => {
    if (frame.unwound && HarnessError.is(error) && error.code === "call_unwound") return PENDING;
    throw error;
  });

function toCall(
  frame: Frame,
  bindings: Call["bindings"],
  parent: Call | undefined,
  nested: Set<Promise<unknown>>,
): Call {
  const { session, site } = frame;
  // What an earlier pass dispatched. Each record is claimed once, by tool and input, so order does not matter.
  const earlier = [...(site.record.nested ?? [])];
  let count = earlier.length;

  async function dispatch(toolId: string, given: Json): Promise<SettledOutcome> {
    if (frame.unwound) frame.unwind(frame.unwound);
    if (frame.phase === "ended") throw new HarnessError("run_not_active", "A call cannot dispatch after it has ended.");
    const { signal } = frame.controller;
    signal.throwIfAborted();
    const tool = session.catalog.byId.get(toolId);
    if (!tool) return { status: "error", message: `No tool has the id "${toolId}".` };
    if (site.path.length >= MAX_DEPTH) return { status: "error", message: `Calls nest at most ${MAX_DEPTH} deep.` };

    const input = copyJson(given);
    const tracked = frame.resumable;
    const place = earlier.findIndex((other) => other.tool === toolId && sameJson(other.input, input));
    const record: CallRecord = earlier.splice(place, place < 0 ? 0 : 1)[0] ?? {
      id: `${call.id}.${++count}`,
      tool: toolId,
      input,
    };
    // Core wrote this record from a settled outcome.
    if (record.outcome) return structuredClone(record.outcome) as unknown as SettledOutcome;
    if (tracked && place < 0) (site.record.nested ??= []).push(record);

    const inner: Site = { tool, input, record, path: [...site.path, record.id], tracked, signal };
    const { outcome } = await pass(session, inner, call);
    if (outcome.status === "pending") {
      signal.throwIfAborted();
      frame.unwind(outcome);
    }
    if (tracked && record.started && !tool.retrySafe) record.outcome = toStored(outcome);
    await session.channel.push({ type: "tool_result", ...about(inner), ...outcome });
    try {
      if (tracked) await session.checkpoint();
    } catch (error) {
      session.fail(error);
    }
    return outcome;
  }

  const call: Call = Object.freeze({
    id: site.record.id,
    tool: site.tool,
    input: frame.input,
    args: frame.args,
    parent,
    get signal() {
      return frame.controller.signal;
    },
    bindings,
    run: session.run,
    maxResultLength: maxResultLength(session.plan, site.tool),
    progress: (data: Json) =>
      frame.phase === "ended" ? undefined : session.channel.push({ type: "tool_progress", ...about(site), data }),
    allow: () => void (frame.allowed = true),
    // The answer's shape follows from the question's kind, which `Frame.ask` checks.
    ask: frame.ask.bind(frame) as Call["ask"],
    dispatch(toolId: string, input: Json) {
      const work = dispatch(toolId, input);
      const forget = () => nested.delete(work);
      nested.add(work);
      work.then(forget, forget);
      return work;
    },
  });
  return call;
}
