import {
  type Call,
  HarnessError,
  type JsonObject,
  type Run,
  type Tool,
  ToolError,
  tool,
  toolResult,
} from "@harness/core";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { type Progress, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { Connection, UNKNOWN } from "./connection.ts";
import { Deadline, until } from "./deadline.ts";
import { answerQuestions, type OpenCall } from "./elicitation.ts";
import { mcpListFailed, mcpServerSkipped, mcpToolSkipped } from "./events.ts";
import { failureWithMedia } from "./failure.ts";
import { listTools, toOffer } from "./listing.ts";
import { toolName } from "./names.ts";
import { DEFAULTS, type McpServer } from "./options.ts";
import { type Offer, resourceOffers } from "./resources.ts";
import { toContent } from "./results.ts";
import { usableSchema } from "./schemas.ts";

const MAX_PROSE = 20_000;
const MAX_SCHEMA = 2 ** 20;

/** Instructions or a description, which every request will hold. */
const cut = (text: string) => text.slice(0, MAX_PROSE).toWellFormed();

/** One server's tools, for one run. */
export class Server {
  readonly #name: string;
  readonly #options: McpServer;
  readonly #run: Run;
  readonly #connection: Connection;
  readonly #calls = new Set<OpenCall>();
  readonly #reported = new Set<string>();
  /** By what each was made from, so that a tool that has not changed stays the same object. */
  #made = new Map<string, Tool>();
  #tools: readonly Tool[] = [];
  #stale = false;
  /** A host's client keeps its own notification handlers, so its list is read again after each call. */
  #unwatched = false;

  constructor(name: string, options: McpServer, run: Run) {
    this.#name = name;
    this.#options = options;
    this.#run = run;
    this.#connection = new Connection(name, options, run, (client) => this.#prepare(client));
  }

  #prepare(client: Client): void {
    this.#stale = true;
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => {
      this.#stale = true;
    });
    // A question cannot outlive its connection, so a run that could only suspend tells the server not to ask.
    const { onAsk, deferredTools } = this.#run.bindings;
    if (onAsk && deferredTools !== false) answerQuestions(client, this.#name, this.#calls, this.#connection.secrets);
  }

  /** Connects and reads the tool list. Returns false for an optional server that is skipped. */
  async start(): Promise<boolean> {
    try {
      await this.#list();
      return true;
    } catch (error) {
      this.#run.signal.throwIfAborted();
      const reason = `MCP server "${this.#name}" could not connect. ${this.#connection.describe(error)}`;
      const { code, cause } = Object(error);
      if (!this.#options.optional) {
        throw new HarnessError(code === "mcp_unauthorized" ? code : "mcp_connection_failed", reason, { cause });
      }
      void this.#run.emit(mcpServerSkipped({ server: this.#name, reason }));
      void this.close();
      return false;
    }
  }

  /** The tools as they are now. */
  async tools(): Promise<readonly Tool[]> {
    try {
      if (this.#stale) await this.#list();
    } catch (error) {
      this.#run.signal.throwIfAborted();
      // Trying again at once would make every step wait for a server that is down.
      this.#stale = false;
      void this.#run.emit(mcpListFailed({ server: this.#name, reason: this.#connection.describe(error) }));
    }
    return this.#tools;
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  async #list(): Promise<void> {
    const { connectTimeout = DEFAULTS.connectTimeout, tools: only, excludeTools = [] } = this.#options;
    const { signal } = this.#run;
    const { client, link } = await until(this.#connection.session(), signal);
    const has = client.getServerCapabilities();
    this.#stale = false;
    this.#unwatched = !link && has?.tools?.listChanged === true;
    const read = (deadline: Deadline) => listTools((request) => this.#connection.request(request, deadline));
    const entries = has?.tools ? await Deadline.within(connectTimeout, signal, read) : [];

    const allowed = only && new Set(only);
    const wanted = (name: string) => (allowed?.has(name) ?? true) && !excludeTools.includes(name);
    const offers = new Map<string, Offer | string>();
    for (const entry of entries) {
      const name = String(Object(entry).name);
      if (offers.has(name)) this.#skip(name, "It is listed twice. The first is kept.");
      else offers.set(name, toOffer(entry));
    }
    for (const offer of has?.resources ? resourceOffers(this.#name) : []) {
      if (!offers.has(offer.name)) offers.set(offer.name, offer);
    }
    for (const name of [...(only ?? []), ...excludeTools]) {
      if (!offers.has(name)) this.#skip(name, "The options name it, but the server has no such tool.");
    }
    this.#make(
      [...offers].filter(([name]) => wanted(name)),
      this.#instructions(client),
    );
  }

  #instructions(client: Client): string | undefined {
    const text = this.#connection.secrets.data(client.getInstructions() ?? "").trim();
    if (!text || this.#options.instructions === false) return undefined;
    return `The MCP server "${this.#name}" says of its tools:\n${cut(text)}`;
  }

  #make(offers: readonly (readonly [string, Offer | string])[], instructions: string | undefined): void {
    const { permission, timeout = DEFAULTS.timeout } = this.#options;
    const made = new Map<string, Tool>();
    const names = new Set<string>();
    for (const [own, offer] of offers) {
      try {
        if (typeof offer === "string") throw new Error(offer);
        const { readOnly } = offer;
        const description = cut(this.#connection.secrets.data(offer.description));
        const name = toolName(this.#name, own);
        if (names.has(name)) throw new Error(`Another tool is already named "${name}".`);
        const input = this.#connection.secrets.data(usableSchema(offer.inputSchema));
        const key = JSON.stringify([own, description, input]);
        if (key.length > MAX_SCHEMA) throw new Error("Its schema is larger than 1 MiB.");
        const known = this.#made.get(key);
        const id = `mcp/${this.#name}/${own}`;
        const execute = (args: JsonObject, call: Call) => this.#execute(offer, args, call);
        const definition = { name, id, description, input, instructions, permission, timeout, readOnly, execute };
        made.set(key, known && known.instructions === instructions ? known : tool(definition));
        names.add(name);
      } catch (error) {
        this.#skip(own, this.#connection.describe(error));
      }
    }
    this.#made = made;
    // Core sorts the list at every step, which is quickest when it is in order already.
    this.#tools = [...made.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  #skip(name: string, reason: string): void {
    if (this.#reported.has(name)) return;
    this.#reported.add(name);
    void this.#run.emit(mcpToolSkipped({ server: this.#name, tool: name.slice(0, 200), reason }));
  }

  async #execute(offer: Offer, args: JsonObject, call: Call) {
    const { idleTimeout = DEFAULTS.idleTimeout } = this.#options;
    const work = (deadline: Deadline) => this.#perform(offer, args, { call, deadline, asked: 0 });
    const result = await Deadline.within(idleTimeout, call.signal, work).catch((error: unknown) => {
      call.signal.throwIfAborted();
      const unknown = !offer.readOnly && (!HarnessError.is(error) || error.code === UNKNOWN);
      const effect = unknown ? " It may have taken effect: check before repeating it." : "";
      const message = `The call to MCP server "${this.#name}" failed.${effect} ${this.#connection.describe(error)}`;
      throw new ToolError(message, { status: unknown ? "unknown" : "error" });
    });
    const { value, media } = toContent(this.#connection.secrets.data(result));
    if (!result.isError) return toolResult(value, media.length > 0 ? { media } : {});
    const text = this.#connection.secrets.diagnostic(typeof value === "string" ? value : JSON.stringify(value));
    throw failureWithMedia(text || "The tool failed, and gave no reason.", media);
  }

  async #perform(offer: Offer, args: JsonObject, open: OpenCall): Promise<Record<string, unknown>> {
    const { call, deadline } = open;
    let behind = false;
    const onprogress = ({ progress, total, message }: Progress) => {
      deadline.restart();
      // A server cannot be slowed down, so notes are dropped while the reader has fallen behind.
      if (behind) return;
      const note = { progress, ...(total !== undefined && { total }), ...(message !== undefined && { message }) };
      const reading = call.progress(this.#connection.secrets.data(note));
      behind = reading !== undefined;
      void reading?.then(() => (behind = false));
    };
    this.#calls.add(open);
    try {
      return await offer.perform(args, (request) => this.#connection.request({ ...request, onprogress }, deadline));
    } finally {
      this.#calls.delete(open);
      this.#stale ||= this.#unwatched;
    }
  }
}
