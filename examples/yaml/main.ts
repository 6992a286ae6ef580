// The agent of agent.yaml suspends for an approval, and resumes from its state.
//   npm run file -- examples/yaml/main.ts
import type { Answer } from "@harness/core";
import { askToApprove, print } from "../shared/terminal.ts";
import { agent } from "./agent.ts";

// A STAND-IN FOR SIGN-IN: in your product, this is the customer of the session.
const bindings = { customer: "customer-1" };

let result = await agent.run("My kettle leaks. Please refund order 17.", { bindings });
while (result.status === "suspended") {
  const answers: Record<string, Answer> = {};
  for (const question of result.deferred) answers[question.id] = await askToApprove(question);
  // The state is plain JSON, so this could happen next week, in another process.
  result = await agent.run({ state: result.state, answers, bindings });
}
print(JSON.stringify(result.outputOrThrow()));
