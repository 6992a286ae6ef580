import * as z from "zod";
import type { Answer } from "./call.ts";
import { HarnessError, messageOf } from "./errors.ts";
import { newId } from "./ids.ts";
import { copyJson, deepFreeze, immutable, isObject, type Json, type JsonObject } from "./json.ts";
import type { Message, Part } from "./messages.ts";
import { describeIssues } from "./schema.ts";
import type { StoredSlot } from "./slots.ts";

/** A thread, as plain JSON. It holds no credential, policy or live object. */
export interface State {
  /** The version of this format. */
  readonly version: 1;
  readonly threadId: string;
  readonly messages: readonly Message[];
  /** What capabilities keep, by codec id. */
  readonly slots: Readonly<Record<string, StoredSlot>>;
  /** The calls of the last response that have no result yet. Only a call that is listed here can run. */
  readonly calls: readonly CallRecord[];
  /** Input and context that were accepted, and wait for the next request. */
  readonly inbox: readonly Message[];
  /** What `run.finish` was given, until there is new input. */
  readonly finished?: { readonly output: Json };
  /** Digests of what the last request began with, to notice a change. */
  readonly prompt?: { readonly system: string; readonly tools: string };
}

/** How far a call has come. */
export interface CallRecord {
  readonly id: string;
  /** The tool's id. */
  readonly tool: string;
  /** It may have had effects. */
  started?: true;
  /** It may have dispatched calls that have no record here. */
  untraced?: true;
  /** The arguments that a person put in place of those that were sent. */
  edited?: Json;
  asks?: AskRecord[];
  /** The calls that it has dispatched, kept where it may run again. */
  nested?: CallRecord[];
  /** For a nested call: what it was sent, and how it ended. */
  readonly input?: Json;
  outcome?: JsonObject;
}

/** A question about a call, and its answer if there is one. */
export interface AskRecord {
  readonly id: string;
  readonly key: string;
  readonly kind: "approval" | "result";
  /** The tool's name. */
  readonly name: string;
  /** The arguments that the answer covers. */
  input: Json;
  readonly args: Json;
  readonly detail?: Json;
  readonly schema?: JsonObject;
  /** The tool itself asked, so it decides what a "no" means. */
  readonly byTool?: true;
  /** Whose question it is, if the tool only forwards it. `name`, `input` and `args` are then that call's. */
  readonly from?: { readonly toolId: string; readonly path: readonly string[] };
  answer?: Answer;
}

const json = z.unknown().transform((value, context): Json => {
  try {
    return deepFreeze(copyJson(value));
  } catch (error) {
    context.addIssue({ code: "custom", message: value === undefined ? "it is missing" : messageOf(error) });
    return null;
  }
});
const jsonObject = json.pipe(z.custom<JsonObject>(isObject, "expected an object"));
const text = z.string();
const flag = z.literal(true).optional();
const origin = z.strictObject({ provider: text, data: json }).optional();
const citation = z.strictObject({ url: text, title: text, quote: text, start: z.number(), end: z.number() }).partial();

const partSchema: z.ZodType<Part> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), text, citations: z.array(citation).optional(), commentary: flag, origin }),
  z
    .strictObject({
      type: z.literal("file"),
      mediaType: text,
      data: text.optional(),
      url: text.optional(),
      name: text.optional(),
      origin,
    })
    .refine((file) => (file.data === undefined) !== (file.url === undefined), "a file has either data or a url"),
  z.strictObject({ type: z.literal("context"), key: text, text, origin }),
  z.strictObject({ type: z.literal("reasoning"), text, origin }),
  z.strictObject({
    type: z.literal("tool_call"),
    id: text,
    name: text,
    input: json,
    malformed: text.optional(),
    origin,
  }),
  z.strictObject({ type: z.literal("native"), origin }),
]);

const common = { at: text, parts: z.array(partSchema), meta: z.record(text, json).optional() };
const messageSchema: z.ZodType<Message> = z.discriminatedUnion("role", [
  z.strictObject({ role: z.literal("user"), ...common, id: text.optional() }),
  z.strictObject({
    role: z.literal("assistant"),
    ...common,
    model: text,
    interrupted: flag,
    ending: z.enum(["length", "refusal", "paused"]).optional(),
  }),
  z.strictObject({
    role: z.literal("tool"),
    ...common,
    callId: text,
    status: z.enum(["ok", "error", "denied", "unknown"]),
  }),
]);

