import { compaction } from "@harness/compaction";
import { buildAgent, forkState } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { notesChanged, sharedTasks, tasksChanged, workingState } from "@harness/working-state";
import { describe, expect, test } from "vitest";
import { calling, collect, results, scripted, simple } from "../../core/test/helpers.ts";

const create = (title, more = {}) => ["task_create", { title, ...more }];
const update = (id, changes) => ["task_update", { id, ...changes }];
const write = (key, text) => ["note_write", { key, text }];
const agentOf = (calls, others = []) =>
  scripted([...calls.map((call) => calling(call)), "Done."], { capabilities: [workingState(), ...others] });
const run = (calls, options = {}) => agentOf(calls).agent.run("Go.", options);
const last = (result) => results(result).at(-1);
const shown = ({ messages }) =>
  messages.flatMap(({ parts }) => parts.filter(({ key }) => key?.startsWith("working-state")).map(({ text }) => text));
const stored = ({ state }) => JSON.parse(JSON.stringify(state));

describe("tasks", () => {
  test("are created, updated, read and listed, and outlive the run", async () => {
    const first = await run([create("Dig", { description: "Deep." }), create("Plant", { depends_on: ["1"] })]);
    const next = await run(
      [
        ["task_list"],
        update("1", { status: "completed" }),
        ["task_get", { id: "1" }],
        ["task_list", { status: "pending" }],
      ],
      { state: stored(first) },
    );
    expect(
      results(next)
        .slice(2)
        .map(([, text]) => JSON.parse(text)),
    ).toEqual([
      [
        { id: "1", title: "Dig", status: "pending" },
        { id: "2", title: "Plant", status: "pending", waits_for: ["1"] },
      ],
      { id: "1", title: "Dig", status: "completed" },
      { id: "1", title: "Dig", status: "completed", description: "Deep.", depends_on: [] },
      [{ id: "2", title: "Plant", status: "pending" }],
    ]);
    expect(shown(next)).toEqual([]);
  });

  test.each([
    [update("2", { status: "in_progress" }), "Task 2 waits for 1."],
    [update("2", { status: "completed" }), "Task 2 waits for 1."],
    [update("1", { depends_on: ["3"] }), "Task 1 would depend on itself"],
    [update("1", { depends_on: ["1"] }), "Task 1 would depend on itself"],
    [create("Orphan", { depends_on: ["9"] }), 'There is no task "9"'],
    [update("9", { status: "completed" }), 'There is no task "9"'],
  ])("%j is refused and changes nothing", async (call, message) => {
    const before = await run([create("A"), create("B", { depends_on: ["1"] }), create("C", { depends_on: ["2"] })]);
    const after = await run([call], { state: before.state });
    expect(last(after)).toEqual(["error", expect.stringContaining(message)]);
    expect(after.state.slots["working-state.tasks"]).toEqual(before.state.slots["working-state.tasks"]);
  });

  test("parallel calls get ids of their own, and each change is an event", async () => {
    const { agent } = scripted([calling(create("A"), create("B"), create("C")), "Done."], {
      capabilities: [workingState()],
    });
    const events = (await collect(agent.stream("Go."))).filter(tasksChanged.is);
    expect(events.map(({ data }) => data.tasks.map(({ id }) => id).join(""))).toEqual(["1", "12", "123"]);
  });

  test("are bounded: the oldest that has ended makes way, and no id is used again", async () => {
    const full = await run(
      Array.from({ length: 201 }, (_, i) => create(`Task ${i}`, i === 5 ? { depends_on: ["2"] } : {})),
    );
    expect(last(full)).toEqual(["error", expect.stringContaining("200 open tasks")]);
    const next = await run(
      [update("2", { status: "cancelled" }), create("More"), update("6", { title: "Six" }), ["task_list"]],
      { state: full.state },
    );
    const ids = JSON.parse(last(next)[1]).map(({ id }) => id);
    expect([ids.length, ids[1], ids.at(-1), results(next).at(-2)[0]]).toEqual([200, "3", "201", "ok"]);
  });

  test("a host shares them, and the model is told of each change that it did not make, even one that undoes its own", async () => {
    const taskState = sharedTasks([{ id: "a", title: "Ship", status: "pending", dependsOn: [] }]);
    const reopen = simple("reopen", () =>
      taskState.update((tasks) => tasks.map((task) => ({ ...task, status: "pending" }))),
    );
    const script = [calling(update("a", { status: "completed" })), calling("task_list"), calling("reopen"), "Done."];
    const result = await scripted(script, { capabilities: [workingState()], tools: [reopen] }).agent.run("Go.", {
      bindings: { taskState },
    });
    expect(shown(result)).toEqual([
      'Update 1. Your tasks:\na [pending] "Ship"',
      'Update 2. Your tasks:\na [pending] "Ship"',
    ]);
    expect(result.state.slots["working-state.tasks"]).toBeUndefined();
  });

  test("a fork has a list of its own", async () => {
    const { state } = await run([create("A")]);
    await run([update("1", { status: "completed" })], { state: forkState(state) });
    expect(last(await run([["task_get", { id: "1" }]], { state }))[1]).toContain("pending");
  });
});

