// The one place that decides what a client sees. It copies what is allowed, so a new field or event stays hidden.
import type { Deferred, Json, JsonObject, Part, SettledOutcome, ToolMessage, UsageTotals } from "@harness/core";
import type { Pending, StoredRunEvent, Thread, ThreadEvent, ThreadFailure, TranscriptEntry } from "@harness/threads";
import { clientThreadId } from "./ids.ts";
import type { Exposure } from "./options.ts";

type Only<Type extends string> = Extract<ThreadEvent, { type: Type }>;
type Whole<Event> = Event extends unknown ? Omit<Event, "threadId" | "runId" | "sequence" | "at"> : never;
type Some<T, Always extends keyof T> = Pick<T, Always> & Partial<T>;

/** A question as a client sees it. An actor that can answer it sees all of it. */
export type ClientQuestion = Some<Pending, "id" | "callId" | "path" | "kind" | "tool"> & {
  readonly canAnswer?: boolean;
};

/** A thread as its owner's client sees it. */
export type ClientThread = Pick<
  Thread,
  "id" | "status" | "output" | "failure" | "queued" | "parent" | "sequence" | "createdAt" | "updatedAt"
> &
  Partial<Pick<Thread, "metadata" | "usage" | "budget">> & { readonly pending: readonly ClientQuestion[] };

/** A message of a transcript as a client sees it. */
export interface ClientEntry {
  readonly position: number;
  /** Of a message that a client or the host sent. */
  readonly messageId?: string;
  readonly message: {
    readonly role: "user" | "assistant" | "tool";
    readonly at: string;
    readonly parts: readonly (Exclude<Part, { type: "tool_call" }> | ClientCall)[];
    readonly callId?: string;
    readonly status?: ToolMessage["status"];
    readonly interrupted?: true;
    readonly model?: string;
    readonly meta?: JsonObject;
  };
}

type ClientCall = Some<Extract<Part, { type: "tool_call" }>, "type" | "id" | "name">;
type AboutCall = { readonly callId: string; readonly tool: string; readonly parentId?: string };

type EventBody =
  | Whole<Only<"run_started" | "text_delta" | "reasoning_delta" | "arguments_delta" | "tool_progress" | "usage">>
  | Whole<Only<"steering_delivered" | "prompt_rewritten" | "capability" | "status" | "message_accepted" | "answered">>
  | {
      readonly type: "model_request_started" | "model_request_completed" | "model_request_failed";
      readonly step: number;
      readonly purpose: string;
      readonly provider?: string;
      readonly model?: string;
      readonly contextWindow?: number;
      readonly ending?: string;
      readonly failure?: ThreadFailure;
    }
  | (AboutCall & { readonly type: "tool_call"; readonly input?: Json })
  | (AboutCall & {
      readonly type: "tool_result";
      readonly status: SettledOutcome["status"];
      readonly value?: unknown;
      readonly message?: string;
    })
  | { readonly type: "child"; readonly path: readonly string[]; readonly event: ClientEvent }
  | {
      readonly type: "result";
      readonly result: Pick<Only<"result">["result"], "status" | "output" | "failure"> & {
        readonly deferred: readonly ClientQuestion[];
        readonly usage?: UsageTotals;
      };
    };

/** A thread's event as a client sees it. */
export type ClientEvent = EventBody & {
  readonly sequence: number;
  readonly runId?: string;
  /** In milliseconds since 1970. A child's event has the time of the event that wraps it. */
  readonly at?: number;
};

const pick = <T, Key extends keyof T>(from: T, ...keys: Key[]): Pick<T, Key> => {
  const picked = {} as Pick<T, Key>;
  for (const key of keys) if (from[key] !== undefined) picked[key] = from[key];
  return picked;
};

/** What one actor sees. */
export type View = ReturnType<typeof viewFor>;

