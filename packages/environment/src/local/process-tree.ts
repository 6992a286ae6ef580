import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { onExit } from "signal-exit";
import { sweepAfterHost } from "./marks.ts";

const GRACE_MS = 2000;

/** One of Linux's files about a process, or nothing if that has gone. */
function about(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function statusOf(pid: number | string) {
  const stat = about(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ", 20);
  const [parent, session, started] = [Number(fields[1]), Number(fields[3]), Number(fields[19])];
  return { pid: Number(pid), alive: stat !== "" && fields[0] !== "Z", parent, session, started };
}

/** Linux's live processes. */
const processTable = () =>
  readdirSync("/proc")
    .filter((name) => /^\d/.test(name))
    .map(statusOf)
    .filter(({ alive }) => alive);

function send(pid: number, signal: string | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

const live = new Set<ProcessTree>();
let stopWatchingHost: (() => void) | undefined;

function watchHost(): () => void {
  const killAll = () => {
    for (const tree of live) tree.signal("SIGKILL");
  };
  const stops = [onExit(killAll), sweepAfterHost()];
  return () => {
    for (const stop of stops) stop();
  };
}

/** A process that leads its own session, and all that it starts. It does not outlive the host. */
export class ProcessTree {
  #sessions: Set<number>;
  #leaderless = new Set<number>();
  readonly #mark: number;
  readonly #started: number;

  constructor(leader: number, mark: number) {
    this.#mark = mark;
    this.#started = statusOf(leader).started;
    this.#sessions = new Set([leader]);
    live.add(this);
    stopWatchingHost ??= watchHost();
  }

  /** Whom to signal. A session that is empty is forgotten, since its number may be given to a stranger. */
  #members(): number[] {
    if (this.#sessions.size === 0) return [];
    let members: number[];
    if (process.platform === "linux") {
      // A process group is not enough: `timeout` and job control make groups of their own, and test runners sessions.
      const table = processTable();
      // A leader that has gone cannot come back, so a process with its number is a stranger.
      for (const { pid } of table) if (this.#leaderless.has(pid)) this.#sessions.delete(pid);
      // A daemon has left both its session and its parent.
      for (const { pid, session, started } of table) {
        if (started < this.#started || this.#sessions.has(session)) continue;
        if (about(pid, "limits").includes(` ${this.#mark} `)) this.#sessions.add(session);
      }
      const inside = new Map<number, number>();
      for (let before = -1; inside.size > before; ) {
        before = inside.size;
        for (const { pid, parent, session } of table) {
          if (!this.#sessions.has(session) && !inside.has(parent)) continue;
          inside.set(pid, session);
          this.#sessions.add(session);
        }
      }
      this.#sessions = new Set(inside.values());
      this.#leaderless = new Set([...this.#sessions].filter((leader) => !inside.has(leader)));
      members = [...inside.keys()];
    } else {
      this.#sessions = new Set([...this.#sessions].filter((leader) => send(-leader, 0)));
      members = [...this.#sessions].map((leader) => -leader);
    }
    if (members.length === 0 && live.delete(this) && live.size === 0) {
      stopWatchingHost?.();
      stopWatchingHost = undefined;
    }
    return members;
  }

  /** Whether any of its processes runs. */
  isAlive(): boolean {
    return this.#members().length > 0;
  }

  /** Signals all of its processes. */
  signal(name: string): void {
    for (const pid of this.#members()) send(pid, name);
  }

  /** Asks its processes to end, and kills those that have not after two seconds. */
  async end(): Promise<void> {
    this.signal("SIGTERM");
    const started = performance.now();
    while (this.isAlive() && performance.now() - started < 2 * GRACE_MS) {
      if (performance.now() - started > GRACE_MS) this.signal("SIGKILL");
      await delay(20);
    }
  }
}
