// Runs the commands of docs/installation.md as a user would, on a commit of the working tree.
import assert from "node:assert/strict";
import { exec, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { loopbackProvider } from "@harness/testing";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";

vi.setConfig({ testTimeout: 600_000, hookTimeout: 600_000 });

const base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "harness-install-")));
const repository = join(base, "harness");
const blocks = [...fs.readFileSync("docs/installation.md", "utf8").matchAll(/^```sh\n(.*?)^```$/gms)];
const [globally, fromGit, pack, addFirst, addMore] = blocks.map(([, lines]) =>
  lines.replaceAll("/path/to/harness", repository),
);

assert.equal(blocks.length, 5, "The page has a block that is not run here.");

// It stands in for the registry of our scope, in every folder in which something is installed.
const asked = [];
const registry = createServer((request, response) => (asked.push(request.url), response.writeHead(404).end()));
await once(registry.listen(0, "127.0.0.1"), "listening");
const npmrc = `@harness:registry=http://127.0.0.1:${registry.address().port}/\n`;

/** A user's shell: nothing of this repository's install, and the Node of one folder. */
const environment = (node) => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(p?npm_|NODE_(PATH|ENV)$)/.test(name))),
  PATH: [node, ...process.env.PATH.split(delimiter).filter((one) => !one.includes("node_modules"))].join(delimiter),
  HARNESS_HOME: join(base, "home"),
  // Below the user's own configuration, and read by the installs that the git install starts.
  npm_config_globalconfig: join(base, "npmrc"),
});
const [current, old] = [dirname(process.execPath), join(base, "node-20/node_modules/node/bin")].map(environment);

async function sh(cwd, lines, env = current) {
  const running = promisify(exec)(`set -e\n${lines}`, { cwd, env });
  running.child.stdin.end();
  const { stdout } = await running.catch((error) => Promise.reject(new Error(error.message + error.stdout)));
  return stdout;
}

function project(name, files = {}) {
  const folder = join(base, name);
  fs.mkdirSync(folder);
  for (const [file, text] of Object.entries({ "package.json": '{ "type": "module" }', ".npmrc": npmrc, ...files }))
    fs.writeFileSync(join(folder, file), text);
  return folder;
}

/** Calls Python and the document reader, and answers with what they gave. */
function useBoth({ conversation }) {
  const results = conversation.filter(({ role }) => role === "tool").map(({ text }) => text);
  if (results.length > 0) return results.join("\n");
  const read = { name: "read_document", input: { file_path: "note.pdf" } };
  return { calls: [{ name: "run_code", input: { code: "sum(range(101))" } }, read] };
}
const BOTH = /5050[^]*Descale it monthly/;
const pdf = execFileSync(process.execPath, ["--input-type=module"], {
  cwd: "examples",
  input: `const pdf = await (await import("pdf-lib")).PDFDocument.create();
    pdf.addPage().drawText("Descale it monthly.", { x: 72, y: 720 });
    process.stdout.write(await pdf.save());`,
});
const withModel = (env, { url }) => ({ ...env, OPENAI_BASE_URL: url, OPENAI_API_KEY: "key" });

async function installFromGit() {
  await using provider = await loopbackProvider(useBoth);
  return await sh(project("user", { "note.pdf": pdf }), fromGit, withModel(old, provider));
}

let installedFromGit;
beforeAll(async () => {
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).toString();
  for (const file of files.split("\0").filter(fs.existsSync)) fs.cpSync(file, join(repository, file));
  for (const file of ["npmrc", "harness/.npmrc"]) fs.writeFileSync(join(base, file), npmrc);
  const identity = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  await sh(repository, `git init -q\ngit add .\ngit ${identity} commit -qm test`);
  await sh(project("node-20"), "npm install node@20");
  assert.match(await sh(base, "node --version", old), /^v20\./);
  // The server does see a request for our scope, so its silence below means something.
  await sh(base, "! npm view @harness/core");
  assert.deepEqual(asked.splice(0), ["/@harness%2fcore"]);
  // The longest step goes on beside the tests of the tarballs.
  installedFromGit = installFromGit();
  installedFromGit.catch(() => {});
  await sh(base, pack, old);
});
afterEach(() => assert.deepEqual(asked, []));
afterAll(async () => {
  await installedFromGit?.catch(() => {});
  registry.close();
  fs.rmSync(base, { recursive: true, force: true });
});

