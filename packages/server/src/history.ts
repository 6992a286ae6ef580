import type { Paging, Thread } from "@harness/threads";
import { ownCalls } from "./own-calls.ts";
import { type Step, Translator } from "./steps.ts";
import type { Visit } from "./visit.ts";

/** A page of a transcript as steps. It reaches back to a user message, so that no turn is split between pages. */
export async function history(visit: Visit, thread: Thread, paging: Paging): Promise<{ steps: Step[]; next?: string }> {
  const { threads, view } = visit;
  // Read first, so that a message that reaches the agent meanwhile is in one list or both.
  const queued = paging.cursor === undefined && thread.queued.length > 0 ? await threads.queued(thread) : [];
  let { items, next } = await threads.transcript(thread, paging);
  while (next && items[0]?.message.role !== "user") {
    let earlier = await threads.transcript(thread, { cursor: next, limit: 200 });
    const start = earlier.items.findLastIndex(({ message }) => message.role === "user");
    if (start > 0) earlier = await threads.transcript(thread, { cursor: next, limit: earlier.items.length - start });
    [items, next] = [[...earlier.items, ...items], earlier.next];
  }
  const since = Date.parse(items[0]?.message.at ?? "");
  const translator = new Translator(await ownCalls(visit, thread, (read) => Number(read.at(-1)?.at) < since));
  for (const entry of items) translator.entry(view.entry(entry));
  const { status, pending } = await visit.show(thread);
  translator.end(paging.cursor === undefined ? { status, pending } : { status: "completed", pending: [] });
  const steps = translator.take();
  const waiting = new Translator(new Map());
  for (const { messageId, parts } of queued) {
    if (!items.some((entry) => entry.messageId === messageId))
      waiting.entry(view.entry({ position: -1, messageId, message: { role: "user", at: "", parts } }));
  }
  return { steps: [...steps, ...waiting.take()], next };
}
