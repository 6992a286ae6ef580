import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { HarnessError } from "@harness/core";
import ipaddr from "ipaddr.js";

/** Gives the addresses of a host name. */
export type Resolver = (hostname: string) => readonly string[] | Promise<readonly string[]>;

/** Which addresses may be reached, and how names become addresses. */
export interface GuardOptions {
  /** Allows addresses that are not public: for all hosts, or for exactly those in a list. Default: false. */
  readonly allowPrivateAddresses?: boolean | readonly string[];
  /** Default: the system's. */
  readonly resolve?: Resolver;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Whether an IP address is on the public internet. Anything that is not an address is not. */
export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address)) return false;
  // The library takes the reserved `::1.2.3.4` for `::ffff:1.2.3.4`.
  if (/^::\d+\./.test(address)) return false;
  const parsed = ipaddr.process(address);
  // A network without IPv4 reaches an IPv4 address by putting it at the end of this range.
  if (parsed.range() === "rfc6052") return isPublicAddress(parsed.toByteArray().slice(12).join("."));
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

const bare = (hostname: string) => hostname.replace(/^\[|\]$|\.$/g, "").toLowerCase();

/** The address that a URL spells out in place of a name. */
export const literalOf = ({ hostname }: URL): string | undefined => (isIP(bare(hostname)) ? bare(hostname) : undefined);

/** Throws unless the host may be reached at all of these addresses. */
export function refusePrivate(url: URL, addresses: readonly string[], options: GuardOptions): void {
  const { allowPrivateAddresses: allowed = false } = options;
  if (allowed === true || addresses.every(isPublicAddress)) return;
  if (Array.isArray(allowed) && allowed.some((host: string) => bare(host) === bare(url.hostname))) return;
  throw new HarnessError("url_refused", `${url.hostname} is refused: its address is private, local or reserved.`);
}

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/** The addresses of a URL's host. It throws `url_refused` if any is not allowed, and `host_not_found` if it has none. */
export async function checkAddresses(url: URL, options: GuardOptions = {}): Promise<readonly string[]> {
  const { resolve = systemResolver } = options;
  const literal = literalOf(url);
  let addresses: readonly string[] = [];
  let cause: unknown;
  try {
    addresses = literal ? [literal] : await resolve(url.hostname);
  } catch (error) {
    cause = error;
  }
  if (addresses.length === 0) throw new HarnessError("host_not_found", `${url.hostname} was not found.`, { cause });
  refusePrivate(url, addresses, options);
  return addresses;
}
