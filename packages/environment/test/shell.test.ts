import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { buildAgent, tool } from "@harness/core";
import { environmentTools } from "@harness/environment";
import { scriptedModel } from "@harness/testing";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { directory, drive, local } from "./helpers.ts";

const withShell = (shell = {}, files = {}) => local(files, { shell }).environment;

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** A process's output, once it matches. */
const printed = (run, process_id, pattern) =>
  vi.waitFor(
    async () => {
      const { output } = await run.json("shell_wait", { process_id, offset: 0, wait_seconds: 0.1 });
      expect(output).toMatch(pattern);
      return output;
    },
    { timeout: 10_000 },
  );

test("a command's outcome comes back, and its output streams as progress", async () => {
  const { json, call, events } = drive(withShell({}, { "a 'b'/c": "é\n" }));
  const result = await json("shell_exec", { command: "cat c > /dev/stderr; exit 3", cwd: "a 'b'" });
  expect(result).toEqual({
    process_id: expect.any(String),
    status: "exited",
    exit_code: 3,
    output: "é\n",
    output_complete: true,
    next_offset: 2,
  });
  expect(events.filter(({ type }) => type === "tool_progress").map(({ data }) => data.output)).toEqual(["é\n"]);
  expect(await call("shell_exec", { command: "pwd", cwd: ".." })).toContain("outside the workspace");
  expect(await call("shell_exec", { command: "pwd", cwd: "none" })).toContain("not a directory");
  expect(await call("shell_exec", { command: "#".repeat(200_000) })).toContain("at most 100000 bytes");
});

test("a command gets no variable of the host but those allowed, and reads no profile", async () => {
  vi.stubEnv("SOME_API_KEY", "from-host");
  vi.stubEnv("HOME", directory({ ".bashrc": "export OTHER_KEY=from-profile" }));
  const { output } = await drive(withShell({ env: { GRANTED: "yes" } })).json("shell_exec", { command: "env" });
  expect(output).toMatch(/^GRANTED=yes$/m);
  expect(output).not.toMatch(/from-host|from-profile/);
});

test("a command that starts with a dash is no option of the shell", async () => {
  const { json } = drive(withShell());
  for (const command of ["-l", "-e", "+x", "--version"]) {
    expect(await json("shell_exec", { command })).toMatchObject({ exit_code: 127 });
  }
});

test("output and errors keep their order", async () => {
  const command = "for i in 1 2 3; do echo out$i; echo err$i >&2; done";
  const { output } = await drive(withShell()).json("shell_exec", { command });
  expect(output).toBe("out1\nerr1\nout2\nerr2\nout3\nerr3\n");
});

test("a command that outlasts the wait takes input, and reading never consumes", async () => {
  const { json, call } = drive(withShell());
  const { process_id, status } = await json("shell_exec", { command: "cat; echo bye", wait_seconds: 0 });
  expect(status).toBe("running");
  await call("shell_input", { process_id, text: "hi\n", close: true });
  const first = await json("shell_wait", { process_id, offset: 0 });
  expect(first).toMatchObject({ exit_code: 0, output: "hi\nbye\n", next_offset: 7, output_complete: true });
  expect(await json("shell_wait", { process_id, offset: 0 })).toEqual(first);
  expect((await json("shell_wait", { process_id, offset: 3 })).output).toBe("bye\n");
  expect(await call("shell_wait", { process_id, offset: 8 })).toContain("ends at offset 7");
  expect(await call("shell_input", { process_id, text: "x" })).toContain("has exited");
});

test("what a process prints as it handles a signal is kept", async () => {
  const run = drive(withShell());
  const command = "trap 'echo stopping; exit 7' INT; echo ready; while :; do sleep 0.05; done";
  const { process_id } = await run.json("shell_exec", { command, wait_seconds: 0 });
  await printed(run, process_id, /ready/);
  await run.call("shell_signal", { process_id, signal: "SIGINT" });
  expect(await run.json("shell_wait", { process_id, offset: 0 })).toMatchObject({
    exit_code: 7,
    output: "ready\nstopping\n",
  });
});

test("long output shows both ends, and pages give all of it", async () => {
  const { json } = drive(withShell());
  const { process_id, output } = await json("shell_exec", { command: "seq 100000" });
  expect(output).toMatch(/^1\n2\n[^]*characters omitted: use shell_wait[^]*\n100000\n$/);
  let all = "";
  for (let more = true; more; ) {
    const page = await json("shell_wait", { process_id, offset: all.length });
    all += page.output;
    more = page.next_offset < page.output_length;
  }
  expect(all).toBe(Array.from({ length: 100_000 }, (_, index) => `${index + 1}\n`).join(""));
});

