import { type IncomingMessage, request as http } from "node:http";
import { request as https } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { HarnessError } from "@harness/core";

/** One request, to addresses that have been checked. */
export interface Hop {
  readonly url: URL;
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
}

/** Sends a request on a connection of its own, which goes to one of `addresses` and ends when `signal` aborts. */
export function send(hop: Hop, addresses: readonly string[], signal: AbortSignal): Promise<IncomingMessage> {
  const { url, method, headers, body } = hop;
  // The socket gets the very answer that was checked, so a name cannot change its address in between.
  const answers = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_name, _options, done) => setImmediate(done, null, answers);
  const options = { method, headers, signal, lookup, autoSelectFamily: true, agent: false, maxHeaderSize: 65_536 };
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? https : http)(url, options, resolve)
      .on("error", reject)
      .on("close", () => reject(new Error("The connection closed with no response.")))
      .end(body);
  });
}

/** A failure of the network, by its code alone, since its message may quote a header. */
export function networkError(url: URL, cause: unknown): HarnessError {
  if (HarnessError.is(cause)) return cause;
  const { code } = Object(cause);
  const why = typeof code === "string" ? ` (${code})` : "";
  return new HarnessError("fetch_failed", `The request to ${url.host} failed${why}.`, { cause });
}
