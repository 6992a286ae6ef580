import { expect, test } from "vitest";
import { call, core, eventually, shell, user, write } from "./helpers.ts";

const [CTRL_C, CTRL_D, ESC] = ["\u0003", "\u0004", "\u001b"];
const hanging = { text: ["So far", " good"], fault: { type: "hang", after: 1 } };

test("chat asks with a diff: once, always, or no with a reason", async () => {
  const me = await user([
    write("a.txt", "one\n"),
    shell("echo x >> log"),
    shell("echo x >> log"),
    shell("rm a.txt"),
    "Done.",
    "Bye.",
  ]);
  const chat = me.terminal(["chat"]);
  await chat.sees("Type a message");
  chat.type("go");
  await chat.sees("│ +one");
  await chat.sees("Allow?");
  chat.type("yes, and also");
  await chat.sees("Type y, a or n");
  expect(me.read("a.txt")).toBeUndefined();
  chat.type("y");
  await chat.sees("this exact command");
  await chat.sees("Allow?");
  chat.type("a");
  await chat.sees("│ rm a.txt");
  await chat.sees("Allow?");
  chat.type("n");
  await chat.sees("Why");
  chat.type("I need it");
  await chat.sees("5 requests");
  expect([me.read("a.txt"), me.read("log"), me.results()[3]]).toEqual([
    "one\n",
    "x\nx\n",
    expect.stringContaining("I need it"),
  ]);
  chat.type("thanks");
  await chat.sees("1 request ");
  chat.press(CTRL_D);
  await chat.sees("To go on:");
  expect(await chat.done).toMatchObject({ code: 0 });
});

test("it asks for Python inside a child, and writes nothing if the file changes meanwhile", async () => {
  const code = 'await edit(file_path="a.txt", old_string="x", new_string="y", replace_all=True)';
  const me = await user(
    [
      call("delegate", { subagent: "helper", prompt: "Edit." }),
      call("run_code", { code }),
      call("run_code", { code }),
      "Edited.",
      "Done.",
    ],
    { "a.txt": "x\n" },
  );
  const run = me.terminal(["run", "go"]);
  await run.sees("Allow?");
  me.put("a.txt", "x\nx\n");
  run.type("y");
  await run.sees("│ +y\n│ +y");
  expect(me.read("a.txt")).toBe("x\nx\n");
  run.type("y");
  expect([(await run.done).code, me.read("a.txt")]).toEqual([0, "y\ny\n"]);
});

test("a command shows its progress, and typing during it steers", async () => {
  const me = await user([shell("echo step-$((1+1)); until [ -e go ]; do sleep 0.05; done"), "Done."]);
  const run = me.terminal(["run", "go"]);
  await run.sees("Allow?");
  run.type("y");
  await run.sees("step-2");
  run.type("In French, please.");
  await eventually(async () => expect((await me.threads())[0].queued).toHaveLength(1));
  me.put("go", "");
  expect(await run.done).toMatchObject({ code: 0 });
  expect(me.provider.requests[1].conversation.at(-1)).toMatchObject({ role: "user", text: "In French, please." });
});

test("in chat, Ctrl-C cancels a turn or a question, and twice at the prompt leaves", async () => {
  const me = await user([hanging, shell("touch a"), "Fine."]);
  const chat = me.terminal(["chat", "go"]);
  await chat.sees("So far");
  chat.press(CTRL_C);
  await chat.sees("Cancelled.");
  chat.type("next");
  await chat.sees("Allow?");
  chat.press(CTRL_C);
  await chat.sees("Cancelled.");
  chat.press(`${ESC}[200~two\rlines${ESC}[201~\r`);
  await chat.sees("tokens out");
  await eventually(() => expect(me.provider.requests[2].conversation.at(-1).text).toBe("two\nlines"));
  await chat.sees("Fine.");
  await chat.sees("tokens out");
  chat.press(CTRL_C);
  await chat.sees("again to leave");
  chat.press(CTRL_C);
  expect([(await chat.done).code, me.read("a")]).toEqual([0, undefined]);
});

test("a second Ctrl-C exits without waiting for cleanup", async () => {
  const me = await user([hanging], {
    "agent.mjs": `import { buildAgent } from "${core}";
      const slow = { id: "slow", start: (run) => run.defer(() => new Promise(() => setTimeout(console.log, 200, "cleaning"))) };
      export default buildAgent({ model: "openai-chat:m", capabilities: [slow] });`,
  });
  const run = me.terminal(["run", "-a", "agent.mjs", "go"]);
  await run.sees("So far");
  run.press(CTRL_C);
  await run.sees("cleaning");
  run.press(CTRL_C);
  expect([(await run.done).code, run.text()]).toEqual([130, expect.not.stringContaining("Cancelled")]);
});

