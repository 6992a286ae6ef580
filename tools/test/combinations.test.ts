// The guarantees that must hold however capabilities are combined.
import { allowFromCode, codeAct } from "@harness/codeact-pyodide";
import { compaction, compactionCompleted, compactionFailed, compactionStarted } from "@harness/compaction";
import { buildAgent, fallback, forkState, ModelError, steeringInputIds, textOf } from "@harness/core";
import { imageGeneration } from "@harness/image-generation";
import { mcp } from "@harness/mcp";
import { media } from "@harness/media";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { permissionDecided, toolPermissions } from "@harness/tool-permissions";
import { toolProxy } from "@harness/tool-proxy";
import { answerQuestions, questionsOf, userInteraction } from "@harness/user-interaction";
import { workingState } from "@harness/working-state";
import { describe, expect, test, vi } from "vitest";
import {
  calling,
  collect,
  hooks,
  ofType,
  PNG,
  results,
  said,
  simple,
  viaJson,
} from "../../packages/core/test/helpers.ts";
import { listed, say, serve } from "../../packages/mcp/test/helpers.ts";
import { sdk } from "../../packages/otel/test/helpers.ts";

vi.setConfig({ testTimeout: 90_000 });

const PICTURE = { type: "file", mediaType: "image/png", data: PNG };

/** An agent that makes each call of the user's latest message, which is JSON, and answers with the results. */
function obedient(capabilities, definition = {}) {
  const model = scriptedModel(({ purpose, messages }) => {
    if (purpose !== "turn") return "A summary.";
    const at = messages.findLastIndex(({ role, parts }) => role === "user" && textOf(parts).startsWith("["));
    const since = { messages: messages.slice(at) };
    return results(since).length > 0
      ? results(since)
          .map((result) => result.join(": "))
          .join("\n")
      : calling(...JSON.parse(textOf(messages[at].parts)));
  });
  return buildAgent({ model, capabilities, ...definition });
}
const order = (...calls) => JSON.stringify(calls);
const delegating = (...calls) => ["delegate", { subagent: "aide", prompt: order(...calls) }];
const running = (code) => ["run_code", { code }];
const aide = (agent, more = {}) =>
  subagents({ children: { aide: { description: "Helps.", agent, forwardQuestions: true, ...more } } });
const innermost = (events) => events.map((event) => (event.type === "child" ? event.event : event));
const resuming = ({ state, deferred }, answer) => ({
  state: viaJson(state),
  answers: Object.fromEntries(deferred.map(({ id }) => [id, answer])),
});

