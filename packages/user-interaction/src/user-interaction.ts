import { type Capability, type CapabilityType, capability, ToolError, tool } from "@harness/core";
import * as z from "zod";
import { answersSchema, questionsSchema, TOOL_ID } from "./questions.ts";

const askUserQuestion = tool({
  name: "ask_user_question",
  id: TOOL_ID,
  description: "Asks the user up to four questions, and waits for the answers.",
  instructions:
    "Use ask_user_question only for a decision that is the user's to make and that you cannot work out. Ask related " +
    'questions together. The user can always answer in their own words, so offer no "other" option.',
  input: questionsSchema,
  readOnly: true,
  retrySafe: true,
  async execute({ questions }, call) {
    const answer = await call.ask({ key: "answers", kind: "result", schema: answersSchema(questions) });
    if (answer.error !== undefined) throw new ToolError(`The user did not answer: ${answer.error}`);
    return questions.map(({ question }, index) => ({ question, ...answer.result.answers[index] }));
  },
});

/** Gives the agent `ask_user_question`. A run that cannot defer gets neither the tool nor its guidance. */
export function userInteraction(): Capability {
  return capability({
    id: "user-interaction",
    tools: [askUserQuestion],
    start: ({ bindings }) =>
      bindings.deferredTools === false
        ? { tools: async (next) => (await next()).filter(({ id }) => id !== TOOL_ID) }
        : {},
  });
}

/** Lets a spec select `user-interaction`. */
export const userInteractionType: CapabilityType = {
  name: "user-interaction",
  options: z.strictObject({}),
  create: userInteraction,
};
