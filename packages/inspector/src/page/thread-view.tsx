import type { ClientThread } from "@harness/server";
import { useEffect, useMemo, useState } from "preact/hooks";
import { goTo, linkTo } from "./address.ts";
import { post, remove, threadPath } from "./api.ts";
import { Charts } from "./charts.tsx";
import { Composer } from "./composer.tsx";
import { Details } from "./details.tsx";
import { gist, usageLine } from "./format.ts";
import { useAction } from "./hooks.ts";
import { LiveThread } from "./live-thread.ts";
import { Question } from "./questions.tsx";
import type { Row } from "./rows.ts";
import { useTitle } from "./thread-list.tsx";
import { Tree } from "./tree.tsx";
import { Badge, Problem } from "./value.tsx";

/** Follows a thread, and draws at most once a frame. A hidden tab gives up its connection, since a host gets only six. */
function useLiveThread(id: string): LiveThread {
  const live = useMemo(() => new LiveThread(id), [id]);
  const [, setFrame] = useState(0);
  useEffect(() => {
    let frame: number | undefined;
    let stream: AbortController | undefined;
    const draw = () => (frame ??= requestAnimationFrame((time) => ((frame = undefined), setFrame(time))));
    function connect(): void {
      stream?.abort();
      stream = new AbortController();
      if (!document.hidden) void live.follow(draw, stream.signal);
    }
    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      stream?.abort();
    };
  }, [live]);
  return live;
}

const focus = (id: string) => document.getElementById(id)?.focus();

function Header({ live, thread }: { live: LiveThread; thread: ClientThread }) {
  const { act, problem } = useAction();
  const { status, usage, parent, queued } = thread;
  const title = useTitle(thread);
  useEffect(() => void (document.title = `${title} · Harness`), [title]);
  const order = (verb: string) => post<ClientThread>(`${threadPath(live.id)}/${verb}`).finally(() => live.refresh());
  const button = (label: string, work: () => Promise<unknown>) => (
    <button type="button" key={label} onClick={() => act(() => work().then(() => focus("message")))}>
      {label}
    </button>
  );
  const stopped = status === "failed" || status === "cancelled" || queued.some(({ held }) => held);
  const spent = usage?.requests && `${usage.requests} request${usage.requests > 1 ? "s" : ""} · ${usageLine(usage)}`;
  return (
    <>
      <header>
        <div>
          <h1>{title}</h1>
          <p>
            <span role="status">
              <Badge status={status} />
            </span>
            {parent && <a href={linkTo(parent.threadId)}>↑ Parent</a>}
            <span>{[live.timeline.requests[0]?.model, spent].filter(Boolean).join(" · ")}</span>
          </p>
        </div>
        {(status === "running" || status === "suspended") && button("Cancel", () => order("cancel"))}
        {stopped && button("Resume", () => order("resume"))}
        {!parent && button("Fork", async () => goTo((await order("fork")).id))}
      </header>
      <Problem text={problem} />
    </>
  );
}

/** What a thread waits for, and what waits for it. */
function Waiting({ live, thread }: { live: LiveThread; thread: ClientThread }) {
  const { act, problem } = useAction();
  const path = threadPath(live.id);
  const done = () => (live.refresh(), focus("message"));
  return (
    <div class="waiting-room">
      {thread.pending.map((question) => (
        <Question
          key={question.id}
          question={question}
          send={(answer) => post(`${path}/answers`, { answers: { [question.id]: answer } }).then(done)}
        />
      ))}
      {thread.queued
        .filter(({ id }) => !live.timeline.messages.has(id) || thread.status !== "running")
        .map(({ id, steer, held }) => (
          <p key={id} class="queued">
            <Badge status={held ? "held" : steer ? "steering" : "queued"} />
            <span class="gist">{gist(live.texts.get(id) ?? "A message")}</span>
            {thread.status !== "running" && (
              <button
                type="button"
                class="quiet"
                onClick={() => act(() => remove(`${path}/messages?messageId=${encodeURIComponent(id)}`).then(done))}
              >
                Withdraw
              </button>
            )}
          </p>
        ))}
      <Problem text={problem} />
    </div>
  );
}

export function ThreadView({ id, onParent }: { id: string; onParent: (id: string) => void }) {
  const live = useLiveThread(id);
  const { thread, timeline } = live;
  const [choice, setChoice] = useState<{ row?: Row; open: boolean; turn: number }>({ open: false, turn: 0 });
  const { row, open } = choice;
  useEffect(() => thread?.parent && onParent(thread.parent.threadId), [thread?.parent?.threadId]);

  const select = (chosen: Row, show = open) => setChoice({ row: chosen, open: show, turn: choice.turn + 1 });
  // On a narrow screen the details cover the timeline, so the focus goes with them.
  useEffect(() => {
    if (document.getElementById("timeline")?.checkVisibility({ visibilityProperty: true }) === false) focus("details");
    else if (row && !open) focus("timeline");
  }, [open]);

  async function send(content: string, whenBusy: string): Promise<void> {
    const { messageId } = await post<{ messageId: string }>(`${threadPath(id)}/messages`, { content, whenBusy });
    live.texts.set(messageId, content);
    live.refresh();
  }

  return (
    <>
      <main>
        {thread && <Header live={live} thread={thread} />}
        <Problem text={live.problem} />
        {thread && (
          <>
            <Charts requests={timeline.requests} selected={row} onSelect={select} />
            <Tree rows={[...live.inherited, ...timeline.rows]} selected={row} onSelect={select} />
            <Waiting live={live} thread={thread} />
            {!thread.parent && <Composer id={id} status={thread.status} send={send} />}
          </>
        )}
      </main>
      {row && open && <Details key={choice.turn} row={row} timeline={timeline} onClose={() => select(row, false)} />}
    </>
  );
}
