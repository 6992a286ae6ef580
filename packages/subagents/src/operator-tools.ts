import { type Call, type Tool, ToolError, tool } from "@harness/core";
import * as z from "zod";
import {
  bounded,
  delegateTool,
  idArgument,
  identityOf,
  limitsOf,
  promptArgument,
  resumeTool,
  roomFor,
} from "./child.ts";
import { firstInput } from "./context.ts";
import type { ChildRequest, SubagentInfo, SubagentOperator } from "./operator.ts";
import type { Subagent } from "./options.ts";

const asking = ({ id, tool, run: { threadId, runId }, signal }: Call) => ({
  parent: { threadId, runId },
  call: { id, name: tool.name },
  signal,
});

/** The tools for children that an operator runs. They keep nothing, and ask the operator every time. */
export function operatorTools(
  operator: SubagentOperator,
  children: ReadonlyMap<string, Subagent>,
  maxOutputLength?: number,
): Tool[] {
  function request(subagent: string, call: Call, input: (child: Subagent) => string[]): ChildRequest {
    const child = children.get(subagent);
    if (!child) throw new ToolError(`The subagent "${subagent}" is no longer available.`);
    const inherited = [...new Set(call.run.childBindings().inherited)].map(({ id }) => id);
    return {
      ...asking(call),
      subagent,
      input: input(child),
      identity: identityOf(subagent, call),
      usageLimits: limitsOf(child),
      inherited,
    };
  }

  const brief = ({ executionId, subagent, status }: SubagentInfo) => ({ execution_id: executionId, subagent, status });
  const full = (info: SubagentInfo) => ({
    ...brief(info),
    ...(info.failure && { failure: { code: info.failure.code, message: info.failure.message } }),
    ...(info.output !== undefined && bounded(info.output, maxOutputLength)),
  });
  async function infoOf(executionId: string, call: Call): Promise<SubagentInfo> {
    const [info] = await operator.info({ ...asking(call), executionId });
    if (!info) throw new ToolError(`There is no subagent "${executionId}".`);
    return info;
  }
  const named = (name: string, verb: string) => ({
    name,
    id: `subagents.${verb}`,
    retrySafe: true,
    maxResultLength: roomFor(maxOutputLength),
  });

  return [
    tool({
      ...delegateTool(children, "Starts a subagent in the background."),
      async execute({ subagent, prompt }, call) {
        const { executionId } = await operator.delegate(
          request(subagent, call, (child) => firstInput(prompt, call.run, child.context)),
        );
        return { execution_id: executionId, subagent };
      },
    }),
    tool({
      ...named("subagent_info", "info"),
      description: "Gives a subagent's status and output, or lists all.",
      input: z.object({ execution_id: idArgument.optional() }),
      readOnly: true,
      execute: async ({ execution_id: id }, call) =>
        id ? full(await infoOf(id, call)) : (await operator.info(asking(call))).map(brief),
    }),
    tool({
      ...named("wait_subagent", "wait"),
      description: "Waits for a subagent to stop, and gives its status and output.",
      input: z.object({ execution_id: idArgument, timeout_seconds: z.number().min(0).max(600).default(60) }),
      readOnly: true,
      execute: async ({ execution_id: executionId, timeout_seconds }, call) =>
        full(await operator.wait({ ...asking(call), executionId, timeout: timeout_seconds * 1000 })),
    }),
    tool({
      ...named("steer_subagent", "steer"),
      description: "Messages a running subagent.",
      input: z.object({ execution_id: idArgument, prompt: promptArgument }),
      async execute({ execution_id: executionId, prompt }, call) {
        await operator.steer({ ...asking(call), executionId, input: prompt });
        return "The message was accepted.";
      },
    }),
    tool({
      ...named("cancel_subagent", "cancel"),
      description: "Stops a subagent. It can be resumed.",
      input: z.object({ execution_id: idArgument }),
      async execute({ execution_id: executionId }, call) {
        await operator.cancel({ ...asking(call), executionId });
        return brief(await infoOf(executionId, call));
      },
    }),
    tool({
      ...resumeTool,
      async execute({ execution_id: executionId, prompt }, call) {
        const { subagent } = await infoOf(executionId, call);
        await operator.resume({ ...request(subagent, call, () => [prompt]), executionId });
        return { execution_id: executionId, subagent };
      },
    }),
  ];
}
