import { HarnessError, type Run } from "@harness/core";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { Deadline, until } from "./deadline.ts";
import { mcpReconnected } from "./events.ts";
import { type Link, NO_RESULT } from "./link.ts";
import {
  type CommandServer,
  checkStrings,
  DEFAULTS,
  forRun,
  MAX_DELAY,
  type McpServer,
  type UrlServer,
} from "./options.ts";
import { Secrets } from "./secrets.ts";
import { type Request, Session } from "./session.ts";

const SIGN_IN_TIME = 300_000;
const SHOWN = 2000;

/** The code of an error after which a request may or may not have run. */
export const UNKNOWN = "mcp_outcome_unknown";

const isUnauthorized = (link: Link | undefined, error: unknown) =>
  ["sign-in", "unauthorized"].includes(link?.refusal?.(error) ?? "");

/** One run's way to one server: a session, and a new one whenever that has ended. */
export class Connection {
  readonly secrets = new Secrets();
  readonly #name: string;
  readonly #options: McpServer;
  readonly #run: Run;
  readonly #prepare: (client: Client) => void;
  readonly #closed = new AbortController();
  readonly #links = new Set<Link>();
  #link: Link | undefined;
  #newLink: (() => Link) | undefined;
  #session: Session | undefined;
  #opening: Promise<Session> | undefined;
  #signingIn: Promise<void> | undefined;

  /** `prepare` sets up each new client before it connects. */
  constructor(name: string, options: McpServer, run: Run, prepare: (client: Client) => void) {
    this.#name = name;
    this.#options = options;
    this.#run = run;
    this.#prepare = prepare;
  }

