import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Socket } from "node:net";
import { isObject, type Json, type JsonObject } from "@harness/core";
import { launch } from "./launch.ts";
import { maxMessageBytes, type Settings } from "./limits.ts";
import { type Budget, HEADER, Kind, readHeader, toFrame } from "./sandbox/frames.ts";

const START_TIME = 60_000;
const BROKEN = "The interpreter sent a malformed message.";

/** Some Python to run. A rehearsal is a cell that leaves no variables. */
export interface Job {
  readonly kind: "cell" | "program" | "rehearsal";
  /** What tracebacks call it. */
  readonly name: string;
  readonly source: string;
  readonly inputs?: Json;
  /** The names of the tools' functions. */
  readonly functions: readonly string[];
}

/** Handles a request, which may hold anything. Python is blocked until `reply` gets JSON text. A throw kills it. */
export type Serve = (request: JsonObject, reply: (json: string) => void) => void;

/** How a job ended. With no `error`, it gave a `value`, or the `repr` of one that is not JSON. */
export interface Ending {
  readonly value?: Json;
  readonly repr?: string;
  readonly error?: string;
  readonly output: string;
}

interface Running {
  readonly settings: Settings;
  readonly serve: Serve;
  readonly output: Buffer[];
  outputBytes: number;
  /** Set while Python computes. */
  watchdog?: NodeJS.Timeout;
  end(ending: Omit<Ending, "output">): void;
}

function toEnding(body: Buffer, { maxResultBytes }: Settings): Omit<Ending, "output"> {
  const { value, repr, error } = JSON.parse(body.toString());
  if (typeof error === "string") return { error: error.slice(0, 30_000) };
  if (body.length > maxResultBytes + '{"value":}'.length) throw new Error(BROKEN);
  return typeof repr === "string" ? { repr } : { value };
}

/** One Python in a process of its own. It keeps the host alive only while it is held. */
export class Interpreter {
  /** Rejects if it cannot start. */
  readonly ready: Promise<void>;
  /** Resolves once its process is gone. */
  readonly exited: Promise<void>;
  /** Why it has ended, if it has. */
  lost: string | undefined;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #started = Promise.withResolvers<void>();
  #job: Running | undefined;
  #chunks: Buffer[] = [];
  #buffered = 0;
  #needed = HEADER;

