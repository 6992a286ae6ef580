// Reading an AG-UI run's input.
import type { Answer, FileInput, JsonSchema } from "@harness/core";
import * as z from "zod";
import { agUiEncoder } from "./ag-ui-events.ts";
import { act, type ChatRequest } from "./chat.ts";
import { checked } from "./http.ts";
import { isOurs } from "./ids.ts";
import { toolsSchema, type Visit } from "./visit.ts";

const inputSchema = z.object({
  threadId: z.string(),
  runId: z.string(),
  messages: z.array(z.looseObject({ id: z.string(), role: z.string() })).default([]),
  tools: toolsSchema,
  resume: z
    .array(
      z.object({ interruptId: z.string(), status: z.enum(["resolved", "cancelled"]), payload: z.any().optional() }),
    )
    .nullish(),
});

const textSchema = z.object({ type: z.literal("text"), text: z.string() });
const mediaSchema = z
  .object({
    type: z.enum(["image", "audio", "video", "document"]),
    source: z.object({ type: z.enum(["data", "url"]), value: z.string(), mimeType: z.string() }),
  })
  .transform(({ source }): FileInput => ({ type: "file", mediaType: source.mimeType, [source.type]: source.value }));
const userSchema = z.object({ content: z.union([z.string(), z.array(z.union([textSchema, mediaSchema]))]) });
const toolSchema = z.object({ content: z.union([z.string(), z.array(textSchema)]), error: z.string().nullish() });

/** A tool message holds text, so a result with a schema arrives as JSON. */
function toResult(message: unknown, schema: JsonSchema | undefined): Answer {
  const { content, error } = checked(toolSchema, message, "The tool message");
  if (error) return { error };
  const text = typeof content === "string" ? content : content.map((part) => part.text).join("");
  try {
    return { result: schema && schema.type !== "string" ? JSON.parse(text) : text };
  } catch {
    return { result: text };
  }
}

function read({ threadId, messages, tools, resume }: z.infer<typeof inputSchema>): ChatRequest {
  const entries = new Map(resume?.map((entry) => [entry.interruptId, entry]));
  const results = new Map(
    messages.filter(({ id, role }) => role === "tool" && !isOurs(id)).map((one) => [one.toolCallId, one]),
  );
  const last = messages.findLast(({ role }) => role === "user" || role === "assistant");
  const isNew = last?.role === "user" && !isOurs(last.id);
  return {
    threadId,
    tools,
    message: isNew ? { ...checked(userSchema, last, "The user's message"), idempotencyKey: last.id } : undefined,
    answerTo({ id, callId, kind, schema }) {
      const entry = entries.get(id);
      if (kind === "approval")
        return entry && (entry.status === "resolved" ? (entry.payload ?? {}) : { approved: false });
      if (entry) return entry.status === "resolved" ? { result: entry.payload ?? null } : { error: "It was declined." };
      return results.has(callId) ? toResult(results.get(callId), schema) : undefined;
    },
  };
}

/** Serves one AG-UI run. One that brings nothing new is a reconnection. */
export async function runAgUi(visit: Visit, body: unknown): Promise<Response> {
  const input = checked(inputSchema, body);
  const done = await act(visit, read(input));
  const encoder = agUiEncoder(input);
  if (done.didAnswer) return done.respond({ ...(await done.ofAnswers()), allTurns: true }, encoder);
  return done.respond(done.didSend ? done.ofMessage() : await done.ofReplay(), encoder);
}
