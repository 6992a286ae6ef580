// What the two chat protocols share: acting on a request, and answering it with a stream.
import type { Answer, Deferred } from "@harness/core";
import type { ClientTool, Thread } from "@harness/threads";
import { type Course, follow } from "./follow.ts";
import { answerPoint, replayPoint } from "./landmarks.ts";
import { frame } from "./sse.ts";
import type { Step } from "./steps.ts";
import type { Said, Visit } from "./visit.ts";

/** All that is read from a chat request. */
export interface ChatRequest {
  readonly threadId: string;
  readonly message?: Said;
  readonly tools?: readonly ClientTool[];
  /** The client's answer to a question that the server has asked. Nothing else of its messages has any effect. */
  readonly answerTo: (question: Pick<Deferred, "id" | "callId" | "kind" | "schema">) => Answer | undefined;
}

/** Turns steps into the events of one protocol. */
export interface Encoder {
  readonly first?: object;
  readonly last?: string;
  readonly headers?: Readonly<Record<string, string>>;
  encode(step: Step): object[];
}

/** Gives the client's answers to the questions that are open, and says whether there were any. */
async function answerOpen(
  visit: Visit,
  id: string,
  thread: Thread,
  answerTo: ChatRequest["answerTo"],
): Promise<boolean> {
  const answers = thread.pending.flatMap((question) => {
    const answer = (question.expiresAt ?? Infinity) > Date.now() && answerTo(question);
    return answer ? [[question.id, answer] as const] : [];
  });
  if (answers.length === 0) return false;
  try {
    await visit.answer(id, thread.owner, Object.fromEntries(answers));
    return true;
  } catch (error) {
    if (Object(error).code !== "question_closed") throw error;
    // Another tab came first for some of them, and the rest still count.
    const now = await visit.open(id);
    if (now.sequence === thread.sequence) throw error;
    return answerOpen(visit, id, now, answerTo);
  }
}

/** What a request changed, and the courses that a response to it can take. */
export async function act(visit: Visit, { threadId, message, tools, answerTo }: ChatRequest) {
  const send = message && visit.admit({ ...message, tools });
  const thread = send ? ((await visit.find(threadId)) ?? (await visit.create(threadId))) : await visit.open(threadId);
  const didAnswer = await answerOpen(visit, threadId, thread, answerTo);
  const receipt = await send?.(thread);
  const didSend = receipt !== undefined && receipt.sequence >= thread.sequence;
  const { messageId } = receipt ?? {};
  const answered = (question: Parameters<typeof answerTo>[0]) => answerTo(question) !== undefined;
  const clientTools = tools?.map(({ name }) => name);

  async function cancel(): Promise<void> {
    const now = await visit.threads.get(thread);
    const busy = !didAnswer && (thread.status === "running" || thread.pending.length > 0);
    // A run that the message only waits for is not this request's.
    if (now?.status === "running" && !(busy && now.queued.some(({ id }) => id === messageId)))
      await visit.threads.cancel(thread);
  }
  const drives = visit.options.cancelOnDisconnect && (didAnswer || didSend);

  return {
    didAnswer,
    didSend,
    ofMessage: (): Course => ({ after: receipt?.sequence, messageId }),
    ofAnswers: async (): Promise<Course> => ({
      ...(await answerPoint(visit.threads, thread, answered)),
      answered,
      messageId,
    }),
    ofReplay: async (): Promise<Course> => ({ ...(await replay(visit, thread)), messageId }),
    respond: (course: Course, encoder: Encoder) =>
      respond(
        visit,
        thread,
        { ...course, clientTools },
        encoder,
        drives ? () => visit.background(cancel()) : undefined,
      ),
    thread,
  };
}

/** The course that shows the last turn from its start, and all that follows. */
export async function replay({ threads }: Visit, thread: Thread): Promise<Course> {
  const after = await replayPoint(threads, thread);
  return { after: after ?? (thread.status === "idle" ? undefined : 0), allTurns: true };
}

export function respond(visit: Visit, thread: Thread, course: Course, encoder: Encoder, onDisconnect?: () => void) {
  async function* frames(signal: AbortSignal): AsyncGenerator<string> {
    if (encoder.first) yield frame(encoder.first);
    for await (const steps of follow(visit, thread, course, signal)) {
      let text = "";
      for (const step of steps) for (const event of encoder.encode(step)) text += frame(event);
      if (text) yield text;
    }
    if (encoder.last) yield encoder.last;
  }
  return visit.stream(frames, { headers: encoder.headers, onDisconnect });
}
