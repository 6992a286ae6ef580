// What happens when the store is slow, fails, or is written by somebody else.
import { buildAgent, ModelError, textOf } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { openThreads, sqliteStore, threadOperator } from "@harness/threads";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { calling, collect, hooks, PNG, results, simple } from "../../core/test/helpers.ts";
import { obedient } from "./host-suite.ts";

/** Servers on one store, each of which may see it through a `commit` of its own. */
function setUp(definition, common = {}) {
  const store = sqliteStore(":memory:");
  onTestFinished(() => store.close());
  const agent = buildAgent({ model: obedient(), ...definition });
  const errors = [];
  const open = (commit = (change) => store.commit(change), more = {}) => {
    const options = {
      agent,
      leaseTime: 100,
      pollInterval: 10,
      drainTime: 0,
      onError: (error) => errors.push(error),
      ...common,
      ...more,
    };
    const threads = openThreads({ ...options, store: { ...store, commit, close: async () => {} } });
    onTestFinished(() => threads.close());
    return threads;
  };
  return { store, open, errors };
}

const thread = { id: "t", owner: "u1" };
const marksStarted = ({ put }) => put.some(({ value }) => value.includes('"started":true'));

test("an owner that stalls just before a call can no longer write, so only its successor runs the call", async () => {
  let ran = 0;
  const { store, open, errors } = setUp({ tools: [simple("pay", () => `paid ${++ran}`)] });
  const [stalled, thaw] = [Promise.withResolvers(), Promise.withResolvers()];
  const slow = open(async (change) => {
    if (marksStarted(change)) await (stalled.resolve(), thaw.promise);
    return store.commit(change);
  });
  await slow.create(thread);
  await slow.send(thread, "call pay");
  await stalled.promise;
  const other = open();
  await other.resumeDue();
  const done = await other.wait(thread);
  const state = await other.state(thread);
  thaw.resolve();
  await slow.close();
  expect([done.output, ran, errors]).toEqual(["<paid 1>", 1, []]);
  expect([await other.get(thread), await other.state(thread)]).toEqual([done, state]);
});

test("a call that outlasts the lease keeps it", async () => {
  const slow = simple("slow", () => new Promise((resolve) => setTimeout(resolve, 1500, "done")));
  const { open } = setUp({ tools: [slow] }, { leaseTime: 600 });
  const [one, other] = [open(), open()];
  await one.create(thread);
  await one.send(thread, "call slow");
  expect((await other.wait(thread)).output).toBe("<done>");
});

test("once a cancel is acknowledged no call starts, even where the owner has not looked", async () => {
  let ran = 0;
  const answer = Promise.withResolvers();
  const model = scriptedModel([() => answer.promise]);
  const { open } = setUp({ model, tools: [simple("pay", () => ++ran)] }, { leaseTime: 60_000, pollInterval: 60_000 });
  const owner = open();
  await owner.create(thread);
  await owner.send(thread, "Pay.");
  await vi.waitFor(() => expect(model.requests).toHaveLength(1));
  await open().cancel(thread);
  answer.resolve(calling("pay"));
  expect([(await owner.wait(thread)).status, ran]).toEqual(["cancelled", 0]);
});

test("whichever write fails, before or after it lands, the thread ends as it should and pays at most once", async () => {
  const property = fc.asyncProperty(fc.integer({ min: 3, max: 9 }), fc.boolean(), async (failing, lands) => {
    let [ran, count] = [0, 0];
    const { store, open } = setUp({ tools: [simple("pay", () => `paid ${++ran}`)] }, { leaseTime: 40 });
    const threads = open(async (change) => {
      if (++count !== failing) return store.commit(change);
      if (lands) await store.commit(change);
      throw new Error("The connection was lost.");
    });
    await threads.create(thread);
    await threads.send(thread, "call pay");
    expect((await threads.wait(thread)).status).toBe("completed");
    const { messages } = await threads.state(thread);
    expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
    expect(results({ messages })[0][0] === "ok" ? [1] : [0, 1]).toContain(ran);
  });
  await fc.assert(property, { seed: 3, numRuns: 30 });
});

