// Reading the requests of the AI SDK's chat client.
import { type Answer, type FileInput, HarnessError } from "@harness/core";
import * as z from "zod";
import { aiSdkEncoder } from "./ai-sdk-chunks.ts";
import { act, replay, respond } from "./chat.ts";
import { checked, HEADERS } from "./http.ts";
import { isOurs } from "./ids.ts";
import { toolsSchema, type Visit } from "./visit.ts";

const messageSchema = z.object({
  id: z.string(),
  role: z.string(),
  parts: z.array(z.looseObject({ type: z.string() })),
});
const bodySchema = z.object({
  id: z.string(),
  messages: z.array(messageSchema),
  trigger: z.string().optional(),
  messageId: z.string().nullish(),
  tools: toolsSchema,
});

const contentSchema = z.array(
  z.union([
    z.object({ type: z.literal("text"), text: z.string() }),
    z
      .object({ type: z.literal("file"), mediaType: z.string(), url: z.string(), filename: z.string().optional() })
      .transform(({ filename, ...file }): FileInput => ({ ...file, name: filename })),
  ]),
);

/** The approvals in some messages by their ids, and the outputs by the ids of their calls. `answer` checks them. */
function answersIn(messages: readonly z.infer<typeof messageSchema>[]) {
  const [approvals, outputs] = [new Map<unknown, Answer>(), new Map<unknown, Answer>()];
  for (const part of messages.flatMap(({ role, parts }) => (role === "assistant" ? parts : []))) {
    const { state, toolCallId, approval, output = null, errorText = "" } = Object(part);
    const { id, approved, reason } = Object(approval);
    if (state === "approval-responded") approvals.set(id, { approved, reason });
    else if (state === "output-available") outputs.set(toolCallId, { result: output });
    else if (state === "output-error") outputs.set(toolCallId, { error: errorText });
  }
  return { approvals, outputs };
}

const unchangeable = () =>
  new HarnessError("invalid_request", "The server keeps the history, so it cannot be edited or regenerated.");

/** Serves `sendMessage`, the answers that continue a message, and `regenerate` as a retry of what failed. */
export async function postChat(visit: Visit, body: unknown): Promise<Response> {
  const { id: threadId, messages, trigger, messageId, tools } = checked(bodySchema, body);
  const { approvals, outputs } = answersIn(messages);
  // The client names the message that it continues or edits.
  const target = messages.find(({ id }) => id === messageId) ?? messages.at(-1);
  const isUser = target?.role === "user";
  const isRetry = trigger === "regenerate-message";
  if (isUser && isOurs(target.id) && !isRetry) throw unchangeable();
  const said = isUser && !isOurs(target.id) ? target : undefined;
  const content = said?.parts.filter(({ type }) => !type.startsWith("data-"));
  const done = await act(visit, {
    threadId,
    tools,
    message: said && { content: checked(contentSchema, content, "The user's message"), idempotencyKey: said.id },
    answerTo: ({ id, callId, kind }) => (kind === "approval" ? approvals.get(id) : outputs.get(callId)),
  });
  if (isRetry && !done.didSend) {
    if (done.thread.status === "completed") throw unchangeable();
    await visit.resume(done.thread);
    if (!said) return done.respond(await done.ofReplay(), aiSdkEncoder("replay"));
  }
  if (said) return done.respond(done.ofMessage(), aiSdkEncoder("new"));
  return done.respond(await done.ofAnswers(), aiSdkEncoder("continue", outputs));
}

/** Serves `resumeStream`. A run that has ended is replayed too, because the client may have missed its end. */
export async function resumeChat(visit: Visit, id: string): Promise<Response> {
  const thread = await visit.find(id);
  const course = thread && (await replay(visit, thread));
  if (!thread || course?.after === undefined) return new Response(null, { status: 204, headers: HEADERS });
  return respond(visit, thread, course, aiSdkEncoder("replay"));
}