describe("tarballs", () => {
  const folder = join(base, "app");
  const ours = () => fs.readdirSync(join(folder, "node_modules/@harness"));

  test("there is one for every package", () => {
    expect(fs.readdirSync(join(repository, "dist/packs"))).toHaveLength(fs.readdirSync("packages").length);
  });

  test("core, a model and a capability install alone, run, and have types", async () => {
    const compilerOptions = { strict: true, module: "nodenext", target: "esnext", noEmit: true, types: ["node"] };
    project("app", {
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      "first.ts": `import { compaction } from "@harness/compaction";
        import { buildAgent } from "@harness/core";
        import { openai } from "@harness/openai";
        import { z } from "zod";
        const output = z.object({ count: z.number() });
        const result = await buildAgent({ model: openai("gpt-5.4"), capabilities: [compaction()], output }).run("Go.");
        // @ts-expect-error The output is typed by its schema.
        const count: string = result.outputOrThrow().count;
        console.log(JSON.stringify(count));`,
    });
    await sh(folder, addFirst);
    expect(ours()).toEqual(["compaction", "core", "openai", "provider-kit"]);
    await sh(folder, "npm install zod @types/node@24");
    await using provider = await loopbackProvider([{ output: { count: 3 } }]);
    expect(await sh(folder, "node first.ts", withModel(current, provider))).toBe("3\n");
    expect(await sh(folder, `node "${resolve("node_modules/typescript/bin/tsc")}"`)).toBe("");
  });

  test("CodeAct and documents work, also after npm ci", async () => {
    fs.writeFileSync(join(folder, "note.pdf"), pdf);
    fs.writeFileSync(
      join(folder, "second.ts"),
      `import { codeAct } from "@harness/codeact-pyodide";
      import { buildAgent } from "@harness/core";
      import { documents } from "@harness/documents";
      import { localEnvironment } from "@harness/environment";
      import { openai } from "@harness/openai";
      const capabilities = [codeAct({ cacheDirectory: "cache" }), documents()];
      const bindings = { environment: localEnvironment({ root: "." }) };
      const result = await buildAgent({ model: openai("gpt-5.4"), capabilities }).run("Go.", { bindings });
      console.log(result.outputOrThrow());`,
    );
    await sh(folder, `${addMore}\nnpm ci`);
    await using provider = await loopbackProvider(useBoth);
    expect(await sh(folder, "node second.ts", withModel(current, provider))).toMatch(BOTH);
    expect(await sh(folder, `node "${resolve("node_modules/typescript/bin/tsc")}"`)).toBe("");
  });

  test("adding again installs a new build of the same version, and drops the old tarball", async () => {
    const before = fs.readdirSync(join(folder, "vendor/harness"));
    fs.writeFileSync(join(repository, "packages/compaction/README.md"), "Changed.");
    await sh(base, pack);
    await sh(folder, `node "${repository}/tools/add.mjs"`);
    expect(fs.readFileSync(join(folder, "node_modules/@harness/compaction/README.md"), "utf8")).toBe("Changed.");
    expect(fs.readdirSync(join(folder, "vendor/harness"))).toHaveLength(before.length);
  });
});

test("git, globally and on a Node that is new enough, gives a command with no Node of its own", async () => {
  const prefix = join(base, "global");
  const env = { ...current, npm_config_prefix: prefix, PATH: join(prefix, "bin") + delimiter + current.PATH };
  await using provider = await loopbackProvider(useBoth);
  expect(await sh(project("anywhere", { "note.pdf": pdf }), globally, withModel(env, provider))).toMatch(BOTH);
  expect(fs.readdirSync(join(prefix, "lib/node_modules/harness/dist/command"))).not.toContain("node");
});

describe("git, on Node 20", () => {
  const folder = join(base, "user");

  test("the command runs Python and reads a PDF, and leaves the project's Node alone", async () => {
    expect(await installedFromGit).toMatch(BOTH);
    expect(fs.readdirSync(join(folder, "node_modules/.bin"))).toEqual(["harness"]);
  });

  test("it runs a module that imports another installed copy of core", async () => {
    await sh(folder, addFirst, old);
    fs.writeFileSync(
      join(folder, "agent.mjs"),
      `import { compaction } from "@harness/compaction";
      import { buildAgent, ToolError, tool } from "@harness/core";
      const execute = () => Promise.reject(new ToolError("Sold out."));
      const tools = [tool({ name: "buy", description: "Buy.", input: { type: "object" }, execute })];
      export default buildAgent({ model: "openai:gpt-5.4", tools, capabilities: [compaction()] });`,
    );
    await using provider = await loopbackProvider([
      { calls: [{ name: "buy" }] },
      ({ conversation }) => conversation.at(-1).text,
    ]);
    const command = "npx --no harness run --agent agent.mjs Buy.";
    expect(await sh(folder, command, withModel(old, provider))).toContain("Sold out.");
  });

  test("it serves the inspector with its scripts and styles, and stops on a signal", async () => {
    await using provider = await loopbackProvider([]);
    const server = spawn(join(folder, "node_modules/.bin/harness"), ["serve"], {
      cwd: folder,
      env: withModel(old, provider),
    });
    onTestFinished(() => void server.kill("SIGKILL"));
    const exited = once(server, "exit");
    const address = new URL(String(await Promise.race([once(server.stdout, "data"), exited])).trim());
    const page = await (await fetch(address)).text();
    const files = new Set(page.match(/_inspector\/[\w./-]+\.(js|css|svg)/g));
    expect([...files].join()).toMatch(/main\.js.*preact|preact.*main\.js/);
    for (const file of files) expect([file, (await fetch(new URL(file, address))).status]).toEqual([file, 200]);
    server.kill("SIGTERM");
    expect(await exited).toEqual([0, null]);
  });
});
