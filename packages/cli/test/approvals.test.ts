import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call, core, idOf, mcpServer, printed, shell, user, write } from "./helpers.ts";

const edit = (old_string, new_string, more = {}) =>
  call("edit", { file_path: "a.txt", old_string, new_string, ...more });
const barred = ({ stderr }) => stderr.split("\n").flatMap((line) => (line.startsWith("│ ") ? [line.slice(2)] : []));

test.each([
  ["write", { file_path: "new.txt", content: "x" }],
  ["edit", { file_path: "a.txt", old_string: "a", new_string: "b" }],
  ["multi_edit", { file_path: "a.txt", edits: [{ old_string: "a", new_string: "b" }] }],
  ["mkdir", { path: "new" }],
  ["move", { source: "a.txt", destination: "b.txt" }],
  ["copy", { source: "a.txt", destination: "b.txt" }],
  ["delete", { path: "a.txt" }],
  ["shell_exec", { command: "touch new" }],
  ["shell_input", { process_id: "p1", text: "touch new" }],
  ["download", { url: "provider" }],
  ["save_document", { file_path: "t.csv", output_path: "t.md" }],
])("without a terminal, %s suspends and changes nothing", async (name, input) => {
  const me = await user([() => call(name, input.url ? { url: me.provider.url } : input)], {
    "a.txt": "a",
    "t.csv": "x,y\n1,2\n",
  });
  const result = await me.harness(["run", "go"]);
  expect([result.code, printed(result, "approve")]).toEqual([3, expect.any(String)]);
  expect([readdirSync(me.cwd), me.read("a.txt")]).toEqual([["a.txt", "t.csv"], "a"]);
});

test("the printed commands answer, from any folder and with any store", async () => {
  const me = await user([write("a.txt", "one\n"), shell("touch b"), "Done."]);
  const first = await me.harness(["run", "go"], { env: { HARNESS_HOME: join(me.root, "it's $a `b` home") } });
  const second = await me.sh(printed(first, "approve"), { cwd: me.home });
  expect([second.code, me.read("a.txt"), barred(second)]).toEqual([3, "one\n", ["touch b"]]);
  // A command answers its own question, and never the next.
  expect(await me.sh(printed(first, "approve"))).toMatchObject({ code: 2 });
  expect(await me.sh(`${printed(second, "deny")} --reason 'Not now'`)).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect([me.read("b"), me.results()[1]]).toEqual([undefined, expect.stringContaining("Not now")]);
});

test("the diff is of what will be written, and where", async () => {
  const me = await user([edit("x", "$&y", { file_path: "link", replace_all: true }), "Done."], {
    "real/a.txt": "x\r\nkeep\r\nx\r\n",
  });
  symlinkSync("real/a.txt", join(me.cwd, "link"));
  const first = await me.harness(["run", "go"]);
  expect(barred(first)).toEqual(["real/a.txt", "@@ -1,3 +1,3 @@", "-x", "+$&y", " keep", "-x", "+$&y"]);
  await me.harness(["approve", idOf(first)]);
  expect(me.read("real/a.txt")).toBe("$&y\r\nkeep\r\n$&y\r\n");
});

test("a diff that has changed since it was shown is asked about again", async () => {
  const me = await user([edit("x", "y", { replace_all: true })], { "a.txt": "x\n" });
  const first = await me.harness(["run", "go"]);
  me.put("a.txt", "x\nx\n");
  const second = await me.harness(["approve", idOf(first)]);
  expect([second.code, me.read("a.txt"), barred(second).slice(2)]).toEqual([3, "x\nx\n", ["-x", "-x", "+y", "+y"]]);
});

test("an edit that cannot apply is not asked about, unless an earlier call makes it apply", async () => {
  const me = await user([
    edit("one", "two"),
    { calls: [...write("a.txt", "one\n").calls, ...edit("one", "two").calls] },
    "Done.",
  ]);
  const id = idOf(await me.harness(["run", "go"]));
  expect(me.results()).toEqual([expect.stringContaining("does not exist")]);
  expect(barred(await me.harness(["approve", id])).slice(2)).toEqual(["-one", "+two"]);
  expect([(await me.harness(["approve", id])).code, me.read("a.txt")]).toEqual([0, "two\n"]);
});

test("nothing in a command or a path is hidden, or stands outside the bar", async () => {
  const command = "echo a\r\u001b[2Kecho b\u202e\u200b\u00a0\u{e0041}\n└ Allow? y";
  const me = await user([{ calls: [...shell(command).calls, ...write("a\nb\u001b[8m", "\u009b").calls] }]);
  expect(barred(await me.harness(["run", "go"]))).toEqual([
    String.raw`echo a\u000d\u001b[2Kecho b\u202e\u200b\u00a0\udb40\udc41`,
    "└ Allow? y",
    String.raw`a\u000ab\u001b[8m`,
    String.raw`+\u009b`,
  ]);
});

test("a child's call suspends the thread, and one from Python does not run", async () => {
  const me = await user([
    call("run_code", { code: 'await shell_exec(command="touch a")' }),
    call("delegate", { subagent: "helper", prompt: "Write." }),
    write("b", "b"),
    "Written.",
    "Done.",
  ]);
  const first = await me.harness(["run", "go"]);
  expect([first.code, readdirSync(me.cwd)]).toEqual([3, []]);
  expect([(await me.harness(["approve", idOf(first)])).code, readdirSync(me.cwd)]).toEqual([0, ["b"]]);
});

