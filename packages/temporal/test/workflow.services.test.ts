import { execFile, execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { buildAgent, textOf } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { postgresStore, threadOperator } from "@harness/threads";
import { Client, Connection } from "@temporalio/client";
import { Worker } from "@temporalio/worker";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../../tools/services/programs.ts";
import { startTemporal } from "../../../tools/services/temporal.ts";
import { calling, results, simple } from "../../core/test/helpers.ts";
import { obedient } from "../../threads/test/host-suite.ts";
import { useServices } from "./services.ts";

vi.setConfig({ testTimeout: 60_000 });
const { address, place } = useServices();
let client;
beforeAll(async () => {
  client = new Client({ connection: await Connection.connect({ address: address() }) });
  return () => client.connection.close();
});
const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });

const isTimer = (event) => event.timerStartedEventAttributes;

/** A store in which a worker finds nothing that is due, so that it depends on signals and timers alone. */
const withoutSweeps = (url) => ({ ...postgresStore(url), find: async () => [] });

async function setUp({ id = "t", owner = "u1", ...options } = {}) {
  const { open: openThere, taskQueue, url } = place();
  const [errors, entered, released] = [[], Promise.withResolvers(), Promise.withResolvers()];
  const tools = [
    simple("refund", () => "refunded", { permission: "ask" }),
    simple("gate", () => (entered.resolve(), released.promise.then(() => "through"))),
  ];
  const agent = buildAgent({ model: obedient(), tools });
  async function open(more = {}) {
    const onError = (error) => errors.push(error);
    const threads = await openThere({ agent, canAnswer: () => true, onError, pollInterval: 20, ...options, ...more });
    onTestFinished(() => threads.close());
    return threads;
  }
  const front = await open({ temporal: { worker: false } });
  const thread = await front.create({ id, owner });
  const workflow = (runId?) => client.workflow.getHandle(`${taskQueue}/${id}`, runId);
  return {
    url,
    open,
    front,
    thread,
    errors,
    workflow,
    entered: entered.promise,
    release: released.resolve,
    // Unlike `wait`, this wakes nothing.
    becomes: (expected) => until(async () => expect(await front.get(thread)).toMatchObject(expected)),
    ends: (status = "COMPLETED", runId?) =>
      until(async () => expect((await workflow(runId).describe()).status.name).toBe(status)),
  };
}

test("each kind of change is a signal, and nothing but ids is in a history, failures included", async () => {
  const { url, open, front, thread, workflow, errors, becomes, ends } = await setUp({ owner: "CANARY-owner" });
  await front.update(thread, { metadata: { key: "CANARY-metadata" } });
  await front.send(thread, "CANARY-message", { idempotencyKey: "CANARY-key" });
  await front.steer(thread, "CANARY-steering");
  await front.cancel(thread);
  await front.resume(thread);

  const store = postgresStore(url);
  let down = true;
  const commit = (change) => (down ? Promise.reject(new Error("CANARY-error")) : store.commit(change));
  const call = { name: "refund", input: { card: "CANARY-argument" } };
  const tools = [simple("refund", () => "CANARY-result", { permission: "ask" })];
  const agent = buildAgent({ model: scriptedModel([{ calls: [call] }, "CANARY-output"]), tools });
  await open({ agent, store: { ...store, commit }, expiresAfter: 3600_000 });
  const failing = await until(async () => {
    const { raw } = await workflow().describe();
    expect(raw.pendingActivities[0].lastFailure).toMatchObject({ stackTrace: "" });
    return raw;
  });
  down = false;
  await becomes({ status: "suspended" });
  const [{ id }] = (await front.get(thread)).pending;
  const first = workflow((await workflow().describe()).runId);
  await front.answer(thread.id, { [id]: { approved: true } }, { id: "CANARY-actor" });
  await becomes({ output: "CANARY-output" });
  await ends();

  const history = await first.fetchHistory();
  const signals = history.events.flatMap((event) => event.workflowExecutionSignaledEventAttributes?.signalName ?? []);
  expect(signals.filter((name) => name !== "due")).toEqual(["message", "steer", "cancel", "resume", "answer"]);
  const bytes = [failing, history].map((message) => Buffer.from(message.constructor.encode(message).finish())).join();
  expect(bytes).toMatch(/"t".*could not be advanced/s);
  expect(bytes).not.toMatch(/CANARY|\.ts:\d/);
  expect(errors[0].message).toBe("CANARY-error");
});

test("an expiry is a timer, which outlasts the worker that set it", async () => {
  const { url, open, front, thread, workflow, becomes, ends } = await setUp({ expiresAfter: 3000 });
  const first = await open();
  await front.send(thread, "call refund");
  await until(async () => expect((await workflow().fetchHistory()).events.some(isTimer)).toBe(true));
  await first.close();
  await open({ store: withoutSweeps(url) });
  await becomes({ output: expect.stringContaining("Nobody answered in time") });
  await ends();
});

