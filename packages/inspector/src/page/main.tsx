import type { ClientQuestion, ClientThread } from "@harness/server";
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { goTo, keepToken, linkTo, readAddress, token } from "./address.ts";
import { get, type Page, post, Refusal, threadPath } from "./api.ts";
import { Composer } from "./composer.tsx";
import { refreshLists, usePolled } from "./hooks.ts";
import { ThreadList, useThreads } from "./thread-list.tsx";
import { ThreadView } from "./thread-view.tsx";
import { Problem } from "./value.tsx";

function Locked() {
  function unlock(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    keepToken(event.currentTarget.querySelector("input")?.value.trim() ?? "");
    refreshLists();
  }
  return (
    <main>
      <form class="welcome" onSubmit={unlock}>
        <h1>{token() ? "The server refuses this token" : "This page needs a token"}</h1>
        <p>
          Open the link that the server printed, which ends in <code>#token=…</code>, or paste the token here.
        </p>
        <input type="password" aria-label="Token" autocomplete="off" pattern="\s*[!-~]+\s*" required />{" "}
        <button class="primary">Open</button>
      </form>
    </main>
  );
}

function NewThread({ problem }: { problem?: string }) {
  const made = useRef<string>(undefined);
  useEffect(() => void (document.title = "Harness inspector"), []);
  async function send(content: string): Promise<void> {
    made.current ??= (await post<ClientThread>("threads")).id;
    await post(`${threadPath(made.current)}/messages`, { content });
    goTo(made.current);
  }
  return (
    <main>
      <Problem text={problem} />
      <div class="welcome">
        <h1>Start a thread</h1>
        <p>
          Each request, tool call and child appears as it happens. Choose one to see what went in and what came out.
        </p>
      </div>
      <Composer send={send} />
    </main>
  );
}

/** Open questions of other threads. A background child's would otherwise go unseen. */
function Elsewhere({ current }: { current: string | undefined }) {
  const { value } = usePolled(() => get<Page<{ thread: { id: string }; question: ClientQuestion }>>("pending"), null);
  const items = value?.items.filter(({ thread }) => thread.id !== current);
  if (!items?.length) return null;
  return (
    <ul class="elsewhere" aria-label="Waiting for you">
      {items.map(({ thread, question }) => (
        <li key={question.id}>
          <a href={linkTo(thread.id)}>
            {question.kind === "approval" ? "Approve" : "Answer"} {question.tool}
          </a>
        </li>
      ))}
    </ul>
  );
}

function App() {
  const [current, setCurrent] = useState(readAddress);
  const [parents, setParents] = useState<readonly string[]>([]);
  const [listing, setListing] = useState(false);
  const list = useThreads();
  useEffect(() => addEventListener("hashchange", () => (setCurrent(readAddress()), refreshLists())), []);

  if (list.error instanceof Refusal && list.error.status === 401) return <Locked />;
  return (
    <>
      <nav
        aria-label="Threads"
        class={listing ? "listing" : undefined}
        onClick={({ target }) => target instanceof Element && target.closest("a") && setListing(false)}
      >
        <header>
          <img src="_inspector/icon.svg" alt="" />
          <b>Harness</b>
          <button type="button" class="narrow" aria-expanded={listing} onClick={() => setListing(!listing)}>
            Threads
          </button>
          <a class="button" href={linkTo()}>
            New thread
          </a>
        </header>
        <button
          type="button"
          class="skip"
          onClick={() => document.querySelector<HTMLElement>("#timeline, #message")?.focus()}
        >
          Skip the list
        </button>
        <Elsewhere current={current} />
        <ThreadList {...list} current={current} unfolded={new Set([...parents, current ?? ""])} />
      </nav>
      {current ? (
        <ThreadView
          key={`${current} ${token()}`}
          id={current}
          onParent={(id) => setParents([...parents, id].slice(-5))}
        />
      ) : (
        <NewThread problem={list.error?.message} />
      )}
    </>
  );
}

render(<App />, document.body);
