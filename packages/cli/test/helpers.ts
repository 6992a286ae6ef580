import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { quote } from "shlex";
import { expect, onTestFinished, vi } from "vitest";
import { serve } from "../../provider-kit/test/helpers.ts";

const bin = fileURLToPath(new URL("../src/bin.ts", import.meta.url));
export const program = [process.execPath, "--conditions=@harness/source", bin];
export const mcpServer = fileURLToPath(new URL("../../mcp/test/fixtures/server.mjs", import.meta.url));
export const core = new URL("../../core/src/index.ts", import.meta.url).href;

export const call = (name, input = {}) => ({ calls: [{ name, input }] });
export const write = (file_path, content) => call("write", { file_path, content });
export const shell = (command) => call("shell_exec", { command });
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

// A test starts the program up to eight times, and must not fail because the machine is busy.
vi.setConfig({ testTimeout: 120_000 });

/** A user with a home, a project folder and a loopback provider, who runs the real binary. */
export async function user(script = [], files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "harness-cli-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [home, cwd] = [join(root, "home"), join(root, "project")];
  const put = (name, content) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  for (const folder of [home, cwd, join(root, "tmp")]) mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) put(name, content);
  const provider = await serve(script);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: join(root, "tmp"),
    // Python's image is built once for all tests.
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(process.env.HOME, ".cache"),
    OPENAI_BASE_URL: provider.url,
    OPENAI_API_KEY: "sk-test-key-123456",
  };

  function launch([command, ...args], options) {
    const child = spawn(command, args, { cwd: options.cwd ?? cwd, env: { ...env, ...options.env } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (seen[name] += text));
    child.stdin.on("error", () => {});
    if (options.input !== null) child.stdin.end(options.input);
    return { child, seen, done: new Promise((resolve) => child.on("close", (code) => resolve({ code, ...seen }))) };
  }
  const start = (args, options = {}) => launch([...program, ...args], options);
  const harness = (args, options = {}) => start(args, options).done;
  const threads = async () =>
    (await harness(["threads", "--json"])).stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));

  /** Runs it on a pseudo-terminal of 100 by 30. */
  function terminal(args, { after = "", ...options } = {}) {
    const line = `stty cols 100 rows 30; exec ${[...program, ...args].map(quote).join(" ")} ${after}`;
    const script = process.platform === "darwin" ? ["-q", "/dev/null", "sh", "-c", line] : ["-qec", line, "/dev/null"];
    const { child, seen, done } = launch(["script", ...script], {
      input: null,
      env: { TERM: "xterm-256color", ...options.env },
    });
    const text = () => stripVTControlCharacters(seen.stdout).replaceAll("\r", "");
    let from = 0;
    return {
      done,
      text,
      raw: () => seen.stdout,
      press: (keys) => child.stdin.write(keys),
      type: (typed) => child.stdin.write(`${typed}\r`),
      /** Waits for text that comes after what was last waited for. */
      async sees(wanted) {
        await eventually(() => expect(text().slice(from)).toContain(wanted));
        from = text().indexOf(wanted, from) + wanted.length;
      },
    };
  }

  return {
    root,
    home,
    cwd,
    provider,
    put,
    start,
    harness,
    terminal,
    threads,
    sh: (line, options = {}) => launch(["bash", "-c", line], options).done,
    read: (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : undefined),
    /** The tool results in the latest request. */
    results: () => provider.requests.at(-1).conversation.flatMap(({ role, text }) => (role === "tool" ? [text] : [])),
  };
}

/** The id in a footer, and the printed command that has a verb. */
export const idOf = ({ stderr }) => /thread (\w{8})$/m.exec(stderr)[1];
export const printed = ({ stderr }, verb) => new RegExp(`^ +(.* ${verb} \\w{8} \\w{8}.*)$`, "m").exec(stderr)[1];
