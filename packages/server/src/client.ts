// For the browser: this file imports nothing.

/** What is read of the AI SDK's UI messages. */
interface ChatMessage {
  readonly role: string;
  readonly parts: readonly { readonly type: string; readonly state?: string; readonly providerExecuted?: boolean }[];
}

const OPEN = new Set(["input-streaming", "input-available", "approval-requested"]);
const ANSWERED = new Set(["approval-responded", "output-available", "output-error"]);

/**
 * The condition for `useChat`'s `sendAutomaticallyWhen`: the user has answered all that is theirs to answer. Unlike the
 * SDK's own, it holds when they have written below the question, and when another call waits for someone else.
 */
export function allAnswered({ messages }: { readonly messages: readonly ChatMessage[] }): boolean {
  const { parts = [] } = messages.findLast(({ role }) => role === "assistant") ?? {};
  const step = parts.slice(parts.findLastIndex(({ type }) => type === "step-start") + 1);
  const states = step.flatMap(({ state, providerExecuted }) => (state && providerExecuted === false ? state : []));
  if (states.some((state) => OPEN.has(state))) return false;
  // A message that has waited for the answers is sent again, which only fetches its reply.
  return messages.at(-1)?.role === "user" || states.some((state) => ANSWERED.has(state));
}
