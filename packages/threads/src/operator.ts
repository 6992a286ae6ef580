import {
  type AgentDefinition,
  type Bindings,
  type Capability,
  type ExecutableAgent,
  flattenCapabilities,
  HarnessError,
  ToolError,
} from "@harness/core";
import type { ChildRequest, SubagentInfo, SubagentOperator } from "@harness/subagents";
import { BUDGET } from "./budget.ts";
import { cancel, remove } from "./control.ts";
import { blankHead, create } from "./create.ts";
import { settled } from "./follow.ts";
import { type ChildSetup, type Head, statusOf, toThread } from "./head.ts";
import type { Host } from "./host.ts";
import { queueing, release, send, sha256 } from "./inputs.ts";
import { allHeads } from "./listing.ts";

const CANCEL_WAIT = 15_000;

/** What `threadOperator` takes. */
export interface ThreadOperatorOptions {
  /** The agents that children run, by their names in `subagents`. The entries given there will do. */
  readonly children: Readonly<Record<string, Built | { readonly agent: Built }>>;
  /** The capabilities of parents' definitions that are marked `inherit`. A child whose parent has another is refused. */
  readonly inherited?: readonly Capability[];
}

type Built = { readonly definition: AgentDefinition; stream(...args: never): unknown };

/** An operator whose children are threads. Give it to `subagents` and to `openThreads`. */
export interface ThreadOperator extends SubagentOperator {
  /** @internal */
  attach(host: Host): void;
  /** @internal */
  resolve(child: ChildSetup, bindings: Bindings): { agent: ExecutableAgent; inherited: Capability[] };
}

type About = Parameters<SubagentOperator["cancel"]>[0];

/** Takes one capability for each id, and gives the ids for which there was none. */
function match(ids: readonly string[], available: readonly Capability[]) {
  const left = [...new Set(available.flatMap((item) => flattenCapabilities([item])))];
  const found: Capability[] = [];
  const missing = ids.filter((id) => {
    const at = left.findIndex((item) => item.id === id);
    return at < 0 || !found.push(...left.splice(at, 1));
  });
  return { found, missing };
}

function toInfo(head: Head): SubagentInfo {
  const { id, status, output, failure, parent } = toThread(head);
  return {
    executionId: id,
    subagent: parent?.subagent ?? "",
    status: status === "idle" ? "running" : status,
    output,
    failure,
  };
}

