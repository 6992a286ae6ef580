// What every host must do, on every store. `place()` gives a new, empty place for threads, whose `open(options)` is
// another server there.
import { compaction } from "@harness/compaction";
import { buildAgent, ModelError, stateFromMessages, textOf, tool } from "@harness/core";
import { operatorChecks, subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { threadOperator } from "@harness/threads";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, PNG, results, simple } from "../../core/test/helpers.ts";

const boss = { id: "boss" };
const canAnswer = ({ id }) => (id === "boss" ? true : undefined);
const yes = ({ pending }) => Object.fromEntries(pending.map(({ id }) => [id, { approved: true }]));
const code = (promise) =>
  promise.then(
    () => "no error",
    (error) => error.code,
  );
const until = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 });

/** It calls the tools that a message names after "call", and otherwise repeats what it was last told. */
export const obedient = (more = {}) =>
  scriptedModel(({ messages, purpose }) => {
    const last = messages.findLast(({ parts }) => parts[0].type !== "context");
    const text = last ? textOf(last.parts) : "";
    const reply =
      last?.role === "user" && text.startsWith("call ") ? calling(...text.split(" ").slice(1)) : { text: `<${text}>` };
    return purpose === "turn" ? { ...reply, ...more } : "Summary.";
  });

/** A tool that stays open until it is released. */
function gate() {
  const [entered, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const wait = (_, { signal }) =>
    new Promise((resolve, reject) => {
      entered.resolve();
      void released.promise.then(() => resolve("through"));
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  return { entered: entered.promise, release: released.resolve, tool: simple("gate", wait) };
}

export function hostSuite(place) {
  async function setUp({ definition = {}, settings = {}, ...options } = {}) {
    const { open: openThere } = await place();
    const [paid, errors, held] = [[], [], gate()];
    const refund = simple("refund", (_, call) => (paid.push(call.bindings.identity), "refunded"), {
      permission: "ask",
    });
    const tools = [refund, held.tool, simple("ping", () => "pong"), ...(definition.tools ?? [])];
    const agent = buildAgent({ model: obedient(), ...definition, tools });
    async function open(more = {}) {
      const onError = (error) => errors.push(error);
      const threads = await openThere({
        agent,
        canAnswer,
        onError,
        pollInterval: 20,
        drainTime: 50,
        ...options,
        ...more,
      });
      onTestFinished(() => threads.close());
      return threads;
    }
    const threads = await open();
    const thread = await threads.create({ owner: "u1", ...settings });
    const say = async (input, how?, ref = thread) => (await threads.send(ref, input, how), threads.wait(ref));
    const said = async (ref = thread, from = threads) =>
      (await from.transcript(ref, { limit: 1000 })).items.map(({ message }) => textOf(message.parts)).filter(Boolean);
    return { threads, thread, open, say, said, paid, errors, held, model: agent.definition.model };
  }

  describe("threads", () => {
    test("prune deletes those that have rested, and none that runs or waits for an answer", async () => {
      const { threads, thread, say, held } = await setUp();
      const [asking, running] = [await threads.create({ owner: "u2" }), await threads.create({ owner: "u3" })];
      expect((await say("call ping ping")).usage).toMatchObject({ requests: 2, toolCalls: 2 });
      await say("call refund", {}, asking);
      await threads.send(running, "call gate");
      await held.entered;
      expect(await threads.prune({ idleFor: 3600_000 })).toBe(0);
      expect(await threads.prune({ idleFor: 0 })).toBe(1);
      const left = await Promise.all([thread, asking, running].map(async (one) => (await threads.get(one))?.status));
      expect(left).toEqual([undefined, "suspended", "running"]);
      expect(await code(threads.prune({}))).toBe("invalid_options");
    });

    test("a conversation is stored, and goes on at another server", async () => {
      const { threads, thread, open, say, said } = await setUp();
      expect(thread).toMatchObject({ status: "idle", sequence: 0, pending: [] });
      expect(await say("call ping")).toMatchObject({
        status: "completed",
        output: "<pong>",
        usage: { requests: 2, inputTokens: 20 },
      });
      await threads.close();
      const other = await open();
      const odd = "NUL \0, half \ud83d and 😀";
      await other.send(thread, [odd, { type: "file", mediaType: "image/png", data: Buffer.from(PNG, "base64") }]);
      expect((await other.wait(thread)).usage.requests).toBe(3);
      expect(await said(thread, other)).toEqual(["call ping", "pong", "<pong>", odd, `<${odd}>`]);
      expect((await other.state(thread)).messages[4].parts[1].data).toBe(PNG);
    });

    test("to another owner, a thread does not exist", async () => {
      const { threads, thread } = await setUp();
      for (const ref of [{ id: thread.id, owner: "u2" }, { id: thread.id }, { id: "a\0b", owner: "u1" }]) {
        expect(await threads.get(ref)).toBeUndefined();
        const tries = ["cancel", "resume", "delete", "fork", "wait", "transcript", "decisions", "state"].map((name) =>
          threads[name](ref),
        );
        tries.push(
          threads.send(ref, "hi"),
          threads.update(ref, {}),
          threads.withdraw(ref, "x"),
          collect(threads.events(ref)),
        );
        expect(new Set(await Promise.all(tries.map(code)))).toEqual(new Set(["thread_not_found"]));
      }
      expect((await threads.list({ owner: "u2" })).items).toEqual([]);
      expect(await code(threads.list({}))).toBe("invalid_options");
      expect(await code(threads.create({ id: thread.id, owner: "u2" }))).toBe("thread_exists");
      expect(await threads.create({ id: thread.id, owner: "u1" })).toEqual(thread);
    });

    test("the list is paged, the latest first", async () => {
      const { threads, thread, say } = await setUp();
      for (const id of ["a", "b", "c"]) await threads.create({ owner: "u1", id });
      await say("hi");
      const first = await threads.list({ owner: "u1", limit: 2 });
      const second = await threads.list({ owner: "u1", limit: 2, cursor: first.next });
      expect([...first.items, ...second.items].map(({ id }) => id)).toEqual([thread.id, "c", "b", "a"]);
      expect(second.next).toBeUndefined();
      expect(await code(threads.list({ owner: "u1", cursor: "x" }))).toBe("invalid_options");
    });

    test("one is made from a state, and a fork keeps the transcript and closes what was pending", async () => {
      const state = stateFromMessages([
        { role: "user", content: "old" },
        { role: "assistant", content: "older" },
      ]);
      const { threads, thread, say, said, paid } = await setUp({ settings: { state, metadata: { plan: "pro" } } });
      const waiting = await say("call refund");
      const copy = await threads.fork(thread);
      expect(copy).toMatchObject({ metadata: { plan: "pro" }, pending: [], usage: { requests: 0 } });
      expect(await code(threads.answer(copy.id, yes(waiting), boss))).toBe("question_closed");
      await threads.delete(thread);
      await say("new", {}, copy);
      expect(await said(copy)).toEqual([
        "old",
        "older",
        "call refund",
        expect.stringContaining("forked"),
        "new",
        "<new>",
      ]);
      expect([paid, await threads.get(thread)]).toEqual([[], undefined]);
    });

    test("the transcript keeps what compaction has dropped, a page at a time", async () => {
      const definition = {
        model: obedient({ usage: { inputTokens: 950 } }),
        capabilities: [compaction({ triggerTokens: 900 })],
      };
      const { threads, thread, say } = await setUp({ definition });
      for (const text of ["a", "b", "c"]) await say(text);
      expect(JSON.stringify(await threads.state(thread))).toMatch(/^(?!.*<a>).*Summary/);
      const last = await threads.transcript(thread, { limit: 4 });
      const first = await threads.transcript(thread, { limit: 4, cursor: last.next });
      expect([...first.items, ...last.items].map(({ position, message }) => position + textOf(message.parts))).toEqual([
        "0a",
        "1<a>",
        "2b",
        "3<b>",
        "4c",
        "5<c>",
      ]);
      expect(first.next).toBeUndefined();
    });

    test("deleting a thread stops its run", async () => {
      const { threads, thread, held, model, errors } = await setUp();
      await threads.send(thread, "call gate");
      await held.entered;
      const waiting = code(threads.wait(thread));
      await threads.delete(thread);
      expect(await waiting).toBe("thread_not_found");
      await until(() => expect(model.requests[0].signal.aborted).toBe(true));
      expect([await threads.get(thread), errors]).toEqual([undefined, []]);
    });

    test("a budget holds over runs and inline children, until it is raised", async () => {
      const child = {
        description: "Helps.",
        agent: buildAgent({ model: scriptedModel(() => calling("ping")), tools: [simple("ping")] }),
      };
      const model = scriptedModel(["One.", calling(["delegate", { subagent: "child", prompt: "Go." }]), "Two."]);
      const definition = { model, capabilities: [subagents({ children: { child } })] };
      const { threads, thread, say } = await setUp({ definition, settings: { budget: { requests: 5 } } });
      await say("first");
      expect(await say("second")).toMatchObject({
        status: "failed",
        failure: { code: "budget_exceeded" },
        usage: { requests: 5 },
      });
      await threads.update(thread, { budget: null });
      await threads.resume(thread);
      expect((await threads.wait(thread)).output).toBe("Two.");
    });
  });

  describe("messages", () => {
    test("for a busy thread they queue or steer, from any server", async () => {
      const { threads, thread, open, said, held } = await setUp();
      await threads.send(thread, "call gate");
      await held.entered;
      const other = await open();
      const later = await other.send(thread, "later");
      const now = await other.steer(thread, "now");
      await new Promise((resolve) => setTimeout(resolve, 100));
      held.release();
      expect(await threads.wait(thread)).toMatchObject({ output: "<later>", queued: [] });
      expect(await said()).toEqual(["call gate", "through", "now", "<now>", "later", "<later>"]);
      const ids = (await threads.transcript(thread)).items.flatMap(({ messageId }) => messageId ?? []);
      expect(ids).toEqual([expect.any(String), now.messageId, later.messageId]);
    });

    test("sends with one key count once, even at once from two servers", async () => {
      const { threads, thread, open, say, said } = await setUp();
      const servers = [threads, await open()];
      const how = { idempotencyKey: "k" };
      const receipts = await Promise.all(Array.from({ length: 10 }, (_, i) => servers[i % 2].send(thread, "hi", how)));
      expect(receipts).toEqual(Array(10).fill(receipts[0]));
      await threads.wait(thread);
      await say("hi", how);
      expect(await said()).toEqual(["hi", "<hi>"]);
      expect(await code(threads.send(thread, "other", how))).toBe("idempotency_conflict");
      expect(await code(threads.send(thread, " "))).toBe("invalid_input");
    });

    test("one whose run cannot begin is held, blocks no other, and can be resumed or withdrawn", async () => {
      let down = true;
      const refusing = hooks({
        input: (parts, next) => (parts[0].text === "bad" ? Promise.reject(new Error("secret")) : next()),
      });
      const bindings = () => (down ? Promise.reject(new Error("secret")) : {});
      const { threads, thread, say, said, errors } = await setUp({
        bindings,
        definition: { capabilities: [refusing] },
      });
      expect(await say("first")).toMatchObject({
        status: "failed",
        failure: { code: "bindings_failed" },
        queued: [{ held: true }],
      });
      down = false;
      const { queued } = await say("bad");
      expect((await say("third")).output).toBe("<third>");
      expect(await threads.withdraw(thread, queued[1].id)).toBe(true);
      await threads.resume(thread);
      expect((await threads.wait(thread)).queued).toEqual([]);
      expect(await said()).toEqual(["third", "<third>", "first", "<first>"]);
      expect(errors.map(({ message }) => message)).toEqual(["secret", "secret"]);
      expect(JSON.stringify(await collect(threads.events(thread)))).not.toContain("secret");
    });

    test("a failed run is continued by resume, with no message said twice", async () => {
      const model = scriptedModel([{ text: "Half, ", error: new ModelError("transient", "Down.") }, "whole."]);
      const { threads, thread, say, said } = await setUp({ definition: { model } });
      expect((await say("hi")).failure.code).toBe("model_unavailable");
      await threads.resume(thread);
      expect([(await threads.wait(thread)).output, await said()]).toEqual(["Half, whole.", ["hi", "Half, ", "whole."]]);
    });

    test("a cancel from another server stops the run and holds the queue, and a new message goes on", async () => {
      const { threads, thread, open, say, held } = await setUp();
      await threads.send(thread, "call gate");
      await held.entered;
      await threads.send(thread, "queued");
      await (await open()).cancel(thread);
      expect(await threads.wait(thread)).toMatchObject({ status: "cancelled", queued: [{ held: true }] });
      expect(await say("new")).toMatchObject({ output: "<new>", queued: [{ held: true }] });
      expect(results(await threads.state(thread))[0][0]).toBe("unknown");
    });

    test("a server that closes lets a call end, and the next server finishes the run", async () => {
      const { threads, thread, open, held, said } = await setUp({ drainTime: 10_000 });
      await threads.send(thread, "call gate");
      await held.entered;
      const closing = threads.close();
      held.release();
      await closing;
      const next = await open();
      await next.resumeDue();
      expect((await next.wait(thread)).output).toBe("<through>");
      expect(await said(thread, next)).toEqual(["call gate", "through", "<through>"]);
      expect((await collect(next.events(thread))).filter(({ type }) => type === "result")).toHaveLength(1);
    });
  });

  describe("approvals", () => {
    test("only whom canAnswer allows may answer, the call runs as the owner, and who answered is recorded", async () => {
      const bindings = ({ owner, metadata }) => ({ identity: { owner, ...metadata } });
      const { threads, thread, say, paid } = await setUp({ bindings, settings: { metadata: { plan: "free" } } });
      const waiting = await say("call refund");
      expect(waiting).toMatchObject({ status: "suspended", pending: [{ tool: "refund", kind: "approval" }] });
      expect(await code(threads.answer(thread.id, yes(waiting), { id: "u1" }))).toBe("answer_forbidden");
      const [{ id }] = waiting.pending;
      expect(await code(threads.answer(thread.id, { [id]: { approved: "yes" } }, boss))).toBe("invalid_answer");
      expect(await code(threads.answer(thread.id, { ...yes(waiting), other: { approved: true } }, boss))).toBe(
        "question_closed",
      );
      expect((await threads.pending({ actor: { id: "u1" } })).items).toEqual([]);
      for (const [owner, count] of [
        ["u1", 1],
        ["u2", 0],
      ])
        expect((await threads.pending({ owner, threadId: thread.id })).items).toHaveLength(count);
      expect((await threads.pending({ actor: boss })).items).toEqual([
        { thread: waiting, question: waiting.pending[0] },
      ]);

      await threads.answer(thread.id, { [id]: { approved: true, by: "someone else" } }, boss);
      expect((await threads.wait(thread)).output).toBe("<refunded>");
      expect(paid).toEqual([{ owner: "u1", plan: "free" }]);
      expect((await threads.decisions(thread)).items).toMatchObject([
        { question: { tool: "refund" }, answer: { approved: true, by: "boss" } },
      ]);
      expect((await threads.pending()).items).toEqual([]);
    });

    test("with no canAnswer nobody approves, and only the owner gives a client tool's result", async () => {
      const clientTools = [{ name: "locate", description: "Where the user is.", input: { type: "object" } }];
      const { threads, thread, say } = await setUp({ canAnswer: undefined, settings: { clientTools } });
      const { pending } = await say("call locate refund");
      const give = (i, answer, id) => code(threads.answer(thread.id, { [pending[i].id]: answer }, { id }));
      expect(pending[0].toolId).toBe("client.locate");
      expect([await give(1, { approved: true }, "u1"), await give(0, { result: "Oslo" }, "u2")]).toEqual([
        "answer_forbidden",
        "answer_forbidden",
      ]);
      expect(await give(0, { result: "Oslo" }, "u1")).toBe("no error");
      expect((await threads.wait(thread)).pending).toEqual([pending[1]]);
    });

    test("a customer's thanks waits for the refund, unless it is told to supersede", async () => {
      const { threads, thread, say, said, paid } = await setUp();
      await say("call refund");
      const waiting = await say("thanks");
      expect(waiting).toMatchObject({ status: "suspended", queued: [{}] });
      await threads.answer(thread.id, yes(waiting), boss);
      await threads.wait(thread);
      expect(await said()).toEqual(["call refund", "refunded", "<refunded>", "thanks", "<thanks>"]);

      const again = await say("call refund");
      expect(await say("never mind", { whenSuspended: "supersede" })).toMatchObject({
        output: "<never mind>",
        pending: [],
      });
      expect([await code(threads.answer(thread.id, yes(again), boss)), paid.length]).toEqual(["question_closed", 1]);
    });

    test("twenty approvals at once, at two servers, pay once", async () => {
      const { threads, thread, open, say, paid } = await setUp();
      const servers = [threads, await open()];
      const answers = yes(await say("call refund"));
      const codes = await Promise.all(
        Array.from({ length: 20 }, (_, i) => code(servers[i % 2].answer(thread.id, answers, boss))),
      );
      await threads.wait(thread);
      expect([codes.filter((one) => one === "question_closed").length, paid.length]).toEqual([19, 1]);
    });

    test("an answer that comes while another's call runs is not lost", async () => {
      const slow = gate();
      const definition = { tools: [{ ...slow.tool, name: "slow", id: "slow", permission: "ask" }] };
      const { threads, thread, say, paid } = await setUp({ definition });
      const { pending } = await say("call slow refund");
      await threads.answer(thread.id, yes({ pending: [pending[0]] }), boss);
      await slow.entered;
      await threads.answer(thread.id, yes({ pending: [pending[1]] }), boss);
      slow.release();
      expect([(await threads.wait(thread)).status, paid.length]).toEqual(["completed", 1]);
    });

    test("an edit that the tool's schema refuses leaves the question open", async () => {
      const pay = tool({
        name: "pay",
        description: "",
        input: z.object({ cents: z.int().default(1) }),
        permission: "ask",
        execute: ({ cents }) => `paid ${cents}`,
      });
      const { threads, thread, say } = await setUp({ definition: { tools: [pay] } });
      const [question] = (await say("call pay")).pending;
      const edit = async (cents) => (
        await threads.answer(thread.id, { [question.id]: { approved: true, input: { cents } } }, boss),
        threads.wait(thread)
      );
      expect(await edit("many")).toMatchObject({
        status: "suspended",
        failure: { code: "invalid_answer" },
        pending: [question],
      });
      expect((await edit(5)).output).toContain("paid 5");
    });

    test("an approval outlasts a run that cannot begin, and a later message does not undo it", async () => {
      let down = false;
      const { threads, thread, say, paid } = await setUp({
        bindings: () => (down ? Promise.reject(new Error("Down.")) : {}),
      });
      const waiting = await say("call refund");
      down = true;
      await threads.answer(thread.id, yes(waiting), boss);
      expect((await threads.wait(thread)).status).toBe("failed");
      down = false;
      expect([(await say("hello?")).output, paid.length]).toEqual(["<hello?>", 1]);
    });

    test("the host is told once, and an expiry answers with no", async () => {
      const told = [];
      const onPending = (question, { id }) => told.push([question.tool, id]);
      const { threads, thread, say, paid } = await setUp({
        onPending,
        expiresAfter: ({ tool }) => (tool === "refund" ? 700 : undefined),
      });
      const waiting = await say("call refund");
      expect(waiting.pending[0].expiresAt - waiting.pending[0].askedAt).toBe(700);
      await until(async () => expect((await threads.get(thread)).output).toContain("Nobody answered in time"));
      expect(await code(threads.answer(thread.id, yes(waiting), boss))).toBe("question_closed");
      expect([told, paid]).toEqual([[["refund", thread.id]], []]);
      expect((await threads.decisions(thread)).items[0].answer).toEqual({
        approved: false,
        reason: "Nobody answered in time.",
      });
    });

    test("a cancel withdraws the question", async () => {
      const { threads, thread, say, paid } = await setUp();
      const waiting = await say("call refund");
      await threads.cancel(thread);
      expect(await code(threads.answer(thread.id, yes(waiting), boss))).toBe("question_closed");
      expect([(await say("bye")).output, paid]).toEqual(["<bye>", []]);
    });
  });

  test("the times of events tell how long a call took", async () => {
    const { threads, thread, held } = await setUp();
    await threads.send(thread, "call gate");
    let released = Infinity;
    const events = await collect(threads.events(thread), ({ type }) => {
      if (type === "tool_call") setTimeout(() => ((released = Date.now()), held.release()), 5);
    });
    const at = (wanted) => events.find(({ type }) => type === wanted).at;
    expect(at("tool_call")).toBeLessThan(released);
    expect(at("tool_result")).toBeGreaterThanOrEqual(released);
  });

  test("events are numbered through all runs, and a reader at any server goes on from any number", async () => {
    const { threads, thread, open, say, held } = await setUp();
    await say("hello there");
    const { messageId, sequence } = await threads.send(thread, "call gate");
    const other = await open();
    const live = await collect(
      other.events(thread, { after: sequence }),
      ({ type }) => type === "tool_call" && held.release(),
    );
    expect(live.slice(0, 3)).toMatchObject([
      { type: "message_accepted", messageId },
      { type: "status", status: "running" },
      { type: "run_started", messageId },
    ]);
    expect(live.slice(-2)).toMatchObject([
      { type: "result", result: { output: "<through>" } },
      { type: "status", status: "completed" },
    ]);

    const all = await collect(threads.events(thread));
    expect(all.map((event) => event.sequence)).toEqual(all.map((_, i) => i + 1));
    expect(all.slice(sequence)).toEqual(live);
    expect(all.filter(({ at }) => !(at >= thread.createdAt && at <= Date.now()))).toEqual([]);
    expect(all.flatMap(({ type, text }) => (type === "text_delta" ? text : [])).join("")).toBe(
      "<hello there><through>",
    );
    for (const after of [1, 5, all.length])
      expect(await collect(other.events(thread, { after }))).toEqual(all.slice(after));

    const leave = new AbortController();
    const following = collect(
      other.events(thread, { after: all.length, follow: true, signal: leave.signal }),
      ({ type }) => type === "result" && leave.abort(),
    );
    await say("more");
    expect((await following).some(({ type }) => type === "result")).toBe(true);
  });

  describe("background children", () => {
    const checks = operatorChecks(async (setup) => {
      const operator = threadOperator(setup);
      const { threads } = await setUp({ operator });
      for (const id of setup.parents) await threads.create({ id, owner: "u1" });
      return operator;
    });
    for (const { name, run } of checks) test(`the operator ${name}`, () => expect(run()).resolves.toBeUndefined());

    test("one outlives its parent's run, waits for an approval through a restart, spends the budget, and goes with its parent", async () => {
      const paid = [];
      const refund = simple("refund", (_, call) => (paid.push(call.bindings.identity), "refunded"), {
        permission: "ask",
      });
      const children = {
        clerk: { description: "Refunds.", agent: buildAgent({ model: obedient(), tools: [refund] }) },
      };
      const operator = threadOperator({ children });
      const model = scriptedModel([
        calling(["delegate", { subagent: "clerk", prompt: "call refund" }]),
        "Started.",
        ({ messages }) =>
          calling(["wait_subagent", { execution_id: JSON.parse(textOf(messages[2].parts)).execution_id }]),
        ({ messages }) => JSON.parse(textOf(messages.at(-1).parts)).output,
      ]);
      const { threads, thread, open, say } = await setUp({
        operator,
        bindings: ({ owner }) => ({ identity: { owner } }),
        definition: { model, capabilities: [subagents({ children, operator })] },
        settings: { budget: { requests: 6 } },
      });
      expect((await say("go")).output).toBe("Started.");
      const [child] = (await threads.list({ owner: "u1", parentId: thread.id })).items;
      const waiting = await threads.wait(child);
      expect(waiting).toMatchObject({ status: "suspended", parent: { threadId: thread.id, subagent: "clerk" } });
      expect((await threads.list({ owner: "u1" })).items).toHaveLength(1);
      await threads.close();

      const next = await open();
      expect(await next.prune({ idleFor: 0 })).toBe(0);
      await next.answer(child.id, yes(waiting), boss);
      await next.send(thread, "and?");
      expect(await next.wait(thread)).toMatchObject({ output: "<refunded>", usage: { requests: 6 } });
      expect(paid).toEqual([{ owner: "u1", lineage: [expect.objectContaining({ parentThreadId: thread.id })] }]);
      await next.send(child, "more");
      expect((await next.wait(child)).failure.code).toBe("budget_exceeded");
      await next.delete(thread);
      expect(await next.get(child)).toBeUndefined();
    });
  });
}
