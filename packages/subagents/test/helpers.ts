import { textOf } from "@harness/core";
import { subagents } from "@harness/subagents";
import { calling, results, scripted } from "../../core/test/helpers.ts";

export const heard = ({ messages }) =>
  messages
    .filter(({ role }) => role === "user")
    .map(({ parts }) => textOf(parts))
    .join("+");
export const echo = (definition = {}) => scripted(heard, definition).agent;

/** An agent with no memory of its own, which makes some calls after each message and then reports their results. */
export const acting = (calls, definition = {}) =>
  scripted(({ messages }) => {
    const since = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
    return since.length > 1 ? JSON.stringify(results({ messages: since })) : calling(...calls);
  }, definition).agent;

export const give = (prompt = "task", subagent = "kid") => ["delegate", { subagent, prompt }];
export const resume = (execution_id, prompt = "more") => ["resume_subagent", { execution_id, prompt }];
export const kids = (agent, entry = {}, options = {}) =>
  subagents({ children: { kid: { description: "A child.", agent, ...entry } }, ...options });
export const parent = (calls, ...capabilities) => acting(calls, { capabilities });
export const latest = ({ newMessages }) => results({ messages: newMessages });
export const outputs = (result) => latest(result).map(([, text]) => JSON.parse(text).output);
