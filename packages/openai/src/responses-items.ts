import type { Json } from "@harness/core";
import { checkItemCount } from "@harness/provider-kit";
import type { Annotation } from "./citations.ts";

// Compatible servers leave out fields that the SDK's types require, so these say only what is read.

/** A piece of an item. */
export type Content = { type?: string; text?: string; refusal?: string; annotations?: Annotation[] | null };

/** An item of a response's output. */
export type Item = {
  type: string;
  id?: string;
  status?: string;
  content?: Content[] | null;
  summary?: Content[] | null;
  phase?: string | null;
  call_id?: string;
  name?: string;
  arguments?: Json;
  namespace?: string;
  caller?: Json;
  result?: string | null;
  output_format?: string | null;
};

/** An item so far. `key` is unique in the response, and `streamed` is its text, reasoning or arguments. */
export interface Entry {
  readonly key: string;
  readonly index: number;
  item: Item;
  done: boolean;
  streamed: string;
  summary: number;
}

/** The items of one response. They go by index and type, since servers change ids and finish out of order. */
export class Output {
  readonly #entries: Entry[] = [];
  #latest: Entry | undefined;

  get inOrder(): Entry[] {
    return this.#entries.toSorted((a, b) => a.index - b.index);
  }

  /** The entry that a delta goes on with. */
  growing(type: string, index: number | undefined): Entry {
    const latest = this.#latest;
    if (latest && latest.index === index && latest.item.type === type) return latest;
    // Text under a wrong index belongs to the item that is open. Arguments are never guessed at.
    const isOpen = ({ item, done }: Entry) => !done && item.type === type && type !== "function_call";
    return (this.#latest = this.#find(type, index) ?? this.#entries.findLast(isOpen) ?? this.#add({ type }, index));
  }

  /** Takes an item that has been added, or is `done`. */
  put(item: Item, index: number | undefined, done: boolean): Entry {
    let entry = this.#find(item.type, index);
    // Some servers give every item the same index, or none.
    const isNext =
      entry?.done && (item.call_id ? item.call_id !== entry.item.call_id : item.id !== entry.item.id && !done);
    if (!entry || isNext) entry = this.#add(item, index);
    if (done || !entry.done) Object.assign(entry, { item, done });
    return (this.#latest = entry);
  }

  /**
   * Takes what the stream left out from the whole output of its last event. A place in that list need not be the
   * item's index, so an item is known by its call id, or else by its order among those of its type.
   */
  complete(items: readonly Item[]): void {
    checkItemCount(items.length - 1);
    const unclaimed = this.inOrder;
    const claim = (matches: (streamed: Item) => boolean) => {
      const at = unclaimed.findIndex(({ item }) => matches(item));
      return at < 0 ? undefined : unclaimed.splice(at, 1)[0];
    };
    const byId = items.map(({ type, call_id: id }) =>
      id ? claim((one) => one.call_id === id && one.type === type) : undefined,
    );
    items.forEach((item, place) => {
      const entry = byId[place] ?? claim(({ type }) => type === item.type) ?? this.#add(item, place - 0.5);
      if (!entry.done) Object.assign(entry, { item, done: true });
    });
  }

  #find(type: string, index: number | undefined): Entry | undefined {
    return this.#entries.findLast(
      (entry) => entry.item.type === type && (index === undefined || entry.index === index),
    );
  }

  #add(item: Item, index = this.#entries.length): Entry {
    checkItemCount(this.#entries.length);
    const entry = { key: String(this.#entries.length), index, item, done: false, streamed: "", summary: 0 };
    this.#entries.push(entry);
    return entry;
  }
}