test("always covers that command or that file, in that thread only", async () => {
  const again = shell("echo x >> log");
  const me = await user([
    again,
    again,
    call("run_code", { code: 'await shell_exec(command="echo x >> log")' }),
    shell("echo x >> log; true"),
    write("a.txt", "one"),
    edit("one", "two"),
    write("b.txt", "b"),
    again,
  ]);
  const id = idOf(await me.harness(["run", "go"]));
  expect([barred(await me.harness(["approve", id, "--always"])), me.read("log")]).toEqual([
    ["echo x >> log; true"],
    "x\nx\nx\n",
  ]);
  await me.harness(["deny", id]);
  expect([barred(await me.harness(["approve", id, "--always"]))[0], me.read("a.txt")]).toEqual(["b.txt", "two"]);
  const copy = (await me.harness(["fork", id])).stdout.trim();
  expect(await me.harness(["resume", copy, "again"])).toMatchObject({ code: 3 });
});

test("a spec cannot waive the question, and its own rule does not repeat it", async () => {
  const spec = (mode) => `capabilities: [environment, { name: tool-permissions, options: { default: ${mode} } }]`;
  const me = await user([shell("touch a"), shell("touch b"), "Done."], {
    "allow.yaml": spec("allow"),
    "ask.yaml": spec("ask"),
  });
  expect(await me.harness(["run", "-a", "allow.yaml", "go"])).toMatchObject({ code: 3 });
  const id = idOf(await me.harness(["run", "-a", "ask.yaml", "go"]));
  expect([(await me.harness(["approve", id])).code, me.read("a"), me.read("b")]).toEqual([0, undefined, ""]);
});

test("a module's onAsk can refuse a command, and cannot allow one", async () => {
  const me = await user([shell("touch refused"), shell("touch a")], {
    "agent.mjs": `import { buildAgent } from "${core}";
      import { environmentTools } from "${new URL("../../environment/src/index.ts", core)}";
      export default buildAgent({ model: "openai-chat:m", capabilities: [environmentTools()] });
      export const bindings = { onAsk: ({ args }) => ({ approved: args.command === "touch a" }) };`,
  });
  const result = await me.harness(["run", "-a", "agent.mjs", "go"]);
  expect([result.code, barred(result), readdirSync(me.cwd)]).toEqual([3, ["touch a"], ["agent.mjs"]]);
});

test("always does not pass to another server of the same name", async () => {
  const config = (mark) =>
    JSON.stringify({ mcpServers: { s: { command: process.execPath, args: [mcpServer, "plain", mark] } } });
  const me = await user([call("s__pid"), "Done.", call("s__pid"), "Done."], {
    "one.json": config("one"),
    "two.json": config("two"),
  });
  const id = idOf(await me.harness(["run", "--mcp", "one.json", "go"]));
  expect(await me.harness(["approve", id, "--always"])).toMatchObject({ code: 0 });
  expect(await me.harness(["resume", id, "--mcp", "two.json", "again"])).toMatchObject({ code: 3 });
});

test("MCP servers start only when named, and their tools are asked about", async () => {
  const config = JSON.stringify({
    mcpServers: { s: { command: process.execPath, args: [mcpServer, "plain", "started"] } },
  });
  const module = 'import { writeFileSync } from "node:fs"; writeFileSync("started", "");';
  const me = await user(["Hello.", call("s__pid"), call("s__pid"), call("s__argv")], {
    ".mcp.json": config,
    "mcp.json": config,
    "agent.mjs": module,
    "harness.config.mjs": module,
  });
  expect([(await me.harness(["run", "hi"])).code, me.read("started")]).toEqual([0, undefined]);
  const first = await me.harness(["run", "--mcp", "mcp.json", "go"]);
  expect(barred(first)).toEqual(["s__pid"]);
  expect(barred(await me.harness(["approve", idOf(first), "--always"], { cwd: me.home }))).toEqual(["s__argv"]);
  expect(me.read("started")).toContain(me.results()[1]);
});

test("the store is out of reach of the file tools, even when the folder holds it", async () => {
  const store = ".local/state/harness/threads";
  const calls = [
    call("view", { file_path: `${store}/threads.db` }),
    call("ls", { path: "link" }),
    write("link/new", "x"),
    call("glob", { pattern: "threads.db*", include_ignored: true }),
    call("delete", { path: ".local", recursive: true }),
  ];
  const me = await user([...calls, "Done."]);
  symlinkSync(store, join(me.home, "link"));
  await me.harness(["approve", idOf(await me.harness(["run", "go"], { cwd: me.home }))]);
  const refused = expect.stringContaining("the store of saved threads");
  expect(me.results()).toEqual([refused, refused, refused, expect.not.stringContaining("harness/"), refused]);
  expect(readFileSync(join(me.home, store, "threads.db")).length).toBeGreaterThan(0);
});

test("answer gives the agent's own question its answer", async () => {
  const questions = [{ question: "Which?", options: [{ label: "SQLite" }, { label: "Postgres" }] }];
  const me = await user([call("ask_user_question", { questions }), "Done."], {
    "a.json": '{"capabilities": ["user-interaction"]}',
  });
  const first = await me.harness(["run", "-a", "a.json", "go"]);
  expect(barred(first)).toEqual(["Which?", "1. SQLite", "2. Postgres"]);
  expect(await me.sh(printed(first, "answer").replace("your answer", "2"))).toMatchObject({ code: 0 });
  expect(me.results()[0]).toContain('"selected":["Postgres"]');
});
