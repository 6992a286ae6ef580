import { type FunctionTool, guardedText, type Run, tool } from "@harness/core";
import * as z from "zod";
import { RUN_CODE, RUN_PROGRAM } from "./functions.ts";
import type { Settings } from "./limits.ts";
import type { Session } from "./session.ts";

/** What the model must know to write code for either runner. */
export const guide = ({ maxCalls, maxComputeTime }: Settings): string =>
  `Python 3.14 and its standard library only: no files, network or processes. The clock is UTC.
Await tools with keyword arguments, several at once with asyncio.gather. A failure raises ToolError. \
Limits: ${maxCalls} tool calls, ${maxComputeTime / 1000} s of computing.
To keep JSON across turns, await store(key, value), load(key), forget(key), or load() for the keys.`;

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
        "Runs Python, and returns what it prints and its last expression. Use it to compute, or to combine tool " +
        "calls and return only what matters. Top-level await works. Variables last until restart, or until your " +
        "turn ends or pauses.",
      input: z.object({ code: z.string(), restart: z.boolean().optional() }),
      execute: ({ code, restart = false }, call) => sessionOf(call.run).runCode(code, restart, call),
    }),
    tool({
      ...shared,
      name: "run_program",
      id: RUN_PROGRAM,
      description: "Runs `async def main(inputs)` of a *.codeact.py file, as run_code would, with fresh variables.",
      input: z.object({ path: guardedText(4096), inputs: z.object({}).catchall(z.any()).optional() }),
      execute: ({ path, inputs = {} }, call) => sessionOf(call.run).runProgram(path, inputs, call),
    }),
  ];
}
