import * as z from "zod";
import { messageOf } from "./errors.ts";
import type { UserContent } from "./input.ts";
import { type FileInput, toFilePart } from "./media.ts";
import { now, type TextPart, type ToolCallPart, type ToolMessage } from "./messages.ts";
import { checkOptions } from "./options.ts";
import { pairCalls } from "./pairing.ts";
import { newState, type State, seal } from "./state.ts";

type ChatImage = { type: "image_url"; image_url: { url: string } };

/** A message from elsewhere. `image_url`, `tool_calls` and `tool_call_id` are Chat Completions' names for the same things. */
export type ImportedMessage =
  | { role: "system" | "developer" | "user"; content: UserContent | readonly (TextPart | ChatImage)[] }
  | {
      role: "assistant";
      content?: string | null | readonly (string | TextPart | ToolCallPart)[];
      tool_calls?: readonly { id: string; type?: string; function: { name: string; arguments: string } }[];
    }
  | { role: "tool"; content: UserContent; callId?: string; tool_call_id?: string; status?: ToolMessage["status"] };

/** Runs a conversion that may throw, and reports that as an issue at the value's place. */
const converting =
  <In, Out>(convert: (value: In) => Out) =>
  (value: In, context: z.RefinementCtx): Out => {
    try {
      return convert(value);
    } catch (error) {
      context.addIssue({ code: "custom", message: messageOf(error) });
      return z.NEVER;
    }
  };

const text = z.object({ type: z.literal("text"), text: z.string() });
const file = z
  .looseObject({ type: z.literal("file") })
  .transform(converting((part) => toFilePart(part as unknown as FileInput)));
const call = z.object({ type: z.literal("tool_call"), id: z.string(), name: z.string(), input: z.unknown() });
const chatCall = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });
// A link does not say which kind of image it leads to, and no provider needs to be told.
const chatImage = z
  .object({ type: z.literal("image_url"), image_url: z.object({ url: z.string() }) })
  .transform(
    converting(({ image_url: { url } }) =>
      toFilePart({ type: "file", mediaType: /^data:([^;,]*)/.exec(url)?.[1] ?? "image/jpeg", url }),
    ),
  );

/** Models do write broken arguments, and that must not cost the whole history. */
function readArguments(json: string): Pick<ToolCallPart, "input" | "malformed"> {
  try {
    return { input: JSON.parse(json.trim() || "{}") };
  } catch (error) {
    return { input: {}, malformed: messageOf(error) };
  }
}

const asParts = (content: unknown) =>
  [content ?? []].flat().map((item) => (typeof item === "string" ? { type: "text", text: item } : item));
const said = z.preprocess(
  asParts,
  z.array(z.discriminatedUnion("type", [text, file, chatImage])).min(1, "it is empty"),
);

const imported = z.array(
  z.discriminatedUnion("role", [
    z.object({ role: z.enum(["system", "developer"]) }),
    z.object({ role: z.literal("user"), content: said }),
    z.object({
      role: z.literal("assistant"),
      content: z.preprocess(asParts, z.array(z.discriminatedUnion("type", [text, call]))).default([]),
      tool_calls: z.array(chatCall).nullish(),
    }),
    z
      .object({
        role: z.literal("tool"),
        content: said,
        callId: z.string().optional(),
        tool_call_id: z.string().optional(),
        status: z.enum(["ok", "error", "denied", "unknown"]).default("ok"),
      })
      .refine((result) => (result.callId ?? result.tool_call_id) !== undefined, "a tool message needs a callId"),
  ]),
);

/**
 * Starts a thread from a history that was kept elsewhere. System messages are left out, since the agent's own prompt
 * applies. An imported call never runs: without a result, it is of unknown effect.
 */
export function stateFromMessages(messages: readonly ImportedMessage[]): State {
  const parsed = checkOptions(imported, messages, "The history", "invalid_state");
  const at = now();
  const history = parsed.flatMap((message, index) => {
    const sealed = (fields: object) => seal({ role: message.role, at, ...fields }, "The history", [index]);
    if (message.role === "user") return sealed({ parts: message.content });
    if (message.role === "tool") {
      return sealed({ parts: message.content, callId: message.callId ?? message.tool_call_id, status: message.status });
    }
    if (message.role !== "assistant") return [];
    const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: json } }) => ({
      type: "tool_call",
      id,
      name,
      ...readArguments(json),
    }));
    return sealed({ parts: [...message.content, ...calls], model: "imported" });
  });
  return newState(pairCalls(history));
}
