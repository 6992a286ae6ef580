import type { FilePart, Message } from "@harness/core";
import { NOTES } from "./arrivals.ts";

/** A file of the history. Its `place` is the same in every process. */
export interface Held {
  readonly file: FilePart;
  readonly place: string;
  /** The index of its message. */
  readonly at: number;
}

/** A message that has files, or notes on files. */
export interface Entry {
  readonly message: Message;
  /** Its call's id, or else its time. */
  readonly owner: string;
  readonly at: number;
  readonly files: readonly Held[];
  readonly notes?: string;
}

function entryOf(message: Message, at: number, earlier: readonly Entry[]): Entry | undefined {
  const notes = message.meta?.[NOTES];
  const hasFiles = message.role !== "assistant" && message.parts.some(({ type }) => type === "file");
  if (!hasFiles && typeof notes !== "string") return undefined;
  const owner = message.role === "tool" ? message.callId : message.at;
  // Imported messages share one time.
  const twins = earlier.filter((other) => other.owner === owner).length;
  const files = message.parts.flatMap((file, i) =>
    file.type === "file" ? { file, at, place: `${owner}/${twins}/${i}` } : [],
  );
  return { message, owner, at, files, ...(typeof notes === "string" && { notes }) };
}

/** Returns a function that finds the entries of a history, and looks only into messages that are new to it. */
export function historyIndex(): (messages: readonly Message[]) => readonly Entry[] {
  let last: readonly Message[] = [];
  let entries: Entry[] = [];
  return (messages) => {
    if (messages === last) return entries;
    let same = 0;
    while (same < last.length && messages[same] === last[same]) same++;
    [last, entries] = [messages, entries.filter(({ at }) => at < same)];
    for (const [i, message] of messages.slice(same).entries()) {
      const entry = entryOf(message, same + i, entries);
      if (entry) entries.push(entry);
    }
    return entries;
  };
}
