import { askInline, CLIENT_RESULT } from "./answers.ts";
import { checkArguments } from "./arguments.ts";
import type { Call } from "./call.ts";
import { CallView } from "./call-view.ts";
import { dispatcher } from "./dispatch.ts";
import { HarnessError } from "./errors.ts";
import { execute, thrown } from "./execute.ts";
import { about, Frame, type Site } from "./frame.ts";
import { through } from "./hooks.ts";
import { deepFreeze } from "./json.ts";
import { UNKNOWN_EFFECT } from "./pairing.ts";
import { unanswered } from "./questions.ts";
import type { Checked } from "./schema.ts";
import type { Session } from "./session.ts";
import type { ToolOutcome } from "./tool.ts";
import { storedOutcome } from "./tool-results.ts";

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
  const { tool, record, signal } = site;
  const supplied = record.asks?.some((ask) => ask.key === CLIENT_RESULT && ask.answer);
  if (record.started && !tool.retrySafe && !supplied) return { outcome: UNKNOWN };
  const startedBefore = record.started;
  if (record.nested) site.unreached = new Set(record.nested.filter((inner) => inner.started));
  let passed: Passed | undefined;
  try {
    for (const ask of record.asks ?? []) if (!ask.answer) await askInline(session, ask, site);
    if (record.asks?.some((ask) => !ask.answer)) return { outcome: PENDING };
    // A nested call's question waits for its answer too, even in a run that lacks its tool.
    if (record.nested && unanswered(record).some((asked) => !session.catalog.byId.has(asked.record.tool)))
      return { outcome: PENDING };
    await session.channel.push({ type: "tool_call", ...about(site), input: record.edited ?? site.input });
    // Edited arguments start over, so that every hook sees what the tool will get.
    while (!passed) passed = await attempt(session, site, parent);
    if (passed.invalid && startedBefore && !tool.readOnly) passed = { outcome: UNKNOWN };
    if (["error", "denied"].includes(passed.outcome.status)) passed = whatRanBefore(site) ?? passed;
  } catch (error) {
    if (!signal.aborted) session.fail(error);
    passed = { outcome: record.started ? UNKNOWN : PENDING };
  }
  // A call that was cut and is safe to repeat waits for the next run.
  return session.stopped && tool.retrySafe && passed.outcome.status === "unknown" ? { outcome: PENDING } : passed;
}

/** A call that now fails before it comes to what it had started must not read as if nothing had happened. */
function whatRanBefore({ tool, record, unreached = new Set() }: Site): Passed | undefined {
  const [first] = unreached;
  if (!first) return undefined;
  const stored = tool.relay && record.nested?.length === 1 ? storedOutcome(first) : undefined;
  return { outcome: stored ?? UNKNOWN };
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

  const startedBefore = record.started;
  const frame = new Frame(session, site, input, checked.value);
  const nested = new Set<Promise<unknown>>();
  const dispatch = dispatcher(frame, (inner) => pass(session, inner, call), nested);
  const bindings = tool.needs ? await session.bindingsFor(`Tool "${tool.name}"`, tool.needs) : session.bindings;
  const call: Call = new CallView(frame, bindings, parent, dispatch);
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
  const hadEffects =
    startedBefore || record.nested?.some((inner) => inner.started) || record.asks?.some((ask) => ask.from);
  if (frame.unwound?.status === "pending" && !hadEffects) delete record.started;
  if (frame.unwound) return { outcome: frame.unwound };
  if (!isSettled(outcome)) {
    throw new HarnessError(
      "capability_failed",
      `A hook or a relay gave "${tool.name}" no outcome, which is a status with its value or message. To suspend, use call.ask.`,
    );
  }
  if (outcome.status === "ok") outcome = frame.denial ?? outcome;
  return {
    outcome:
      outcome.status === "denied" && !tool.relay ? { ...outcome, message: outcome.message + frame.caveat } : outcome,
  };
}

const isSettled = (outcome: ToolOutcome) =>
  outcome.status === "ok" ||
  (["error", "denied", "unknown"].includes(outcome.status) && typeof Object(outcome).message === "string");

const orUnwound = (frame: Frame, work: Promise<ToolOutcome>) =>
  work.catch((error: unknown) => {
    if (frame.unwound && HarnessError.is(error) && error.code === "call_unwound") return PENDING;
    throw error;
  });
