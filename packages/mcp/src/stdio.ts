import { existsSync } from "node:fs";
import { getDefaultEnvironment } from "@modelcontextprotocol/sdk/client/stdio.js";
import { deserializeMessage, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { execa } from "execa";
import { atMost } from "./deadline.ts";
import { type Link, MAX_MESSAGE, TOO_LARGE } from "./link.ts";
import type { CommandServer } from "./options.ts";

/** How long a server gets at each stage of being stopped, in milliseconds. */
const GRACE = 1500;

/** Far more than is shown, so that a secret is still whole when it is taken out. */
const LOG_LENGTH = 32_000;

const spawn = ({ command, args = [], cwd }: CommandServer, env: Readonly<Record<string, string>>) =>
  execa(command, args, {
    cwd,
    env: { ...getDefaultEnvironment(), ...env },
    extendEnv: false,
    buffer: false,
    reject: false,
    killDescendants: true,
    forceKillAfterDelay: false,
  });

/** A server's process. The SDK's own transport would end the direct child and leave those behind a wrapper. */
export class ProcessLink implements Link, Transport {
  readonly transport: Transport = this;
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  ending: string | undefined;
  log = "";
  readonly #server: CommandServer;
  readonly #process: ReturnType<typeof spawn>;
  readonly #exited: Promise<unknown>;
  #reading: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor(server: CommandServer, env: Readonly<Record<string, string>>) {
    if (server.cwd && !existsSync(server.cwd)) throw new Error(`Its cwd "${server.cwd}" does not exist.`);
    this.#server = server;
    this.#process = spawn(server, env);
    // A descendant can hold the pipes open, so the result of execa may come long after the exit.
    const child = this.#process.nodeChildProcess;
    this.#exited = new Promise((resolve) => {
      child.once("exit", (code, signal) =>
        resolve(signal ? `It was ended by ${signal}.` : `It exited with code ${code}.`),
      );
      void this.#process.then(({ code }) => resolve(this.#notStarted(code)));
    }).then((ending) => {
      if (!this.#closing) this.ending ??= String(ending);
      void this.close();
    });
  }

  #notStarted(code: string | undefined): string {
    const { command } = this.#server;
    if (code !== "ENOENT") return `Its command could not be started (${code}).`;
    const [program, more] = command.split(" ");
    if (more === undefined) return `The command "${program}" was not found.`;
    return `The command "${program} …" was not found. Name only the program in "command", and put the rest in "args".`;
  }

  #record(text: string): void {
    this.log = (this.log + text).slice(-LOG_LENGTH);
  }

  async start(): Promise<void> {
    this.#process.stderr.setEncoding("utf8").on("data", (text: string) => this.#record(text));
    // Reading fails only when the pipe is destroyed, and the exit says why.
    this.#reading = this.#read().catch(() => {});
  }

  // The SDK's buffer copies all of a message for each chunk of it, and readline also splits at U+2028.
  async #read(): Promise<void> {
    let line = "";
    for await (const chunk of this.#process.stdout.setEncoding("utf8")) {
      const [first = "", ...others] = String(chunk).split("\n");
      line += first;
      if (line.length > MAX_MESSAGE) {
        this.ending ??= TOO_LARGE;
        return void this.close();
      }
      for (const next of others) {
        await this.#deliver(line);
        line = next;
      }
    }
  }

  // Awaiting this lets the SDK handle a progress note before the result that follows it in one chunk.
  async #deliver(line: string): Promise<void> {
    try {
      this.onmessage?.(deserializeMessage(line));
    } catch {
      this.#record(`${line}\n`);
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    // A write fails only when the process is going, and its exit fails the request with a better reason.
    if (this.#process.stdin.writable) this.#process.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#closing ??= this.#stop();
    return this.#closing;
  }

  async #stop(): Promise<void> {
    const process = this.#process;
    process.stdin.end();
    await atMost(GRACE, this.#exited);
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      process.kill(signal);
      await atMost(GRACE, Promise.all([process, this.#reading]));
    }
    for (const stream of [process.stdin, process.stdout, process.stderr]) stream.destroy();
    this.onclose?.();
  }
}
