// Steps as AG-UI messages.
import { mediaKind } from "@harness/core";
import { messageId } from "./ids.ts";
import { failureText, type Step } from "./steps.ts";

type Message = { id: string; role: string; [field: string]: unknown };
type Of<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** The id of the message that holds a response's text or reasoning. */
export const idOf = ({ kind, response }: { kind: string; response: string }): string =>
  kind === "text" ? response : `${response}:${kind}`;

/** A result as a message. */
export function toolMessage(step: Of<"result">) {
  const { id, status, value = "" } = step;
  const error = status === "ok" ? undefined : failureText(step);
  const content = error ?? (typeof value === "string" ? value : JSON.stringify(value));
  return { id: messageId(`${id}:result`), role: "tool", toolCallId: id, content, error, metadata: { status } };
}

function userContent({ parts }: Of<"user">) {
  const content = parts.flatMap((part): object | [] => {
    if (part.type !== "file") return part.type === "text" ? { type: "text", text: part.text } : [];
    const source = { type: part.url ? "url" : "data", value: part.url ?? part.data, mimeType: part.mediaType };
    return { type: mediaKind(part.mediaType), source };
  });
  const [only] = parts;
  return parts.length === 1 && only?.type === "text" ? only.text : content;
}

/** The messages that a client holds once it has applied some steps to those that it had. */
export class AgUiMessages {
  readonly byId: Map<string, Message>;
  /** The calls that the client knows, and the ids of the messages that answer them. */
  readonly calls = new Map<string, { function?: object }>();
  readonly results = new Map<unknown, string>();

  constructor(had: readonly Message[] = []) {
    this.byId = new Map(had.map((message) => [message.id, message]));
    for (const { id, role, toolCalls, toolCallId } of had) {
      if (role === "tool") this.results.set(toolCallId, id);
      if (Array.isArray(toolCalls)) for (const call of toolCalls) this.calls.set(call?.id, Object(call));
    }
  }

  get all(): Message[] {
    return [...this.byId.values()];
  }

  #message(id: string, role: string): Message {
    const message = this.byId.get(id) ?? { id, role };
    this.byId.set(id, message);
    return message;
  }

  #call(response: string, id: string, name: string, input: unknown): void {
    let call = this.calls.get(id);
    if (!call) {
      this.calls.set(id, (call = Object.assign({ function: {} }, { id, type: "function" })));
      const message = this.#message(response, "assistant");
      if (Array.isArray(message.toolCalls)) message.toolCalls.push(call);
      else message.toolCalls = [call];
    }
    call.function = { name, arguments: JSON.stringify(input ?? {}) };
  }

  /** Its messages keep their places, for the response that is asked for in its stead. */
  #discard({ response, calls }: Of<"discard">): void {
    for (const kind of ["text", "reasoning"]) {
      const message = this.byId.get(idOf({ kind, response }));
      if (message) message.content = "";
      if (Array.isArray(message?.toolCalls))
        message.toolCalls = message.toolCalls.filter((call) => !calls.includes(call?.id));
    }
  }

  apply(step: Step): void {
    if (step.type === "delta") {
      const message = this.#message(idOf(step), step.kind === "text" ? "assistant" : "reasoning");
      message.content = (typeof message.content === "string" ? message.content : "") + step.text;
    } else if (step.type === "call") this.#call(step.response, step.id, step.tool, step.input);
    else if (step.type === "question") {
      const { callId, tool, input } = step.question;
      this.#call(step.response, callId, tool, input);
    } else if (step.type === "result") {
      const message = toolMessage(step);
      this.byId.set(message.id, message);
    } else if (step.type === "discard") this.#discard(step);
    else if (step.type === "user" && step.parts.length > 0) this.#message(step.id, "user").content = userContent(step);
  }

  /** Empties the text of a turn that is about to be shown again, and says whether there was any. */
  empty(turn: string): boolean {
    const shown = this.all.filter(({ id, role }) => id.startsWith(`${turn}:`) && role !== "user");
    for (const message of shown) message.content = "";
    return shown.length > 0;
  }
}

/** A history. */
export function agUiMessages(steps: readonly Step[]): object[] {
  const messages = new AgUiMessages();
  for (const step of steps) messages.apply(step);
  return messages.all;
}