const by = text.optional();

/** The shapes of an answer, by the kind of its question. */
export const answerSchemas = {
  approval: z.strictObject({ approved: z.boolean(), reason: text.optional(), input: json.optional(), by }),
  result: z.union([z.strictObject({ error: text, by }), z.strictObject({ result: json, by })], {
    error: "expected { result } or { error }",
  }),
};

const asked = {
  id: text,
  key: text,
  name: text,
  input: json,
  args: json,
  detail: json.optional(),
  schema: jsonObject.optional(),
  byTool: flag,
  from: z.strictObject({ toolId: text, path: z.array(text) }).optional(),
};
const askSchema = z.discriminatedUnion("kind", [
  z.strictObject({ ...asked, kind: z.literal("approval"), answer: answerSchemas.approval.optional() }),
  z.strictObject({ ...asked, kind: z.literal("result"), answer: answerSchemas.result.optional() }),
]);

/** How deep calls nest, the outermost included. */
export const MAX_NESTING = 16;

const callSchema = (levels: number): z.ZodType<CallRecord> =>
  z.strictObject({
    id: text,
    tool: text,
    started: flag,
    untraced: flag,
    edited: json.optional(),
    asks: z.array(askSchema).optional(),
    nested: z.lazy(() => z.array(levels > 1 ? callSchema(levels - 1) : z.never("calls nest too deep"))).optional(),
    input: json.optional(),
    outcome: jsonObject.optional(),
  });

const stateSchema = z.strictObject({
  version: z.literal(1),
  threadId: text.min(1),
  messages: z.custom<unknown[]>(Array.isArray, "expected an array"),
  slots: z.record(text, z.strictObject({ version: z.int().nonnegative(), data: json }).readonly()),
  calls: z.array(callSchema(MAX_NESTING)).default([]),
  inbox: z.array(z.unknown()).default([]),
  finished: z.strictObject({ output: json }).readonly().optional(),
  prompt: z.strictObject({ system: text, tools: text }).readonly().optional(),
});

function parse<T>(schema: z.ZodType<T>, value: unknown, what: string, path: PropertyKey[] = []): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.map((issue) => ({ message: issue.message, path: [...path, ...issue.path] }));
  throw new HarnessError("invalid_state", `${what} is invalid. ${describeIssues(issues)}`);
}

let checks = 0;
let compiled = messageSchema;

/** Compiling takes ten milliseconds, which a short process would never win back. */
const schemaOfMessages = () => (++checks === 100 ? (compiled = z.compile(messageSchema)) : compiled);

// A message in here is checked and frozen, so continuing a thread costs what is new and not what has been.
const sealed = new WeakSet<object>();
const isSealed = (value: unknown): value is Message => sealed.has(Object(value));

/** A checked, frozen copy of a message, or the message itself if it is one already. */
export function seal<T extends Message>(message: T, what?: string): T;
export function seal(message: unknown, what: string, path: PropertyKey[]): Message;
export function seal(message: unknown, what = "A message", path?: PropertyKey[]): Message {
  if (isSealed(message)) return message;
  const copy = deepFreeze(parse(schemaOfMessages(), message, what, path));
  sealed.add(copy);
  immutable.add(copy);
  return copy;
}

/** Checks a stored state and returns an independent copy. It throws a `HarnessError` that says what is wrong and where. */
export function parseState(value: unknown): State {
  if (typeof value === "string") {
    throw new HarnessError("invalid_state", "The state is a string. Pass it through JSON.parse first.");
  }
  if (isObject(value) && typeof value.version === "number" && value.version > 1) {
    const message = `The state has format version ${value.version}, and this @harness/core reads version 1. Upgrade it.`;
    throw new HarnessError("state_version_unsupported", message);
  }
  const state = parse(stateSchema, value, "The state");
  const sealAll = (name: "messages" | "inbox") =>
    Array.from(state[name], (item, i) => seal(item, "The state", [name, i]));
  const inbox = sealAll("inbox");
  const stray = inbox.findIndex(({ role }) => role !== "user");
  if (stray >= 0)
    throw new HarnessError("invalid_state", `The state is invalid. inbox[${stray}].role: expected "user"`);
  return { ...state, messages: sealAll("messages"), inbox };
}

/** The state of a new thread. */
export const newState = (messages: readonly Message[] = []): State => ({
  version: 1,
  threadId: newId("thread"),
  messages,
  slots: {},
  calls: [],
  inbox: [],
});