test("a thread whose runs keep dying is failed, and keeps its message", async () => {
  const { store, open } = setUp({}, { leaseTime: 10 });
  const dying = open((change) =>
    change.put.some(({ list }) => list === "state") ? Promise.reject(new Error("Dead.")) : store.commit(change),
  );
  await dying.create(thread);
  await dying.send(thread, "hi");
  expect(await dying.wait(thread)).toMatchObject({ failure: { code: "thread_crashed" }, queued: [{ held: true }] });
  await dying.close();
  const sound = open(undefined, { leaseTime: 5000 });
  await sound.resume(thread);
  expect((await sound.wait(thread)).output).toBe("<hi>");
});

test.each(["the agent", "an inline child"])(
  "a checkpoint of %s writes no more at step 300 than at step 30",
  async (who) => {
    const worker = {
      model: scriptedModel((_, step) => (step < 300 ? calling("read") : "Done.")),
      tools: [simple("read", () => "x".repeat(500))],
    };
    const children = { child: { description: "Reads.", agent: buildAgent(worker) } };
    const parent = {
      model: scriptedModel([calling(["delegate", { subagent: "child", prompt: "Go." }]), "Done."]),
      capabilities: [subagents({ children })],
    };
    const { store, open } = setUp(who === "the agent" ? worker : parent, { leaseTime: 60_000 });
    const written = Array(302).fill(0);
    const threads = open(
      (change) => ((written[worker.model.requests.length] += JSON.stringify(change).length), store.commit(change)),
    );
    await threads.create(thread);
    await threads.send(thread, "Go.");
    expect((await threads.wait(thread)).output).toBe("Done.");
    const around = (step) => written.slice(step - 20, step).reduce((sum, bytes) => sum + bytes);
    expect(around(300)).toBeLessThan(around(40) * 1.3);
  },
);

test("the stored state is the run's own at every checkpoint, however results land and histories change", async () => {
  const step = fc.record({
    delays: fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
    drop: fc.nat(4),
    slot: fc.option(fc.nat(9000)),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 6 }), async (steps) => {
    const editing = hooks((run) => {
      const slot = run.state({
        id: "a/b\0",
        version: 1,
        schema: { "~standard": { validate: (value) => ({ value }) } },
      });
      return {
        model(request, next) {
          const { drop = 0, slot: length = null } = steps[request.step - 1] ?? {};
          slot.set(length === null ? undefined : "😀".repeat(length));
          if (drop > 2) run.history = run.history.slice(drop);
          return next();
        },
      };
    });
    const model = scriptedModel([
      ...steps.map(({ delays }) => calling(...delays.map((ms) => ["wait", { ms }]))),
      "Done.",
    ]);
    const tools = [simple("wait", ({ ms }) => new Promise((resolve) => setTimeout(resolve, ms, "waited")))];
    const pairs = [];
    const checkpoint = async (state) => pairs.push([await threads.state(thread), JSON.parse(JSON.stringify(state))]);
    const threads = setUp(
      { model, tools, capabilities: [editing] },
      { leaseTime: 60_000, bindings: () => ({ checkpoint }) },
    ).open();
    await threads.create(thread);
    await threads.send(thread, "Go.");
    expect((await threads.wait(thread)).output).toBe("Done.");
    for (const [stored, live] of pairs) expect(stored).toEqual(live);
    const { items } = await threads.transcript(thread);
    expect(items).toHaveLength(2 + steps.length + steps.flatMap(({ delays }) => delays).length);
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
});

test("a repaired message is not said twice", async () => {
  const model = scriptedModel([
    { error: new ModelError("rejected_history", "Bad image.", { reason: "invalid_media" }) },
    "Fine.",
  ]);
  const threads = setUp({ model }, { leaseTime: 60_000 }).open();
  await threads.create(thread);
  await threads.send(thread, ["Look.", { type: "file", mediaType: "image/png", data: PNG }]);
  await threads.wait(thread);
  expect((await threads.transcript(thread)).items.map(({ message }) => textOf(message.parts))).toEqual([
    "Look.",
    "Fine.",
  ]);
  expect(JSON.stringify(await threads.state(thread))).not.toContain(PNG);
});

test("a listener that fails is told again, and one that hangs holds nothing up", async () => {
  let told = 0;
  const onPending = () => (++told === 1 ? Promise.reject(new Error("No mail.")) : new Promise(() => {}));
  const { open, errors } = setUp(
    { tools: [simple("pay", undefined, { permission: "ask" })] },
    { onPending, canAnswer: () => true, leaseTime: 5000 },
  );
  const threads = open();
  await threads.create(thread);
  await threads.send(thread, "call pay");
  const { pending } = await threads.wait(thread);
  await vi.waitFor(() => expect(errors).toHaveLength(1));
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 31_000);
  expect(await threads.resumeDue()).toEqual([thread]);
  await vi.waitFor(() => expect(told).toBe(2));
  clock.mockRestore();
  await threads.answer("t", { [pending[0].id]: { approved: true } }, { id: "boss" });
  expect((await threads.wait(thread)).status).toBe("completed");
});

