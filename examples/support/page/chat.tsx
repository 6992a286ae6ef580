import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport, getToolName, isToolUIPart, type UIMessage } from "ai";
import { useEffect, useState } from "react";
import { headersOf } from "./api.ts";

type Part = UIMessage["parts"][number];

const isOpenCall = (part: Part) => isToolUIPart(part) && part.state === "input-available";

function Piece({ part }: { part: Part }) {
  if (part.type === "text") return <p>{part.text}</p>;
  if (!isToolUIPart(part)) return null;
  const state = isOpenCall(part) ? "waiting" : part.state === "output-available" ? "done" : "not done";
  return <small>{`${getToolName(part)}: ${state}`}</small>;
}

/** What the customer sees. */
export function Chat({ user, id, history }: { user: string; id: string; history: UIMessage[] }) {
  const { messages, sendMessage, resumeStream, status, error } = useChat({
    id,
    messages: history,
    resume: true,
    transport: new DefaultChatTransport({ api: "/api/chat", headers: headersOf(user) }),
  });
  const [draft, setDraft] = useState("My kettle leaks. Please refund order 17.");
  const busy = status === "submitted" || status === "streaming";

  // A stream ends when its thread suspends, so ask again until the supervisor has answered.
  const waiting = !busy && messages.some(({ parts }) => parts.some(isOpenCall));
  useEffect(() => {
    const timer = waiting ? setInterval(() => void resumeStream(), 1000) : undefined;
    return () => clearInterval(timer);
  }, [waiting, resumeStream]);

  function send() {
    void sendMessage({ text: draft });
    setDraft("");
  }

  return (
    <section aria-label="Customer">
      <h2>Customer</h2>
      <div role="log">
        {messages.map(({ id, role, parts }) => (
          <article key={id} className={role}>
            {parts.map((part, index) => (
              <Piece key={index} part={part} />
            ))}
          </article>
        ))}
      </div>
      {error && <p role="alert">{error.message}</p>}
      <form action={send}>
        <input aria-label="Message" value={draft} onChange={({ target }) => setDraft(target.value)} />
        <button disabled={busy || !draft.trim()}>Send</button>
      </form>
    </section>
  );
}
