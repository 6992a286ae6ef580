// Rebuilds requests from what the recorder wrote.
import type { Preamble, RecordedMessage, RequestRecord } from "../records.ts";

export interface Rebuilt extends Preamble {
  readonly messages: readonly RecordedMessage[];
}

/** The whole request, or nothing if a record that it builds on is not among a thread's events. */
export function rebuild(record: RequestRecord, all: ReadonlyMap<string, RequestRecord>): Rebuilt | undefined {
  const chain = [record];
  for (let id = record.base; id !== undefined; id = chain.at(-1)?.base) {
    const base = all.get(id);
    if (!base) return undefined;
    chain.push(base);
  }
  const messages: RecordedMessage[] = [];
  for (const { kept, messages: added } of chain.toReversed()) {
    messages.length = kept;
    for (const message of added) messages.push(message);
  }
  const latest = <Key extends keyof Preamble>(key: Key) => chain.find((one) => one[key])?.[key];
  const [system, tools, options] = [latest("system"), latest("tools"), latest("options")];
  return system && tools && options && { system, tools, options, messages };
}