describe("a parent's rule on an MCP tool behind the proxy, inside a child", () => {
  const wiping = (table) => ({ group: "db", tool: "db__wipe", arguments: { table } });
  const direct = ["call_proxy_tool", wiping("orders")];
  const fromPython = running(`await call_proxy_tool(**${JSON.stringify(wiping("orders"))})`);

  async function setUp(rule, { review, own = [], outer = [] } = {}) {
    const wiped = [];
    const inputSchema = { type: "object", properties: { table: { type: "string" } } };
    const call = ({ arguments: { table } }) => (wiped.push(table), say(`Wiped ${table}.`));
    const { url, sessions } = await serve({ tools: [listed("wipe", { inputSchema })], call });
    const source = allowFromCode(mcp({ servers: { db: { url } } }), ["db__wipe"]);
    const child = obedient([toolProxy({ groups: { db: { description: "Data.", source } } }), codeAct(), ...own]);
    const agent = obedient([aide(child), toolPermissions({ rules: { "mcp/db/wipe": rule }, review }), ...outer]);
    return { agent, wiped, sessions };
  }

  test("allow: called from Python, it passes the gate once, and is counted and traced where it ran", async () => {
    const { tracing, paths } = sdk();
    const { agent, wiped, sessions } = await setUp("allow", { outer: [tracing] });
    const events = await collect(agent.stream(order(delegating(fromPython))));
    const { output, usage } = events.at(-1).result;
    expect([wiped, output, sessions.size]).toEqual([["orders"], expect.stringContaining("Wiped orders."), 0]);
    const calls = ofType(innermost(events), "tool_call");
    expect(calls.map(({ tool, parentId }) => [tool, parentId])).toEqual([
      ["delegate", undefined],
      ["run_code", undefined],
      ["call_proxy_tool", calls[1].callId],
      ["db__wipe", calls[2].callId],
    ]);
    expect([usage.toolCalls, usage.tree.toolCalls, ofType(events, "result").length]).toEqual([1, 3, 1]);
    expect(paths().at(-1)).toBe("invoke_agent > delegate > invoke_agent > run_code > call_proxy_tool > db__wipe");
  });

  test.each([
    ["directly", direct],
    ["from Python", fromPython],
  ])("deny: called %s it never runs, whatever the child's own policy says", async (_, call) => {
    const { agent, wiped } = await setUp("deny", { own: [toolPermissions({ default: "allow" })] });
    const events = await collect(agent.stream(order(delegating(call))));
    expect([wiped, events.at(-1).result.output]).toEqual([[], expect.stringContaining("is not permitted")]);
    const decisions = innermost(events).filter(permissionDecided.is);
    expect(decisions.at(-1).data).toMatchObject({ toolId: "mcp/db/wipe", decision: "deny", by: "rule" });
  });

  test.each([
    [{ approved: true }, ["orders"], "Wiped orders."],
    [{ approved: true, input: { table: "drafts" } }, ["drafts"], "A person changed"],
    [{ approved: false, reason: "Not today." }, [], "Not today."],
  ])("ask: from Python, the root's onAsk sees the real call once, and %j stands", async (answer, expected, heard) => {
    const { agent, wiped } = await setUp("ask");
    const onAsk = vi.fn(() => answer);
    const { output } = await agent.run(order(delegating(fromPython)), { bindings: { onAsk } });
    expect([wiped, output]).toEqual([expected, expect.stringContaining(heard)]);
    expect(onAsk.mock.calls).toMatchObject([[{ toolId: "mcp/db/wipe", args: { table: "orders" } }, {}]]);
    expect(onAsk.mock.calls[0][0].path).toHaveLength(4);
  });

  test("ask: Python cannot suspend, so with nobody to answer the call fails and does not run", async () => {
    const { agent, wiped } = await setUp("ask");
    const { status, output } = await agent.run(order(delegating(fromPython)));
    expect([status, wiped, output]).toEqual(["completed", [], expect.stringContaining("Call it directly")]);
  });

  test("ask: one approval from Python does not cover the same call made again", async () => {
    const { agent, wiped } = await setUp("ask");
    const onAsk = vi.fn(() => ({ approved: false })).mockReturnValueOnce({ approved: true });
    const twice = running(`${fromPython[1].code}\n${fromPython[1].code}`);
    await agent.run(order(delegating(twice)), { bindings: { onAsk } });
    expect([wiped, onAsk.mock.calls.length]).toEqual([["orders"], 2]);
  });

  test("ask: called directly, it suspends the root with nothing open, and resumes to run once", async () => {
    const { agent, wiped, sessions } = await setUp("ask");
    const first = await agent.run(order(delegating(direct)));
    expect([first.deferred, wiped, sessions.size]).toMatchObject([[{ toolId: "mcp/db/wipe" }], [], 0]);
    const second = await agent.run(resuming(first, { approved: true }));
    expect([second.output, wiped]).toEqual([expect.stringContaining("Wiped orders."), ["orders"]]);
  });

  test("ask: a rule that denies on resume beats the approval", async () => {
    let mode = "ask";
    const { agent, wiped } = await setUp(() => mode);
    const first = await agent.run(order(delegating(direct)));
    mode = "deny";
    const second = await agent.run(resuming(first, { approved: true }));
    expect([second.output, wiped]).toEqual([expect.stringContaining("is not permitted"), []]);
  });

  test("ask: nobody is asked about a call that the child's own policy denies", async () => {
    const { agent, wiped } = await setUp("ask", { own: [toolPermissions({ rules: { "mcp/*": "deny" } })] });
    const { status, output } = await agent.run(order(delegating(direct)));
    expect([status, output, wiped]).toEqual(["completed", expect.stringContaining("is not permitted"), []]);
  });

  test("review: cancelling the root during it stops the reviewer and Python, and the call never runs", async () => {
    const controller = new AbortController();
    const model = scriptedModel([() => (controller.abort(), { hang: true })]);
    const { agent, wiped, sessions } = await setUp("review", { review: { model, onError: "allow" } });
    const events = await collect(agent.stream(order(delegating(fromPython)), { signal: controller.signal }));
    const { status, state, cleanupErrors } = events.at(-1).result;
    expect([status, cleanupErrors, model.requests[0].signal.aborted, sessions.size]).toEqual([
      "cancelled",
      [],
      true,
      0,
    ]);
    const resumed = await agent.run({ state: viaJson(state) });
    expect([resumed.output, wiped]).toEqual([expect.stringContaining("unknown"), []]);
  });

  test("review: a direct call that was cancelled during it is reviewed again on resume, and runs once", async () => {
    const controller = new AbortController();
    const model = scriptedModel([() => (controller.abort(), { hang: true }), { output: { risk: "low" } }]);
    const { agent, wiped } = await setUp("review", { review: { model } });
    const { state } = await agent.run(order(delegating(direct)), { signal: controller.signal });
    expect(wiped).toEqual([]);
    const { usage } = await agent.run({ state: viaJson(state) });
    // The review is the child's to pay for.
    expect([wiped, usage.requests, usage.tree.requests]).toEqual([["orders"], 1, 3]);
  });
});

