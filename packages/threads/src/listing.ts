// Reading lists, a page at a time.
import { HarnessError } from "@harness/core";
import { fromStored, type Head, toThread } from "./head.ts";
import type { Host } from "./host.ts";
import { hasExpired, mayAnswer } from "./questions.ts";
import { isName, type List } from "./records.ts";
import { type HeadQuery, numberKey } from "./store.ts";
import type { Actor, Page, Pending, Thread, ThreadRef } from "./thread.ts";

const MAX_LIMIT = 1000;

/** Which page. */
export interface Paging {
  /** The `next` of the page before. */
  readonly cursor?: string;
  /** From 1 to 1,000. Default: 50. */
  readonly limit?: number;
}

const badPage = (what: string) => new HarnessError("invalid_options", `The page is invalid: ${what}.`);

function limitOf({ limit = 50 }: Paging): number {
  if (Number.isInteger(limit) && limit >= 1 && limit <= MAX_LIMIT) return limit;
  throw badPage(`its limit must be a whole number from 1 to ${MAX_LIMIT}`);
}

const cursorAfter = ({ updatedAt, id }: Pick<Head, "updatedAt" | "id">) => `${updatedAt}:${id}`;

/** Heads, the latest first. */
export async function findHeads(
  { records }: Host,
  query: Omit<HeadQuery, "limit">,
  paging: Paging,
): Promise<Page<Head>> {
  const limit = limitOf(paging);
  const [, time, id] = /^(\d{1,15}):(.*)$/s.exec(paging.cursor ?? "") ?? [];
  if (paging.cursor !== undefined && !isName(id)) throw badPage("its cursor is not the next of a page");
  if ([query.owner, query.parentId].some((name) => name != null && !isName(name))) return { items: [] };
  const after = id === undefined ? undefined : { updatedAt: Number(time), id };
  const found = await records.store.find({ ...query, after, limit: limit + 1 });
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { items: found.slice(0, limit).map(fromStored), ...(last && { next: cursorAfter(last) }) };
}

/** Every head that matches. */
export async function allHeads(host: Host, query: Omit<HeadQuery, "limit">): Promise<Head[]> {
  const all: Head[] = [];
  for (let page: Page<Head> | undefined; !page || page.next; all.push(...page.items))
    page = await findHeads(host, query, { cursor: page?.next, limit: MAX_LIMIT });
  return all;
}

/** The open questions of a page of threads. With an actor, only those that it may answer. */
export async function findPending(host: Host, query: Paging & { owner?: string; threadId?: string; actor?: Actor }) {
  const { owner, threadId, actor } = query;
  const items: { thread: Thread; question: Pending }[] = [];
  async function only(id: string): Promise<Page<Head>> {
    const head = await host.records.find(id);
    return { items: head && head.owner === (owner ?? head.owner) ? [head] : [] };
  }
  let { cursor } = query;
  do {
    const page = await (threadId === undefined
      ? findHeads(host, { owner, asking: true }, { ...query, cursor })
      : only(threadId));
    for (const thread of page.items.map(toThread)) {
      for (const question of thread.pending.filter((one) => !hasExpired(one)))
        if (!actor || (await mayAnswer(host, actor, question, thread))) items.push({ thread, question });
    }
    cursor = page.next;
  } while (cursor && items.length === 0);
  // The last thread that was looked at may be none of this actor's business, so the cursor names the last that is.
  const last = items.at(-1)?.thread;
  return { items, ...(cursor && last && { next: cursorAfter(last) }) };
}

/** The end of a numbered list, oldest first. `next` leads to what came before. */
export async function lastRows<Value>(
  host: Host,
  ref: ThreadRef,
  list: List,
  paging: Paging,
): Promise<Page<[number, Value]>> {
  const { cursor } = paging;
  const limit = limitOf(paging);
  if (cursor !== undefined && !/^\d{1,12}$/.test(cursor)) throw badPage("its cursor is not the next of a page");
  const head = await host.records.owned(ref);
  const before = cursor && numberKey(Number(cursor));
  const rows = await host.records.reading(head, () =>
    host.records.store.rows(ref.id, list, { before, descending: true, limit: limit + 1 }),
  );
  const items = rows.slice(0, limit).map(({ key, value }): [number, Value] => [Number(key), JSON.parse(value)]);
  return { items: items.toReversed(), ...(rows.length > limit && { next: String(items.at(-1)?.[0]) }) };
}
