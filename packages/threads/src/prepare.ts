import { type Bindings, type ExecutableAgent, HarnessError, type RunOptions, tool } from "@harness/core";
import { budgetKeeper } from "./budget.ts";
import { toThread } from "./head.ts";
import type { Host } from "./host.ts";
import type { Lease } from "./lease.ts";
import type { ClientTool } from "./thread.ts";

/** A client's tool. Its id has a prefix, so that it cannot borrow the rules of another. */
export const toTool = ({ name, description, input }: ClientTool) =>
  tool({ name, id: `client.${name}`, description, input });

/** The agent and the options of a thread's next run. They follow from the stored thread alone. */
export async function prepare(host: Host, lease: Lease): Promise<{ agent: ExecutableAgent; options: RunOptions }> {
  const { options, records } = host;
  const { id, child, budget } = lease.head;
  const thread = toThread(lease.head);
  const own: Bindings = (await options.bindings?.(thread)) ?? {};

  if (child) {
    if (!options.operator)
      throw new HarnessError(
        "subagent_unavailable",
        "The thread is a background child. Give openThreads its operator.",
      );
    const { agent, inherited } = options.operator.resolve(child, own);
    const root = async () => {
      if (!(await records.find(child.rootId))?.budget) return undefined;
      await lease.flush();
      return records.find(child.rootId);
    };
    const bindings = {
      ...own,
      identity: { ...child.identity, ...own.identity, lineage: child.identity.lineage ?? [] },
      inherited: [...(own.inherited ?? []), ...inherited, budgetKeeper(root)],
    };
    return { agent, options: { bindings, usageLimits: child.usageLimits } };
  }

  const agent = typeof options.agent === "function" ? await options.agent(thread) : options.agent;
  const clientTools = (await records.value<ClientTool[]>(id, "settings", "clientTools")) ?? [];
  const spent = async () => lease.head.budget && { usage: await lease.usage(), budget: lease.head.budget };
  // An operator of another kind cannot supply the keeper, and should not be made to refuse children for no budget.
  const keeper = budgetKeeper(spent, budget !== undefined || options.operator !== undefined);
  const bindings = {
    ...own,
    tools: [...(own.tools ?? []), ...clientTools.map(toTool)],
    capabilities: [...(own.capabilities ?? []), keeper],
  };
  return { agent, options: { bindings } };
}
