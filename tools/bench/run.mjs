// Installs the peers, here alone, and runs one benchmark: npm run bench -- [documents | pages | threads | tokens | steps]
// With none of those it runs Harness beside the other agent frameworks, and passes its arguments to agents/run.mjs.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const SCRIPTS = new Map([
  ...["documents", "pages", "threads", "tokens"].map((name) => [name, `${name}.mjs`]),
  ["steps", "agents/step-cost.mjs"],
]);

for (const folder of ["", "strands"]) {
  const cwd = join(import.meta.dirname, folder);
  if (!existsSync(join(cwd, "node_modules")))
    execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd, stdio: ["ignore", 2, 2] });
}
const args = process.argv.slice(2);
const script = SCRIPTS.has(args[0]) ? SCRIPTS.get(args.shift()) : "agents/run.mjs";
execFileSync(process.execPath, [join(import.meta.dirname, script), ...args], { stdio: "inherit" });