test("a command that prints forever gets a bounded answer before the wait is over", async () => {
  const { json, events } = drive(withShell());
  const { process_id, ...result } = await json("shell_exec", { command: "yes", wait_seconds: 600 });
  expect(result).toMatchObject({
    status: "running",
    output_complete: false,
    note: expect.stringContaining("are gone"),
  });
  expect(events.filter(({ type }) => type === "tool_progress").every(({ data }) => data.output.length < 20_000)).toBe(
    true,
  );
  await json("shell_signal", { process_id });
  const page = await json("shell_wait", { process_id, offset: 1_000_000 });
  expect(page).toMatchObject({ status: "exited", signal: "SIGTERM", output_complete: false });
  expect(page.output_length - page.offset).toBeLessThan(2 ** 21);
});

test("exit is reported apart from output, and closing the run ends the whole tree", async () => {
  const run = drive(withShell());
  const background = await run.json("shell_exec", { command: "(trap '' TERM; sleep 60) & echo $!" });
  expect(background).toMatchObject({ status: "exited", exit_code: 0, output_complete: false });
  const silent = await run.json("shell_exec", { command: "sleep 60 >/dev/null 2>&1 & echo $!" });
  const pids = [background, silent].map(({ output }) => Number(output));
  expect(pids.map(isRunning)).toEqual([true, true]);
  expect((await run.end()).cleanupErrors).toEqual([]);
  expect(pids.map(isRunning)).toEqual([false, false]);
});

test.runIf(process.platform === "linux")("processes in groups and sessions of their own end too", async () => {
  const run = drive(withShell());
  const command = "setsid sleep 60 & a=$!; timeout 60 sleep 60 & echo $a $!; wait";
  const { process_id } = await run.json("shell_exec", { command, wait_seconds: 0.2 });
  const pids = (await printed(run, process_id, /\n/)).split(" ").map(Number);
  await run.end();
  expect(pids.map(isRunning)).toEqual([false, false]);
});

test.runIf(process.platform === "linux")("a daemon ends with the run that started it, and with no other", async () => {
  const [run, other] = [drive(withShell()), drive(withShell())];
  const command = `pid=$(env -i setsid sh -c 'sleep 60 >/dev/null 2>&1 </dev/null & echo $!'); echo $pid`;
  const pids = [];
  for (const one of [run, other]) pids.push(Number((await one.json("shell_exec", { command })).output));
  await run.end();
  expect(pids.map(isRunning)).toEqual([false, true]);
  await other.end();
  expect(pids.map(isRunning)).toEqual([false, false]);
});

test("cancelling a run ends its command, even where processes are kept", async () => {
  const { call, stream, events } = drive(withShell({ keepProcesses: true }));
  const calling = call("shell_exec", { command: "echo $$; sleep 60" }).catch(() => {});
  const { data } = await vi.waitUntil(() => events.find(({ type }) => type === "tool_progress"), { timeout: 10_000 });
  stream.cancel();
  await calling;
  await expect.poll(() => isRunning(Number(data.output)), { timeout: 10_000 }).toBe(false);
});

test("a kept process is found by its thread's next run, under a new id", async () => {
  const environment = withShell({ keepProcesses: true });
  const first = drive(environment);
  const command = "echo $$; cat";
  const old = await first.json("shell_exec", { command, wait_seconds: 0 });
  const pid = Number(await printed(first, old.process_id, /\n/));
  await first.json("shell_exec", { command: "true" });
  const second = drive(environment, { state: (await first.end()).state });

  expect(await drive(environment).json("shell_info")).toEqual([]);
  const found = await second.json("shell_info");
  expect(found).toMatchObject([{ command, status: "running" }]);
  expect(await second.call("shell_wait", { process_id: old.process_id, offset: 0 })).toContain("Ids last for one run");
  await second.call("shell_input", { process_id: found[0].process_id, text: "again\n" });
  expect(await printed(second, found[0].process_id, /again/)).toBe(`${pid}\nagain\n`);
  await second.end();
  expect(isRunning(pid)).toBe(true);
  await environment.endProcesses();
  expect(isRunning(pid)).toBe(false);
});

test("a command that ends unread is kept until a later run has read it", async () => {
  const environment = withShell({ keepProcesses: true });
  const first = drive(environment);
  const { process_id } = await first.json("shell_exec", { command: "cat; exit 3", wait_seconds: 0 });
  await first.call("shell_input", { process_id, text: "RESULT", close: true });
  await expect.poll(() => first.json("shell_info")).toMatchObject([{ status: "exited" }]);
  const idle = drive(environment, { state: (await first.end()).state });
  const reader = drive(environment, { state: (await idle.end()).state });
  const [found] = await reader.json("shell_info");
  expect(await reader.json("shell_wait", { process_id: found.process_id, offset: 0 })).toMatchObject({
    exit_code: 3,
    output: "RESULT",
  });
  expect(await drive(environment, { state: (await reader.end()).state }).json("shell_info")).toEqual([]);
});

