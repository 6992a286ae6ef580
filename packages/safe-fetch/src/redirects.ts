import type { IncomingMessage } from "node:http";
import { checkUrl } from "./urls.ts";
import type { GuardOptions } from "./addresses.ts";
import type { Hop } from "./send.ts";

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** The headers that follow a redirect to another origin. Any other may be a credential. */
const HARMLESS = new Set(["accept", "accept-encoding", "accept-language", "content-type", "user-agent"]);

/** The request that a response redirects to, if it is a redirect. It throws if the target is refused. */
export function redirectOf(hop: Hop, response: IncomingMessage, options: GuardOptions): Hop | undefined {
  const { statusCode: status = 0, headers: answer } = response;
  if (!REDIRECTS.has(status) || answer.location === undefined) return undefined;
  // Servers send UTF-8 here, and Node reads headers as Latin-1.
  const location = Buffer.from(answer.location, "latin1").toString();
  const url = checkUrl(URL.parse(location, hop.url.href) ?? "", options);
  const repeats = status >= 307 || hop.method === "HEAD";
  const headers = Object.entries(hop.headers).filter(
    ([name]) => (url.origin === hop.url.origin || HARMLESS.has(name)) && (repeats || !name.startsWith("content-")),
  );
  return { ...(repeats ? hop : { method: "GET" }), url, headers: Object.fromEntries(headers) };
}
