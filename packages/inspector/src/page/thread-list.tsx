import type { ClientThread } from "@harness/server";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "./address.ts";
import { get, type Page } from "./api.ts";
import { ago, gist } from "./format.ts";
import { usePolled } from "./hooks.ts";
import { opening } from "./transcript.ts";
import { Badge } from "./value.tsx";

const openings = new Map<string, string>();

/** A thread's `metadata.title`, or else how it began. */
export function useTitle(thread: ClientThread | undefined): string {
  const [, setRead] = useState("");
  const key = `${thread?.id} ${thread?.createdAt}`;
  const given = thread?.metadata?.title;
  // A child has its parent's metadata.
  const title = typeof given === "string" && !thread?.parent ? given : openings.get(key);
  useEffect(() => {
    if (!thread || title) return;
    const keep = (text?: string) => text && (openings.set(key, gist(text)), setRead(key));
    opening(thread.id).then(keep, () => {});
  }, [key, thread?.sequence]);
  return title ?? (thread?.status === "idle" ? "Empty thread" : "…");
}

/** The latest threads, or a thread's background children, as far as the user has asked for them. */
export function useThreads(parent?: string) {
  const [pages, setPages] = useState(1);
  const { value, error } = usePolled(async () => {
    const items: ClientThread[] = [];
    let next: string | undefined;
    for (let page = 0; page < pages && (page === 0 || next); page++) {
      const query = new URLSearchParams({ ...(parent && { parent }), ...(next && { cursor: next }) });
      const found = await get<Page<ClientThread>>(`threads?${query}`);
      items.push(...found.items);
      next = found.next;
    }
    return { items, next };
  }, pages);
  return { threads: value?.items, more: value?.next ? () => setPages(pages + 1) : undefined, error };
}

interface Place {
  /** The open thread. */
  readonly current: string | undefined;
  /** The threads whose children are shown. */
  readonly unfolded: ReadonlySet<string>;
}

function Item({ thread, ...place }: Place & { thread: ClientThread }) {
  const { id, status, parent, updatedAt } = thread;
  return (
    <li>
      <a href={linkTo(id)} aria-current={id === place.current ? "page" : undefined}>
        <span class="title">{useTitle(thread)}</span>
        <small>
          {status !== "completed" && <Badge status={status} />}
          {parent && `${parent.subagent} · `}
          {ago(updatedAt)}
        </small>
      </a>
      {place.unfolded.has(id) && <Children parent={id} {...place} />}
    </li>
  );
}

const Children = ({ parent, ...place }: Place & { parent: string }) => (
  <ThreadList {...useThreads(parent)} {...place} />
);

export function ThreadList({ threads, more, current, unfolded }: Place & ReturnType<typeof useThreads>) {
  if (!threads?.length) return null;
  return (
    <ul>
      {threads.map((thread) => (
        <Item key={thread.id} thread={thread} current={current} unfolded={unfolded} />
      ))}
      {more && (
        <li>
          <button type="button" class="quiet" onClick={more}>
            Show older threads
          </button>
        </li>
      )}
    </ul>
  );
}
