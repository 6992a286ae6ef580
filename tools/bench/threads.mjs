// What stored threads cost, from the built packages: node tools/bench/threads.mjs [postgres://...]
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as delay } from "node:timers/promises";
import { built, stepping, toolsOf, usageLimits } from "../timing/set-up.mjs";

const { buildAgent } = await built("core");
const { openThreads, postgresStore, sqliteStore } = await built("threads");
const [url] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "harness-bench-"));
const storeFor = (name) => (url ? postgresStore(url) : sqliteStore(join(folder, name)));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function finish(threads) {
  const thread = await threads.create({ owner: "bench" });
  await threads.send(thread, "Go.");
  const done = await threads.wait(thread);
  assert.equal(done.status, "completed", done.failure?.message);
  return done;
}

/** A step has three checkpoints: before its request, before its call, and after the 2 KB result. */
async function checkpoints() {
  const model = stepping(1005, "tool_0");
  const store = storeFor("steps.db");
  let [began, bytes] = [0, 0];
  const samples = { 10: [], 1000: [] };
  const request = (asked) => {
    const now = performance.now();
    samples[Math.round(asked.step / 10) * 10]?.push({ ms: now - began, bytes });
    [began, bytes] = [now, 0];
    return model.request(asked);
  };
  const commit = (change) => (
    (bytes += change.put.reduce((sum, row) => sum + row.value.length, change.head.data.length)), store.commit(change)
  );
  const agent = buildAgent({ model: { ...model, request }, tools: toolsOf(20), usageLimits });
  const threads = openThreads({ agent, store: { ...store, commit } });
  await finish(threads);
  for (const list of Object.values(samples)) list.length = 0;
  for (let round = 0; round < 5; round++) await finish(threads);
  await threads.close();
  for (const [step, list] of Object.entries(samples)) {
    const [ms, written] = ["ms", "bytes"].map((key) => median(list.map((sample) => sample[key])));
    console.log(`step ${step}: ${ms.toFixed(2)} ms and ${written} bytes for its three checkpoints`);
  }
}

/** Each thread makes five calls, and each response takes a second. */
async function concurrent(count) {
  const model = stepping(5, "tool_0");
  let [waiting, most] = [0, 0];
  async function request(asked) {
    most = Math.max(most, ++waiting);
    await delay(1000);
    waiting--;
    return model.request(asked);
  }
  const errors = [];
  const agent = buildAgent({ model: { ...model, request }, tools: toolsOf(20) });
  const threads = openThreads({ agent, store: storeFor(`${count}.db`), onError: (error) => errors.push(error) });
  const lag = monitorEventLoopDelay();
  lag.enable();
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  const done = await Promise.all(Array.from({ length: count }, () => finish(threads)));
  const { user, system } = process.cpuUsage(cpu);
  const seconds = (performance.now() - began) / 1000;
  await threads.close();
  assert.deepEqual([errors, done.every(({ usage }) => usage.requests === 6)], [[], true]);
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    `${count} threads, ${most} in a request at once: ${seconds.toFixed(1)} s (6 s are the model's), ` +
      `${((user + system) / 1e6).toFixed(1)} s of CPU, longest pause ${(lag.max / 1e6).toFixed(0)} ms, peak ${peak.toFixed(0)} MB`,
  );
}

try {
  await checkpoints();
  for (const count of [1000, 10_000]) await concurrent(count);
} finally {
  rmSync(folder, { recursive: true });
}