describe("notes", () => {
  test("are written, read and deleted under any key, with events", async () => {
    const { agent } = agentOf([
      write("__proto__", "a"),
      write("__proto__", "b"),
      ["note_get", { key: "__proto__" }],
      ["note_get"],
      ["note_delete", { key: "__proto__" }],
      ["note_delete", { key: "x" }],
      ["note_get", { key: "x" }],
    ]);
    const events = await collect(agent.stream("Go."));
    expect(results(events.at(-1).result).map(([, text]) => text)).toEqual([
      "Saved.",
      "Replaced.",
      "b",
      '["__proto__"]',
      "Deleted.",
      "There was no such note.",
      'There is no note "x". The keys are [].',
    ]);
    expect(events.filter(notesChanged.is).map(({ data }) => data.text)).toEqual(["a", "b", null]);
  });

  test("are bounded, in parallel calls too", async () => {
    const many = calling(...Array.from({ length: 101 }, (_, i) => write(`k${i}`, "x")), write("k0", "y".repeat(8001)));
    const result = await scripted([many, "Done."], { capabilities: [workingState()] }).agent.run("Go.");
    expect(
      results(result)
        .filter(([status]) => status === "error")
        .map(([, text]) => text),
    ).toEqual([expect.stringContaining("100 notes"), expect.stringContaining("8000")]);
  });

  test("with a store they reach other threads, and only those that are given it", async () => {
    const noteStore = new Map();
    const first = await run([write("diet", "No nuts."), write("essay", "long ".repeat(1500))], {
      bindings: { noteStore },
    });
    expect(first.state.slots["working-state.notes"]).toBeUndefined();
    expect(shown(await run([], { bindings: { noteStore } }))).toEqual([
      expect.stringContaining('"diet": "No nuts."\nUse note_get for: ["essay"]'),
    ]);
    expect(shown(await run([]))).toEqual([]);
  });

  test("a store that holds far more than the agent may write does not flood the prompt", async () => {
    const noteStore = new Map(Array.from({ length: 20_000 }, (_, i) => [`note ${i}`, "text"]));
    const [text] = shown(await run([], { bindings: { noteStore } }));
    expect([text.length < 10_000, text]).toEqual([true, expect.stringMatching(/and \d+ more$/)]);
  });

  test("a store that fails is an error, and is not taken for success", async () => {
    const noteStore = { entries: () => [], set: () => Promise.reject(new Error("down")), delete() {} };
    expect(last(await run([write("a", "b")], { bindings: { noteStore } }))[0]).toBe("error");
    expect((await run([], { bindings: { noteStore: {} } })).failure?.message).toContain("noteStore");
  });
});

describe("with other capabilities", () => {
  const summarize = (summary) => ["summarize", { summary }];

  test("both are shown again after each compaction, once, as they stand", async () => {
    const calls = [
      create("Dig"),
      write("depth", "2 m"),
      summarize("One."),
      update("1", { status: "completed" }),
      summarize("Two."),
      ["note_delete", { key: "depth" }],
      summarize("Three."),
    ];
    const { agent, model } = agentOf(calls, [compaction({ handoff: true })]);
    await agent.run("Go.");
    const note = expect.stringContaining('"depth": "2 m"');
    expect(shown(model.requests[2])).toEqual([]);
    expect(shown(model.requests[3])).toEqual([expect.stringContaining('1 [pending] "Dig"'), note]);
    expect(shown(model.requests[5])).toEqual([expect.stringContaining('1 [completed] "Dig"'), note]);
    expect(shown(model.requests[7])).toEqual([expect.stringContaining('1 [completed] "Dig"')]);
  });

  test.each([
    [{ context: "summary", tasks: "shared" }, true],
    [{}, false],
  ])("a child with %j gets the summary and the tasks: %s. It never gets notes", async (policy, gets) => {
    const childModel = scriptedModel([calling(update("1", { status: "completed" }), ["note_get"]), "Did it."]);
    const child = {
      description: "Works.",
      agent: buildAgent({ model: childModel, capabilities: [workingState()] }),
      ...policy,
    };
    const calls = [
      create("Dig"),
      write("pin", "1234"),
      summarize("We dig."),
      ["delegate", { subagent: "child", prompt: "Do it." }],
    ];
    const { agent, model } = agentOf(calls, [compaction({ handoff: true }), subagents({ children: { child } })]);
    const events = await collect(agent.stream("Go.", { bindings: { noteStore: new Map() } }));
    const seen = JSON.stringify(childModel.requests.at(-1).messages);
    expect([seen.includes("We dig."), seen.includes("[pending]"), seen.includes("pin")]).toEqual([gets, gets, false]);
    expect(shown(model.requests.at(-1)).at(-1).includes("1 [completed]")).toBe(gets);
    expect(events.filter(tasksChanged.is)).toHaveLength(gets ? 2 : 1);
  });
});

test("either half can be left out", () => {
  expect(workingState({ tasks: false }).tools.map(({ name }) => name)).toEqual([
    "note_write",
    "note_get",
    "note_delete",
  ]);
  expect(workingState({ notes: false }).tools).toHaveLength(4);
});
