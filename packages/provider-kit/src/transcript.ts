import type { AssistantMessage, Message, ModelRequest, ToolCallPart, ToolMessage, UserMessage } from "@harness/core";
import CRC32 from "crc-32";
import { ByteLog } from "./byte-log.ts";
import { wireJson } from "./wire-json.ts";
import { freshCallId } from "./wire-names.ts";

/** A response with the results of its calls, which protocols encode together. */
export interface Step {
  readonly message: AssistantMessage;
  /** Each call in order, with its id on the wire and its result. */
  readonly calls: readonly { readonly part: ToolCallPart; readonly id: string; readonly result?: ToolMessage }[];
  /** A digest of the whole prompt before this step, with the `head`. Call it at once. */
  readonly prefix: () => string;
  /** Facts that earlier steps have left for later ones. */
  readonly seen: Set<string>;
}

/** How one protocol writes messages. Each function is called once a message, however long the thread grows. */
export interface Dialect {
  /** The provider's own id for a call, if it may be sent again. */
  ownCallId(part: ToolCallPart): string | undefined;
  user(message: UserMessage, request: ModelRequest): unknown[];
  step(step: Step, request: ModelRequest): unknown[];
}

/** Encoded messages, as JSON items that each start with a comma. The bytes never change. */
export interface Encoded {
  readonly pieces: readonly Uint8Array[];
  /** What `Step.prefix` will give for the response to this request. Only reasoning needs it, so it is worked out on demand. */
  readonly prefix: () => string;
}

interface Mark {
  readonly messages: number;
  readonly bytes: number;
  readonly ids: readonly string[];
  readonly seen: ReadonlySet<string>;
}

const START: Mark = { messages: 0, bytes: 0, ids: [], seen: new Set() };

/** About how many bytes the messages from a place on will take. */
function roughSize(messages: readonly Message[], from: number): number {
  let size = 0;
  for (const { parts } of messages.slice(from))
    for (const part of parts) size += 100 + ("text" in part ? part.text.length : (Object(part).data?.length ?? 0));
  return size;
}

/** The encoding of one thread so far. A request that extends it pays only for what is new. */
class Transcript {
  readonly salt: string;
  readonly #messages: Message[] = [];
  readonly #marks: Mark[] = [];
  readonly #ids = new Set<string>();
  readonly #log = new ByteLog();

  constructor(salt: string) {
    this.salt = salt;
  }

  get #end(): Mark {
    return this.#marks.at(-1) ?? START;
  }

  encode(dialect: Dialect, request: ModelRequest, head: string | undefined): Encoded {
    const { messages } = request;
    this.#rewind(messages);
    const expected = this.#log.length + roughSize(messages, this.#end.messages);
    const prefix = () => this.#prefix(head)();
    for (let at = this.#end.messages, message = messages[at]; message; message = messages[at]) {
      const results: ToolMessage[] = [];
      for (let next = messages[++at]; next?.role === "tool"; next = messages[++at]) results.push(next);
      const seen = new Set(this.#end.seen);
      const calls = message.role === "assistant" ? this.#identify(dialect, message, results) : [];
      const items =
        message.role === "user"
          ? dialect.user(message, request)
          : message.role === "assistant"
            ? dialect.step({ message, calls, prefix, seen }, request)
            : [];
      for (const item of items) {
        // Joining them would copy the JSON once more.
        this.#log.write(",", expected);
        this.#log.write(wireJson(item), expected);
      }
      this.#messages.push(message, ...results);
      this.#marks.push({
        messages: at,
        bytes: this.#log.length,
        ids: calls.map(({ id }) => id),
        seen: seen.size > this.#end.seen.size ? seen : this.#end.seen,
      });
    }
    return { pieces: this.#log.pieces, prefix: this.#prefix(head) };
  }

  #prefix(head = ""): () => string {
    const crc = this.#log.checksum();
    return () => `${head}.${(crc() >>> 0).toString(36)}`;
  }

  /** Forgets the steps from the first that differs. */
  #rewind(messages: readonly Message[]): void {
    let same = 0;
    while (same < this.#messages.length && this.#messages[same] === messages[same]) same++;
    if (messages[same]?.role === "tool") same--;
    while (this.#marks.length > 0 && this.#end.messages > same) {
      for (const id of this.#marks.pop()?.ids ?? []) this.#ids.delete(id);
    }
    this.#messages.length = this.#end.messages;
    if (this.#log.length > this.#end.bytes) this.#log.truncate(this.#end.bytes);
  }

  #identify(dialect: Dialect, message: AssistantMessage, results: readonly ToolMessage[]): Step["calls"] {
    const parts = message.parts.filter((part) => part.type === "tool_call");
    return parts.map((part, index) => {
      const own = dialect.ownCallId(part);
      const id = own && !this.#ids.has(own) ? own : freshCallId(part.id, this.#ids);
      this.#ids.add(id);
      return { part, id, result: results[index] };
    });
  }
}

/**
 * Returns an encoder of paired histories that remembers each thread for as long as its first message lives. `head` is
 * the JSON of whatever precedes the messages, for a protocol whose reasoning is bound to all that came before it.
 */
export function transcriber(dialect: Dialect): (request: ModelRequest, head?: readonly string[]) => Encoded {
  const transcripts = new WeakMap<Message, Transcript>();
  let last: { head: readonly string[]; digest: string } | undefined;
  function digestOf(head: readonly string[]): string {
    if (last?.head.length !== head.length || last.head.some((json, i) => json !== head[i]))
      last = { head, digest: (CRC32.str(`[${head.join()}]`) >>> 0).toString(36) };
    return last.digest;
  }
  return (request, head) => {
    const [first] = request.messages;
    const digest = head && digestOf(head);
    const salt = JSON.stringify([digest, request.model.characteristics?.media]);
    const known = first && transcripts.get(first);
    const transcript = known?.salt === salt ? known : new Transcript(salt);
    // If encoding throws half way, what is left must not be used again.
    if (first) transcripts.delete(first);
    const encoded = transcript.encode(dialect, request, digest);
    if (first) transcripts.set(first, transcript);
    return encoded;
  };
}
