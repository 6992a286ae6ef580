// A state as rows, so that storing the next one writes only what is new.
//
// "said" is the transcript: every message, once, in the order that it came, and never changed.
// "state" has `m/<position>` for each message of the history, holding its place in "said" or, for context and for
// repaired copies, the message itself; and `d/<name>/<piece>` for the JSON of each slot, and of all the rest.
import { isContext, type Message, parseState, type State } from "@harness/core";
import type { Writes } from "./records.ts";
import { numberKey, type Row, type ThreadStore } from "./store.ts";

// An inline child's state is one slot that grows at its end, so only its last pieces are written again.
const PIECE = 8192;
const REST = "rest";

function toPieces(text: string): string[] {
  const pieces: string[] = [];
  for (let at = 0, end = 0; at < text.length; at = end) {
    end = at + PIECE + Number((text.codePointAt(at + PIECE - 1) ?? 0) > 0xffff);
    pieces.push(text.slice(at, end));
  }
  return pieces;
}

/** What stays the same when a message is repaired. */
const identityOf = (message: Message) =>
  `${message.role} ${message.at} ${Object(message).callId ?? Object(message).id}`;

/** The id under which a message was sent, if it was. */
type IdOf = (message: Message) => string | undefined;

/** What is stored of one thread's state. */
export class Ledger {
  #messages: readonly Message[] = [];
  /** Where each message of the history is in the transcript, or `null` if it is not. */
  readonly #places = new WeakMap<Message, number | null>();
  readonly #documents = new Map<string, { value?: unknown; pieces: readonly string[] }>();
  /** How long the transcript is. */
  said = 0;

  static async load(store: ThreadStore, threadId: string): Promise<{ ledger: Ledger; state: State }> {
    const ledger = new Ledger();
    const entries: unknown[] = [];
    const texts = new Map<string, string[]>();
    for (const { key, value } of await store.rows(threadId, "state")) {
      const name = key.slice(2, key.lastIndexOf("/"));
      if (key.startsWith("m/")) entries.push(JSON.parse(value));
      else if (!texts.get(name)?.push(value)) texts.set(name, [value]);
    }
    const keys = entries.filter((entry) => typeof entry === "number").map(numberKey);
    const said = new Map((await store.rows(threadId, "said", { keys })).map(({ key, value }) => [Number(key), value]));
    const messages = entries.map((entry) =>
      typeof entry === "number" ? JSON.parse(said.get(entry) ?? "{}").message : entry,
    );
    const read = (name: string) => JSON.parse(texts.get(name)?.join("") ?? "{}");
    const slots = [...texts.keys()].filter((name) => name !== REST).map((name) => [JSON.parse(name), read(name)]);
    const { said: count = 0, ...rest } = read(REST);
    const state = parseState({ version: 1, ...rest, threadId, messages, slots: Object.fromEntries(slots) });

    ledger.said = count;
    ledger.#messages = state.messages;
    for (const [at, message] of state.messages.entries()) {
      const entry = entries[at];
      ledger.#places.set(message, typeof entry === "number" ? entry : null);
    }
    for (const [name, pieces] of texts) ledger.#documents.set(name, { pieces });
    return { ledger, state };
  }

  /** For a fork: nothing of the state is stored yet, but the transcript is. */
  forget(): void {
    this.#messages = [];
    this.#documents.clear();
  }

  /** Takes a state as stored, and gives the rows that make it so, and the messages that join the transcript. */
  store(state: State, idOf: IdOf = () => undefined): Pick<Writes, "rows" | "gone"> & { fresh: Message[] } {
    const rows: Row[] = [];
    const gone: Writes["gone"] = [];
    const { messages, slots, threadId: _, ...rest } = state;
    const fresh = this.#storeMessages(messages, rows, gone, idOf);
    const documents = new Map<string, unknown>(Object.entries(slots).map(([id, slot]) => [JSON.stringify(id), slot]));
    documents.set(REST, { ...rest, said: this.said });
    for (const name of new Set([...documents.keys(), ...this.#documents.keys()])) {
      const value = documents.get(name);
      const before = this.#documents.get(name);
      if (value !== undefined && value === before?.value) continue;
      const pieces = value === undefined ? [] : toPieces(JSON.stringify(value));
      for (let at = 0; at < Math.max(pieces.length, before?.pieces.length ?? 0); at++) {
        const [key, piece] = [`d/${name}/${numberKey(at)}`, pieces[at]];
        if (piece === undefined) gone.push({ list: "state", key });
        else if (piece !== before?.pieces[at]) rows.push({ list: "state", key, value: piece });
      }
      if (value === undefined) this.#documents.delete(name);
      else this.#documents.set(name, { value, pieces });
    }
    return { rows, gone, fresh };
  }

  #storeMessages(messages: readonly Message[], rows: Row[], gone: Writes["gone"], idOf: IdOf): Message[] {
    const before = this.#messages;
    let same = 0;
    while (same < before.length && before[same] === messages[same]) same++;
    const staying = new Set(messages.slice(same));
    const replaced = new Set(
      before.slice(same).flatMap((message) => (staying.has(message) ? [] : identityOf(message))),
    );
    const fresh: Message[] = [];
    for (let at = same; at < Math.max(messages.length, before.length); at++) {
      const [key, message] = [`m/${numberKey(at)}`, messages[at]];
      if (!message) gone.push({ list: "state", key });
      if (!message || message === before[at]) continue;
      if (!this.#places.has(message)) {
        const isNew = !isContext(message) && !(at < before.length && replaced.has(identityOf(message)));
        this.#places.set(message, isNew ? this.said : null);
        if (isNew)
          rows.push({
            list: "said",
            key: numberKey(this.said++),
            value: JSON.stringify({ message, messageId: idOf(message) }),
          });
        if (isNew) fresh.push(message);
      }
      rows.push({ list: "state", key, value: JSON.stringify(this.#places.get(message) ?? message) });
    }
    this.#messages = messages;
    return fresh;
  }
}
