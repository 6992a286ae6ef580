import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildAgent } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { results } from "../../core/test/helpers.ts";
import { crashSuite, processes } from "../../threads/test/crash-suite.ts";
import { useServices } from "./services.ts";

vi.setConfig({ testTimeout: 90_000 });
const { place } = useServices();
const program = new URL("worker.ts", import.meta.url);
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const note = (name, until?) => ({ name: "note", input: { name, until } });

crashSuite(() => place().forWorker(), { program, kills: 3 });

/** A thread at a server that is no worker. It is watched with `get`, which wakes nothing. */
async function setUp(leaseTime, temporal = {}) {
  const { open, forWorker } = place();
  const { start, effects } = await processes(() => forWorker({ notes: true, ...temporal }), leaseTime, program);
  const threads = await open({
    agent: buildAgent({ model: scriptedModel([]) }),
    canAnswer: () => true,
    leaseTime,
    temporal: { worker: false },
  });
  const folder = mkdtempSync(join(tmpdir(), "harness-gate-"));
  onTestFinished(() => threads.close().then(() => rmSync(folder, { recursive: true })));
  const thread = await threads.create({ owner: "u1" });
  async function worker() {
    const started = start();
    await started.call("get", thread);
    return started;
  }
  const reaches = (status) => until(async () => expect((await threads.get(thread)).status).toBe(status));
  const gate = join(folder, "open");
  return { threads, thread, worker, effects, reaches, gate, release: () => writeFileSync(gate, "") };
}

test("a worker is killed in mid-run, and another finishes the thread with no call run twice", async () => {
  const { threads, thread, worker, effects, reaches, gate } = await setUp(3000);
  const workers = await Promise.all([worker(), worker()]);
  await threads.send(thread, JSON.stringify([[note("one")], [note("two", gate)], [note("three")]]));
  await until(() => expect(effects()).toHaveLength(2));
  const [first, second] = effects()[1] === `two ${workers[0].child.pid}` ? workers : workers.toReversed();
  await first.kill();
  await reaches("completed");
  expect(effects()).toEqual([`one ${first.child.pid}`, `two ${first.child.pid}`, `three ${second.child.pid}`]);
  expect(results(await threads.state(thread)).map(([status]) => status)).toEqual(["ok", "unknown", "ok"]);
});

test("an approval that is sent while no worker is up takes effect, and SIGTERM still ends a worker", async () => {
  const { threads, thread, worker, effects, reaches } = await setUp(3000);
  const first = await worker();
  await threads.send(thread, JSON.stringify([[{ ...note("refund"), name: "refund" }]]));
  await reaches("suspended");
  first.child.kill("SIGTERM");
  await until(() => expect(first.child.signalCode).toBe("SIGTERM"));
  const [{ id }] = (await threads.get(thread)).pending;
  await threads.answer(thread.id, { [id]: { approved: true } }, { id: "boss" });
  expect(effects()).toEqual([]);
  const second = await worker();
  await reaches("completed");
  expect(effects()).toEqual([`refund ${second.child.pid}`]);
});

test("50 background children spread over two workers", async () => {
  const { threads, thread, worker, effects, reaches, gate, release } = await setUp(30_000, { maxRuns: 25 });
  const workers = await Promise.all([worker(), worker()]);
  const names = Array.from({ length: 50 }, (_, i) => `c${i}`);
  const delegate = (name) => ({
    name: "delegate",
    input: { subagent: "child", prompt: JSON.stringify([[note(name, gate)]]) },
  });
  await threads.send(thread, JSON.stringify([names.map(delegate)]));
  await reaches("completed");
  await until(() => expect(effects()).toHaveLength(50));
  release();
  const children = () => threads.list({ owner: "u1", parentId: thread.id });
  await until(async () =>
    expect((await children()).items.map(({ output }) => output)).toEqual(Array(50).fill("Done.")),
  );
  expect(
    effects()
      .map((line) => String(line.split(" ")[0]))
      .toSorted(),
  ).toEqual(names.toSorted());
  const shares = workers.map(({ child }) => effects().filter((line) => line.endsWith(` ${child.pid}`)).length);
  expect(shares).toEqual([25, 25]);
});
