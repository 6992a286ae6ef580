// Installs packages from dist/packs into the npm project of the working directory: node tools/add.mjs openai documents
// Given only tarballs, npm still looks their names up in the registry, where they are not ours. `overrides` stops that.
// This file runs on Node 20, with nothing installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const SCOPE = "@harness/";
const VENDOR = "vendor/harness";
const repository = resolve(import.meta.dirname, "..");
const known = readdirSync(join(repository, "packages"));

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function parse(text) {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return refuse(`package.json is not JSON: ${error.message}`);
  }
}

const manifestOf = (name) => parse(readFileSync(join(repository, "packages", name, "package.json"), "utf8"));
const oursIn = (dependencies = {}) =>
  Object.keys(dependencies).flatMap((name) => (name.startsWith(SCOPE) ? name.slice(SCOPE.length) : []));

/** Refuses a folder in which npm's `overrides` would not apply. */
function checkProject() {
  if (process.cwd() === repository) refuse("Run this in your own project's folder, and not in Harness's.");
  if (!existsSync("package.json")) refuse("There is no package.json here. Go to your project, or run npm init -y.");
  const other = ["pnpm-lock.yaml", "yarn.lock", "bun.lock"].find(existsSync);
  if (other) refuse(`This project has a ${other}, and only npm is supported. Nothing was changed.`);
  const root = spawnSync("npm", ["prefix"], { encoding: "utf8" }).stdout?.trim();
  if (!root) refuse("npm is not on the PATH.");
  if (root !== process.cwd()) refuse(`npm reads overrides only at a workspace's root. Run this in ${root}.`);
}

/** The packages named, and all of ours that they need. */
function withNeeds(names) {
  const all = new Set(names);
  for (const name of all) {
    if (!known.includes(name)) refuse(`There is no package "${name}". The packages are: ${known.join(", ")}.`);
    const { dependencies, peerDependencies } = manifestOf(name);
    for (const needed of oursIn({ ...dependencies, ...peerDependencies })) all.add(needed);
  }
  return known.filter((name) => all.has(name));
}

/** A package's tarball, and its name in the project. npm reinstalls a file only if its name changes. */
function tarballOf(name) {
  const from = join(repository, "dist/packs", `harness-${name}-${manifestOf(name).version}.tgz`);
  if (!existsSync(from)) refuse(`${from} is missing. First do "npm run pack" in ${repository}.`);
  const digest = createHash("sha256").update(readFileSync(from)).digest("hex").slice(0, 8);
  return { name: SCOPE + name, from, to: `${VENDOR}/${name}-${digest}.tgz` };
}

checkProject();
const text = readFileSync("package.json", "utf8");
const project = parse(text);
// Those that are there already are renewed too, so that all come from one build.
const asked = process.argv.slice(2).map((name) => name.replace(SCOPE, ""));
const names = withNeeds([...asked, ...oursIn(project.dependencies), ...oursIn(project.devDependencies)]);
if (names.length === 0) refuse(`Name the packages to add: ${known.join(", ")}.`);

const tarballs = names.map(tarballOf);
const replaced = [];
mkdirSync(VENDOR, { recursive: true });
for (const { name, from, to } of tarballs) {
  const list = project.devDependencies?.[name] ? project.devDependencies : (project.dependencies ??= {});
  const before = /^file:(vendor\/harness\/[\w-]+\.tgz)$/.exec(list[name])?.[1];
  if (before && before !== to) replaced.push(before);
  copyFileSync(from, to);
  list[name] = `file:${to}`;
  (project.overrides ??= {})[name] = `$${name}`;
}
const layout = JSON.stringify(project, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2);
writeFileSync("package.json", `${layout}\n`.replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n"));

const { status } = spawnSync("npm", ["install"], { stdio: "inherit" });
if (status === 0) for (const file of replaced) rmSync(file, { force: true });
process.exit(status ?? 1);