test("deleting a thread ends its workflow, and starts none", async () => {
  const { open, front, thread, workflow, becomes, ends, errors } = await setUp({ expiresAfter: 1e15 });
  await open();
  await front.delete(thread);
  await expect(workflow().describe()).rejects.toThrow(/not found/);
  await front.send(await front.create({ id: thread.id, owner: "u1" }), "call refund");
  await becomes({ status: "suspended" });
  await until(async () => expect((await workflow().fetchHistory()).events.some(isTimer)).toBe(true));
  await front.delete(thread);
  await ends();
  expect(errors).toEqual([]);
});

test("no wake-up is lost, whenever it comes", async () => {
  const { url, open, front } = await setUp();
  await open({ store: withoutSweeps(url) });
  // Each message follows the end of the last run by a little more, so they fall all through the workflow's ending.
  async function converse(id) {
    const thread = await front.create({ id, owner: "u1" });
    for (let pause = 0; pause < 100; pause += 10) {
      await front.send(thread, `m${pause}`);
      await until(async () => expect((await front.get(thread)).output).toBe(`<m${pause}>`));
      await delay(pause);
    }
  }
  await Promise.all(["a", "b", "😀".repeat(256)].map(converse));
});

test("a long history continues as new, between runs and in the midst of one, and the thread goes on", async () => {
  const { url, open, front, thread, workflow, entered, release, becomes, ends } = await setUp({
    expiresAfter: 3600_000,
    leaseTime: 4000,
  });
  await open({ store: withoutSweeps(url) });
  async function fill() {
    const { runId } = await workflow().describe();
    while ((await workflow().describe()).runId === runId) {
      await Promise.all(Array.from({ length: 80 }, () => workflow().signal("due")));
      await until(async () => expect((await workflow().describe()).raw.pendingWorkflowTask).toBeFalsy());
    }
    await ends("CONTINUED_AS_NEW", runId);
  }
  await front.send(thread, "call refund");
  await becomes({ status: "suspended" });
  await fill();
  await front.send(thread, "call gate", { whenSuspended: "supersede" });
  await entered;
  await fill();
  await front.send(thread, "last");
  release();
  await becomes({ output: "<last>" });
  expect(results(await front.state(thread)).at(-1)).toEqual(["ok", "through"]);
  await ends();
});

test("a workflow that is stuck under piled-up signals is replaced", async () => {
  const { open, front, thread, workflow, becomes } = await setUp();
  const { workflowId } = workflow();
  const stuck = await client.workflow.start("harnessThread", { workflowId, taskQueue: "unserved" });
  for (let i = 0; i < 75; i++) await Promise.all(Array.from({ length: 20 }, () => stuck.signal("due")));
  await front.send(thread, "hi");
  await open();
  await becomes({ output: "<hi>" });
  expect((await workflow(stuck.firstExecutionRunId).describe()).status.name).toBe("TERMINATED");
});

test("a worker that closes ends its call, and another goes on without waiting for the lease", async () => {
  const { url, open, front, thread, entered, release, becomes } = await setUp({ leaseTime: 3600_000 });
  const first = await open();
  await front.send(thread, "call gate");
  await entered;
  const bindings = vi.fn(() => ({}));
  await open({ bindings, store: withoutSweeps(url) });
  const closing = first.close();
  release();
  await closing;
  await becomes({ output: "<through>" });
  expect(bindings).toHaveBeenCalledOnce();
});

test("parents that wait for children, two deep, leave them room on a full worker", async () => {
  const waiting = (subagent) =>
    scriptedModel(({ messages }) => {
      const said = messages.filter(({ role }) => role === "tool").map(({ parts }) => JSON.parse(textOf(parts)));
      if (said.length === 0) return calling(["delegate", { subagent, prompt: "Go." }]);
      const wait = { execution_id: said[0].execution_id, timeout_seconds: 600 };
      return said.length === 1 ? calling(["wait_subagent", wait]) : `${subagent}: ${said[1].output}`;
    });
  const leaf = { description: "Ends.", agent: buildAgent({ model: scriptedModel(() => "here") }) };
  const forward = (name) => (request) => operator[name](request);
  const late = Object.fromEntries(
    ["delegate", "resume", "info", "wait", "steer", "cancel"].map((n) => [n, forward(n)]),
  );
  const parentOf = (name, child) =>
    buildAgent({ model: waiting(name), capabilities: [subagents({ children: { [name]: child }, operator: late })] });
  const middle = { description: "Waits.", agent: parentOf("leaf", leaf) };
  const operator = threadOperator({ children: { leaf, middle } });
  const { open } = await setUp();
  const threads = await open({ agent: parentOf("middle", middle), operator, temporal: { maxRuns: 1 } });
  async function ask() {
    const thread = await threads.create({ owner: "u1" });
    await threads.send(thread, "Go.");
    return (await threads.wait(thread)).output;
  }
  expect(await Promise.all([ask(), ask(), ask()])).toEqual(Array(3).fill("middle: leaf: here"));
});

