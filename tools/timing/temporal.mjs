// Times what Temporal adds to a send. PostgreSQL and Temporal are started on loopback, and the model is in this process.
import assert from "node:assert/strict";
import { startPostgres } from "../services/postgres.ts";
import { startTemporal } from "../services/temporal.ts";
import { percentile, row, timed } from "./measure.mjs";
import { built, stepping } from "./set-up.mjs";

const [{ buildAgent }, { temporalThreads }, { openThreads, postgresStore }] = await Promise.all(
  ["core", "temporal", "threads"].map(built),
);

let askedAt = 0;
const answering = stepping(0);
const model = { ...answering, request: (request) => ((askedAt = performance.now()), answering.request(request)) };

/** One message to a new thread: how long `send` takes, and how long until the model is asked. */
async function exchange(threads) {
  const thread = await threads.create({ owner: "u" });
  const start = performance.now();
  const sending = await timed(() => threads.send(thread, "Go."));
  assert.equal((await threads.wait(thread)).output, "Done.");
  return { sending, asking: askedAt - start };
}

async function report(name, threads) {
  const samples = [];
  while (samples.length < 60) samples.push(await exchange(threads));
  const medians = ["sending", "asking"].map((key) =>
    percentile(
      samples.map((sample) => sample[key]),
      0.5,
    ),
  );
  const atOnce = (count) => timed(() => Promise.all(Array.from({ length: count }, () => exchange(threads))));
  row(name, ...medians, await atOnce(30), await atOnce(300));
  await threads.close();
}

const server = await startTemporal();
let postgres;
try {
  postgres = await startPostgres();
  const options = () => ({ agent: buildAgent({ model }), store: postgresStore(postgres.database()) });
  const temporal = { address: server.address, taskQueue: "timing" };
  console.log(
    "| ms | `send` resolves (median of 60) | The model is first asked | 30 threads at once | 300 |\n|---|---|---|---|---|",
  );
  await report("`openThreads`", openThreads(options()));
  await report("`temporalThreads`", await temporalThreads({ ...options(), temporal }));
} finally {
  await Promise.all([postgres?.stop(), server.stop()]);
}
