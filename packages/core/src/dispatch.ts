import type { Call } from "./call.ts";
import { HarnessError, withCause } from "./errors.ts";
import { about, editNote, type Frame, type Site } from "./frame.ts";
import { copyJson, deepFreeze, type Json, sameJson } from "./json.ts";
import type { Session } from "./session.ts";
import { type CallRecord, MAX_NESTING } from "./state.ts";
import type { SettledOutcome, ToolOutcome } from "./tool.ts";
import { storedOutcome, toStored } from "./tool-results.ts";

/** Returns a function that finds the record of a nested call from an earlier execution, or makes a new one. */
function recordKeeper(frame: Frame): (tool: string, input: Json) => CallRecord {
  const parent = frame.site.record;
  // Each is claimed once, by tool and input, so the order of the calls may differ from one execution to the next.
  let earlier = [...(parent.nested ?? [])];
  let count = earlier.length;
  let execution = 1;
  return (tool, input) => {
    if (frame.executions > execution) [execution, earlier] = [frame.executions, [...(parent.nested ?? [])]];
    const place = earlier.findIndex((other) => other.tool === tool && sameJson(other.input, input));
    const [found] = place < 0 ? [] : earlier.splice(place, 1);
    if (found) return found;
    const doubt = parent.untraced && ({ started: true, untraced: true } as const);
    const record = { id: `${parent.id}.${++count}`, tool, input, ...doubt };
    if (frame.repeatable) (parent.nested ??= []).push(record);
    return record;
  };
}

/** Whether a call, or the one that it relays, has started and may have effects. */
function isActing(session: Session, { tool: id, started, nested = [] }: CallRecord): boolean {
  const tool = session.catalog.byId.get(id);
  return tool?.relay && tool.retrySafe
    ? nested.some((inner) => isActing(session, inner))
    : started === true && !tool?.readOnly;
}

/** The `dispatch` of one call. `pass` is the gate, and `underWay` holds each nested call until it ends. */
export function dispatcher(
  frame: Frame,
  pass: (site: Site) => Promise<{ outcome: ToolOutcome }>,
  underWay: Set<Promise<unknown>>,
): Call["dispatch"] {
  const { session, site } = frame;
  const recordOf = recordKeeper(frame);

  async function settle(inner: Site): Promise<SettledOutcome> {
    const { record, tool, tracked, signal } = inner;
    const kept = frame.repeatable;
    const { outcome } = await pass(inner);
    if (outcome.status === "pending") {
      signal.throwIfAborted();
      frame.unwind(outcome);
    }
    if (kept && record.started && !tool.retrySafe) record.outcome = toStored(outcome);
    await session.channel.push({ type: "tool_result", ...about(inner), ...outcome });
    if (tracked) await session.checkpointOrFail();
    // A tool may well return this outcome, and the model must not read the error behind it.
    return outcome.status === "ok" ? outcome : withCause({ ...outcome, cause: undefined }, outcome.cause);
  }

  /** Settles a call under a signal of its own, which follows the parent's, and `withdraw` while that is harmless. */
  async function settleOrWithdraw(inner: Site, own: AbortController, withdraw: AbortSignal): Promise<SettledOutcome> {
    const { signal } = frame.controller;
    const follow = () => own.abort(signal.reason);
    const giveUp = () => {
      if (!isActing(session, inner.record)) own.abort(withdraw.reason);
    };
    signal.addEventListener("abort", follow);
    withdraw.addEventListener("abort", giveUp);
    try {
      const outcome = await settle(inner);
      if (!signal.aborted) own.signal.throwIfAborted();
      return outcome;
    } finally {
      signal.removeEventListener("abort", follow);
      withdraw.removeEventListener("abort", giveUp);
    }
  }

  const dispatch: Call["dispatch"] = async (toolId, given, { withdraw } = {}) => {
    if (frame.unwound) frame.unwind(frame.unwound);
    if (frame.phase === "ended") throw new HarnessError("run_not_active", "A call cannot dispatch after it has ended.");
    frame.controller.signal.throwIfAborted();
    withdraw?.throwIfAborted();
    const tool = session.catalog.byId.get(toolId);
    if (!tool) return { status: "error", message: `No tool has the id "${toolId}".` };
    if (site.path.length >= MAX_NESTING) return { status: "error", message: `Calls nest at most ${MAX_NESTING} deep.` };

    const input = deepFreeze(copyJson(given));
    const tracked = frame.resumable;
    const record = recordOf(toolId, input);
    const { notes, held } = site;
    const own = withdraw ? new AbortController() : frame.controller;
    const inner: Site = {
      tool,
      input,
      record,
      path: [...site.path, record.id],
      tracked,
      signal: own.signal,
      notes,
      held,
    };
    site.unreached?.delete(record);
    const outcome =
      storedOutcome(record) ?? (await (withdraw ? settleOrWithdraw(inner, own, withdraw) : settle(inner)));
    if (site.tool.relay && frame.phase === "executing") site.target = inner.target ?? tool;
    notes.push(...editNote(inner));
    return outcome;
  };

  return (toolId, input, options) => {
    const work = dispatch(toolId, input, options);
    const forget = () => underWay.delete(work);
    underWay.add(work);
    work.then(forget, forget);
    return work;
  };
}
