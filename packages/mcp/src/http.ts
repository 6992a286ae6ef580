import { type OAuthClientProvider, UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { SSEClientTransport, SseError } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { OAuthError } from "@modelcontextprotocol/sdk/server/auth/errors.js";
import { ErrorCode, type RequestId } from "@modelcontextprotocol/sdk/types.js";
import { atMost } from "./deadline.ts";
import { type Link, MAX_MESSAGE, NO_RESULT, type Refusal, TOO_LARGE } from "./link.ts";
import type { Secrets } from "./secrets.ts";

const EVENT_ENDS = ["\n\n", "\n\r\n", "\r\r"];
const UNREACHED = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);
const OAUTH_FIELDS = ["code", "code_verifier", "refresh_token", "client_secret", "client_assertion", "assertion"];

/** A remote server, with this run's credentials. */
export interface Endpoint {
  readonly url: URL;
  readonly transport?: "http" | "sse";
  readonly headers: Readonly<Record<string, string>>;
  readonly authProvider?: OAuthClientProvider;
  readonly secrets: Secrets;
}

/** The HTTP status of the response that an error of the SDK stands for. */
function statusOf(error: unknown): number | undefined {
  if (error instanceof StreamableHTTPError || error instanceof SseError) return error.code;
  return Number(/^Error POSTing to endpoint \(HTTP (\d+)\)/.exec(Object(error).message)?.[1]) || undefined;
}

/** A session over Streamable HTTP or legacy SSE. */
export class HttpLink implements Link {
  readonly transport: StreamableHTTPClientTransport | SSEClientTransport;
  ending: string | undefined;
  readonly #endpoint: Endpoint;
  /** The requests whose result is still to come on a stream. */
  readonly #awaited = new Set<RequestId | undefined>();
  #closing: Promise<void> | undefined;

  constructor(endpoint: Endpoint) {
    const Kind = endpoint.transport === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
    this.#endpoint = endpoint;
    this.transport = new Kind(endpoint.url, { authProvider: endpoint.authProvider, fetch: this.#fetch });
    // A legacy session lasts as long as its stream. Left alone, the SDK would open another and never initialise it.
    this.transport.onerror = (error) => {
      if (error instanceof SseError) queueMicrotask(() => void this.close());
    };
    this.transport.onmessage = (message) => {
      if (!("method" in message)) this.#awaited.delete(message.id);
    };
  }

  // The SDK's `requestInit` would also send the headers to the authorization server.
  readonly #fetch = async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
    const { secrets } = this.#endpoint;
    const headers = new Headers(init.headers);
    const own = new URL(url).origin === this.#endpoint.url.origin ? Object.entries(this.#endpoint.headers) : [];
    for (const [name, value] of own) if (!headers.has(name)) headers.set(name, value);
    const form = init.body instanceof URLSearchParams ? init.body : undefined;
    const sent = [headers.get("authorization"), ...OAUTH_FIELDS.map((field) => form?.get(field))];
    secrets.add(sent.map((value) => ["token", value ?? ""]));
    const response = await fetch(url, {
      ...init,
      headers,
      // The SDK gives its OAuth requests no signal.
      signal: init.signal ?? AbortSignal.timeout(60_000),
      ...(own.length > 0 && { redirect: "manual" }),
    });
    return this.#watched(response, init.method === "POST" ? init.body : undefined);
  };

  /** Ends the session when a message is too large, or when a result's stream breaks and cannot be resumed. */
  #watched(response: Response, posted: RequestInit["body"]): Response {
    if (!response.body || (response.status >= 300 && response.status < 400)) return response;
    const events = response.headers.get("content-type")?.includes("text/event-stream");
    const reader: ReadableStreamDefaultReader<Uint8Array> = response.body.getReader();
    const id: RequestId | undefined = events && typeof posted === "string" ? JSON.parse(posted).id : undefined;
    if (id !== undefined) this.#awaited.add(id);
    let size = 0;
    let resumable = false;
    let tail = "";
    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>) => {
      const { value } = await reader.read().catch((error: unknown) => {
        if (posted && events && !resumable) this.#lose("Its response broke off.");
        throw error;
      });
      if (!value) {
        // The SDK reads what is left of the stream before the next turn of the event loop.
        if (id !== undefined && !resumable) setImmediate(() => this.#giveUp(id));
        return controller.close();
      }
      const bytes = Buffer.from(value.buffer, value.byteOffset, value.length);
      resumable ||= bytes.includes("\nid:") || bytes.indexOf("id:") === 0;
      // One event can have any number of lines, and the blank one that ends it can fall between two chunks.
      const seam = tail + bytes.toString("latin1", 0, 2);
      const ended = events && EVENT_ENDS.some((end) => seam.includes(end) || bytes.includes(end));
      tail = (tail + bytes.toString("latin1", Math.max(0, bytes.length - 2))).slice(-2);
      size = ended ? 0 : size + bytes.length;
      if (size > MAX_MESSAGE) this.#lose(TOO_LARGE);
      controller.enqueue(value);
    };
    return new Response(new ReadableStream({ pull, cancel: (reason) => reader.cancel(reason) }), response);
  }

  /** Fails a request whose stream has ended, if no result came on it. */
  #giveUp(id: RequestId): void {
    const error = { code: ErrorCode.ConnectionClosed, message: NO_RESULT };
    if (this.#awaited.has(id)) this.transport.onmessage?.({ jsonrpc: "2.0", id, error });
  }

  #lose(why: string): void {
    if (!this.#closing) this.ending = why;
    void this.transport.close();
    void this.close();
  }

  refusal(error: unknown): Refusal | undefined {
    const status = statusOf(error) ?? 0;
    const { message, cause } = Object(error);
    if (error instanceof UnauthorizedError) return "sign-in";
    if (status === 401 || error instanceof OAuthError) return "unauthorized";
    // The protocol says 404, and many servers say 400.
    const forgotten = status === 404 || (status === 400 && /session|not initialized/i.test(message));
    if (forgotten && (this.transport instanceof SSEClientTransport || this.transport.sessionId)) return "expired";
    const refused = (status >= 300 && status < 500) || UNREACHED.has(cause?.code);
    return refused ? "refused" : undefined;
  }

  finishAuth(code: string): Promise<void> {
    return this.transport.finishAuth(code);
  }

  fallback(error: unknown): Link | undefined {
    const legacy = !this.#endpoint.transport && [400, 404, 405].includes(statusOf(error) ?? 0);
    return legacy ? new HttpLink({ ...this.#endpoint, transport: "sse" }) : undefined;
  }

  close(): Promise<void> {
    this.#closing ??= this.#stop();
    return this.#closing;
  }

  async #stop(): Promise<void> {
    const { transport } = this;
    if (transport instanceof StreamableHTTPClientTransport) await atMost(2000, transport.terminateSession());
    await transport.close();
  }
}
