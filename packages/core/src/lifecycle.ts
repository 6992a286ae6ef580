import { HarnessError } from "./errors.ts";
import { GRACE } from "./execute.ts";
import { through } from "./hooks.ts";
import { stringify } from "./json.ts";
import { loop } from "./loop.ts";
import { checkGivenOutput } from "./output.ts";
import type { RunEnding, RunResult } from "./result.ts";
import type { Session } from "./session.ts";
import { type Opening, setUp } from "./set-up.ts";
import type { State } from "./state.ts";
import { Thread } from "./thread.ts";
import { ABANDONED, orAbandon } from "./waiting.ts";

const CANCELLED: RunEnding = { status: "cancelled" };

/** The loop, ended in a value whatever happens in it. */
async function loopToEnd(session: Session): Promise<RunEnding> {
  try {
    return await loop(session);
  } catch (error) {
    const ending = session.fail(error);
    session.thread.keepShown();
    await session.intake.busy;
    return ending;
  }
}

/** What an output holds now, to tell whether a hook changed it in place. */
function fingerprint(output: unknown): string | undefined {
  try {
    return stringify(output);
  } catch {
    return undefined;
  }
}

/** The loop inside the `run` hooks. Whatever they put in place of its output is validated. */
async function runHooks(session: Session): Promise<RunEnding> {
  if (session.layers.run.length === 0) return loopToEnd(session);
  let running: Promise<RunEnding> | undefined;
  let inner: { ending: RunEnding; print?: string } | undefined;
  let ending: RunEnding;
  try {
    ending = await through(session.layers.run, undefined, async () => {
      running = loopToEnd(session);
      const ending = await running;
      inner = { ending, print: ending.status === "completed" ? fingerprint(ending.output) : undefined };
      return session.resultOf(ending);
    });
  } catch (error) {
    ending = session.fail(error);
  }
  // A hook may return without waiting for the loop, which must not outlive the run.
  const early = running && !inner;
  if (early) session.stop(CANCELLED);
  session.intake.close();
  await Promise.all([running, session.intake.busy]);

  const { stopped, finished } = session;
  if (stopped?.status === "failed" && stopped !== inner?.ending) return stopped;
  if (finished && !stopped) ending = { status: "completed", output: finished.output };
  if (ending.status !== "completed") return ending;
  const { output } = ending;
  const untouched =
    inner?.ending.status === "completed" && inner.ending.output === output && inner.print === fingerprint(output);
  return untouched
    ? ending
    : { status: "completed", output: await checkGivenOutput(session.plan.output, output, "a run hook") };
}

function checkEnding({ thread, bindings }: Session, ending: RunEnding): RunEnding {
  const { status } = ending;
  if (status === "completed" || status === "cancelled" || (status === "failed" && ending.failure)) return ending;
  if (status !== "suspended" || thread.questions().length === 0) {
    throw new HarnessError("capability_failed", "A run hook returned neither what next() gave nor a valid ending.");
  }
  if (bindings.deferredTools !== false) return ending;
  throw new HarnessError(
    "deferred_tools_unsupported",
    "The run awaits an answer, but bindings.deferredTools is false.",
  );
}

/** One run from start to end: set-up, the loop in its hooks, cleanup, and the result. It never throws. */
export async function perform(
  session: Session,
  given: State,
  opening: Opening,
  signal?: AbortSignal,
): Promise<RunResult> {
  const { channel, intake, thread } = session;
  const cancel = () => session.stop(CANCELLED);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  void channel.push({ type: "run_started" });

  let began = false;
  const work = async () => {
    await setUp(session, opening);
    began = true;
    intake.open();
    while (intake.busy) await intake.busy;
    channel.open();
    return checkEnding(session, await runHooks(session));
  };
  // Tools have their own grace period. This longer one is for a hook or a binding that ignores the signal.
  const outcome = await orAbandon(work(), session.signal, 2 * GRACE).catch((error: unknown) => session.fail(error));
  const ending = outcome === ABANDONED ? session.stop(CANCELLED) : outcome;
  session.ending = ending;
  signal?.removeEventListener("abort", cancel);
  intake.close();
  thread.keepShown();
  channel.unpace();

  const cleanupErrors = await session.cleanups.run();
  // A run that could not begin, or cannot read a slot, changes nothing.
  const unreadable = ending.status === "failed" && ending.failure.code === "capability_state_version_unsupported";
  const { requests, toolCalls } = session.meter.total;
  const untouched = !began || (unreadable && requests + toolCalls === 0);
  return session.resultOf(ending, untouched ? new Thread(given) : thread, cleanupErrors);
}
