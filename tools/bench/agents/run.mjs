// Runs Harness beside its peers: npm run bench -- [protocols] [workloads] [contenders], each a list with commas or "all".
import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { WORKLOADS } from "./workloads.mjs";

const SAMPLES = Number(process.env.HARNESS_BENCH_RUNS ?? 5);
// With `group` or `function`, it prints where the time goes in one sample of each, and no table.
const PROFILE = process.env.HARNESS_BENCH_PROFILE;
const PEERS = ["ai-sdk", "pi", "openai-agents", "langchain", "mastra", "strands"];
const PROTOCOLS = { chat: "Chat Completions", responses: "Responses", messages: "Anthropic Messages" };

// Nothing else of the environment reaches a sample: no key, no proxy and no telemetry.
const env = {
  NODE_NO_WARNINGS: "1",
  DO_NOT_TRACK: "1",
  OTEL_SDK_DISABLED: "true",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  MASTRA_TELEMETRY_DISABLED: "1",
  MASTRA_OFFLINE: "1",
  MASTRA_AUTO_REFRESH_PROVIDERS: "false",
};

const chosen = (given, all) => (!given || given === "all" ? all : given.split(","));
const protocols = chosen(process.argv[2], Object.keys(PROTOCOLS));
const workloads = chosen(process.argv[3], Object.keys(WORKLOADS));
const contenders = chosen(process.argv[4], ["harness", ...PEERS, "floor"]);

const server = fork(new URL("server.mjs", import.meta.url));
const [port] = await once(server, "message");
const script = fileURLToPath(new URL("sample.mjs", import.meta.url));

async function sample(name, protocol, workload, ...more) {
  const args = [name, protocol, workload];
  try {
    return JSON.parse(
      (await promisify(execFile)(process.execPath, [script, ...args, port, ...more], { env, timeout: 120_000 })).stdout,
    );
  } catch (error) {
    console.error(`${args.join(" ")} failed: ${error.killed ? "it took two minutes" : error.stderr.slice(0, 600)}`);
    if (name === "harness") process.exitCode = 1;
    return undefined;
  }
}

/** Contenders take turns. A peer that is far behind the best after its first sample gets no more. */
async function measure(protocol, workload) {
  const names = contenders.filter((name) => name !== "openai-agents" || protocol !== "messages");
  const samples = new Map(names.map((name) => [name, []]));
  const median = (name, key) => {
    const values = (samples.get(name) ?? []).map((one) => one?.[key] ?? Infinity).sort((a, b) => a - b);
    return values[values.length >> 1] ?? Infinity;
  };
  const best = (key) => Math.min(...PEERS.map((name) => median(name, key)));
  const close = (name) =>
    median(name, "cpu") <= 1.3 * best("cpu") ||
    (WORKLOADS[workload].memoryTarget && median(name, "memory") <= 1.1 * best("memory"));
  for (let round = 0; round < SAMPLES; round++) {
    for (const name of names.filter((one) => round === 0 || !PEERS.includes(one) || close(one)))
      samples.get(name).push(await sample(name, protocol, workload));
  }
  return { median, best, names };
}

async function printProfile(name, protocol, workload) {
  const { shares } = await sample(name, protocol, workload, PROFILE);
  console.log(`\n${name}, ${PROTOCOLS[protocol]}, ${workload}`);
  for (const [where, share] of shares) console.log(`${share.toFixed(1).padStart(5)}% ${where}`);
}

async function printTable(protocol) {
  console.log(
    `\n${PROTOCOLS[protocol]}, CPU ms\n\n| Workload | ${contenders.join(" | ")} | Best peer ÷ Harness | Aim |`,
  );
  console.log(`|${"---|".repeat(contenders.length + 3)}`);
  for (const workload of workloads) {
    const { title, target, memoryTarget } = WORKLOADS[workload];
    const { median, best, names } = await measure(protocol, workload);
    const row = (label, key, aim) => {
      const cell = (name) =>
        Number.isFinite(median(name, key)) ? Math.round(median(name, key)).toLocaleString("en") : "failed";
      const ratio = best(key) / median("harness", key);
      const cells = contenders.map((name) => (names.includes(name) ? cell(name) : ""));
      console.log(`| ${label} | ${cells.join(" | ")} | ${Number.isFinite(ratio) ? ratio.toFixed(1) : ""} | ${aim} |`);
    };
    row(title, "cpu", target);
    if (memoryTarget) row("The same, peak MB", "memory", memoryTarget);
  }
}

for (const protocol of protocols) {
  if (!PROFILE) await printTable(protocol);
  else for (const workload of workloads) for (const name of contenders) await printProfile(name, protocol, workload);
}
server.disconnect();