describe("compaction", () => {
  const long = simple("long", () => "word ".repeat(2400));

  /** An agent whose history must be compacted once it holds one long result. */
  function setUp(turns, { summary = () => "A summary.", capabilities = [], options = {}, ...definition } = {}) {
    const execute = vi.fn(() => "Paid.");
    const model = scriptedModel((request) => (request.purpose === "turn" ? turns.shift() : summary(request)));
    const agent = buildAgent({
      model,
      tools: [long, simple("pay", execute, { permission: "ask" })],
      capabilities: [compaction({ triggerTokens: 2500, ...options }), ...capabilities],
      ...definition,
    });
    return { agent, model, execute, purposes: () => model.requests.map(({ purpose }) => purpose) };
  }

  test("waits while a call is pending, and then summarises its result", async () => {
    const { agent, model, execute, purposes } = setUp([calling("long", "pay"), "Done."]);
    const first = await agent.run("Go.");
    const unanswered = await agent.run({ state: viaJson(first.state) });
    expect([unanswered.deferred, purposes()]).toEqual([first.deferred, ["turn"]]);
    const { output } = await agent.run(resuming(unanswered, { approved: true }));
    expect([output, execute.mock.calls.length, purposes()]).toEqual(["Done.", 1, ["turn", "compaction", "turn"]]);
    expect(results(model.requests[1])[1]).toEqual(["ok", "Paid."]);
  });

  test("by handoff beside a pending call keeps that call, its approval and its result", async () => {
    const turns = [calling(["summarize", { summary: "So far." }], "pay"), "Done."];
    const { agent, model, execute } = setUp(turns, { options: { handoff: true } });
    await agent.run(resuming(await agent.run("Go."), { approved: true }));
    expect([execute.mock.calls.length, results(model.requests[1])[1]]).toEqual([1, ["ok", "Paid."]]);
    expect(said(model.requests[1]).join()).toContain("So far.");
  });

  test("delivers steering that arrives during the summary once, word for word, after it", async () => {
    const summary = () => (stream.steer("In French.", { id: "language" }), "A summary.");
    const { agent, model } = setUp([calling("long"), "Fini."], { summary });
    const stream = agent.stream("Go.");
    const events = await collect(stream);
    expect(said(model.requests[2])).toEqual(["user: Go.", expect.stringContaining("A summary."), "user: In French."]);
    expect([steeringInputIds(stream.result.state), ofType(events, "steering_delivered").length]).toEqual([
      ["language"],
      1,
    ]);
  });

  test("that is cancelled keeps the history and the steering, and the next run compacts", async () => {
    const summary = vi.fn(() => "A summary.").mockReturnValueOnce({ text: "Half a", hang: true });
    const { agent, model } = setUp([calling("long"), "Fini."], { summary });
    const stream = agent.stream("Go.");
    const events = await collect(stream, (event) => {
      if (compactionStarted.is(event)) stream.steer("In French.");
      if (event.type === "model_request_started" && event.purpose === "compaction") setImmediate(() => stream.cancel());
    });
    const { status, state } = stream.result;
    expect([status, results(state).length, events.filter(compactionFailed.is).length]).toEqual(["cancelled", 1, 1]);
    expect(JSON.stringify(state)).not.toContain("Half a");
    expect((await agent.run({ state: viaJson(state) })).output).toBe("Fini.");
    expect(said(model.requests.at(-1)).slice(1)).toEqual([expect.stringContaining("A summary."), "user: In French."]);
  });

  test("keeps steering whose picture is still being described when the summary ends", async () => {
    const described = Promise.withResolvers();
    const summary = () => (stream.steer([PICTURE]), "A summary.");
    const { agent, model } = setUp([calling("long"), "Done."], {
      summary,
      capabilities: [media({ understanding: () => described.promise })],
      modelCharacteristics: { media: [] },
    });
    const stream = agent.stream("Go.");
    await collect(stream, (event) => compactionCompleted.is(event) && described.resolve("A red dot."));
    expect([stream.result.output, said(model.requests[2]).at(-1)]).toEqual([
      "Done.",
      expect.stringContaining("A red dot."),
    ]);
  });

  test("goes through recovery and a fallback like any request, and nothing of a cut summary is kept", async () => {
    const error = new ModelError("transient", "Overloaded.");
    const summary = vi.fn(() => "A summary.").mockReturnValueOnce({ text: "Half a", error });
    const { agent } = setUp([calling("long"), "Done."], { summary });
    const down = scriptedModel(() => ({ error }), { id: "down" });
    const model = fallback([down, agent.definition.model]);
    const events = await collect(
      buildAgent({ ...agent.definition, model, recovery: { initialDelay: 0 } }).stream("Go."),
    );
    expect(said(events.at(-1).result)).toEqual([
      "user: Go.",
      expect.stringContaining("A summary."),
      "assistant: Done.",
    ]);
    expect(JSON.stringify(events)).not.toContain("Half a");
  });

  test("loses no task, note, stored value or child, and announces its one rewrite", async () => {
    const child = buildAgent({ model: scriptedModel(({ messages }) => `Heard ${messages.length}.`) });
    const turns = [
      calling(
        ["task_create", { title: "Dig" }],
        ["note_write", { key: "depth", text: "Seven" }],
        running('await store("ids", [4, 2])'),
        ["delegate", { subagent: "aide", prompt: "One." }],
      ),
      calling("long"),
      calling(running('await load("ids")'), ["resume_subagent", { execution_id: "aide-1", prompt: "Two." }]),
      "Done.",
    ];
    const { agent, model } = setUp(turns, {
      capabilities: [workingState(), codeAct(), aide(child)],
      options: { triggerTokens: 2900 },
    });
    const events = await collect(agent.stream("Go."));
    expect([events.filter(compactionCompleted.is).length, ofType(events, "prompt_rewritten").length]).toEqual([1, 1]);
    const last = model.requests.at(-1);
    for (const kept of ["Dig", "Seven", "ids"]) expect(said(model.requests.at(-2)).join()).toContain(kept);
    expect(results(last).join()).toMatch(/\[4,2\].*Heard 3\./);
  });

  test("inside a suspended child leaves the parent's prompt alone", async () => {
    const inner = setUp([calling("long", "pay"), "Done."]);
    const agent = obedient([aide(inner.agent)]);
    const first = await agent.run(order(["delegate", { subagent: "aide", prompt: "Go." }]));
    const events = await collect(agent.stream(resuming(first, { approved: true })));
    expect([inner.purposes(), inner.execute.mock.calls.length]).toEqual([["turn", "compaction", "turn"], 1]);
    expect([ofType(events, "prompt_rewritten"), events.filter(compactionCompleted.is)]).toEqual([[], []]);
    expect(events.at(-1).result.usage).toMatchObject({ requests: 1, tree: { requests: 3 } });
  });
});