test("large and odd values are cut in events, and deltas are joined", async () => {
  const tools = [simple("big", () => "x".repeat(500_000)), simple("odd", () => ({ count: 1n }))];
  const model = scriptedModel([calling("big", "odd"), { text: Array(5000).fill("a") }]);
  const threads = setUp({ model, tools }, { leaseTime: 60_000 }).open();
  await threads.create(thread);
  await threads.send(thread, "Go.");
  const events = await collect(threads.events(thread));
  expect(events.at(-1).status).toBe("completed");
  expect([JSON.stringify(events).length < 100_000, events.length < 100]).toEqual([true, true]);
});

const quiet = { leaseTime: 60_000, pollInterval: 60_000 };

async function started(threads, input = "Go.", settings = {}) {
  await threads.create({ ...thread, ...settings });
  await threads.send(thread, input);
  return threads;
}

test("a cancel also stops the calls that a tool has yet to dispatch", async () => {
  let paid = 0;
  const batch = simple("batch", async (_, call) => {
    await call.dispatch("pay", {});
    await other.cancel(thread);
    await call.dispatch("pay", {});
  });
  const { open } = setUp({ tools: [batch, simple("pay", () => ++paid)] }, quiet);
  const other = open();
  const owner = await started(open(), "call batch");
  expect([(await owner.wait(thread)).status, paid]).toEqual(["cancelled", 1]);
});

test("a resume that fails again leaves the thread free for a new message", async () => {
  const error = new ModelError("transient", "Down.");
  const model = scriptedModel([{ error }, { error }, ({ messages }) => textOf(messages.at(-1).parts)]);
  const threads = await started(setUp({ model }, quiet).open());
  await threads.wait(thread);
  await threads.resume(thread);
  expect((await threads.wait(thread)).status).toBe("failed");
  await threads.send(thread, "Never mind.");
  expect((await threads.wait(thread)).output).toBe("Never mind.");
});

test("a resume straight after a cancel is not lost", async () => {
  const model = scriptedModel([{ hang: true }, "Again."]);
  const { open } = setUp({ model }, { leaseTime: 60_000, pollInterval: 100 });
  const [owner, other] = [await started(open()), open()];
  await vi.waitFor(() => expect(model.requests).toHaveLength(1));
  await other.cancel(thread);
  await other.resume(thread);
  expect((await owner.wait(thread)).output).toBe("Again.");
});

test("a message outlasts a run that meets a slot from a newer release", async () => {
  let version = 2;
  const schema = { "~standard": { validate: (value) => ({ value }) } };
  const instructions = (run) => void run.state({ id: "late", version, schema }).set(1);
  const threads = await started(setUp({ instructions }, quiet).open(), "one");
  await threads.wait(thread);
  version = 1;
  await threads.send(thread, "two");
  expect((await threads.wait(thread)).failure.code).toBe("capability_state_version_unsupported");
  version = 2;
  await threads.resume(thread);
  expect((await threads.wait(thread)).output).toBe("<two>");
});

test("a budget that is set in mid-run holds at once", async () => {
  const limit = simple("limit", () => threads.update(thread, { budget: { requests: 5 } }).then(() => "ok"));
  const threads = setUp({ model: scriptedModel(() => calling("limit")), tools: [limit] }, quiet).open();
  expect(await (await started(threads)).wait(thread)).toMatchObject({
    failure: { code: "budget_exceeded" },
    usage: { requests: 5 },
  });
});

test("a long answer is not written again by the next run", async () => {
  const { store, open } = setUp({ model: scriptedModel([{ text: ["x".repeat(200_000)] }, "Short."]) }, quiet);
  let written = 0;
  const threads = await started(open((change) => ((written += change.head.data.length), store.commit(change))));
  await threads.wait(thread);
  await threads.send(thread, "More.");
  written = 0;
  await threads.wait(thread);
  expect(written).toBeLessThan(10_000);
});

