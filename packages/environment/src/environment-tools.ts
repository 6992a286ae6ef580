import { type Capability, type CapabilityType, capability, type Tool } from "@harness/core";
import * as z from "zod";
import { briefing } from "./briefing.ts";
import { saveOversized } from "./oversized.ts";
import { edit, multiEdit, write } from "./tools/edit.ts";
import { copy, mkdir, move, remove } from "./tools/manage.ts";
import { processesOf } from "./tools/processes.ts";
import { glob, grep, ls } from "./tools/search.ts";
import { seenBy } from "./tools/seen.ts";
import { shellExec, shellInfo, shellInput, shellSignal, shellWait } from "./tools/shell.ts";
import { view } from "./tools/view.ts";

const reading: Tool[] = [view, ls, glob, grep];
const writing: Tool[] = [write, edit, multiEdit, mkdir, move, copy, remove];
const running: Tool[] = [shellExec, shellWait, shellInfo, shellInput, shellSignal];

/** Gives the agent the file and shell tools that its run's environment allows, and that environment's `AGENTS.md`. */
export function environmentTools(): Capability {
  return capability({
    id: "environment",
    // Outermost, so that what is saved of a result has passed the hooks that redact it.
    order: "first",
    tools: [...reading, ...writing, ...running],
    instructions: (run) => briefing(run.environment),
    start(run) {
      const { environment } = run;
      seenBy(run);
      const processes = processesOf(run);
      return {
        async tools(next) {
          const mounts = environment.mounts.filter(({ scratch }) => !scratch);
          const withheld = [
            ...(mounts.length > 0 ? [] : reading),
            ...(mounts.some(({ writable }) => writable) ? [] : writing),
            ...(environment.shell ? [] : running),
          ];
          return (await next()).filter(({ id }) => !withheld.some((other) => other.id === id));
        },
        model(request, next) {
          if (request.purpose === "turn" && request.messages.at(-1)?.role !== "assistant") processes.announceExits();
          return next(request);
        },
        tool: async (call, next) => saveOversized(call, await next()),
      };
    },
  });
}

/** Lets a spec select `environment`. What the tools can reach is still up to the host's `bindings.environment`. */
export const environmentToolsType: CapabilityType = {
  name: "environment",
  options: z.strictObject({}),
  create: environmentTools,
};
