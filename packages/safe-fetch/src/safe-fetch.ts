import type { IncomingMessage } from "node:http";
import { HarnessError } from "@harness/core";
import { checkAddresses, type GuardOptions } from "./addresses.ts";
import { bodyOf } from "./body.ts";
import { type Deadline, startDeadline } from "./deadline.ts";
import { redirectOf } from "./redirects.ts";
import { type Hop, networkError, send } from "./send.ts";
import { checkUrl } from "./urls.ts";

/** What `safeFetch` takes. */
export interface SafeFetchOptions extends GuardOptions {
  /** Default: `"GET"`. */
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
  readonly signal?: AbortSignal;
  /** In milliseconds, for all redirects and the body together. Default: 30,000. */
  readonly timeout?: number;
  /** Default: 10. */
  readonly maxRedirects?: number;
  /** Of the body, once it is decompressed. Default: 10 MiB. */
  readonly maxBytes?: number;
  /** Awaited for the URL and for each redirect, before any lookup or connection. What it throws is thrown on. */
  readonly check?: (url: URL) => unknown;
}

/** A response of any status. Read its body or `close()` it; otherwise its connection lasts until the timeout. */
export interface SafeResponse {
  /** After redirects. */
  readonly url: string;
  readonly status: number;
  /** Whether the status is 200 to 299. */
  readonly ok: boolean;
  readonly headers: Headers;
  /** It can be read once. Leaving the loop closes the connection. */
  readonly body: AsyncIterable<Uint8Array>;
  /** The whole body. */
  bytes(): Promise<Uint8Array>;
  close(): void;
}

const DEFAULT_HEADERS = {
  accept: "*/*",
  "accept-encoding": "gzip, br",
  "user-agent": "Mozilla/5.0 (compatible; Harness)",
};

function responseOf(url: URL, message: IncomingMessage, deadline: Deadline, maxBytes: number): SafeResponse {
  const { statusCode: status = 0, headersDistinct } = message;
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(headersDistinct)) {
    for (const value of values) headers.append(name, value);
  }
  async function* read() {
    try {
      yield* bodyOf(message, maxBytes);
      // A body that has no stated length ends without an error when its connection is cut.
      deadline.signal.throwIfAborted();
    } catch (error) {
      throw deadline.signal.aborted ? deadline.signal.reason : networkError(url, error);
    } finally {
      deadline.end();
    }
  }
  const body = read();
  async function bytes() {
    const chunks: Uint8Array[] = [];
    for await (const chunk of body) chunks.push(chunk);
    return Buffer.concat(chunks);
  }
  return {
    url: url.href,
    status,
    ok: status >= 200 && status < 300,
    headers,
    body,
    bytes,
    close: () => deadline.end(),
  };
}

/**
 * Requests a URL that is not trusted: http(s) only, to public addresses only, and within bounds on time, redirects and
 * size. It throws a `HarnessError` whose message is safe to show, or the reason of `signal`.
 */
export async function safeFetch(url: string | URL, options: SafeFetchOptions = {}): Promise<SafeResponse> {
  const { method = "GET", body, timeout = 30_000, maxRedirects = 10, maxBytes = 10 * 2 ** 20 } = options;
  const given = Object.entries(options.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  const headers = { ...DEFAULT_HEADERS, ...Object.fromEntries(given) };
  let hop: Hop = { url: checkUrl(url, options), method: method.toUpperCase(), headers, body };
  const deadline = startDeadline(timeout, options.signal);
  try {
    for (let redirects = 0; redirects <= maxRedirects; redirects++) {
      const target = hop.url;
      deadline.signal.throwIfAborted();
      await deadline.race(options.check?.(new URL(target)));
      const addresses = await deadline.race(checkAddresses(target, options));
      const sent = send(hop, addresses, deadline.signal).catch((error) => Promise.reject(networkError(target, error)));
      const message = await deadline.race(sent);
      const next = redirectOf(hop, message, options);
      if (!next) return responseOf(target, message, deadline, maxBytes);
      message.destroy();
      hop = next;
    }
    throw new HarnessError("too_many_redirects", `The URL redirects more than ${maxRedirects} times.`);
  } catch (error) {
    deadline.end();
    throw error;
  }
}
