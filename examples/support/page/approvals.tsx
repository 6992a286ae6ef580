import type { ClientQuestion } from "@harness/server";
import { useEffect, useState } from "react";
import { request } from "./api.ts";

type Item = { thread: { id: string; owner: string }; question: ClientQuestion };

/** What the supervisor sees: the open questions, and nothing of the conversations. */
export function Approvals({ user }: { user: string }) {
  const [items, setItems] = useState<Item[]>([]);
  const [problem, setProblem] = useState("");

  useEffect(() => {
    const load = async () => setItems((await (await request(user, "/pending")).json()).items);
    const timer = setInterval(() => void load(), 1000);
    return () => clearInterval(timer);
  }, [user]);

  async function answer({ thread, question }: Item, approved: boolean) {
    setItems(items.filter((item) => item.question.id !== question.id));
    const body = { owner: thread.owner, answers: { [question.id]: { approved } } };
    const response = await request(user, `/threads/${thread.id}/answers`, body);
    setProblem(response.ok ? "" : (await response.json()).error.message);
  }

  return (
    <section aria-label="Supervisor">
      <h2>Supervisor</h2>
      {items.length === 0 && <p>Nothing waits for approval.</p>}
      {items.map((item) => (
        <article key={item.question.id}>
          <p>
            {item.question.tool} for {item.thread.owner}: <code>{JSON.stringify(item.question.args)}</code>
          </p>
          <button onClick={() => void answer(item, true)}>Approve</button>{" "}
          <button onClick={() => void answer(item, false)}>Deny</button>
        </article>
      ))}
      {problem && <p role="alert">{problem}</p>}
    </section>
  );
}
