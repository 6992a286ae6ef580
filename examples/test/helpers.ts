import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";

/** Starts an example as its README does. It is stopped when the test ends. */
export function start(name, env = {}) {
  const child = spawn(process.execPath, ["--conditions=@harness/source", `examples/${name}`], {
    env: { ...process.env, NO_COLOR: "1", ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (output[stream] += chunk));
  const closed = once(child, "close");
  const fail = () => Promise.reject(new Error(`${name} printed:\n${output.stdout}${output.stderr}`));
  return {
    child,
    output,
    /** The match, once it has been printed. */
    printed: (pattern) => vi.waitFor(async () => pattern.exec(output.stdout) ?? fail(), { timeout: 60_000 }),
    /** All that it printed, once it has exited with 0. */
    ended: async () => ((await closed)[0] === 0 ? output : fail()),
  };
}

/** Runs an example to its end. */
export function run(name, { typed = "", env = {} } = {}) {
  const { child, ended } = start(name, env);
  child.stdin.end(typed);
  return ended();
}

/** An example's script, as the loopback provider's, for a conversation of one turn. */
export const play =
  (script) =>
  ({ conversation }) =>
    script(
      conversation.find(({ role }) => role === "user").text,
      conversation.filter(({ role }) => role === "tool").map(({ text }) => text),
    );
