import { readdirSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { expect, test } from "vitest";
import { call, eventually, idOf, program, shell, user } from "./helpers.ts";

const NO_MODEL = { OPENAI_BASE_URL: undefined, OPENAI_API_KEY: undefined };
const harnessLine = program.map(quote).join(" ");
const asked = ({ provider }) => provider.requests[0].conversation[0].text;

test("with no model it shows delegation, Python, an approval and a resume as scripted, and leaves nothing", async () => {
  const me = await user();
  const { code, stdout, stderr } = await me.harness(["run"], { env: NO_MODEL, input: null });
  expect([code, stdout]).toEqual([0, "The south sold the most: 3830. The totals are in report.md.\n"]);
  expect(stderr).toMatch(
    /No model is configured.*OPENAI_API_KEY.*\[scripted\].*delegate.*run_code.*view south.csv.*\+- south: 3830.*resumes.*✓ write/s,
  );
  expect([me.home, me.cwd, join(me.root, "tmp")].flatMap((folder) => readdirSync(folder))).toEqual([]);
});

test.each([
  [[], "OPENAI", "chat", "gpt-5.4"],
  [[], "ANTHROPIC", "messages", "claude-sonnet-4-6"],
  [["--model", "openai:gpt-5.5"], "OPENAI", "responses", "gpt-5.5"],
  [["-m", "openai-chat:llama3:8b"], "OPENAI", "chat", "llama3:8b"],
])("%j with %s variables puts the answer on stdout and the footer on stderr", async (args, prefix, protocol, model) => {
  const me = await user([
    { text: "It is four.", usage: { inputTokens: 2000, cachedInputTokens: 1500, outputTokens: 5 } },
  ]);
  const env = { ...NO_MODEL, [`${prefix}_API_KEY`]: "key", [`${prefix}_BASE_URL`]: me.provider.url };
  const { code, stdout, stderr } = await me.harness(["run", ...args, "what is", "2 + 2?"], { env });
  expect([code, stdout]).toEqual([0, "It is four.\n"]);
  expect(stderr).toMatch(
    /^1 request · 2,000 tokens in \(75% cached\), 5 tokens out · (\$0\.\d{4}|cost unknown) · .*\n$/,
  );
  expect(me.provider.requests).toMatchObject([{ protocol, body: { model } }]);
  expect(asked(me)).toContain("what is 2 + 2?");
});

test("the built-in assistant has its tools, works in --cwd, and recovers from a cut stream", async () => {
  const me = await user(
    [call("view", { file_path: "a.txt" }), { text: ["One, ", "x"], fault: { type: "drop", after: 1 } }, "two."],
    {
      "sub/a.txt": "in the folder",
      "sub/.agents/skills/notes/SKILL.md": "---\ndescription: Use for release notes.\n---\nGroup them.",
    },
  );
  const { code, stdout, stderr } = await me.harness(["run", "--cwd", "sub", "go"]);
  expect([code, stdout]).toEqual([0, "One, two.\n"]);
  expect(stderr).toMatch(/^✓ view a.txt\n! The model is unavailable/);
  const [first] = me.provider.requests;
  const tools = "view write shell_exec fetch download read_document run_code delegate task_create".split(" ");
  expect(first.tools).toEqual(expect.arrayContaining(tools));
  expect(first.text).toContain("Use for release notes.");
  expect(me.results()[0]).toContain("in the folder");
});

test("it compacts when the history overflows", async () => {
  const overflow = {
    type: "http",
    status: 400,
    error: { code: "context_length_exceeded", message: "maximum context length" },
  };
  const me = await user((_, index) => [{ text: ["word ".repeat(9000)] }, { fault: overflow }][index] ?? "A summary.");
  const { stderr, code } = await me.harness(["resume", idOf(await me.harness(["run", "one"])), "two"]);
  expect([code, stderr]).toEqual([0, expect.stringContaining("Summarising")]);
  expect(me.provider.requests.at(-1).text).toContain("A summary.");
});

test("a helper model describes an image that the model cannot take", async () => {
  const me = await user([call("view", { file_path: "a.wav" }), "A bell rings.", "Done."], {
    "a.wav": "RIFF$\0\0\0WAVEfmt \0",
  });
  const env = {
    ANTHROPIC_BASE_URL: me.provider.url,
    ANTHROPIC_API_KEY: "key",
    HARNESS_AUDIO_MODEL: "openai-chat:gpt-audio",
  };
  expect(await me.harness(["run", "-m", "anthropic:claude-sonnet-4-6", "listen"], { env })).toMatchObject({ code: 0 });
  expect(me.provider.requests.at(-1).text).toContain("A bell rings.");
});

test("each call is one line, and those of children and of Python are indented", async () => {
  const me = await user(
    [
      call("delegate", { subagent: "helper", prompt: "Read\nit." }),
      call("run_code", { code: 'await view(file_path="a.txt")' }),
      call("view", { file_path: "gone.txt" }),
      "Child's report.",
      "Done.",
    ],
    { "a.txt": "a" },
  );
  const { stdout, stderr } = await me.harness(["run", "go"]);
  expect(stdout).toBe("Done.\n");
  expect(stderr.split("\n").slice(0, -1)).toEqual([
    "▸ delegate helper Read it.",
    '  ▸ helper-1: run_code await view(file_path="a.txt")',
    "    ✓ view a.txt",
    '  ✗ helper-1: view gone.txt — "gone.txt" does not exist.',
    "    helper-1: Child's report.",
    expect.stringMatching(/^5 requests · 50 tokens in/),
  ]);
});

test.each([
  [["Review."], "\ufeffline 1\r\nline 2", "Review.\n\nline 1\nline 2"],
  [[], "only piped", "only piped"],
  [[], "", "Say hello"],
  [["left open"], null, "left open"],
])("the prompt %j with the input %j", async (words, input, wanted) => {
  const me = await user(["ok"]);
  expect(await me.harness(["run", ...words], { input })).toMatchObject({ code: 0 });
  expect(asked(me)).toContain(wanted);
});

test("it waits for a slow pipe, and refuses what is not text", async () => {
  const me = await user(["ok"]);
  await me.sh(`(until grep -qs Waiting said; do sleep 0.05; done; echo late) | ${harnessLine} run first 2> said`);
  expect(asked(me)).toContain("first\n\nlate");
  expect(await me.harness(["run"], { input: Buffer.from([0xff, 0xfe, 0]) })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not UTF-8"),
  });
});