describe("a fork", () => {
  test("has its own children, stored values and notes, and its children have threads of their own", async () => {
    const threads = [];
    const spy = hooks((run) => void threads.push(run.threadId));
    const agent = obedient([aide(obedient([codeAct(), spy])), codeAct(), workingState()]);
    const adding = (name) => running(`await store("${name}", 1)\nsorted(await load())`);
    const step = (name, ...child) => order(adding(name), ["note_write", { key: name, text: "v" }], ...child);
    const again = (name) => ["resume_subagent", { execution_id: "aide-1", prompt: order(adding(`child-${name}`)) }];

    const { state } = await agent.run(step("base", delegating(adding("child-base"))));
    const before = JSON.stringify(state);
    const [left, right] = await Promise.all([
      agent.run(step("left", again("left")), { state }),
      agent.run(step("right", again("right")), { state: forkState(state) }),
    ]);
    expect(left.output).toMatch(/\["base","left"\][^]*child-base.+child-left/);
    expect(right.output).toMatch(/\["base","right"\][^]*child-base.+child-right/);
    expect(JSON.stringify(left.state)).not.toMatch(/\bright\b/);
    expect(JSON.stringify(right.state)).not.toMatch(/\bleft\b/);
    expect([JSON.stringify(state), threads.length, new Set(threads).size]).toEqual([before, 3, 2]);
  });

  test("cannot use an approval that a child of the original waits for, even by resuming that child", async () => {
    const execute = vi.fn(() => "Paid.");
    const child = obedient([], { tools: [simple("pay", execute, { permission: "ask" }), simple("look")] });
    const agent = obedient([aide(child)]);
    const first = await agent.run(order(delegating("pay")));
    const state = forkState(first.state);

    const answered = await agent.run({ ...resuming(first, { approved: true }), state });
    const resumed = await agent.run(order(["resume_subagent", { execution_id: "aide-1", prompt: order("look") }]), {
      state,
    });
    expect([answered.failure.code, resumed.status, execute.mock.calls]).toEqual(["invalid_answer", "completed", []]);
    await agent.run(resuming(first, { approved: true }));
    expect(execute).toHaveBeenCalledOnce();
  });
});

