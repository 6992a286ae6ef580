import assert from "node:assert/strict";
import { once } from "node:events";
import { buildAgent, type Capability, type ExecutableAgent, type Model, ToolError, textOf } from "@harness/core";
import type { ChildRequest, SubagentOperator } from "./operator.ts";

/** What an operator under test must be able to run, and which inherited capabilities it can supply again. */
export interface OperatorSetup {
  readonly children: Readonly<Record<string, ExecutableAgent>>;
  readonly inherited: readonly Capability[];
  /** The ids of the threads that will ask, for an operator that must know them. */
  readonly parents: readonly string[];
}

/** One rule of the contract. `run` throws if the operator breaks it. */
export interface OperatorCheck {
  readonly name: string;
  readonly run: () => Promise<void>;
}

/** Answers with all that it was told. On "hold" it first waits to be released. */
function echoing(held: Promise<unknown>): Model {
  return {
    apiVersion: 1,
    provider: "check",
    id: "echo",
    async request({ messages, system, signal }) {
      const said = messages.filter(({ role }) => role === "user").map(({ parts }) => textOf(parts));
      if (said.at(-1) === "hold") await Promise.race([held, once(signal, "abort")]);
      signal.throwIfAborted();
      return {
        parts: [{ type: "text", text: [...system, ...said].filter(Boolean).join(" ") }],
        usage: {},
        ending: "complete",
      };
    },
  };
}

/** An operator as one parent thread uses it. */
function driver(operator: SubagentOperator, release: () => void, [threadId = "", ...others]: readonly string[]) {
  const asking = (id: string = crypto.randomUUID(), signal = AbortSignal.timeout(30_000)) => ({
    parent: { threadId, runId: "run" },
    call: { id, name: "check" },
    signal,
  });
  const request = (text: string, fields: Partial<ChildRequest> = {}): ChildRequest => ({
    ...asking(),
    subagent: "echo",
    input: [text],
    identity: {},
    usageLimits: {},
    inherited: [],
    ...fields,
  });
  return {
    operator,
    release,
    others,
    asking,
    request,
    start: async (text: string, fields?: Partial<ChildRequest>) =>
      (await operator.delegate(request(text, fields))).executionId,
    wait: (executionId: string, timeout = 20_000) => operator.wait({ ...asking(), executionId, timeout }),
  };
}

const refused = (work: () => Promise<unknown>) => assert.rejects(work, (error) => ToolError.is(error));

const CHECKS: Record<string, (parent: ReturnType<typeof driver>) => Promise<void>> = {
  async "returns on admission, and the child outlives the call that started it"({ start, wait, release }) {
    const asked = new AbortController();
    const executionId = await start("hold", { signal: asked.signal });
    asked.abort();
    assert.equal((await wait(executionId, 50)).status, "running");
    release();
    const { subagent, status, output } = await wait(executionId);
    assert.deepEqual([subagent, status, output], ["echo", "completed", "hold"]);
  },
  async "acts once for a call that is repeated"({ operator, asking, request, wait }) {
    const first = request("one");
    const [{ executionId }, again] = await Promise.all([operator.delegate(first), operator.delegate(first)]);
    assert.deepEqual([again.executionId, (await operator.info(asking())).length], [executionId, 1]);
    const second = { ...request("two"), executionId };
    for (const _ of [1, 2]) {
      await wait(executionId);
      await operator.resume(second);
    }
    assert.equal((await wait(executionId)).output, "one two");
  },
  async "steers a running child, once for each call, and does not resume it"({
    operator,
    asking,
    request,
    start,
    wait,
    release,
  }) {
    const executionId = await start("hold");
    const steering = { ...asking(), executionId, input: "more" };
    for (const _ of [1, 2]) await operator.steer(steering);
    await refused(() => operator.resume({ ...request("twice"), executionId }));
    release();
    assert.equal((await wait(executionId)).output, "hold more");
    await refused(() => operator.steer({ ...asking(), executionId, input: "late" }));
  },
  async "cancels a child, which stays resumable"({ operator, asking, request, start, wait }) {
    const executionId = await start("hold");
    await wait(executionId, 50);
    for (const _ of [1, 2]) await operator.cancel({ ...asking(), executionId });
    assert.equal((await wait(executionId)).status, "cancelled");
    await operator.resume({ ...request("again"), executionId });
    assert.equal((await wait(executionId)).output, "hold again");
  },
  async "applies the limits that it is given"({ start, wait }) {
    assert.equal(
      (await wait(await start("one", { usageLimits: { requests: 0 } }))).failure?.code,
      "usage_limit_exceeded",
    );
  },
  async "supplies inherited capabilities and the identity, or refuses the child"({ operator, asking, start, wait }) {
    await refused(() => start("one", { inherited: ["check.policy", "unknown"] }));
    await refused(() => start("one", { inherited: ["check.policy", "check.policy"] }));
    await refused(() => start("one", { subagent: "unknown" }));
    assert.deepEqual(await operator.info(asking()), []);
    assert.equal(
      (await wait(await start("one", { inherited: ["check.policy"], identity: { user: "u1" } }))).output,
      "u1 one",
    );
  },
  async "keeps one thread's children from another"({ operator, start, wait, release, others }) {
    const executionId = await start("hold");
    const other = driver(operator, release, others);
    assert.deepEqual(
      [await operator.info(other.asking()), await operator.info({ ...other.asking(), executionId })],
      [[], []],
    );
    await refused(() => other.wait(executionId, 0));
    await refused(() => operator.steer({ ...other.asking(), executionId, input: "x" }));
    await refused(() => operator.cancel({ ...other.asking(), executionId }));
    release();
    await wait(executionId);
    await refused(() => operator.resume({ ...other.request("x"), executionId }));
  },
};

const policy: Capability = {
  id: "check.policy",
  inherit: true,
  start: ({ bindings }) => ({
    model: (request, next) => next({ ...request, system: [Object(bindings.identity).user] }),
  }),
};

/** The contract of `SubagentOperator`, for any test runner. `create` is called for each check, and may be disposable. */
export function operatorChecks(
  create: (setup: OperatorSetup) => SubagentOperator | Promise<SubagentOperator>,
): OperatorCheck[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    async run() {
      const held = Promise.withResolvers<void>();
      const parents = [1, 2].map(() => `thread_${crypto.randomUUID()}`);
      const operator = await create({
        parents,
        children: { echo: buildAgent({ model: echoing(held.promise) }) },
        inherited: [policy],
      });
      try {
        await check(driver(operator, held.resolve, parents));
      } finally {
        held.resolve();
        await Object(operator)[Symbol.asyncDispose]?.();
      }
    },
  }));
}