/** Runs subagents as threads of their own, which outlive their parent's run, may wait for approvals and survive a restart. */
export function threadOperator(options: ThreadOperatorOptions): ThreadOperator {
  const children = new Map(Object.entries(options.children));
  const supplied = options.inherited ?? [];
  let attached: Host | undefined;
  function host(): Host {
    if (attached) return attached;
    throw new HarnessError("subagent_unavailable", "This operator has no threads. Give it to openThreads too.");
  }

  const resolve: ThreadOperator["resolve"] = ({ subagent, inherited }, bindings) => {
    const entry = children.get(subagent);
    if (!entry) throw new ToolError(`The subagent "${subagent}" is not among the operator's children.`);
    // What the host binds for each run, the child has already.
    const bound = match(
      inherited.filter((id) => id !== BUDGET),
      bindings.capabilities ?? [],
    );
    const { found, missing } = match(bound.missing, supplied);
    if (missing.length > 0)
      throw new ToolError(
        `The subagent "${subagent}" cannot run without "${missing[0]}". Add it to the operator's inherited.`,
      );
    // The child's needs are checked when it starts.
    return { agent: Object("agent" in entry ? entry.agent : entry), inherited: found };
  };

  /** Refuses a child that could not run. The host's bindings are asked for only if they have a say. */
  async function admit(head: Head, child: ChildSetup): Promise<void> {
    const { missing } = match(
      child.inherited.filter((id) => id !== BUDGET),
      supplied,
    );
    const bindings = missing.length > 0 ? await host().options.bindings?.(toThread({ ...head, child })) : undefined;
    resolve(child, bindings ?? {});
  }

  const storedParent = ({ parent }: Pick<About, "parent">) => parent.threadId.split("/")[0] ?? "";

  async function find({ parent, executionId }: Pick<About, "parent" | "executionId">): Promise<Head | undefined> {
    const head = await host().records.find(executionId);
    return head?.child?.threadId === parent.threadId ? head : undefined;
  }

  async function own(request: About): Promise<Head> {
    const head = await find(request);
    if (!head) throw new ToolError(`There is no subagent "${request.executionId}".`);
    return head;
  }

  const termsOf = ({ identity, usageLimits, inherited }: ChildRequest) => ({ identity, usageLimits, inherited });

  async function waitFor(head: Head, timeout: number, asked: AbortSignal): Promise<Head> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), timeout);
    const latest = await settled(host(), head, AbortSignal.any([asked, controller.signal])).finally(() =>
      clearTimeout(timer),
    );
    asked.throwIfAborted();
    return latest;
  }

  return {
    attach(given) {
      if (attached && !attached.closed.aborted)
        throw new HarnessError("invalid_options", "This operator belongs to other threads, which are still open.");
      attached = given;
    },
    resolve,
    async delegate(request) {
      const { parent, call, subagent, input } = request;
      const parentId = storedParent(request);
      const above = await host().records.find(parentId);
      if (!above) throw new ToolError("Only a stored thread can have background subagents, and this is none.");
      const child = {
        ...termsOf(request),
        threadId: parent.threadId,
        subagent,
        parentId,
        rootId: above.child?.rootId ?? parentId,
      };
      // The id follows from the call, so a call that is repeated finds its child.
      const id = `${subagent}-${sha256(JSON.stringify([parent.threadId, call.id])).slice(0, 24)}`;
      const settings = { id, owner: above.owner, metadata: above.metadata };
      await admit(blankHead(settings), child);
      await create(host(), settings, (head, writes) => {
        head.child = child;
        queueing(input, {}).apply(head, writes);
      });
      // A parent that was deleted meanwhile could not take this child with it.
      const still = await host().records.find(parentId);
      if (still?.createdAt !== above.createdAt) {
        await remove(host(), id);
        throw new ToolError("This thread has been deleted.");
      }
      await host().wake(id, "message");
      return { executionId: id };
    },
    async resume(request) {
      const found = await own(request);
      const child: ChildSetup = Object({ ...found.child, ...termsOf(request) });
      await admit(found, child);
      await send(host(), found, request.input, { idempotencyKey: request.call.id, whenBusy: "steer" }, (head) => {
        if (statusOf(head) === "running")
          throw new ToolError(`"${head.id}" is still running. Steer it, or wait for it.`);
        if (head.questions.length > 0)
          throw new ToolError(`"${head.id}" awaits a person's answer. Wait, or cancel it first.`);
        head.child = child;
        release(head);
      });
    },
    async info({ executionId, ...request }) {
      if (executionId !== undefined)
        return [await find({ ...request, executionId })].flatMap((head) => (head ? toInfo(head) : []));
      const all = await allHeads(host(), { parentId: storedParent(request) });
      const mine = all.filter(({ child }) => child?.threadId === request.parent.threadId);
      return mine.sort((a, b) => a.createdAt - b.createdAt).map(toInfo);
    },
    wait: async (request) => toInfo(await waitFor(await own(request), request.timeout, request.signal)),
    async steer(request) {
      await send(
        host(),
        await own(request),
        request.input,
        { idempotencyKey: request.call.id, whenBusy: "steer" },
        (head) => {
          if (statusOf(head) !== "running") throw new ToolError(`"${head.id}" is not running. Use resume_subagent.`);
        },
      );
    },
    async cancel(request) {
      const head = await own(request);
      await cancel(host(), head);
      await waitFor(head, CANCEL_WAIT, request.signal);
    },
  };
}