  /** The live session. All who find that it has ended share one new one. */
  async session(): Promise<Session> {
    if (this.#session?.usable) return this.#session;
    this.#opening ??= this.#open().finally(() => {
      this.#opening = undefined;
    });
    return this.#opening;
  }

  async #open(): Promise<Session> {
    const { connectTimeout = DEFAULTS.connectTimeout } = this.#options;
    try {
      const session = await Deadline.within(connectTimeout, this.#closed.signal, (deadline) => this.#connect(deadline));
      if (this.#session) void this.#run.emit(mcpReconnected({ server: this.#name }));
      this.#session = session;
      return session;
    } catch (error) {
      void this.#link?.close();
      throw this.#failure(error, this.#link, "mcp_connection_failed");
    }
  }

  async #connect(deadline: Deadline): Promise<Session> {
    const options = this.#options;
    if ("client" in options) {
      const session = new Session(await forRun(options.client, this.#run, "client"));
      if (session.usable) return session;
      throw new Error("Its client is not connected.");
    }
    this.#newLink ??= await this.#linkMaker(options);
    deadline.signal.throwIfAborted();
    const first = this.#newLink();
    try {
      return await this.#handshake(first, deadline, this.#newLink);
    } catch (error) {
      deadline.signal.throwIfAborted();
      const other = first.fallback?.(error);
      if (!other) throw error;
      void first.close();
      return this.#handshake(other, deadline, () => first.fallback?.(error) ?? other).catch((second: unknown) => {
        throw isUnauthorized(other, second) ? second : error;
      });
    }
  }

  /** Works out this run's credentials, once. */
  async #linkMaker(options: CommandServer | UrlServer): Promise<() => Link> {
    const { secrets } = this;
    if ("command" in options) {
      const env = checkStrings(this.#name, "env", await forRun(options.env, this.#run, "env"));
      secrets.add(Object.entries(env));
      secrets.addArguments(options.args ?? []);
      const { ProcessLink } = await import("./stdio.ts");
      return () => new ProcessLink(options, env);
    }
    const url = new URL(options.url);
    const headers = checkStrings(this.#name, "headers", await forRun(options.headers, this.#run, "headers"));
    const authProvider = await forRun(options.authProvider, this.#run, "authProvider");
    secrets.add(Object.entries(headers));
    secrets.addUrl(url);
    const { HttpLink } = await import("./http.ts");
    return () => new HttpLink({ url, transport: options.transport, headers, authProvider, secrets });
  }

  /** `again` makes the link for a second try, after a sign-in. */
  async #handshake(link: Link, deadline: Deadline, again?: () => Link): Promise<Session> {
    this.#link = link;
    this.#links.add(link);
    const client = new Client({ name: "harness", version: "1" });
    this.#prepare(client);
    try {
      await client.connect(link.transport, { timeout: MAX_DELAY });
      return new Session(client, link);
    } catch (error) {
      if (!again || !(await this.#signIn(link, error, deadline))) throw error;
      deadline.signal.throwIfAborted();
      return this.#handshake(again(), deadline);
    }
  }

  /** Completes a sign-in, if that is what an error calls for and the host has a way to get the code. */
  async #signIn(link: Link | undefined, error: unknown, deadline: Deadline): Promise<boolean> {
    const options = this.#options;
    if (!("url" in options) || !options.authorizationCode || link?.refusal?.(error) !== "sign-in") return false;
    this.#signingIn ??= Deadline.within(SIGN_IN_TIME, this.#closed.signal, async ({ signal }) => {
      const asking = async () => ({ code: await options.authorizationCode?.(this.#run, signal) });
      const { code = "" } = await forRun(asking, this.#run, "authorizationCode");
      await link.finishAuth?.(code);
    }).finally(() => {
      this.#signingIn = undefined;
    });
    await deadline.hold(this.#signingIn).catch((failure: unknown) => {
      throw new HarnessError("mcp_unauthorized", `The sign-in failed. ${this.describe(failure)}`);
    });
    return true;
  }

  /** Sends a request, and sends it once more only if the server is known to have turned it away. */
  async request(request: Request, deadline: Deadline, retry = true): Promise<Record<string, unknown>> {
    const session = await until(deadline.hold(this.session()), deadline.signal);
    const { link, client } = session;
    try {
      return await session.send(request, deadline.signal);
    } catch (error) {
      deadline.signal.throwIfAborted();
      const refusal = link?.refusal?.(error);
      if (refusal === "expired") session.retire();
      if (retry && (refusal === "expired" || (await this.#signIn(link, error, deadline)))) {
        return this.request(request, deadline, false);
      }
      // A host's client may come from another copy of the SDK.
      const { name, message } = Object(error);
      const answered = name === "McpError" && client.transport !== undefined && !message.endsWith(NO_RESULT);
      throw this.#failure(error, answered ? undefined : link, answered || refusal ? "mcp_request_failed" : UNKNOWN);
    }
  }

  /** A foreign error may hold secrets, so it is not kept as the cause. */
  #failure(error: unknown, link: Link | undefined, code: string): HarnessError {
    if (HarnessError.is(error)) return error;
    const unauthorized = isUnauthorized(link, error);
    const log = this.secrets.diagnostic(link?.log ?? "").trim();
    const lines = [
      unauthorized && "It needs a sign-in, or other credentials.",
      this.describe(link?.ending ?? error),
      log && `Its last output:\n${log.slice(-SHOWN).toWellFormed()}`,
    ];
    return new HarnessError(unauthorized ? "mcp_unauthorized" : code, lines.filter(Boolean).join(" "));
  }

  /** What an error says, cut to size and with no secrets. */
  describe(error: unknown): string {
    if (HarnessError.is(error)) return error.message;
    const { message = error, code, cause } = Object(error);
    const detail = code >= 300 && code < 600 ? `HTTP ${code}` : (cause?.code ?? cause?.message);
    const text = this.secrets.diagnostic(`${message}${detail ? ` (${detail})` : ""}`);
    return text.slice(0, SHOWN).toWellFormed().replace(/[^.]$/, "$&.");
  }

  async close(): Promise<void> {
    this.#closed.abort(new Error("The run has ended."));
    await Promise.all([...this.#links].map((link) => link.close()));
  }
}
