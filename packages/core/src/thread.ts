import { Additions } from "./additions.ts";
import { deepFreeze } from "./json.ts";
import {
  type AssistantMessage,
  callsOf,
  isContext,
  type Message,
  now,
  type ToolCallPart,
  type ToolMessage,
} from "./messages.ts";
import { pairCalls, plainResult, UNKNOWN_EFFECT } from "./pairing.ts";
import { type Asked, unanswered } from "./questions.ts";
import type { StoredSlot } from "./slots.ts";
import { type CallRecord, type State, seal } from "./state.ts";

/** A call of the last response, and its result once that has landed. */
export interface OpenCall {
  readonly part: ToolCallPart;
  readonly record: CallRecord;
  result?: ToolMessage;
}

const contextMessage = (key: string, text: string) =>
  seal({ role: "user", at: now(), parts: [{ type: "context", key, text }] });

/** The state of a thread while a run works on it. Its history is well paired at every moment. */
export class Thread {
  readonly id: string;
  readonly slots: Map<string, StoredSlot>;
  prompt: State["prompt"];
  finished: State["finished"];
  /** The response that is streaming, as far as it has been shown. */
  shown: { model: string; commentary: string; text: string } | undefined;
  /** What this run has added, but for the results of the open step. */
  readonly added = new Additions();
  /** Everything up to the open step. */
  #settled: Message[] = [];
  /** The last response, while any of its calls lacks a result. */
  #open: { message: AssistantMessage; calls: OpenCall[]; left: number } | undefined;
  #inbox: Message[];
  #contexts = new Map<string, string>();
  #frozen: readonly Message[] | undefined;
  readonly #restored: ReadonlySet<Message>;