describe("questions", () => {
  const asking = (question) => ["ask_user_question", { questions: [{ question }] }];

  test("of two children and a grandchild are answered one at a time, in any order, and each reaches its asker", async () => {
    const leaf = obedient([userInteraction()]);
    const agent = obedient([aide(obedient([userInteraction(), aide(leaf)]))]);
    let result = await agent.run(
      order(delegating(asking("A")), delegating(delegating(asking("B"))), delegating(asking("C"))),
    );
    for (const left of [3, 2, 1]) {
      expect(result.deferred).toHaveLength(left);
      const last = result.deferred.at(-1);
      const answer = answerQuestions([{ text: `to ${questionsOf(last)[0].question}` }]);
      result = await agent.run({ state: viaJson(result.state), answers: { [last.id]: answer } });
    }
    expect(
      result.output.split("\n").map((line) =>
        line
          .match(/\b([ABC])\b.*to ([ABC])/)
          .slice(1)
          .join(""),
      ),
    ).toEqual(["AA", "BB", "CC"]);
  });

  test("behind the proxy suspend under the real tool's name, and a run that cannot ask does not find the tool", async () => {
    const agent = obedient([toolProxy({ groups: { user: { description: "The user.", source: userInteraction() } } })]);
    const [tool, input] = asking("Which?");
    const first = await agent.run(order(["call_proxy_tool", { group: "user", tool, arguments: input }]));
    expect(questionsOf(first.deferred[0])).toEqual(input.questions);
    expect((await agent.run(resuming(first, answerQuestions([{ text: "Blue." }])))).output).toContain("Blue.");
    const { output } = await agent.run(order(["search_proxy_tools", { query: "" }]), {
      bindings: { deferredTools: false },
    });
    expect(output).toBe('ok: {"total":0,"tools":[]}');
  });
});

