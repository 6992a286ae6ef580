import { isOutputCall, refuseBadCalls, runCalls } from "./calls.ts";
import type { Catalog } from "./catalog.ts";
import { HarnessError, ModelError } from "./errors.ts";
import type { ModelResponse } from "./model.ts";
import { completeHistory, instructionUpdater, systemBlocks } from "./prompt.ts";
import type { RunEnding } from "./result.ts";
import type { Session } from "./session.ts";
import { Turn } from "./turn.ts";
import { judge, judgeFinish, RETRY } from "./verdict.ts";

const MAX_PAUSES = 10;
const MAX_RESTARTS = 10;

/** Counts how often something has happened in a row, and throws past a bound. */
function streak(bound: number, code: string, what: string) {
  let count = 0;
  return (happened: string | undefined) => {
    count = happened === undefined ? 0 : count + 1;
    if (count > bound)
      throw new HarnessError(code, `${what} ${count} time${count > 1 ? "s" : ""} in a row. ${happened}`);
  };
}

/**
 * The agent loop. Each round settles the calls that are open, sees whether the history now ends in an answer, and if
 * not, asks the model. It starts from whatever the state holds, so a resumed run and a new one are the same.
 */
export async function loop(session: Session): Promise<RunEnding> {
  const { plan, thread, intake, channel, meter, signal } = session;
  const system = systemBlocks(session);
  const updateInstructions = instructionUpdater(session);
  const badCalls = streak(plan.retries.tools, "tool_retries_exceeded", "The model made an invalid tool call");
  const badAnswers = streak(plan.retries.output, "invalid_output", "The model gave an invalid answer");
  const pauses = streak(MAX_PAUSES, "too_many_pauses", "The provider paused the turn");
  const restarts = streak(MAX_RESTARTS, "capability_failed", "A model hook restarted the step");

  // What may be called: for restored calls the current tools, and later those that the model was shown.
  let offered: Catalog | undefined;
  // What was wrong with the calls of the last response, as far as that could be seen without validating them.
  let refused: string | undefined;
  if (thread.finished) session.finish(thread.finished.output);
  if (thread.calls.length > 0) {
    offered = await session.refreshCatalog();
    refuseBadCalls(session, offered);
  }

  for (let step = 1; ; step++) {
    // 1. Settle the open calls.
    const calling = thread.calls.some((call) => !isOutputCall(session, call));
    const invalid = offered && calling ? await runCalls(session, offered) : undefined;
    signal.throwIfAborted();
    if (session.finished) thread.close("the run finished first");
    else if (session.exceeded) throw session.exceeded;
    else if (thread.questions().length > 0) return await suspend(session);
    else if (!session.restart) badCalls(refused ?? invalid);
    if (calling) badAnswers(undefined);

    // 2. End on an answer, unless someone has more to say. The reader gets its chance to steer or cancel first.
    await channel.caughtUp();
    while (intake.busy) await intake.busy;
    signal.throwIfAborted();
    const { finished } = session;
    const verdict = finished ? await judgeFinish(session, finished.output) : await judge(session);
    if (verdict?.problem !== undefined) badAnswers(`The last is invalid: ${verdict.problem}`);
    else if (verdict) {
      signal.throwIfAborted();
      session.finished = undefined;
      if (!thread.hasInput && !intake.busy) {
        intake.close();
        return { status: "completed", output: verdict.value };
      }
      thread.finished = undefined;
      badAnswers(undefined);
    }

    // 3. Ask the model.
    refused = undefined;
    await session.refreshCatalog();
    await updateInstructions();
    if (session.finished) continue;
    completeHistory(session);
    const turn = new Turn(session, step, system);
    let response: ModelResponse;
    try {
      response = await turn.request();
    } catch (error) {
      if (session.restart) {
        restarts("It must come to an end.");
        thread.keepShown();
        step--;
        continue;
      }
      if (!ModelError.is(error) || error.reason !== "invalid_generation") throw error;
      // The provider discarded what the model wrote, so the model is told and gets another try.
      refused = error.message;
      thread.shown = undefined;
      thread.note(RETRY, `Your last response was discarded. ${error.message}`);
      continue;
    }

    // 4. Store the response. Nothing yields between that and refusing the calls that must never run.
    restarts(undefined);
    turn.commit(response);
    offered = turn.offered;
    refused = refuseBadCalls(session, offered, response.ending);
    signal.throwIfAborted();
    meter.checkSpent();
    if (session.finished) continue;
    if (response.ending === "refusal") {
      throw new HarnessError("model_refused", `The model refused to answer. ${response.detail ?? ""}`.trim());
    }
    if (response.ending === "length" && refused === undefined) {
      const remedy = "Raise modelSettings.maxOutputTokens, or resume the state to go on.";
      throw new HarnessError("output_truncated", `The answer was cut off at the output token limit. ${remedy}`);
    }
    pauses(response.ending === "paused" ? "Resume the state to go on." : undefined);
  }
}

/** Ends on open questions. Steering that was accepted stays in the state, and is delivered on resume. */
async function suspend({ intake, signal }: Session): Promise<RunEnding> {
  intake.close();
  await intake.busy;
  signal.throwIfAborted();
  return { status: "suspended" };
}