test("a reader never gets the rows of another owner who has taken a deleted thread's id", async () => {
  const { store, open } = setUp({}, quiet);
  const threads = await started(open());
  const swapping = async (...args) => {
    await threads.delete(thread);
    const theirs = await threads.create({ id: "t", owner: "u2" });
    await threads.send(theirs, "Secret.");
    await threads.wait(theirs);
    return store.rows(...args).finally(() => threads.delete(theirs));
  };
  const reader = openThreads({ agent: buildAgent({ model: obedient() }), store: { ...store, rows: swapping } });
  for (const read of [() => reader.events(thread)[Symbol.asyncIterator]().next(), () => reader.transcript(thread)]) {
    await (await started(threads)).wait(thread);
    await expect(read()).rejects.toMatchObject({ code: "thread_not_found" });
  }
});

test("a parent that is deleted as it delegates leaves no child, under any owner", async () => {
  const children = { aide: { description: "Helps.", agent: buildAgent({ model: obedient() }) } };
  const operator = threadOperator({ children });
  for (const when of [marksStarted, ({ head }) => head.parentId === "t"]) {
    const { store, open } = setUp(
      {
        model: scriptedModel([calling(["delegate", { subagent: "aide", prompt: "Go." }])]),
        capabilities: [subagents({ children, operator })],
      },
      { ...quiet, operator, drainTime: 5000 },
    );
    let deleted = false;
    const threads = await started(
      open(async (change) => {
        const done = await store.commit(change);
        if (when(change)) deleted = await store.delete("t").then(() => true);
        return done;
      }),
    );
    await vi.waitFor(() => expect(deleted).toBe(true));
    await threads.close();
    expect(await store.find({ limit: 10 })).toEqual([]);
  }
});

test("a response that is cancelled before it reports usage does not end a budget on cost", async () => {
  const model = scriptedModel([
    { text: "Half", hang: true },
    { text: "Whole.", usage: { cost: 0.25 } },
  ]);
  const threads = await started(setUp({ model }, quiet).open(), "Go.", { budget: { cost: 1 } });
  await collect(threads.events(thread), ({ type }) => type === "text_delta" && threads.cancel(thread));
  await threads.send(thread, "Again.");
  expect(await threads.wait(thread)).toMatchObject({ output: "Whole.", usage: { requests: 2, cost: 0.25 } });
});

test.each([
  ["a stated price", { scripted: { input: 1000, output: 1000 } }, {}],
  ["a price that only the provider knows", undefined, { cost: 0.1 }],
])("cancelling each answer just before its end does not evade a budget, with %s", async (_, pricing, reported) => {
  const first = { text: "Hello.", usage: { inputTokens: 90, outputTokens: 10, ...reported } };
  const model = scriptedModel([first, { text: ["word ".repeat(1000)], hang: true }]);
  const threads = await started(setUp({ model, pricing }, quiet).open(), "Hi.", { budget: { cost: 1 } });
  const { sequence } = await threads.wait(thread);
  await threads.send(thread, "Write at length.");
  const events = threads.events(thread, { after: sequence });
  await collect(events, ({ type }) => type === "text_delta" && threads.cancel(thread));
  await threads.send(thread, "Again.");
  const { failure, usage } = await threads.wait(thread);
  expect([failure?.code, usage.outputTokens, model.requests.length]).toEqual(["budget_exceeded", 1260, 2]);
  expect(usage.cost).toBeCloseTo(1.4, 1);
});

test("a message that arrives as its thread is pruned is refused, or else keeps the thread", async () => {
  const { store, open } = setUp({}, quiet);
  const other = open();
  let late;
  const threads = open(async (change) => {
    const done = await store.commit(change);
    if (change.head.data.includes('"pruned"')) late = await other.send(thread, "Late.").catch(({ code }) => code);
    return done;
  });
  const { updatedAt } = await (await started(threads)).wait(thread);
  await vi.waitFor(() => expect(Date.now()).toBeGreaterThan(updatedAt));
  expect([await threads.prune({ idleFor: 0 }), late]).toEqual([1, "thread_not_found"]);
});

test("wait can include the notice of a question", async () => {
  const told = [];
  const onPending = ({ tool }) => new Promise((resolve) => setTimeout(resolve, 50)).then(() => told.push(tool));
  const { open } = setUp({ tools: [simple("pay", undefined, { permission: "ask" })] }, { ...quiet, onPending });
  await (await started(open(), "call pay")).wait(thread, { notified: true });
  expect(told).toEqual(["pay"]);
});