test("resume asks what a thread waits for, and becomes a chat. An empty chat is not kept", async () => {
  const me = await user([write("a", "a"), "Done."]);
  await me.harness(["run", "go"]);
  const chat = me.terminal(["resume", "thread_"]);
  await chat.sees("Allow?");
  chat.type("y");
  await chat.sees("tokens out");
  chat.type("/exit");
  expect([(await chat.done).code, me.read("a")]).toEqual([0, "a"]);
  const empty = me.terminal(["chat"]);
  await empty.sees("Type a message");
  empty.type("/help");
  await empty.sees("it steers");
  empty.press(CTRL_D);
  await empty.done;
  expect(await me.threads()).toHaveLength(1);
});

test("with stdout redirected it still asks, a long command is shown whole, and the file gets the answer", async () => {
  const me = await user([shell(`touch a ${" ".repeat(150)}b${"\n".repeat(40)}true`), "Done."]);
  const run = me.terminal(["run", "go"], { after: "> out" });
  await run.sees("│ touch a");
  await run.sees("┆ ");
  await run.sees("This takes 42 rows");
  await run.sees("Allow?");
  run.type("y");
  expect([(await run.done).code, me.read("out"), me.read("b")]).toEqual([0, "Done.\n", ""]);
});

test("no control sequence or override from a model, a tool, a file name or an error is passed on", async () => {
  const evil = `${ESC}]0;T\u0007${ESC}[31337m\u009b5n\u202e\u2066\b`;
  const me = await user(
    [
      {
        text: [ESC, `]0;T\u0007${evil}`],
        calls: [{ name: "view", input: { file_path: `gone${evil}` } }, { name: `x${evil}` }],
      },
      shell("cat evil*; until [ -e go ]; do sleep 0.05; done; exit 1"),
      { fault: { type: "http", status: 400, error: { message: evil } } },
    ],
    { [`evil${evil}/a`]: "", "evil.txt": evil },
  );
  const run = me.terminal(["run", "-C", ".", `go${evil}`]);
  await run.sees("Allow?");
  run.type("y");
  await run.sees("31337");
  me.put("go", "");
  expect(await run.done).toMatchObject({ code: 1 });
  const others = [["threads"], ["show", "thread_"], [`--${evil}`], ["show", evil], ["run", "-C", `evil${evil}/a`]];
  const outputs = await Promise.all(others.map((args) => me.terminal(args).done));
  for (const raw of [run.raw(), ...outputs.map(({ stdout }) => stdout)]) {
    expect(raw).toContain("31337");
    for (const active of [`${ESC}]`, `${ESC}[31337`, ...Array.from("\u0007\u009b\u202e\u2066\b")])
      expect(raw).not.toContain(active);
  }
});

test.each([
  [{}, true],
  [{ NO_COLOR: "1" }, false],
])("with %j, colour is %s", async (env, coloured) => {
  const me = await user([call("ls"), "Done."]);
  const { stdout } = await me.terminal(["run", "go"], { env }).done;
  expect([new RegExp(`${ESC}\\[[\\d;]*m`).test(stdout), stdout.includes("Done.")]).toEqual([coloured, true]);
});

test("the agent's own questions are answered by number or in words, and can be declined", async () => {
  const options = ["SQLite", "Postgres"].map((label) => ({ label }));
  const asking = (...texts) =>
    call("ask_user_question", { questions: texts.map((question) => ({ question, options })) });
  const me = await user([asking("Which?", "Its version?"), asking("Sure?"), "Done."], {
    "a.json": '{"capabilities": ["user-interaction"]}',
  });
  const run = me.terminal(["run", "-a", "a.json", "go"]);
  for (const [question, typed] of Object.entries({ "Which?": "2", "Its version?": "2.0", "Sure?": "" })) {
    await run.sees(`│ ${question}`);
    await run.sees("A number, or your own words:");
    run.type(typed);
  }
  expect((await run.done).code).toBe(0);
  expect(me.results()).toEqual([
    expect.stringMatching(/"selected":\["Postgres"\].*"2\.0"/),
    expect.stringContaining("declined"),
  ]);
});
