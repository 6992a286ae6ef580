// The root's `prepare`. When npm installs this repository from git, it builds the `harness` command in dist/command.
// That is a project with the CLI's tarball installed, so the root lists none of the packages' dependencies.
// This file runs on Node 20, with nothing installed.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
const { npm_config_user_agent: agent = "", npm_config_local_prefix: installer = root } = process.env;
// An install within the repository builds nothing: a developer's, pnpm's below, or the one that npm does in its clone.
if (!agent.startsWith("npm/") || fs.realpathSync(installer) === root) process.exit(0);

// With --global, npm's install in its clone links the clone to where the package belongs. npm would then unpack through
// that link, into the files that it is still packing.
const place = join(process.env.npm_config_global_prefix, "lib/node_modules/harness");
if (basename(root).startsWith("git-clone") && fs.existsSync(place) && fs.realpathSync(place) === root) {
  fs.unlinkSync(place);
  fs.mkdirSync(place);
}

// Where and how the outer npm installs must not reach the inner ones.
const OUTER = /^npm_config_(global|location|(local_|global_)?prefix|omit|workspaces?|save.*|package|call)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));
const run = (cwd, node, ...args) => execFileSync(node, args, { cwd, env, stdio: "inherit" });

// This script may be running on the repository's Node already, and the command will start on the user's.
const usersNode = process.env.npm_node_execpath;
const CLI = "@harness/cli...";
run(root, usersNode, "tools/pnpm.mjs", "install", "--frozen-lockfile", "--filter", "harness", "--filter", CLI);
run(root, usersNode, "tools/pnpm.mjs", "run", "pack:all", CLI);

const folder = join(root, "dist/command");
const pinnedNode = fs.realpathSync(join(root, "node_modules/node/bin/node"));
fs.rmSync(folder, { recursive: true, force: true });
fs.mkdirSync(folder);
fs.writeFileSync(join(folder, "package.json"), '{ "private": true }');
// On an older Node, npm would leave out the optional dependencies that ask for a newer one.
env.PATH = dirname(pinnedNode) + delimiter + env.PATH;
run(folder, pinnedNode, join(root, "tools/add.mjs"), "cli");
// npm packs and unpacks this folder file by file, and most files are types and source maps.
const unused = fs
  .readdirSync(folder, { recursive: true })
  .filter((path) => /\.([cm]?ts|[cm]?[jt]s\.map|tgz)$/.test(path));
for (const path of unused) if (fs.lstatSync(join(folder, path)).isFile()) fs.rmSync(join(folder, path));

// A dependency on the `node` package would also take over `node` in the user's own npm scripts, so a copy goes here.
const { engines } = JSON.parse(fs.readFileSync(join(root, "packages/cli/package.json"), "utf8"));
const version = execFileSync(usersNode, ["--print", "process.versions.node"], { encoding: "utf8" }).trim();
const tooOld = version.localeCompare(engines.node.replace(">=", ""), "en", { numeric: true }) < 0;
if (tooOld) fs.copyFileSync(pinnedNode, join(folder, "node"));

// sh reads the second line as an `exec`, and Node as a comment. So one process gets the terminal and the signals.
const launch = tooOld
  ? `#!/bin/sh\n":" //; exec "$(dirname "$(readlink -f "$0")")/node" "$0" "$@"`
  : "#!/usr/bin/env node";
fs.writeFileSync(join(folder, "harness.mjs"), `${launch}\nimport "./node_modules/@harness/cli/dist/bin.js";\n`, {
  mode: 0o755,
});
