// Thread events and transcripts as steps that any chat protocol can encode: all that opens is closed, in order.
import { type Json, textOf } from "@harness/core";
import type { ThreadFailure, ThreadStatus } from "@harness/threads";
import { messageId } from "./ids.ts";
import type { OwnCalls } from "./own-calls.ts";
import type { ClientEntry, ClientEvent, ClientQuestion } from "./view.ts";

type Kind = "text" | "reasoning";
type Parts = ClientEntry["message"]["parts"];

/** How a stream ends. */
export interface Ending {
  /** `idle` is a request that brought nothing new. */
  readonly status: ThreadStatus;
  readonly output?: unknown;
  readonly failure?: ThreadFailure;
  readonly pending: readonly ClientQuestion[];
  /** The request's message is stored, and has yet to reach the agent. */
  readonly queued?: boolean;
}

/**
 * A turn is all that follows one user message, and a response is one answer of the model within it.
 * A `question` is one that the actor may answer, and has not been asked.
 */
export type Step =
  | { readonly type: "turn"; readonly id: string }
  | { readonly type: "response"; readonly response: string }
  | { readonly type: "discard"; readonly response: string; readonly calls: readonly string[] }
  | { readonly type: "open" | "close"; readonly kind: Kind; readonly response: string }
  | { readonly type: "delta"; readonly kind: Kind; readonly response: string; readonly text: string }
  | {
      readonly type: "call";
      readonly response: string;
      readonly id: string;
      readonly tool: string;
      readonly input?: Json;
    }
  | { readonly type: "result"; readonly id: string; readonly status: string; readonly value?: unknown }
  | { readonly type: "question"; readonly response: string; readonly question: ClientQuestion }
  | { readonly type: "child"; readonly child: Child }
  | { readonly type: "event"; readonly event: ClientEvent }
  | { readonly type: "user"; readonly id: string; readonly parts: Parts }
  | { readonly type: "file"; readonly file: Extract<Parts[number], { type: "file" }> }
  | ({ readonly type: "end" } & Ending);

/** One run of a child agent. */
interface Child {
  readonly id: string;
  readonly name: string;
  readonly parentId?: string;
  readonly status: ThreadStatus;
  readonly output?: Json;
}

interface OpenCall {
  readonly tool: string;
  readonly input?: Json;
  shown: boolean;
  /** Calls below it that a client knows of from their questions, by the ids of those. */
  readonly inner: Map<string, string>;
}

/** What stands in for the text of a failed call that the client may not see. */
export const failureText = ({ value }: { value?: unknown }): string =>
  typeof value === "string" && value ? value : "The call did not succeed.";

/** Translates one stream or one transcript. `take` gives the steps so far. */
export class Translator {
  #steps: Step[] = [];
  readonly #own: OwnCalls;
  readonly #clientTools: ReadonlySet<string>;
  readonly #calls = new Map<string, OpenCall>();
  readonly #children = new Map<string, Child>();
  readonly #told = new Set<string>();
  readonly #refused = new Set<string>();
  #turn = "";
  #count = 0;
  #open: Kind | undefined;
  #running = false;
  /** How far the current response has come. One that is `shown` is lost in a crash, and one that is `kept` is not. */
  #progress: "empty" | "shown" | "kept" | "lost" = "empty";

  /** A call of one of `clientTools` waits for its question, so that a client first sees it with its arguments. */
  constructor(own: OwnCalls, clientTools: Iterable<string> = []) {
    this.#own = own;
    this.#clientTools = new Set(clientTools);
  }

