import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CAPABILITY_TYPES } from "../src/agent/from-file.ts";
import { serve } from "../../provider-kit/test/helpers.ts";
import { call, core, idOf, mcpServer, shell, user } from "./helpers.ts";

test("threads are listed, shown, resumed, forked and deleted by any unique start of their id", async () => {
  const me = await user([call("ls"), "First answer.", "Second answer.", shell("true")]);
  const id = idOf(await me.harness(["run", "The first question"]));
  expect(await me.harness(["resume", id.slice(0, 2), "More"])).toMatchObject({ code: 0, stdout: "Second answer.\n" });
  expect((await me.harness(["threads"])).stdout).toMatch(
    new RegExp(`^${id}  completed  just now +\\$0.*  The first question\n$`),
  );
  const copy = (await me.harness(["fork", id])).stdout.trim();
  await me.harness(["resume", copy, "Only here"]);
  const shown = await me.harness(["show", copy]);
  expect(shown.stdout).toMatch(
    /suspended.*> The first question.*• ls\nFirst answer.*> More.*Second answer.*> Only here/s,
  );
  expect(shown.stderr).toContain(`approve ${copy}`);
  expect((await me.harness(["show", id, "--json"])).stdout).not.toContain("Only here");
  expect(await me.harness(["delete", "thread_"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("2 threads"),
  });
  expect(await me.harness(["delete", id, "nope"])).toMatchObject({ code: 2 });
  expect(await me.harness(["delete", id])).toMatchObject({ code: 0 });
  expect(await me.threads()).toMatchObject([{ id: expect.stringContaining(copy) }]);
});

test.each([
  [{}, "home/.local/state/harness"],
  [{ XDG_STATE_HOME: "state" }, "state/harness"],
  [{ XDG_STATE_HOME: "state", HARNESS_HOME: "own" }, "own"],
])("with %j the store is in %s, for its owner alone", async (folders, place) => {
  const me = await user(["ok"]);
  const env = Object.fromEntries(Object.entries(folders).map(([name, folder]) => [name, join(me.root, folder)]));
  await me.harness(["run", "hi"], { env });
  const modes = ["threads", "threads/threads.db"].map((name) => statSync(join(me.root, place, name)).mode & 0o777);
  expect([modes, readdirSync(me.cwd)]).toEqual([[0o700, 0o600], []]);
});

test("a thread resumes with its agent, model, folder and servers, and holds no key", async () => {
  const server = { command: process.execPath, args: [mcpServer], env: { TOKEN: "literal-secret-1234" } };
  const me = await user(["One.", call("view", { file_path: "a.txt" }), "Two."], {
    "agent.yaml":
      "systemPrompt: Be a pirate.\ncapabilities: [environment, { name: mcp, options: { servers: { s: { tools: [pid] } } } }]",
    "mcp.json": JSON.stringify({ mcpServers: { s: server } }),
    "sub/a.txt": "in sub",
  });
  const id = idOf(
    await me.harness(["run", "-a", "agent.yaml", "-m", "openai:gpt-5.5", "--mcp", "mcp.json", "-C", "sub", "hi"]),
  );
  const later = await me.harness(["resume", id, "again"], {
    cwd: me.home,
    env: { HARNESS_MODEL: "openai-chat:other" },
  });
  const { body, system, tools } = me.provider.requests.at(-1);
  expect([later.code, body.model, tools.filter((name) => name.startsWith("s__"))]).toEqual([0, "gpt-5.5", ["s__pid"]]);
  expect([system, me.results()[0]]).toEqual([
    expect.stringContaining("Be a pirate."),
    expect.stringContaining("in sub"),
  ]);
  const store = join(me.home, ".local/state/harness/threads");
  const bytes = readdirSync(store).map((name) => readFileSync(join(store, name), "latin1"));
  expect(bytes.join()).toContain("in sub");
  expect(bytes.join()).not.toMatch(/sk-test-key|literal-secret/);
});

test("it does not go on with a changed file, or at another host, until told to", async () => {
  const me = await user(["One.", "Two."], { "agent.yaml": "systemPrompt: A." });
  const id = idOf(await me.harness(["run", "-a", "agent.yaml", "hi"]));
  me.put("agent.yaml", "systemPrompt: B.");
  expect(await me.harness(["resume", id, "x"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("has changed"),
  });
  expect(await me.harness(["resume", id, "-a", "agent.yaml", "x"])).toMatchObject({ code: 0 });
  const other = await serve(["Moved."]);
  const env = { OPENAI_BASE_URL: other.url };
  expect([(await me.harness(["resume", id, "x"], { env })).code, other.requests]).toEqual([2, []]);
  expect(await me.harness(["resume", id, "-m", "openai-chat:m", "x"], { env })).toMatchObject({ stdout: "Moved.\n" });
});

test("a module gives its agent and bindings, and a typed answer is printed once it is valid", async () => {
  const me = await user([call("who"), { output: { n: "wrong" } }, { output: { n: 1 } }], {
    "agent.mjs": `import { buildAgent, tool } from "${core}";
      const who = tool({ name: "who", description: "Who.", input: { type: "object" }, execute: (_, call) => call.bindings.name });
      const output = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
      export default buildAgent({ model: "openai:gpt-5.4", tools: [who], output });
      export const bindings = () => ({ name: "the host" });
      setInterval(() => {}, 1000);`,
  });
  const { code, stdout } = await me.harness(["run", "-a", "agent.mjs", "go"]);
  expect([code, JSON.parse(stdout), me.results()[0]]).toEqual([0, { n: 1 }, "the host"]);
});

test("a spec can name every first-party capability type", async () => {
  const packages = new URL("../../", import.meta.url);
  const entries = readdirSync(packages).map((name) => new URL(`${name}/src/index.ts`, packages));
  const withTypes = entries.filter(
    (entry) => existsSync(entry) && /\b[a-z]\w+Type\b/.test(readFileSync(entry, "utf8")),
  );
  const exported = (await Promise.all(withTypes.map((entry) => import(entry.href)))).flatMap(Object.values);
  const types = exported.filter((value) => value?.options && value.create);
  const listed = await Promise.all(Object.entries(CAPABILITY_TYPES).map(async ([name, load]) => [name, await load()]));
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(types.map((type) => [type.name, type])));
});
