// All that a command starts is known by a number: its limit on file locks, which Linux hands down but does not enforce.
// Unlike a variable, that outlasts `env -i` and a new process title.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";

/** How the marks of this host begin. Six digits follow. */
const HOST = randomInt(1e8, 1e9);
let count = 0;

/** A mark for one command. */
export const newMark = (): number => HOST * 1e6 + (count++ % 1e6);

/** The bash that takes a mark. */
export const marking = (mark: number): string => `ulimit -S -x ${mark} 2>/dev/null`;

/** It goes round more than once, since a process may fork while the others are killed. */
const SWEEP = `read; for round in 1 2 3; do
  for file in $(grep -lsE "^Max file locks +${HOST}[0-9]{6} " /proc/[0-9]*/limits); do kill -9 "\${file//[^0-9]/}"; done
done`;

/** Has all marked processes killed if the host dies with no chance to act. Returns what calls that off. */
export function sweepAfterHost(): () => void {
  if (process.platform !== "linux") return () => {};
  // Nothing is written to its input, which ends when the host does.
  const env = { PATH: `${process.env.PATH}:/usr/bin:/bin`, SHLVL: "1" };
  const sweeper = spawn("bash", ["--norc", "-c", SWEEP], {
    cwd: "/",
    env,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Without it, the host still ends its commands whenever it can.
  sweeper.on("error", () => {}).unref();
  return () => void sweeper.kill("SIGKILL");
}
