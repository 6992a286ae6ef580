import { isOutputCall } from "./calls.ts";
import { type AssistantMessage, callsOf, isContext, type Message, textOf } from "./messages.ts";
import { checkGivenOutput, checkModelOutput, checkOutputText, type OutputPlan } from "./output.ts";
import { plainResult } from "./pairing.ts";
import type { Checked } from "./schema.ts";
import type { Session } from "./session.ts";

/** The key of core's remarks on an invalid response. */
export const RETRY = "harness.retry";

/** The text of the last response, after that of the paused or cut responses that it continues. */
function wholeText(history: readonly Message[], last: AssistantMessage): string {
  let text = textOf(last.parts);
  for (let at = history.length - 2; at >= 0; at--) {
    const message = history[at];
    if (message && isContext(message)) continue;
    if (message?.role !== "assistant" || !(message.interrupted ?? message.ending) || message.ending === "refusal")
      break;
    text = textOf(message.parts) + text;
  }
  return text;
}

async function judgeText({ plan, thread }: Session, last: AssistantMessage): Promise<Checked> {
  const text = plan.output ? textOf(last.parts) : wholeText(thread.settled, last);
  let checked: Checked = { value: text };
  if (!text.trim() && (plan.output || !last.parts.some((part) => part.type === "file")))
    checked = { problem: "it is empty" };
  else if (plan.output) checked = await checkOutputText(plan.output, text);
  if (checked.problem === undefined) return checked;
  const how = plan.output
    ? `Answer again in the required format, through ${plan.output.tool.name} if you have it.`
    : "Answer now.";
  thread.note(RETRY, `Your answer is invalid: ${checked.problem}\n${how}`);
  return checked;
}

/** Settles the calls of the output tool, which are the last open calls of their step. */
async function judgeOutputCalls({ thread }: Session, plan: OutputPlan): Promise<Checked | undefined> {
  // An answer written before a sibling call failed may claim what did not happen.
  const premature = thread.calls.some(({ result }) => result && result.status !== "ok");
  let verdict: Checked | undefined;
  for (const call of thread.calls.filter(({ result }) => !result)) {
    const { id, input, malformed } = call.part;
    let status: "ok" | "error" = "error";
    let reply = "Not accepted: another call of this response did not succeed. Read its result, then answer.";
    if (verdict && verdict.problem === undefined) reply = "Ignored: an answer has been accepted.";
    else if (!premature) {
      verdict =
        malformed === undefined ? await checkModelOutput(plan, input) : { problem: `it is not JSON (${malformed})` };
      if (verdict.problem === undefined) [status, reply] = ["ok", "Accepted."];
      else reply = `The answer is invalid: ${verdict.problem}\nCorrect it and call ${plan.tool.name} again.`;
    }
    thread.commit(call, plainResult(id, status, reply));
  }
  return verdict;
}

/**
 * Reads the end of the history: a valid answer, an invalid one (of which the model is told), or none yet. It depends
 * on the state alone, so a run that is cut after the answer finds it again without another request.
 */
export async function judge(session: Session): Promise<Checked | undefined> {
  const { thread, plan } = session;
  if (thread.calls.length > 0) return plan.output && judgeOutputCalls(session, plan.output);
  if (thread.hasInput) return undefined;

  const at = thread.settled.findLastIndex((message) => message.role !== "tool");
  const last = thread.settled[at];
  if (last?.role !== "assistant" || last.interrupted || last.ending) return undefined;
  const calls = callsOf(last);
  if (calls.length === 0) return thread.inbox.some(isRetryNote) ? undefined : judgeText(session, last);
  const results = thread.settled.slice(at + 1);
  const accepted = calls.find((part, i) => isOutputCall(session, { part }) && Object(results[i]).status === "ok");
  return accepted && plan.output && checkModelOutput(plan.output, accepted.input);
}

/** Validates what `run.finish` was given. An invalid output fails the run, and does not stay in the state. */
export async function judgeFinish({ plan, thread }: Session, output: unknown): Promise<Checked> {
  try {
    return { value: await checkGivenOutput(plan.output, output, "run.finish") };
  } catch (error) {
    thread.finished = undefined;
    throw error;
  }
}

const isRetryNote = ({ parts: [part] }: Message) => part?.type === "context" && part.key === RETRY;