  get #response(): string {
    return `${this.#turn}:${this.#count}`;
  }

  take(): Step[] {
    return this.#steps.splice(0);
  }

  event(event: ClientEvent): void {
    switch (event.type) {
      case "run_started":
        if (this.#running && this.#progress === "shown") this.#progress = "lost";
        this.#pause();
        this.#running = true;
        return event.messageId === undefined ? undefined : this.#begin(event.messageId);
      case "steering_delivered":
        this.#running = true;
        return this.#begin(event.id);
      case "model_request_started":
        return event.purpose === "turn" ? this.#respond() : undefined;
      case "model_request_failed":
        if (event.purpose === "turn" && this.#progress === "shown") this.#progress = "kept";
        return;
      case "text_delta":
        return this.#say("text", event.text);
      case "reasoning_delta":
        return this.#say("reasoning", event.text);
      case "tool_call":
        return event.parentId ? this.#pass(event) : this.#call(event.callId, event.tool, event.input);
      case "tool_result":
        if (event.parentId) return this.#pass(event);
        this.#call(event.callId, event.tool);
        return this.#settle(event.callId, event.status, event.message ?? event.value);
      case "answered":
        if (event.approved === false) this.#refused.add(event.questionId);
        return;
      case "child":
        return this.#child(event);
      case "result":
        this.#running = false;
        return this.#pause();
      case "tool_progress":
      case "capability":
      case "usage":
        return this.#pass(event);
      default:
    }
  }

  entry({ position, messageId: sent = `at_${position}`, message }: ClientEntry): void {
    const { role, parts, callId = "", status = "ok" } = message;
    if (role === "tool") {
      const text = textOf(parts.filter((part) => part.type === "text"));
      return this.#settle(callId, status, parts.length > 0 ? text : undefined);
    }
    if (role === "user") {
      this.#begin(sent);
      return void this.#steps.push({ type: "user", id: `${this.#turn}:user`, parts });
    }
    if (!this.#turn) this.#begin(sent);
    this.#respond();
    for (const part of parts) {
      if (part.type === "text" || part.type === "reasoning") this.#say(part.type, part.text);
      else if (part.type === "tool_call") this.#call(part.id, part.name, part.input);
      else if (part.type === "file") {
        this.#close();
        this.#steps.push({ type: "file", file: part });
      }
    }
  }

  /** The client has had all so far, and these questions, and has `answered` some. */
  caughtUp(asked: readonly ClientQuestion[], answered: (question: ClientQuestion) => boolean): void {
    for (const question of asked) {
      const { id, callId, path } = question;
      const call = this.#calls.get(path[0] ?? callId);
      if (call) call.shown = true;
      if (!answered(question)) this.#told.add(id);
      else if (path.length > 1) call?.inner.set(id, callId);
    }
    this.take();
  }

  end(ending: Ending): void {
    const { status, pending } = ending;
    this.#pause();
    if (status === "completed" || status === "cancelled") this.#abandonCalls();
    const response = this.#response;
    const asks = pending.filter(({ id, canAnswer }) => canAnswer && this.#turn && !this.#told.has(id));
    const [outer, inner] = [asks.filter(({ path }) => path.length === 1), asks.filter(({ path }) => path.length > 1)];
    for (const question of outer) this.#steps.push({ type: "question", response, question });
    // Clients send answers once each call of the last response has one, which the call above a nested one cannot.
    if (inner.length > 0) this.#steps.push({ type: "response", response });
    for (const question of inner) this.#steps.push({ type: "question", response, question });
    this.#steps.push({ type: "end", ...ending });
  }

  #begin(sent: string): void {
    const id = messageId(sent);
    if (id === this.#turn) return;
    this.#close();
    this.#abandonCalls();
    [this.#turn, this.#count, this.#progress] = [id, 0, "empty"];
    this.#steps.push({ type: "turn", id });
  }

  #respond(): void {
    this.#close();
    if (this.#progress === "lost") {
      this.#steps.push({ type: "discard", response: this.#response, calls: [...this.#calls.keys()] });
      this.#calls.clear();
    } else {
      this.#abandonCalls();
      // Responses that show nothing are not counted, so that events and transcripts give the same ids.
      if (this.#progress !== "empty") this.#count++;
      this.#steps.push({ type: "response", response: this.#response });
    }
    this.#progress = "empty";
  }

  #say(kind: Kind, text: string): void {
    if (!text) return;
    const response = this.#response;
    if (this.#open !== kind) {
      this.#close();
      this.#open = kind;
      this.#steps.push({ type: "open", kind, response });
    }
    this.#progress = "shown";
    this.#steps.push({ type: "delta", kind, response, text });
  }

  #close(): void {
    if (this.#open) this.#steps.push({ type: "close", kind: this.#open, response: this.#response });
    this.#open = undefined;
  }

  /** A run has stopped, and its children with it. */
  #pause(): void {
    this.#close();
    if (this.#progress === "shown") this.#progress = "kept";
    for (const child of [...this.#children.values()].toReversed())
      this.#steps.push({ type: "child", child: { ...child, status: "cancelled" } });
    this.#children.clear();
  }

  #call(id: string, tool: string, input = this.#own.get(id)?.input): void {
    // A call passes the gate again in each run that takes it up.
    if (this.#calls.has(id)) return;
    this.#close();
    if (this.#progress === "empty") this.#progress = "shown";
    const call = { tool, input, shown: false, inner: new Map<string, string>() };
    this.#calls.set(id, call);
    if (!this.#clientTools.has(tool)) this.#show(id, call);
  }

  #show(id: string, call: OpenCall): void {
    if (!call.shown)
      this.#steps.push({ type: "call", response: this.#response, id, tool: call.tool, input: call.input });
    call.shown = true;
  }

  #settle(id: string, status: string, value?: unknown): void {
    const call = this.#calls.get(id);
    if (!call) return;
    this.#calls.delete(id);
    this.#show(id, call);
    this.#progress = "kept";
    for (const [question, inner] of call.inner)
      this.#steps.push({ type: "result", id: inner, status: this.#refused.has(question) ? "denied" : status });
    const { result, error } = Object(this.#own.get(id)?.answer);
    this.#steps.push({ type: "result", id, status, value: value ?? (status === "ok" ? result : error) });
  }

  /** No result will come for the calls that are open. */
  #abandonCalls(): void {
    for (const id of this.#calls.keys()) this.#settle(id, "error");
  }

  #child(wrapped: Extract<ClientEvent, { type: "child" }>): void {
    const { path, event } = wrapped;
    const key = path.join("/");
    const known = this.#children.get(key);
    if (event.type === "run_started" && !known) {
      const parentId = this.#children.get(path.slice(0, -1).join("/"))?.id;
      const child = { id: event.runId ?? key, name: path.at(-1) ?? "", parentId, status: "running" } as const;
      this.#children.set(key, child);
      this.#steps.push({ type: "child", child });
    } else if (event.type === "result" && known) {
      this.#children.delete(key);
      this.#steps.push({
        type: "child",
        child: { ...known, status: event.result.status, output: event.result.output },
      });
    } else this.#pass(wrapped);
  }

  #pass(event: ClientEvent): void {
    this.#steps.push({ type: "event", event });
  }
}
