import { type FunctionTool, type Run, tool } from "@harness/core";
import * as z from "zod";
import { RUN_CODE, RUN_PROGRAM } from "./functions.ts";
import type { Settings } from "./limits.ts";
import type { Session } from "./session.ts";

/** What the model must know to write code for either runner. */
export const guide = ({ maxCalls, maxComputeTime }: Settings): string =>
  `This is Python 3.14 with its standard library, in UTC, with no files, network, processes or other packages.
Await tools with keyword arguments, and use asyncio.gather to run several at once. A tool that fails raises ToolError. \
One execution may make ${maxCalls} tool calls and compute for ${maxComputeTime / 1000} s.
To keep JSON for later calls and turns: await store(key, value). await load(key) gives a copy or raises KeyError, \
await load() lists the keys, and await forget(key) removes one.`;

/** The two tools that run Python. */
export function runners(settings: Settings, sessionOf: (run: Run) => Session): FunctionTool[] {
  // Core's timeout is the one thing that also aborts the nested calls.
  const shared = { exclusive: true, timeout: settings.maxWallTime };
  return [
    tool({
      ...shared,
      name: "run_code",
      id: RUN_CODE,
      description:
        "Runs Python, and returns what it prints and the value of its last expression. Use it to compute, or to " +
        "combine many tool calls and return only what matters. Top-level await works. Variables last between " +
        "calls until your turn ends or pauses.",
      input: z.object({
        code: z.string(),
        restart: z.boolean().default(false).describe("Clear all variables first."),
      }),
      execute: ({ code, restart }, call) => sessionOf(call.run).runCode(code, restart, call),
    }),
    tool({
      ...shared,
      name: "run_program",
      id: RUN_PROGRAM,
      description:
        "Runs a *.codeact.py file that has exactly one `async def main(inputs)`, and returns what it prints and " +
        "what main returns. It has the same functions as run_code, and none of its variables.",
      input: z.object({ path: z.string().max(4096), inputs: z.record(z.string(), z.any()).default({}) }),
      execute: ({ path, inputs }, call) => sessionOf(call.run).runProgram(path, inputs, call),
    }),
  ];
}
