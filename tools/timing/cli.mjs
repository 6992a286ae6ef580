// Times the built `harness` command, in wall time, against a provider on loopback that answers at once.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { median, row, scratch, timed } from "./measure.mjs";

const BIN = fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url));
const delta = { content: "A sentence of the answer. ".repeat(16) };
const REPLY = [{ choices: [{ delta }] }, { choices: [], usage: { prompt_tokens: 1000, completion_tokens: 100 } }];

let arrivals = [];
const provider = createServer((request, response) => {
  arrivals.push(performance.now());
  const body = `${REPLY.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")}data: [DONE]\n\n`;
  request.resume().on("end", () => response.writeHead(200, { "content-type": "text/event-stream" }).end(body));
});
await once(provider.listen(0, "127.0.0.1").unref(), "listening");

const [cwd, cache] = [scratch(), scratch()];

/** The command of a user with an empty store. */
function user() {
  const OPENAI_BASE_URL = `http://127.0.0.1:${provider.address().port}`;
  const env = { PATH: process.env.PATH, HOME: scratch(), XDG_CACHE_HOME: cache, OPENAI_BASE_URL };
  return (args, input = "") => {
    const running = promisify(execFile)(process.execPath, [BIN, ...args], { cwd, env, maxBuffer: Infinity });
    running.child.stdin.end(input);
    return running;
  };
}

async function untilRequest(work) {
  arrivals = [];
  const start = performance.now();
  await work();
  return arrivals[0] - start;
}

const harness = user();
// This fills the cache of compiled code.
await harness(["run", "Hello."]);
console.log("| Median of 11 | ms |\n|---|---|");
row("`node -e 0`", await median(11, () => timed(() => promisify(execFile)(process.execPath, ["-e", "0"]))));
row("`harness --help`", await median(11, () => timed(() => harness(["--help"]))));
row("`harness threads`", await median(11, () => timed(() => harness(["threads"]))));
row("`harness run`, to its first request", await median(11, () => untilRequest(() => harness(["run", "Hello."]))));

console.log(
  "\n| Turns | The chat, ms | A turn, of the last 20 | `resume`, to its request | `show` |\n|---|---|---|---|---|",
);
for (const turns of [50, 500]) {
  const harness = user();
  const lines = Array.from({ length: turns }, (_, turn) => `Tell me about the subject number ${turn}.\n`).join("");
  arrivals = [];
  const whole = await timed(() => harness(["chat"], lines));
  assert.equal(arrivals.length, turns);
  const turn = (arrivals.at(-1) - arrivals.at(-21)) / 20;
  const { id } = JSON.parse((await harness(["threads", "--json"])).stdout);
  const reopening = await median(3, () => untilRequest(() => harness(["resume", id, "Go on."])));
  row(turns, whole, turn, reopening, await median(3, () => timed(() => harness(["show", id]))));
}