  constructor(state: State) {
    this.id = state.threadId;
    this.slots = new Map(Object.entries(state.slots));
    this.prompt = state.prompt;
    this.finished = state.finished;
    this.#inbox = [...state.inbox];
    const at = state.calls.length > 0 ? state.messages.findLastIndex((message) => message.role !== "tool") : -1;
    const last = state.messages[at];
    if (last?.role !== "assistant") {
      this.#restored = new Set();
      this.#settle(state.messages);
      return;
    }
    this.#settle(state.messages.slice(0, at));
    this.#restored = new Set(state.messages.slice(at));
    const records = new Map(state.calls.map(copyRecord).map((record) => [record.id, record]));
    const results = pairCalls(state.messages.slice(at)).filter((message) => message.role === "tool");
    const calls = this.#openStep(last, (part) => records.get(part.id));
    results.forEach((result, i) => {
      const call = calls[i];
      if (call && (this.#restored.has(result) || !records.delete(call.part.id))) this.commit(call, result);
    });
  }

  get history(): readonly Message[] {
    const open = this.#open;
    this.#frozen ??= Object.freeze(open ? [...this.#settled, open.message, ...this.#landed()] : this.#settled.slice());
    return this.#frozen;
  }

  /** The history up to the open step. It is live, and cheap to read. */
  get settled(): readonly Message[] {
    return this.#settled;
  }

  /** The calls of the open step, or none. */
  get calls(): readonly OpenCall[] {
    return this.#open?.calls ?? [];
  }

  get inbox(): readonly Message[] {
    return this.#inbox;
  }

  /** Whether something that a user said waits to be delivered. */
  get hasInput(): boolean {
    return !this.#inbox.every(isContext);
  }

  get newMessages(): Message[] {
    return [...this.added.all, ...this.#landed().filter((result) => !this.#restored.has(result))];
  }

  get contextKeys(): string[] {
    return [...this.#contexts.keys()];
  }

  questions(): Asked[] {
    return this.calls.flatMap((call) => (call.result ? [] : unanswered(call.record)));
  }

  /** Replaces everything before the open step. Returns whether that changed anything that was there. */
  replace(messages: readonly Message[]): boolean {
    const before = this.#settled;
    const openIds = new Set(this.calls.map((call) => call.part.id));
    const checked = messages.map((message, i) => seal(message, "The new history", [i]));
    this.#settle(checked.filter((message) => !callsOf(message).some((call) => openIds.has(call.id))));
    this.added.replaced(before, this.#settled);
    return before.some((message, i) => message !== this.#settled[i]);
  }

  /** Adds a response, which opens a step if it has calls. `toolId` names the tool of each. */
  respond(message: AssistantMessage, toolId: (part: ToolCallPart) => string): void {
    this.shown = undefined;
    if (callsOf(message).length === 0) return this.#append(message);
    this.added.push(message);
    this.#openStep(message, (part) => ({ id: part.id, tool: toolId(part) }));
  }

  /** Stores a result in its call's place. The last one closes the step. */
  commit(call: OpenCall, result: ToolMessage): void {
    const open = this.#open;
    if (!open || call.result) return;
    call.result = result;
    this.#frozen = undefined;
    if (--open.left > 0) return;
    this.#settled.push(open.message);
    for (const landed of this.#landed()) {
      this.#settled.push(landed);
      if (!this.#restored.has(landed)) this.added.push(landed);
    }
    this.#open = undefined;
  }

  /** Ends calls without running them. One that had started is of unknown effect. */
  close(why: string, calls = this.calls): void {
    for (const call of calls) {
      const { id, started } = call.record;
      const result = started
        ? plainResult(id, "unknown", UNKNOWN_EFFECT)
        : plainResult(id, "denied", `Not run: ${why}.`);
      this.commit(call, result);
    }
  }

  /** Stores the text of a response that was cut. */
  keepShown(): void {
    const message = this.#interrupted();
    this.shown = undefined;
    if (message) this.#append(message);
  }

  /** New input reopens a thread that code had finished. */
  enqueue(message: Message): void {
    this.finished = undefined;
    this.#inbox.push(message);
  }

  /** Queues a remark of core's own. Unlike context, it may repeat. */
  note(key: string, text: string): void {
    this.#inbox.push(contextMessage(key, text));
  }

  addContext(key: string, text: string): void {
    this.#inbox = this.#inbox.filter(({ parts: [part] }) => part?.type !== "context" || part.key !== key);
    if (text !== (this.#contexts.get(key) ?? "")) this.#inbox.push(contextMessage(key, text));
  }

  /** Moves the inbox into the history, unless calls are open. Returns what was moved. */
  deliver(): Message[] {
    const messages = this.#open ? [] : this.#inbox.splice(0);
    for (const message of messages) this.#append(message);
    return messages;
  }

  /** With `mayProceed`, calls that could start after this moment count as started. */
  snapshot(mayProceed = false): State {
    const interrupted = this.#interrupted();
    const calls = this.calls.filter((call) => !call.result).map((call) => copyRecord(call.record));
    if (mayProceed) calls.forEach(presumeStarted);
    return {
      version: 1,
      threadId: this.id,
      messages: interrupted ? [...this.history, interrupted] : [...this.history],
      slots: Object.fromEntries(this.slots),
      calls,
      inbox: [...this.#inbox],
      ...(this.finished && { finished: this.finished }),
      ...(this.prompt && { prompt: this.prompt }),
    };
  }

  #interrupted(): AssistantMessage | undefined {
    if (!this.shown) return undefined;
    const { model, commentary, text } = this.shown;
    const parts = [{ type: "text", text: commentary, commentary: true } as const, { type: "text", text } as const];
    return seal({ role: "assistant", at: now(), model, interrupted: true, parts: parts.filter((part) => part.text) });
  }

  #openStep(message: AssistantMessage, recordOf: (part: ToolCallPart) => CallRecord | undefined): OpenCall[] {
    const calls = callsOf(message).map((part) => ({
      part,
      record: recordOf(part) ?? { id: part.id, tool: part.name },
    }));
    if (calls.length > 0) this.#open = { message, calls, left: calls.length };
    else this.#settled.push(message);
    this.#frozen = undefined;
    return calls;
  }

  #landed(): ToolMessage[] {
    return this.calls.flatMap((call) => call.result ?? []);
  }

  #append(message: Message): void {
    this.#settled.push(message);
    this.added.push(message);
    this.#noteContext(message);
    this.#frozen = undefined;
  }

  #settle(messages: readonly Message[]): void {
    this.#settled = pairCalls(messages);
    this.#frozen = undefined;
    this.#contexts.clear();
    for (const message of this.#settled) this.#noteContext(message);
  }

  #noteContext(message: Message): void {
    for (const part of message.parts) if (part.type === "context") this.#contexts.set(part.key, part.text);
  }
}

/** A copy of what may still change. A finished record is frozen and shared, so a checkpoint costs what is new. */
function copyRecord(record: CallRecord): CallRecord {
  if (record.outcome) return deepFreeze(record);
  const { asks, nested } = record;
  return { ...record, ...(asks && { asks: structuredClone(asks) }), ...(nested && { nested: nested.map(copyRecord) }) };
}

function presumeStarted(record: CallRecord): void {
  if (record.outcome) return;
  if (unanswered(record).length === 0) Object.assign(record, { started: true, untraced: true });
  record.nested?.forEach(presumeStarted);
}

/** The ids of the steering input that has been delivered to the model, in order. */
export const steeringInputIds = (state: Pick<State, "messages">): string[] =>
  state.messages.flatMap((message) => (message.role === "user" && message.id !== undefined ? [message.id] : []));