export function viewFor(exposure: boolean | Exposure) {
  const shows = (flag: keyof Exposure) => exposure === true || (exposure !== false && exposure[flag] === true);
  const showsOutcome = (status: string) => shows(status === "ok" || status === "denied" ? "toolResults" : "errors");

  function failure(cause: ThreadFailure | undefined): ThreadFailure | undefined {
    if (!cause) return undefined;
    const vague = cause.code === "invalid_answer" ? "An answer does not fit its question." : "The agent failed.";
    return { code: cause.code, message: shows("errors") ? cause.message : vague };
  }

  function question(asked: Deferred & Partial<Pending>, canAnswer?: boolean): ClientQuestion {
    // A nested call may be a child's.
    const whole = canAnswer || (shows("toolArguments") && (asked.path.length === 1 || shows("children")));
    return {
      ...pick(asked, "id", "callId", "path", "kind", "tool", "askedAt", "expiresAt"),
      ...(whole && pick(asked, "toolId", "input", "args", "detail", "schema")),
      canAnswer,
    };
  }

  /** What may be seen of a thread by someone who need not own it. */
  const label = (of: Thread) => ({ id: clientThreadId(of), ...(shows("metadata") && pick(of, "metadata")) });

  function thread(of: Thread, answerable: ReadonlySet<string>): ClientThread {
    const { parent, owner } = of;
    return {
      ...label(of),
      ...pick(of, "status", "output", "queued", "sequence", "createdAt", "updatedAt"),
      ...(shows("usage") && pick(of, "usage", "budget")),
      parent: parent && { threadId: clientThreadId({ id: parent.threadId, owner }), subagent: parent.subagent },
      failure: failure(of.failure),
      pending: of.pending.map((asked) => question(asked, answerable.has(asked.id))),
    };
  }

  function part(of: Part): ClientEntry["message"]["parts"][number] | [] {
    switch (of.type) {
      case "text":
        return pick(of, "type", "text", "commentary", "citations");
      case "file":
        return pick(of, "type", "mediaType", "data", "url", "name");
      case "reasoning":
        return shows("reasoning") ? pick(of, "type", "text") : [];
      case "context":
        return shows("context") ? pick(of, "type", "key", "text") : [];
      case "tool_call":
        return { ...pick(of, "type", "id", "name"), ...(shows("toolArguments") && pick(of, "input")) };
      default:
        return [];
    }
  }

  function entry({ position, messageId, message }: TranscriptEntry): ClientEntry {
    // Steering that nobody sent is a capability's.
    const isContext = message.role === "user" && message.id !== undefined && messageId === undefined;
    const hidden = message.role === "tool" ? !showsOutcome(message.status) : isContext && !shows("context");
    return {
      position,
      messageId: messageId ?? (message.role === "user" ? message.id : undefined),
      message: {
        ...pick(message, "role", "at"),
        ...(message.role === "tool" && pick(message, "callId", "status")),
        ...(message.role === "assistant" && pick(message, "interrupted")),
        ...(message.role === "assistant" && shows("usage") && pick(message, "model")),
        ...(shows("metadata") && pick(message, "meta")),
        parts: hidden ? [] : message.parts.flatMap(part),
      },
    };
  }

  function body(of: ThreadEvent | StoredRunEvent): EventBody | false {
    switch (of.type) {
      case "text_delta":
        return pick(of, "type", "text", "commentary");
      case "reasoning_delta":
        return shows("reasoning") && pick(of, "type", "text");
      case "arguments_delta":
        return shows("toolArguments") && pick(of, "type", "callId", "tool", "text");
      case "tool_call":
        return { ...pick(of, "type", "callId", "tool", "parentId"), ...(shows("toolArguments") && pick(of, "input")) };
      case "tool_progress":
        return shows("toolResults") && pick(of, "type", "callId", "tool", "parentId", "data");
      case "tool_result":
        return {
          ...pick(of, "type", "callId", "tool", "parentId", "status"),
          ...(showsOutcome(of.status) && (of.status === "ok" ? pick(of, "value") : pick(of, "message"))),
        };
      case "model_request_started":
      case "model_request_completed":
      case "model_request_failed":
        return {
          ...pick(of, "type", "step", "purpose"),
          ...(shows("usage") && pick(of, "provider", "model")),
          ...(shows("usage") && "contextWindow" in of && pick(of, "contextWindow")),
          ...("ending" in of && pick(of, "ending")),
          ...("failure" in of && { failure: failure(of.failure) }),
        };
      case "usage":
        return shows("usage") && pick(of, "type", "record", "total");
      case "prompt_rewritten":
        return shows("usage") && pick(of, "type", "reason");
      case "capability":
        return shows("capabilityEvents") && pick(of, "type", "id", "name", "data");
      case "child": {
        const inner = shows("children") ? event(of.event) : outline(of.event);
        return inner !== undefined && { type: of.type, path: of.path, event: inner };
      }
      case "result":
        return {
          type: of.type,
          result: {
            ...pick(of.result, "status", "output"),
            ...(shows("usage") && pick(of.result, "usage")),
            failure: failure(of.result.failure),
            deferred: of.result.deferred.map((asked) => question(asked)),
          },
        };
      case "status":
        return { ...pick(of, "type", "status"), failure: failure(of.failure) };
      case "answered":
        return { ...pick(of, "type", "questionId", "approved"), ...(shows("metadata") && pick(of, "by")) };
      case "run_started":
        return pick(of, "type", "messageId");
      case "message_accepted":
        return pick(of, "type", "messageId");
      case "steering_delivered":
        return pick(of, "type", "id");
      default:
        return false;
    }
  }

  /** That a child began and ended, and nothing of what it did. */
  function outline(of: StoredRunEvent): ClientEvent | undefined {
    if (of.type === "run_started") return event(of);
    if (of.type !== "result") return undefined;
    return { ...pick(of, "type", "sequence", "runId"), result: { status: of.result.status, deferred: [] } };
  }

  function event(of: ThreadEvent | StoredRunEvent): ClientEvent | undefined {
    const seen = body(of);
    if (!seen) return undefined;
    return Object.assign(seen, pick(of, "sequence"), "runId" in of && pick(of, "runId"), "at" in of && pick(of, "at"));
  }

  /** Whether a thread of the actor's own can be opened. */
  const opens = (of: Thread) => !of.parent || shows("children");

  return { opens, label, thread, question, entry, event };
}