test("chat without a terminal takes a message from each line", async () => {
  const me = await user(["A.", "B."]);
  expect(await me.harness(["chat"], { input: "one\n\ntwo\n" })).toMatchObject({ code: 0, stdout: "A.\nB.\n" });
  expect(me.provider.requests[1].conversation.at(-1).text).toBe("two");
});

test.each([
  ["--max-requests", "2", 2],
  ["--max-cost", "0.00001", 1],
])("%s stops the thread, children included, until resume raises it", async (flag, limit, requests) => {
  const me = await user([call("delegate", { subagent: "helper", prompt: "x" }), call("ls"), "Done.", "Done."]);
  const first = await me.harness(["run", flag, limit, "go"]);
  expect([first.code, me.provider.requests.length]).toEqual([1, requests]);
  expect(first.stderr).toMatch(new RegExp(`budget_exceeded.*resume \\w+ ${flag}`));
  expect(await me.harness(["resume", idOf(first), flag, "50"])).toMatchObject({ code: 0, stdout: "Done.\n" });
});

test("a cost limit that cannot be kept stops the thread, until it is lifted", async () => {
  const me = await user([call("ls"), "Done."]);
  const first = await me.harness(["run", "-m", "openai-chat:unpriced", "--max-cost", "1", "go"]);
  expect(first).toMatchObject({ code: 1, stderr: expect.stringContaining("--no-max-cost") });
  expect(await me.harness(["resume", idOf(first), "--no-max-cost"])).toMatchObject({ code: 0, stdout: "Done.\n" });
});

test("Ctrl-C cancels and saves, and resume goes on from what was shown", async () => {
  const me = await user([{ text: ["So", " far"], fault: { type: "hang", after: 1 } }, " good."]);
  const { child, done } = me.start(["run", "hi"]);
  child.stdout.once("data", () => child.kill("SIGINT"));
  const first = await done;
  expect(first).toEqual({ code: 130, stdout: "So\n", stderr: expect.stringContaining("Cancelled, and saved") });
  expect(await me.harness(["resume", idOf(first)])).toMatchObject({ code: 0, stdout: " good.\n" });
  expect(me.provider.requests[1].conversation).toContainEqual({ role: "assistant", text: "So", calls: [] });
});

test("a closed pipe cancels the run quietly", async () => {
  const me = await user([
    { ...call("ls"), text: "one\n" },
    { text: ["two\n", "x"], fault: { type: "hang", after: 1 } },
  ]);
  const { child, done } = me.start(["run", "hi"]);
  child.stdout.destroy();
  const { code, stderr } = await done;
  expect([code, stderr.replace("✓ ls\n", "")]).toEqual([0, ""]);
  expect(await me.threads()).toMatchObject([{ status: "cancelled" }]);
});

test("--json prints every event as a line, with all of its characters and none that is active", async () => {
  const text = "a\u001b\u009b\u202eb";
  const me = await user([{ text, ...shell("true") }]);
  const { code, stdout } = await me.harness(["run", "--json", "go"]);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
  const events = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events.map(({ sequence }) => sequence)).toEqual(events.map((_, index) => index + 1));
  expect(events).toContainEqual(expect.objectContaining({ type: "text_delta", text }));
  expect([code, events.find(({ type }) => type === "result").result.deferred[0].args]).toEqual([
    3,
    { command: "true" },
  ]);
});

