import { hash } from "node:crypto";

/**
 * A name that every provider takes. It depends on nothing but the two names, so it never changes with the other tools.
 * A plain name splits at its first `__` in only one way, and any other ends in a hash.
 */
export function toolName(server: string, tool: string): string {
  const plain = `${server}__${tool}`;
  if (/^[A-Za-z][\w-]{0,63}$/.test(plain) && plain.indexOf("__") === server.length) return plain;
  const start = `${/^[A-Za-z]/.test(server) ? "" : "mcp_"}${server}`.slice(0, Math.max(16, 51 - tool.length));
  const readable = `${start}__${tool}`.replace(/[^\w-]/g, "_").slice(0, 53);
  return `${readable}_${hash("sha256", JSON.stringify([server, tool])).slice(0, 10)}`;
}
