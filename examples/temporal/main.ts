// Asks for a refund, and runs nothing itself. While it waits for your approval, replace the worker with another.
//   npm run file -- examples/temporal/main.ts
import { askToApprove, print } from "../shared/terminal.ts";
import { connect } from "./threads.ts";

// STAND-INS FOR SIGN-IN: in your product, these come from two people's sessions.
const owner = "customer-1";
const supervisor = { id: "supervisor-1" };

const threads = await connect({ worker: false });
try {
  let thread = await threads.create({ owner });
  await threads.send(thread, "My kettle leaks. Please refund order 17.");
  print("Sent. Waiting for a worker.");
  while ((thread = await threads.wait(thread)).status === "suspended") {
    for (const question of thread.pending)
      await threads.answer(thread.id, { [question.id]: await askToApprove(question) }, supervisor);
  }
  print(thread.failure?.message ?? JSON.stringify(thread.output));
} finally {
  await threads.close();
}
