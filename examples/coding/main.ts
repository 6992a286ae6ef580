// A coding agent on a small, broken project in a temporary folder. It edits freely there, and asks before each command.
//   npm run file -- examples/coding/main.ts
import { compaction } from "@harness/compaction";
import { buildAgent } from "@harness/core";
import { environmentTools, localEnvironment } from "@harness/environment";
import { toolPermissions } from "@harness/tool-permissions";
import { chooseModel } from "../shared/model.ts";
import { askToApprove, print, printCall } from "../shared/terminal.ts";
import { withSampleProject } from "./project.ts";
import { script } from "./script.ts";

const agent = buildAgent({
  model: chooseModel(script),
  systemPrompt: "You fix code. Change as little as you can, and run the tests before you say that you are done.",
  capabilities: [
    environmentTools(),
    // This shell can do all that you can. Even `node --test` asks, since it runs what the agent has written.
    toolPermissions({ rules: { "environment.shell_exec": "ask" } }),
    compaction(),
  ],
  usageLimits: { requests: 20 },
});

await withSampleProject(async (root) => {
  const environment = localEnvironment({ root, shell: true });
  const bindings = { environment, onAsk: askToApprove };
  for await (const event of agent.stream("`node --test` fails. Fix the code.", { bindings })) {
    printCall(event);
    if (event.type === "result") print(event.result.outputOrThrow());
  }
});
