// Times each feature through its public interface, from the built packages. Each sample is a fresh process.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { workloads } from "./workloads.mjs";

const SAMPLES = 3;
const [filter = "", size] = process.argv.slice(2);

if (size) {
  const work = await workloads[filter].prepare(Number(size));
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / 1000);
  process.exit(0);
}

const sample = (name, n) => Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), name, String(n)]));
const median = (name, n) => Array.from({ length: SAMPLES }, () => sample(name, n)).sort((a, b) => a - b)[SAMPLES >> 1];

console.log("| Workload | n | CPU ms | at 10 n |\n|---|---|---|---|");
for (const [name, { n }] of Object.entries(workloads)) {
  if (name.includes(filter))
    console.log(
      `| ${name} | ${n.toLocaleString("en")} | ${median(name, n).toFixed(0)} | ${median(name, 10 * n).toFixed(0)} |`,
    );
}