test.each([
  [["run", "-m", "gpt-5.4", "hi"], 2, "openai:<id>"],
  [["run", "-m", "anthropic:claude-x", "hi"], 2, "Set ANTHROPIC_API_KEY"],
  [["run", "-m", "openai:gone", "hi"], 1, "pass another --model"],
  [["run", "-m", "openai:locked", "hi"], 1, "Check OPENAI_API_KEY"],
  [["run", "-a", "bad.yaml", "hi"], 2, 'bad.yaml:1:1: systemPromt: Unknown field. Did you mean "systemPrompt"?'],
  [["run", "-a", "typo.yaml", "hi"], 2, 'Did you mean "skills"?'],
  [["run", "-a", "none.yaml", "hi"], 2, "Give --agent the path of a file"],
  [["run", "-a", "empty.mjs", "hi"], 2, "export default buildAgent"],
  [["run", "-a", "throws.mjs", "hi"], 2, "cannot be loaded: one two"],
  [["run", "--mcp", "bad.yaml", "hi"], 2, "The MCP configuration"],
  [["run", "--cwd", "none", "hi"], 2, "is not a folder"],
  [["run", "--max-cost", "lots", "hi"], 2, "Give a sum such as 0.50"],
  [["show", "nope"], 2, '"harness threads" lists them'],
])("%j exits with %s and one line", async (args, code, why) => {
  const status = args.includes("openai:locked") ? 401 : 404;
  const me = await user([{ fault: { type: "http", status, error: { message: "No\nway" } } }], {
    "bad.yaml": "systemPromt: x",
    "typo.yaml": "capabilities: [skils]",
    "empty.mjs": "",
    "throws.mjs": 'throw new Error("one\\ntwo")',
  });
  const result = await me.harness(args);
  expect(result).toEqual({ code, stdout: "", stderr: expect.stringContaining(why) });
  expect(result.stderr).toMatch(/^.+\n$/);
});

test("input that is there is not lost when the process stalls", async () => {
  const me = await user(["ok"], {
    "stall.mjs": `process.stdin.on("newListener", (name) => name === "readable" && !globalThis.stalled &&
      (globalThis.stalled = Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100)));`,
  });
  await me.harness(["run", "first"], {
    input: "piped",
    env: { NODE_OPTIONS: `--import=${join(me.cwd, "stall.mjs")}` },
  });
  expect(asked(me)).toContain("first\n\npiped");
});

test.each([
  [["chat"], ""],
  [["run", "Review this."], ""],
  [["run"], "Review this."],
])("with no key, %j with the input %j says which to set", async (args, input) => {
  const me = await user();
  expect(await me.harness(args, { env: NO_MODEL, input })).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^No model is configured. Set OPENAI_API_KEY.*\n$/),
  });
});

test("an old Node gets one line, and still has --help", async () => {
  const me = await user([], { "old.mjs": 'Object.defineProperty(process.versions, "node", { value: "22.9.0" });' });
  const env = { NODE_OPTIONS: `--import=${join(me.cwd, "old.mjs")}` };
  expect(await me.harness(["run"], { env })).toMatchObject({
    code: 2,
    stderr: "harness needs Node 22.14 or later, and this is 22.9.0. Install a newer Node.\n",
  });
  expect(await me.harness(["--help"], { env })).toMatchObject({ code: 0, stdout: expect.stringContaining("approve") });
});

test("it loads only what a command needs", async () => {
  const me = await user(["ok", "ok"], {
    "log.mjs": `import { registerHooks } from "node:module";
      registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`,
    "agent.yaml": "capabilities: [skills]",
  });
  const loaded = async (...args) => {
    const { stderr } = await me.harness(args, { env: { NODE_OPTIONS: `--import=${join(me.cwd, "log.mjs")}` } });
    return new Set(
      Array.from(stderr.matchAll(/^file:.*\/(?:packages|node_modules)\/((?:@[^/]+\/)?[^/]+)/gm), ([, name]) => name),
    );
  };
  expect(await loaded("--help")).toEqual(new Set(["cli", "commander"]));
  const plain = await loaded("run", "hi");
  expect(plain).toContain("web");
  const heavy = [
    "mcp",
    "spec",
    "server",
    "inspector",
    "testing",
    "otel",
    "diff",
    "wrap-ansi",
    "pyodide",
    "sharp",
    "@anthropic-ai/sdk",
  ];
  expect(heavy.filter((name) => plain.has(name))).toEqual([]);
  const spec = await loaded("run", "-a", "agent.yaml", "hi");
  expect(["skills", "web", "codeact-pyodide"].filter((name) => spec.has(name))).toEqual(["skills"]);
});

test("a thread whose process was killed is taken over by resume", async () => {
  const me = await user([{ text: ["a", "b"], fault: { type: "hang", after: 1 } }, "Back."]);
  const { child, done } = me.start(["run", "hi"]);
  await eventually(() => expect(me.provider.requests).toHaveLength(1));
  child.kill("SIGKILL");
  await done;
  const [{ id }] = await me.threads();
  expect(await me.harness(["resume", id])).toMatchObject({ code: 0, stdout: expect.stringContaining("Back.") });
});
