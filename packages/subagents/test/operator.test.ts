import { setTimeout as delay } from "node:timers/promises";
import { ToolError } from "@harness/core";
import { operatorChecks, subagents } from "@harness/subagents";
import { toolPermissions } from "@harness/tool-permissions";
import { expect, test, vi } from "vitest";
import { calling, collect, results, scripted } from "../../core/test/helpers.ts";

/** The least that keeps the contract, in this process. */
function memoryOperator({ children, inherited: known }) {
  const all = new Map();
  const done = new Set();
  const refuse = (why) => Promise.reject(new ToolError(why));
  const own = ({ parent, executionId }) =>
    [...all.values()].filter(
      (one) => one.threadId === parent.threadId && (executionId ?? one.executionId) === one.executionId,
    );
  const find = async (request) => own(request)[0] ?? refuse("No such child.");
  const view = ({ executionId, subagent, stream: { result } }) => ({
    executionId,
    subagent,
    status: result?.status ?? "running",
    output: result?.output,
    failure: result?.failure,
  });
  function launch(executionId, { parent, call, subagent, input, identity, usageLimits, inherited: ids }, state?) {
    const unused = new Set(known);
    const inherited = ids.map((id) => known.find((item) => item.id === id && unused.delete(item)));
    if (!children[subagent] || inherited.includes(undefined)) throw new ToolError("That child cannot be run here.");
    const stream = children[subagent].stream(input, { state, usageLimits, bindings: { identity, inherited } });
    all.set(executionId, { executionId, subagent, threadId: parent.threadId, stream, ended: collect(stream) });
    done.add(call.id);
  }
  return {
    async delegate(request) {
      if (!done.has(request.call.id)) launch(request.call.id, request);
      return { executionId: request.call.id };
    },
    async resume(request) {
      const { stream } = await find(request);
      if (!done.has(request.call.id))
        await (stream.result ? launch(request.executionId, request, stream.result.state) : refuse("It is running."));
    },
    info: async (request) => own(request).map(view),
    async wait(request) {
      const child = await find(request);
      await Promise.race([child.ended, delay(request.timeout, undefined, { ref: false })]);
      return view(child);
    },
    async steer(request) {
      const { stream } = await find(request);
      await (stream.result ? refuse("It is not running.") : stream.steer(request.input, { id: request.call.id }));
    },
    cancel: async (request) => (await find(request)).stream.cancel(),
  };
}

test.each(operatorChecks(memoryOperator))("an operator $name", async ({ run }) => {
  await expect(run()).resolves.toBeUndefined();
});

test("the contract catches an operator that drops inherited capabilities", async () => {
  const careless = (setup) => {
    const operator = memoryOperator(setup);
    return { ...operator, delegate: (request) => operator.delegate({ ...request, inherited: [] }) };
  };
  const outcomes = await Promise.allSettled(operatorChecks(careless).map(({ run }) => run()));
  expect(outcomes.filter(({ status }) => status === "rejected")).toHaveLength(1);
});

test("a child outlives its parent's run, which keeps nothing of it and asks the operator every time", async () => {
  const policy = toolPermissions();
  const kid = scripted([{ hang: true }, "Finished."], { usageLimits: { requests: 9, toolCalls: 2 } }).agent;
  const operator = memoryOperator({ children: { kid }, inherited: [policy] });
  const delegate = vi.spyOn(operator, "delegate");
  const capabilities = [
    policy,
    subagents({
      operator,
      children: { kid: { description: "d", agent: kid, context: "parent-task", usageLimits: { requests: 4 } } },
    }),
  ];
  let state;
  async function call(name, input) {
    const result = await scripted([calling([name, input]), "ok"], { capabilities }).agent.run("go", { state });
    state = result.state;
    const [, text] = results(result).at(-1);
    return /^[{[]/.test(text) ? JSON.parse(text) : text;
  }

  const { execution_id } = await call("delegate", { subagent: "kid", prompt: "Work." });
  expect(delegate.mock.calls[0][0]).toMatchObject({
    parent: { threadId: state.threadId },
    call: { id: state.messages[2].callId, name: "delegate" },
    input: [expect.stringContaining('"parentTask":["go"]'), "Your task:\nWork."],
    identity: { lineage: [{ subagent: "kid" }] },
    usageLimits: { requests: 4, toolCalls: 2 },
    inherited: ["tool-permissions"],
  });
  expect(await call("subagent_info", {})).toEqual([{ execution_id, subagent: "kid", status: "running" }]);
  expect(await call("steer_subagent", { execution_id, prompt: "Faster." })).toContain("accepted");
  await call("cancel_subagent", { execution_id });
  expect(await call("wait_subagent", { execution_id })).toMatchObject({ status: "cancelled" });
  await call("resume_subagent", { execution_id, prompt: "Go on." });
  expect(await call("wait_subagent", { execution_id })).toMatchObject({ status: "completed", output: "Finished." });
  expect([await call("subagent_info", { execution_id: "nobody" }), state.slots]).toEqual([
    expect.stringContaining("no subagent"),
    {},
  ]);
});

test("an option that an operator could not keep fails the build", () => {
  const operator = memoryOperator({});
  const kid = { description: "d", agent: scripted([]).agent };
  expect(() => subagents({ operator, children: { kid: { ...kid, version: 2 } } })).toThrow("version");
  expect(() => subagents({ operator, children: { kid }, treeLimits: { cost: 1 } })).toThrow("treeLimits");
  expect(() => subagents({ operator, children: { kid: { ...kid, forwardQuestions: true } } })).toThrow(
    "forwardQuestions",
  );
});

test("an operator that cannot supply a per-run policy as well refuses the child", async () => {
  const policy = toolPermissions();
  const kid = scripted(["Done."]).agent;
  const operator = memoryOperator({ children: { kid }, inherited: [policy] });
  const { agent } = scripted([calling(["delegate", { subagent: "kid", prompt: "Pay." }]), "ok"], {
    capabilities: [policy, subagents({ operator, children: { kid: { description: "d", agent: kid } } })],
  });
  const result = await agent.run("go", { bindings: { capabilities: [toolPermissions({ rules: { pay: "deny" } })] } });
  expect(results(result)).toEqual([["error", "That child cannot be run here."]]);
});
