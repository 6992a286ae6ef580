import { HarnessError } from "@harness/core";
import { type GuardOptions, literalOf, refusePrivate } from "./addresses.ts";

const MAX_HOSTNAME = 254;

// No message repeats the URL, which may hold a secret or a page's own words.
const refused = (why: string) => new HarnessError("url_refused", `The URL is refused: ${why}.`);

/** Parses a URL, and throws `url_refused` for all that can be told without a lookup. */
export function checkUrl(given: string | URL, options: GuardOptions = {}): URL {
  const url = URL.parse(String(given));
  if (!url || url.hostname.length > MAX_HOSTNAME) throw refused("it is not a whole URL, such as https://example.org/a");
  if (url.protocol !== "http:" && url.protocol !== "https:") throw refused("only http and https are allowed");
  if (url.username || url.password) throw refused("it holds a user name or a password");
  const literal = literalOf(url);
  if (literal) refusePrivate(url, [literal], options);
  return url;
}
