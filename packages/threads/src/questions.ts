// Questions that wait for people: who may answer, when they expire, and telling the host of them.
import { type Answer, answerSchemas, checkOptions, type Deferred, HarnessError, type State } from "@harness/core";
import { type Head, type Question, toThread, unanswered } from "./head.ts";
import type { Host } from "./host.ts";
import { isName, notFound, type Writes } from "./records.ts";
import { numberKey } from "./store.ts";
import type { Actor, Decision, Pending, Thread } from "./thread.ts";

const NOTIFY_AGAIN = 30_000;
const EXPIRED = "Nobody answered in time.";

type CallRecord = State["calls"][number];

/** The ids of the questions that a state waits on. */
export const openIds = (calls: readonly CallRecord[]): string[] =>
  calls.flatMap(({ asks = [], nested = [] }) => [
    ...asks.flatMap(({ id, answer }) => (answer ? [] : id)),
    ...openIds(nested),
  ]);

export const hasExpired = ({ expiresAt = Infinity }: Pending): boolean => expiresAt <= Date.now();

/** A run's questions as the head keeps them. Those that it knows already keep their times and answers. */
export function toQuestions({ options }: Host, head: Head, deferred: readonly Deferred[]): Question[] {
  const { expiresAfter, onPending } = options;
  const askedAt = Date.now();
  return deferred.map((asked) => {
    const known = head.questions.find(({ pending }) => pending.id === asked.id);
    if (known) return known;
    const time = typeof expiresAfter === "function" ? expiresAfter(asked, toThread(head)) : expiresAfter;
    const expiry = Number.isFinite(time) && { expiresAt: Math.ceil(askedAt + Number(time)) };
    return { pending: { ...asked, askedAt, ...expiry }, ...(onPending && { notifyAt: askedAt }) };
  });
}

function decide(head: Head, writes: Writes, question: Question, answer: Answer): void {
  question.answer = answer;
  head.stalled = undefined;
  const approved = "approved" in answer ? answer.approved : undefined;
  const count = writes.events.push({ type: "answered", questionId: question.pending.id, by: answer.by, approved });
  const decision: Decision = { question: question.pending, answer, at: Date.now() };
  writes.put("decisions", numberKey(head.sequence + count), decision);
}

/** Answers with no the questions whose time has passed. */
export function expire(head: Head, writes: Writes): void {
  for (const question of unanswered(head).filter(({ pending }) => hasExpired(pending))) {
    const no = question.pending.kind === "approval" ? { approved: false, reason: EXPIRED } : { error: EXPIRED };
    decide(head, writes, question, no);
  }
}

/** Whether an actor may answer a question. */
export async function mayAnswer({ options }: Host, actor: Actor, question: Pending, thread: Thread): Promise<boolean> {
  const verdict = await options.canAnswer?.(actor, question, thread);
  return verdict === undefined ? question.kind === "result" && actor.id === thread.owner : verdict === true;
}

/** Accepts all of some answers or none. It resolves to the sequence number before their events. */
export async function answer(
  host: Host,
  id: string,
  answers: Readonly<Record<string, Answer>>,
  actor: Actor,
): Promise<number> {
  if (!isName(actor?.id)) throw new HarnessError("invalid_options", "An answer needs an actor with an id.");
  const entries = Object.entries(answers ?? {});
  if (entries.length === 0) throw new HarnessError("invalid_answer", "There is no answer. Key each by a pending id.");
  const seen = await host.records.find(id);
  if (!seen) throw notFound(id);
  const isOwner = actor.id === seen.owner;
  const open = (head: Head, questionId: string) => {
    const question = unanswered(head).find(({ pending }) => pending.id === questionId && !hasExpired(pending));
    if (question) return question;
    const problem = `The thread has no open question ${JSON.stringify(questionId)}: it is unknown, answered or expired.`;
    throw new HarnessError("question_closed", problem);
  };

  // The host's policy may be slow, so it is asked once, before the change. A question never changes under its id.
  const checked: [string, Answer][] = [];
  for (const [questionId, given] of entries) {
    const { pending } = open(seen, questionId);
    if (!(await mayAnswer(host, actor, structuredClone(pending), toThread(seen)))) {
      const about = isOwner ? `the call of "${pending.tool}"` : "this question";
      throw new HarnessError("answer_forbidden", `canAnswer does not let "${actor.id}" answer ${about}.`);
    }
    const valid = checkOptions<Answer>(
      answerSchemas[pending.kind],
      given,
      `The answer to "${questionId}"`,
      "invalid_answer",
    );
    checked.push([questionId, { ...valid, by: actor.id }]);
  }
  const sequence = await host.records.edit(id, (head, writes) => {
    for (const [questionId, valid] of checked) decide(head, writes, open(head, questionId), valid);
    return head.sequence;
  });
  await host.wake(id, "answer");
  return sequence;
}

/** Tells the host of the questions that it has not been told of. One process at a time takes each. */
export async function notify(host: Host, id: string): Promise<void> {
  const { thread, due } = await host.records.edit(id, (head) => {
    const due = unanswered(head).filter(({ notifyAt = Infinity }) => notifyAt <= Date.now());
    for (const question of due) question.notifyAt = Date.now() + NOTIFY_AGAIN;
    return { thread: toThread(head), due };
  });
  async function tell(pending: Pending): Promise<void> {
    await host.options.onPending?.(pending, thread);
    await host.records.edit(id, ({ questions }) => {
      for (const question of questions) if (question.pending.id === pending.id) question.notifyAt = undefined;
    });
  }
  // A slow listener must not keep the thread from acting on an answer.
  for (const { pending } of due) host.background(tell(pending), id);
}