test("kept commands that have ended are bounded, and those that run are not", async () => {
  const environment = withShell({ keepProcesses: true });
  const entered = await environment.enter({ threadId: "t" });
  await entered.shell.start("sleep 60");
  const printers = [];
  for (let count = 0; count < 24; count++) printers.push(await entered.shell.start("cat; head -c 1048576 /dev/zero"));
  await entered.close();
  await Promise.all(printers.map((printer) => printer.input(null).then(() => printer.exit)));
  const { shell } = await environment.enter({ threadId: "t" });
  await expect.poll(async () => (await shell.kept()).length, { timeout: 10_000 }).toBe(17);
  expect((await shell.kept())[0].command).toBe("sleep 60");
});

/** Has a child run start a command that prints a process id, and gives that id once the child has closed. */
async function startedByChild(environment, command) {
  const child = tool({
    name: "child",
    description: "Delegates.",
    input: z.object({}),
    async execute(_, { run }) {
      const inner = drive(undefined, { bindings: run.childBindings() });
      const { process_id } = await inner.json("shell_exec", { command, wait_seconds: 0 });
      const pid = await printed(inner, process_id, /\n/);
      await inner.end();
      return pid;
    },
  });
  const parent = drive(environment, { definition: { tools: [child] } });
  const own = await parent.json("shell_exec", { command: "cat", wait_seconds: 0 });
  expect(await parent.json("shell_info")).toMatchObject([{ process_id: own.process_id }]);
  return { parent, pid: Number(await parent.call("child")) };
}

/** An adapter with core's port and no more. */
const plain = (environment) => ({
  async enter(run) {
    const entered = await environment.enter(run);
    return { ...entered, shell: { start: entered.shell.start } };
  },
});

test.each([
  ["a command", withShell, "echo $$; sleep 60"],
  ["a silent background process", withShell, "sleep 60 >/dev/null 2>&1 & echo $!"],
  ["a command on another adapter", () => plain(withShell()), "echo $$; sleep 60"],
])("closing a child run ends %s, and nothing of its parent's", async (_, make, command) => {
  const { parent, pid } = await startedByChild(make(), command);
  expect(isRunning(pid)).toBe(false);
  expect(await parent.json("shell_info")).toMatchObject([{ command: "cat", status: "running" }]);
});

test("a child's kept process passes to its parent", async () => {
  const command = "echo $$; sleep 60";
  const { parent, pid } = await startedByChild(withShell({ keepProcesses: true }), command);
  expect(isRunning(pid)).toBe(true);
  expect(await parent.json("shell_info")).toMatchObject([{ command: "cat" }, { command, status: "running" }]);
});

test.each([
  ["ends", "await entered.close()"],
  ["is interrupted", 'process.kill(process.pid, "SIGINT")'],
  ...(process.platform === "linux" ? [["is killed", 'process.kill(process.pid, "SIGKILL")']] : []),
])("no process outlives a host that %s", async (_, last) => {
  const script = `
    const { localEnvironment } = await import(${JSON.stringify(new URL("../src/index.ts", import.meta.url).href)});
    const environment = localEnvironment({ root: ".", shell: { keepProcesses: true } });
    const entered = await environment.enter({ threadId: "t" });
    const { output } = await entered.shell.start("echo $$; exec sleep 60");
    for await (const { data } of output) { process.stdout.write(data); break; }
    ${last};`;
  const flags = ["--conditions=@harness/source", "--experimental-strip-types", "--input-type=module"];
  const host = spawn(process.execPath, [...flags, "-e", script], { cwd: directory() });
  const [[pid]] = await Promise.all([once(host.stdout, "data"), once(host, "exit")]);
  await expect.poll(() => isRunning(Number(String(pid))), { timeout: 10_000 }).toBe(false);
});

test.runIf(process.platform === "linux")("a command that cannot be confined does not run", async () => {
  vi.stubEnv("PATH", directory());
  const { call } = drive(withShell({ confine: true, env: { PATH: "/usr/bin:/bin" } }));
  expect(await call("shell_exec", { command: "echo > a" })).toMatch(/could not be confined: .*bwrap/);
  expect(await call("ls")).toBe("[The directory is empty.]");
});

test("the model is told once when a command that it left running has exited, and not of one that it saw end", async () => {
  const { environment } = local({}, { shell: {} });
  const exec = (command, wait_seconds) => ({ calls: [{ name: "shell_exec", input: { command, wait_seconds } }] });
  const script = [
    exec("echo $$ > pid; until [ -e go ]; do sleep 0.02; done; exit 3", 0),
    exec(
      "touch go; until [ -s pid ]; do sleep 0.02; done; while kill -0 $(cat pid); do sleep 0.02; done; sleep 0.3",
      20,
    ),
    exec("true", 20),
    "Done.",
  ];
  const agent = buildAgent({ model: scriptedModel(script), capabilities: [environmentTools()] });
  const { messages } = await agent.run("Go.", { bindings: { environment } });
  const notices = messages.flatMap(({ parts }) => parts).filter(({ key }) => key?.startsWith("environment.exit"));
  expect(notices.map(({ text }) => text)).toEqual([expect.stringMatching(/^Process p1-\w+ has exited with code 3\./)]);
});
