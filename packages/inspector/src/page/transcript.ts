// What events do not say: the text of users' messages, and what a fork was given.
import type { ClientEntry } from "@harness/server";
import { get, type Page, threadPath } from "./api.ts";
import { type CallRow, newCall, type Row } from "./rows.ts";

export const textOf = ({ message }: ClientEntry): string =>
  message.parts
    .flatMap((part) => {
      if (part.type === "file") return `[${part.name ?? "File"}, ${part.mediaType}]`;
      return part.type === "text" ? part.text : [];
    })
    .join("\n");

/** The entries after a position, oldest first. */
export async function entriesAfter(id: string, position: number): Promise<ClientEntry[]> {
  let entries: ClientEntry[] = [];
  let query = `limit=${position < 0 ? 1000 : 20}`;
  for (;;) {
    const { items, next } = await get<Page<ClientEntry>>(`${threadPath(id)}/messages?${query}`);
    entries = [...items.filter((entry) => entry.position > position), ...entries];
    if (!next || (items[0]?.position ?? 0) <= position + 1) return entries;
    query = `limit=1000&cursor=${encodeURIComponent(next)}`;
  }
}

/** The first thing that a user said in a thread. A cursor of the transcript is a position. */
export async function opening(id: string): Promise<string | undefined> {
  const { items } = await get<Page<ClientEntry>>(`${threadPath(id)}/messages?cursor=4`);
  return items.map((entry) => (entry.message.role === "user" ? textOf(entry) : "")).find(Boolean);
}

/** Rows for messages that have no events. */
export function rowsOf(entries: readonly ClientEntry[]): Row[] {
  const rows: Row[] = [];
  const calls = new Map<string | undefined, CallRow>();
  for (const entry of entries) {
    const { role, parts, callId, status } = entry.message;
    const text = textOf(entry);
    if (role === "tool") Object.assign(calls.get(callId) ?? {}, { status, outcome: text });
    else if (text) rows.push({ kind: role, text });
    for (const part of parts) {
      if (part.type !== "tool_call") continue;
      const call: CallRow = { ...newCall(part.name), input: part.input, status: "stopped" };
      calls.set(part.id, call);
      rows.push(call);
    }
  }
  return rows.length > 0 ? [...rows, { kind: "note", title: "Forked here" }] : rows;
}