  constructor(image: string, maxMemoryBytes: number) {
    const child = launch(image, maxMemoryBytes);
    this.#child = child;
    let stderr = "";
    const deadline = setTimeout(() => this.kill("The interpreter took too long to start."), START_TIME).unref();
    this.ready = this.#started.promise.finally(() => clearTimeout(deadline));
    this.ready.catch(() => {});
    this.exited = new Promise((resolve) => {
      child.on("close", () => {
        this.kill("The interpreter ended: the code exited, crashed it, or used something that it does not allow.");
        this.#started.reject(new Error(`The interpreter did not start. ${stderr}`));
        resolve();
      });
    });
    child.on("error", (error) => this.#started.reject(error));
    // A write fails only when the process has gone, and `close` reports that.
    child.stdin.on("error", () => {});
    child.stderr.on("data", (data) => (stderr = `${stderr}${data}`.slice(-2000)));
    child.stdout.on("data", (data: Buffer) => {
      try {
        if (!this.lost) this.#read(data);
      } catch {
        this.kill(BROKEN);
      }
    });
  }

  /** Sets whether it keeps the host's event loop alive. */
  hold(held: boolean): void {
    const { stdin, stdout, stderr } = this.#child;
    for (const handle of [this.#child, ...[stdin, stdout, stderr].filter((pipe) => pipe instanceof Socket)]) {
      if (held) handle.ref();
      else handle.unref();
    }
  }

  /** Runs one job. It never rejects: if the interpreter is lost, the ending's `error` says why. */
  run(job: Job, settings: Settings, serve: Serve): Promise<Ending> {
    if (this.lost) return Promise.resolve({ error: this.lost, output: "" });
    const { maxComputeTime, maxWallTime, maxOutputBytes, maxResultBytes } = settings;
    const { promise, resolve } = Promise.withResolvers<Ending>();
    const running: Running = {
      settings,
      serve,
      output: [],
      outputBytes: 0,
      end: (ending) => {
        this.#job = undefined;
        clearTimeout(running.watchdog);
        const cut = running.outputBytes > maxOutputBytes;
        const bytes = Buffer.concat(running.output).subarray(0, maxOutputBytes);
        const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes, { stream: cut });
        resolve({ ...ending, output: cut ? `${text}\n[The output was cut at ${maxOutputBytes} bytes.]` : text });
      },
    };
    this.#job = running;
    const maxMessage = maxMessageBytes(settings);
    const budget: Budget = {
      computeTime: maxComputeTime,
      wallTime: maxWallTime,
      outputBytes: maxOutputBytes,
      messageBytes: maxMessage,
    };
    this.#child.stdin.write(toFrame(Kind.budget, JSON.stringify(budget)));
    this.#resume(running, Kind.job, JSON.stringify({ ...job, maxMessage, maxResult: maxResultBytes }), 0);
    return promise;
  }

  /** Ends it at once, and any job with `why` as its error. */
  kill(why: string): void {
    this.lost ??= why;
    this.#child.kill("SIGKILL");
    this.#job?.end({ error: why });
  }

  /** Ends it, and waits until its process is gone. */
  close(): Promise<void> {
    this.hold(true);
    this.kill("The interpreter was closed.");
    return this.exited;
  }

  #resume(job: Running, kind: number, body: string, spent: number): void {
    if (this.#job !== job) return;
    const { maxComputeTime, graceTime } = job.settings;
    const expire = () => this.kill(`TimeLimit: the code computed for over ${maxComputeTime} ms, and did not stop.`);
    const left = maxComputeTime + graceTime - spent;
    if (left <= 0) return expire();
    // If the host itself was busy, an answer may be waiting unread, so input gets a turn first.
    const watchdog = setTimeout(() => setImmediate(() => this.#job?.watchdog === watchdog && expire()), left).unref();
    job.watchdog = watchdog;
    this.#child.stdin.write(toFrame(kind, body));
  }

  #read(data: Buffer): void {
    this.#chunks.push(data);
    this.#buffered += data.length;
    if (this.#buffered < this.#needed) return;
    let bytes = this.#chunks.length === 1 ? data : Buffer.concat(this.#chunks);
    this.#needed = HEADER;
    while (bytes.length >= HEADER) {
      const { kind, length, spent } = readHeader(bytes);
      const settings = this.#job?.settings;
      const most = !settings ? 0 : kind === Kind.output ? settings.maxOutputBytes + 1 : maxMessageBytes(settings);
      if (length > most) throw new Error(BROKEN);
      if (bytes.length < HEADER + length) {
        this.#needed = HEADER + length;
        break;
      }
      this.#handle(kind, bytes.subarray(HEADER, HEADER + length), spent);
      bytes = bytes.subarray(HEADER + length);
    }
    this.#chunks = bytes.length > 0 ? [bytes] : [];
    this.#buffered = bytes.length;
  }

  #handle(kind: number, body: Buffer, spent: number): void {
    const job = this.#job;
    if (kind === Kind.ready && !job) return this.#started.resolve();
    // Python speaks only in its turn.
    if (!job?.watchdog) throw new Error(BROKEN);
    if (kind === Kind.output) {
      if (job.outputBytes > job.settings.maxOutputBytes) throw new Error(BROKEN);
      job.output.push(body);
      job.outputBytes += body.length;
      return;
    }
    if (kind === Kind.done) return job.end(toEnding(body, job.settings));
    const request: unknown = JSON.parse(body.toString());
    if (kind !== Kind.request || !isObject(request)) throw new Error(BROKEN);
    clearTimeout(job.watchdog);
    job.watchdog = undefined;
    job.serve(request, (json) => this.#resume(job, Kind.reply, json, spent));
  }
}
