import { capability } from "@harness/core";
import { expect, test } from "vitest";
import { calling, collect, hooks, ofType, said, scripted, simple, viaJson } from "./helpers.ts";

test("the system prompt is never stored, so a resumed thread gets the current one", async () => {
  const first = await scripted(["a"], { systemPrompt: ["OLD one", "OLD two"], instructions: "OLD rule" }).agent.run(
    "hi",
  );
  expect(JSON.stringify(first.state)).not.toContain("OLD");
  const { agent, model } = scripted(["b"], { systemPrompt: "NEW" });
  const events = await collect(agent.stream("again", { state: viaJson(first.state) }));
  expect(model.requests[0].system).toEqual(["NEW"]);
  expect(ofType(events, "prompt_rewritten").map((event) => event.reason)).toEqual(["system"]);
});

test("blocks keep their order: prompt, instructions, capabilities, tool guidance", async () => {
  const { agent, model } = scripted(["ok"], {
    systemPrompt: ["p1", "", "p2"],
    instructions: ["i1"],
    tools: [simple("a", undefined, { instructions: "g" }), simple("b", undefined, { instructions: "g" })],
    capabilities: [capability({ id: "c", instructions: "c1" })],
  });
  await agent.run("go");
  expect(model.requests[0].system).toEqual(["p1", "p2", "i1", "c1", "g"]);
});

test("computed instructions are appended when they change, so each request extends the last, across resume too", async () => {
  const days = ["Monday", "Monday", "Tuesday", "Tuesday", undefined];
  const { agent, model } = scripted([calling("a"), calling("a"), "done", "same", "gone"], {
    tools: [simple("a")],
    instructions: () => days.shift(),
  });
  let { state } = await agent.run("go");
  ({ state } = await agent.run("more", { state: viaJson(state) }));
  ({ state } = await agent.run("last", { state: viaJson(state) }));
  const contexts = state.messages.flatMap(({ parts }) => parts.filter((part) => part.type === "context"));
  expect(contexts.map((part) => part.text)).toEqual(["Monday", "Tuesday", ""]);
  for (const [i, request] of model.requests.slice(1).entries()) {
    const before = model.requests[i];
    expect(request.system).toEqual([]);
    expect(request.messages.slice(0, before.messages.length)).toEqual(before.messages);
  }
});

test("computed instructions of an earlier definition are withdrawn", async () => {
  const { state } = await scripted(["a"], { instructions: () => "Be terse." }).agent.run("hi");
  const { agent, model } = scripted(["b"]);
  await agent.run("again", { state });
  expect(model.requests[0].messages.at(-1).parts).toEqual([{ type: "context", key: "instructions", text: "" }]);
});

test("guidance appears only for tools on offer", async () => {
  const guided = (name, options = {}) => simple(name, undefined, { instructions: `use ${name}`, ...options });
  const { agent, model } = scripted(["ok"], {
    tools: [guided("a"), guided("b"), guided("c", { hidden: true })],
    capabilities: [
      hooks({
        model: (request, next) => next({ ...request, tools: request.tools.filter(({ name }) => name !== "b") }),
      }),
    ],
  });
  await agent.run("go");
  expect(model.requests[0].system).toEqual(["use a"]);
});

test.each([
  [false, undefined, false],
  [true, false, false],
  [false, true, true],
])("toolInstructions %s, and %s for the run, hides guidance and nothing else", async (defined, perRun, shown) => {
  const { agent, model } = scripted(["ok"], {
    toolInstructions: defined,
    instructions: "rule",
    capabilities: [
      capability({ id: "c", instructions: "feature", tools: [simple("a", undefined, { instructions: "guide" })] }),
    ],
  });
  await agent.run("go", { bindings: { toolInstructions: perRun } });
  expect(model.requests[0].system).toEqual(shown ? ["rule", "feature", "guide"] : ["rule", "feature"]);
  expect(model.requests[0].tools).toHaveLength(1);
});

test("context lands after the results of the open step, and after the response that it followed", async () => {
  const { agent, model } = scripted([calling("a", "a"), "done"], {
    tools: [simple("a", (_, { run }) => run.addContext("tool", "from tool"))],
    capabilities: [
      hooks((run) => ({
        async model(request, next) {
          run.addContext("before", "same");
          const response = await next(request);
          run.addContext("after", "later");
          return response;
        },
      })),
    ],
  });
  await agent.run("go");
  expect(said(model.requests[1])).toEqual([
    "user: go",
    "user: same",
    "assistant: a|a",
    "tool: ",
    "tool: ",
    "user: later",
    "user: from tool",
  ]);
});

test("tools that hooks add keep one order, however their source lists them", async () => {
  const found = [simple("z"), simple("m")];
  const { agent, model } = scripted([calling("y"), "done"], {
    tools: [simple("y"), simple("b")],
    capabilities: [hooks({ tools: async (next) => [...found.reverse(), ...(await next())] })],
  });
  const events = await collect(agent.stream("go"));
  expect(model.requests.map(({ tools }) => tools.map(({ name }) => name).join(""))).toEqual(["ybmz", "ybmz"]);
  expect(ofType(events, "prompt_rewritten")).toEqual([]);
});
