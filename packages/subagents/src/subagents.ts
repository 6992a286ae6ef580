import { type Call, type Capability, checkOptions, type Demands, HarnessError, tool } from "@harness/core";
import { delegateTool, resumeTool, roomFor } from "./child.ts";
import { Executor } from "./executor.ts";
import { operatorTools } from "./operator-tools.ts";
import { optionsSchema, type SubagentsOptions } from "./options.ts";

const ID = "subagents";

function executorOf({ run }: Call): Executor {
  const executor = run.get(ID);
  if (executor instanceof Executor) return executor;
  throw new HarnessError("run_not_active", "The subagents capability has not started.");
}

/** Lets an agent delegate to declared children: inline, or in the background through an `operator`. */
export function subagents<Needs = unknown, Given = Needs>(
  options: SubagentsOptions<Needs, Given>,
): Capability<Given> & Demands<Given>;
export function subagents(given: SubagentsOptions): Capability {
  checkOptions(optionsSchema, given, "subagents");
  const options = { ...given };
  const { needs, operator } = options;
  const children = new Map(Object.entries(options.children).map(([name, child]) => [name, { ...child }]));
  if (operator)
    return Object.freeze({ id: ID, needs, tools: operatorTools(operator, children, options.maxOutputLength) });

  const maxResultLength = roomFor(options.maxOutputLength);
  const tools = [
    tool({
      ...delegateTool(children, "Gives a subagent a task, and returns its output. Calls run in parallel."),
      maxResultLength,
      execute: ({ subagent, prompt }, call) => executorOf(call).delegate(subagent, prompt, call),
    }),
    tool({
      ...resumeTool,
      maxResultLength,
      execute: ({ execution_id, prompt }, call) => executorOf(call).resume(execution_id, prompt, call),
    }),
  ];
  const start: Capability["start"] = (run) => {
    const executor = new Executor(run, children, options);
    run.provide(ID, executor);
    return {
      model(request, next) {
        executor.trim();
        return next(request);
      },
    };
  };
  return Object.freeze({ id: ID, needs, tools, start });
}
