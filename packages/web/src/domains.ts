import * as z from "zod";

const hostOf = ({ hostname }: URL) => hostname.replace(/\.+$/, "");

/** A bare host, which becomes what a URL's parser makes of it: lower case, Punycode, and no trailing dot. */
const domain = z.string().transform((given, context) => {
  const url = /^([^\s/\\?#@:]+|\[[\da-f:.]+\])$/i.test(given) ? URL.parse(`http://${given}`) : null;
  const host = url ? hostOf(url) : "";
  if (!host.includes("*") && host.split(".").every(Boolean)) return host;
  const why = given.includes("*")
    ? "wildcards are not allowed, and a host covers its subdomains"
    : "expected a bare host";
  context.addIssue(`${why}: write it like "example.org"`);
  return z.NEVER;
});

/** The fields of an operation that restrict it. */
export const domainFields = { allowDomains: z.array(domain).default([]), denyDomains: z.array(domain).default([]) };

/** Lists of hosts, as `domainFields` leaves them. */
export interface Domains {
  readonly allowDomains: readonly string[];
  readonly denyDomains: readonly string[];
}

/** Whether the lists restrict anything. */
export const restricts = ({ allowDomains, denyDomains }: Domains): boolean =>
  allowDomains.length + denyDomains.length > 0;

/** Whether the lists let a URL through. */
export function permits({ allowDomains, denyDomains }: Domains, url: URL): boolean {
  const host = hostOf(url);
  const covers = (listed: string) => host === listed || host.endsWith(`.${listed}`);
  return !denyDomains.some(covers) && (allowDomains.length === 0 || allowDomains.some(covers));
}