test("a limit on tool calls holds for calls from Python through the proxy", async () => {
  const execute = vi.fn();
  const source = [simple("tick", execute, { callableFromCode: true })];
  const agent = obedient([codeAct(), toolProxy({ groups: { clock: { description: "A clock.", source } } })]);
  const code = 'for _ in range(9):\n  try: await call_proxy_tool(group="clock", tool="tick")\n  except Exception: pass';
  const { failure, usage } = await agent.run(order(running(code)), { usageLimits: { toolCalls: 4 } });
  expect([failure.code, usage.toolCalls, execute.mock.calls.length]).toEqual(["usage_limit_exceeded", 4, 3]);
});

test("a reader that leaves while a child's Python is in an MCP call leaves no session and no span open", async () => {
  const { promise: reached, resolve } = Promise.withResolvers();
  const { url, sessions } = await serve({ tools: [listed("wait")], call: () => new Promise(() => resolve()) });
  const { tracing, endings } = sdk();
  const child = obedient([allowFromCode(mcp({ servers: { db: { url } } }), ["db__wait"]), codeAct()]);
  const stream = obedient([aide(child), tracing]).stream(order(delegating(running("await db__wait()"))));
  const reading = collect(stream);
  await reached;
  await stream[Symbol.asyncDispose]();
  await reading;
  expect([sessions.size, endings("invoke_agent")]).toEqual([0, ["invoke_agent: cancelled", "invoke_agent: cancelled"]]);
});

test("the pixels of a child's image reach no event, checkpoint or trace of its parent", async () => {
  const { tracing, dump } = sdk({ content: true });
  const model = scriptedModel([{ parts: [PICTURE] }], { provider: "openai" });
  const child = buildAgent({ model, capabilities: [imageGeneration({ save: () => "fox.png" })] });
  const checkpoints = [];
  const bindings = { checkpoint: (state) => void checkpoints.push(state) };
  const events = await collect(obedient([aide(child), tracing]).stream(order(delegating()), { bindings }));
  expect(events.at(-1).result.output).toContain("fox.png");
  expect(JSON.stringify([events, checkpoints, await dump()])).not.toContain(PNG);
});

test("children that Python starts at once are under the parent's policy, and all stay resumable", async () => {
  const execute = vi.fn();
  const child = obedient([], { tools: [simple("rm", execute)] });
  const agent = obedient([
    allowFromCode(aide(child), ["delegate"]),
    codeAct(),
    toolPermissions({ rules: { rm: "deny" } }),
  ]);
  const code = `import asyncio
await asyncio.gather(*[delegate(subagent="aide", prompt='${order("rm")}') for _ in range(3)])`;
  const { output, state } = await agent.run(order(running(code)));
  expect([output.match(/not permitted/g).length, execute.mock.calls]).toEqual([3, []]);
  const again = [1, 2, 3].map((n) => ["resume_subagent", { execution_id: `aide-${n}`, prompt: order("rm") }]);
  expect((await agent.run(order(...again), { state: viaJson(state) })).output.match(/^ok/gm)).toHaveLength(3);
});

test("an approval of a proxied MCP call waits through a run in which its server is down", async () => {
  let down = false;
  const call = vi.fn(() => say("Wiped."));
  const intercept = (_, response) => down && response.writeHead(503).end();
  const { url } = await serve({ tools: [listed("wipe")], call, intercept });
  const source = mcp({ servers: { db: { url, optional: true, permission: "ask" } } });
  const agent = obedient([toolProxy({ groups: { db: { description: "Data.", source } } })]);
  const first = await agent.run(order(["call_proxy_tool", { group: "db", tool: "db__wipe" }]));
  down = true;
  const second = await agent.run({ state: viaJson(first.state) });
  expect(second.deferred).toEqual(first.deferred);
  down = false;
  const third = await agent.run(resuming(second, { approved: true }));
  expect([third.output, call.mock.calls.length]).toEqual(["ok: Wiped.", 1]);
});