test("sends that cannot reach Temporal are stored and return, and a worker finds them", async () => {
  const { open, thread, errors, front, becomes } = await setUp({ leaseTime: 4000, expiresAfter: 3600_000 });
  await open();
  await front.send(thread, "call refund");
  await becomes({ status: "suspended" });
  const cutOff = await open({ temporal: { worker: false, address: `127.0.0.1:${await freePort()}` } });
  // One thread has a workflow that sleeps, and more than a page of them have none.
  await cutOff.answer(thread.id, { [(await front.get(thread)).pending[0].id]: { approved: true } }, { id: "boss" });
  for (let i = 0; i < 110; i++) await cutOff.send(await cutOff.create({ owner: "u2" }), "hi");
  await becomes({ output: "<refunded>" });
  await until(async () => {
    const { items } = await front.list({ owner: "u2", limit: 1000 });
    expect(items.map(({ output }) => output)).toEqual(Array(110).fill("<hi>"));
  });
  await until(() => expect(errors[0]).toMatchObject({ code: "temporal_unavailable" }));
});

test("a run goes on while Temporal is down, and a worker goes on with a server that has lost everything", async () => {
  const port = await freePort();
  let server = await startTemporal(port);
  onTestFinished(() => server.stop());
  const { open, front, thread, entered, release, becomes } = await setUp({ leaseTime: 4000 });
  const threads = await open({ temporal: { address: server.address } });
  await threads.send(thread, "call gate");
  await entered;
  await server.stop();
  release();
  await becomes({ output: "<through>" });
  const other = await front.create({ owner: "u1" });
  await threads.send(other, "meanwhile");
  server = await startTemporal(port);
  await until(async () => expect((await front.get(other)).output).toBe("<meanwhile>"));
  await server.stop();
  await threads.close();
});

test("a worker that cannot start says why", async () => {
  const { open } = await setUp();
  const failure = (temporal) => open({ temporal }).catch(({ code, message }) => `${code}: ${message}`);
  expect(await failure({ namespace: "absent" })).toMatch(/^temporal_unavailable.*absent/);
  expect(await failure({ address: `127.0.0.1:${await freePort()}` })).toMatch(/^temporal_unavailable.*refused/is);
});

test("the built package runs a thread from another project's node_modules, and lets its process end", async () => {
  const project = mkdtempSync(join(tmpdir(), "harness-installed-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const source = join(import.meta.dirname, "..");
  execFileSync(process.execPath, [join(source, "../../node_modules/typescript/bin/tsc"), "-b", source, "../testing"], {
    cwd: source,
  });
  const modules = join(project, "node_modules");
  for (const name of ["package.json", "dist"])
    cpSync(join(source, name), join(modules, "@harness/temporal", name), { recursive: true });
  mkdirSync(join(modules, "@temporalio"));
  const scoped = (scope) => readdirSync(join(source, "node_modules", scope)).map((name) => `${scope}/${name}`);
  for (const name of ["zod", ...scoped("@harness"), ...scoped("@temporalio")])
    symlinkSync(realpathSync(join(source, "node_modules", name)), join(modules, name));
  const { url, taskQueue } = place();
  const script = `
    import { buildAgent } from "@harness/core";
    import { temporalThreads } from "@harness/temporal";
    import { scriptedModel } from "@harness/testing";
    import { postgresStore } from "@harness/threads";
    const threads = await temporalThreads({
      agent: buildAgent({ model: scriptedModel(["Built."]) }),
      store: postgresStore(${JSON.stringify(url)}),
      temporal: ${JSON.stringify({ address: address(), taskQueue })},
    });
    const thread = await threads.create({ owner: "u1" });
    await threads.send(thread, "Hello.");
    console.log((await threads.wait(thread)).output);
    await threads.close();`;
  writeFileSync(join(project, "main.mjs"), script);
  const { stdout } = await promisify(execFile)(process.execPath, ["main.mjs"], { cwd: project });
  expect(stdout).toBe("Built.\n");
});

test("a worker that fails is reported, and another takes its place", async () => {
  const run = vi.spyOn(Worker.prototype, "run").mockImplementationOnce(async function () {
    await this.runUntil(Promise.resolve());
    throw new Error("It broke.");
  });
  onTestFinished(() => run.mockRestore());
  const errors = [];
  const threads = await place().open({
    agent: buildAgent({ model: obedient() }),
    onError: (error) => errors.push(error),
  });
  onTestFinished(() => threads.close());
  await until(() => expect(errors).toHaveLength(1));
  const thread = await threads.create({ owner: "u1" });
  await threads.send(thread, "Hello.");
  expect((await threads.wait(thread)).output).toBe("<Hello.>");
  expect(errors).toMatchObject([{ code: "temporal_unavailable", message: expect.stringContaining("It broke.") }]);
});

test("a sweep that cannot read the store says so, and the next one goes on", async () => {
  const { open, url } = place();
  const [store, errors] = [postgresStore(url), []];
  const find = vi.fn((query) => store.find(query)).mockRejectedValueOnce(new Error("No store."));
  const options = { agent: buildAgent({ model: obedient() }), leaseTime: 2000 };
  const threads = await open({ ...options, store: { ...store, find }, onError: (...told) => errors.push(told) });
  onTestFinished(() => threads.close());
  await until(() => expect(find.mock.calls.length).toBeGreaterThan(1));
  expect(errors).toEqual([[new Error("No store."), ""]]);
});
