// Runs the pinned pnpm through npx, so that a clone needs only Node and npm.
// A leading --install first installs from the lockfile, and prints to stderr to keep stdout for the command.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
// npm's own script runs without a shell on every platform, so an argument always stays one argument.
const npx = join(dirname(process.env.npm_execpath), "npx-cli.js");

function pnpm(args, stdio) {
  const command = [npx, "--yes", "--prefer-offline", packageManager, ...args];
  const { status, error } = spawnSync(process.execPath, command, { cwd: root, stdio });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const args = process.argv.slice(2);
if (args[0] === "--install") {
  args.shift();
  pnpm(["install", "--frozen-lockfile"], ["ignore", 2, 2]);
}
pnpm(args, "inherit");
