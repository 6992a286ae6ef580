import { checkOptions, functionSchema, HarnessError, type Permission, type Run } from "@harness/core";
import type { OAuthClientProvider } from "@modelcontextprotocol/sdk/client/auth.js";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import * as z from "zod";

/** A value, or a function that gives it once for each run. */
export type PerRun<Value, Needs = unknown> = Value | { compute(run: Run<Needs>): Value | Promise<Value> }["compute"];

type Strings = Readonly<Record<string, string>>;

/** What every kind of server takes. Times are in milliseconds. */
export interface ServerOptions {
  /** The only tools to offer, by the server's own names. Default: all. */
  readonly tools?: readonly string[];
  /** Tools to leave out, by the server's own names. */
  readonly excludeTools?: readonly string[];
  /** The `permission` of each of its tools. Default: none, so calls are allowed. */
  readonly permission?: Permission;
  /** If it cannot connect, the run goes on without it. Default: false. */
  readonly optional?: boolean;
  /** Gives the server's instructions to the model. Default: true. */
  readonly instructions?: boolean;
  /** For connecting, and again for listing its tools. Default: 60,000. */
  readonly connectTimeout?: number;
  /** How long a call may go with neither progress nor a result. Default: 120,000. */
  readonly idleTimeout?: number;
  /** How long a call may take in all. Default: 1,800,000. */
  readonly timeout?: number;
}

/** A program that each run starts, and talks to over stdio. No shell is involved. */
export interface CommandServer<Needs = unknown> extends ServerOptions {
  readonly command: string;
  readonly args?: readonly string[];
  /** Added to the few variables, such as `PATH` and `HOME`, that it inherits. */
  readonly env?: PerRun<Strings, Needs>;
  /** Default: this process's. */
  readonly cwd?: string;
}

/** A server that is reached over HTTP. */
export interface UrlServer<Needs = unknown> extends ServerOptions {
  readonly url: string;
  /** Default: Streamable HTTP, then legacy SSE if the server refuses that. */
  readonly transport?: "http" | "sse";
  /** Sent to the origin of `url` only. */
  readonly headers?: PerRun<Strings, Needs>;
  /** The SDK's OAuth provider, which keeps the tokens. */
  readonly authProvider?: PerRun<OAuthClientProvider, Needs>;
  /** Waits, for at most five minutes, for the code of the sign-in that `authProvider` has sent the user to. */
  authorizationCode?(run: Run<Needs>, signal: AbortSignal): string | Promise<string>;
  /** The model's provider gets `url` and `headers` and makes the calls, which pass no hook. Default: false. */
  readonly runByProvider?: boolean;
}

/** A client that the host has connected, and keeps open between runs. */
export interface ClientServer<Needs = unknown> extends ServerOptions {
  readonly client: PerRun<Client, Needs>;
}

/** How to reach one server. */
export type McpServer<Needs = unknown> = CommandServer<Needs> | UrlServer<Needs> | ClientServer<Needs>;

/** What `mcp` takes. */
export interface McpOptions<Needs = unknown> {
  /** By name. A name is part of each tool's name and id. */
  readonly servers: Readonly<Record<string, McpServer<Needs>>>;
  /** Default: `"mcp"`. */
  readonly id?: string;
}

/** The time limits of a server that sets none. */
export const DEFAULTS = { connectTimeout: 60_000, idleTimeout: 120_000, timeout: 1_800_000 };

/** The longest delay that a timer takes. */
export const MAX_DELAY = 2 ** 31 - 1;

const isFunction = (value: unknown) => typeof value === "function";
const duration = z.number().positive().max(MAX_DELAY).optional();
const text = z.string().regex(/^[^\0]*$/, "must not hold a NUL character");
const withMethod = (method: string, what: string) =>
  z.custom((value) => isFunction(value) || isFunction(Object(value)[method]), `must be ${what}`);

const strings = {
  env: z.record(z.string().regex(/^[^=\0]+$/), text),
  headers: z.record(
    z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
    z
      .string()
      .trim()
      .regex(/^[\t -~\xa0-\xff]*$/, "must be one line of Latin-1 text"),
  ),
};

const common = z.strictObject({
  tools: z.array(z.string()).optional(),
  excludeTools: z.array(z.string()).optional(),
  permission: z.enum(["allow", "ask", "review", "deny"]).optional(),
  optional: z.boolean().optional(),
  instructions: z.boolean().optional(),
  connectTimeout: duration,
  idleTimeout: duration,
  timeout: duration,
});

const kinds = {
  command: common.extend({
    command: text.min(1),
    args: z.array(text).optional(),
    env: z.unknown().optional(),
    cwd: text.optional(),
  }),
  url: common.extend({
    url: z.url({ protocol: /^https?$/, error: "must be an http(s) URL" }).refine((url) => {
      const parsed = URL.parse(url);
      return !parsed?.username && !parsed?.password;
    }, "must not hold a user or password: put them in an Authorization header"),
    transport: z.enum(["http", "sse"]).optional(),
    headers: z.unknown().optional(),
    authProvider: withMethod("tokens", "an OAuthClientProvider").optional(),
    authorizationCode: functionSchema().optional(),
    runByProvider: z.boolean().optional(),
  }),
  client: common.extend({ client: withMethod("request", "a Client of the MCP SDK") }),
};

/** Checks a server's `env` or `headers`. An error names the entry and never its value. */
export const checkStrings = (name: string, field: keyof typeof strings, value: unknown): Strings =>
  checkOptions(strings[field], value ?? {}, `The "${field}" of MCP server "${name}"`);

/** The error for a server whose options cannot be used. */
export const invalidServer = (name: string, problem: string): HarnessError =>
  new HarnessError("invalid_options", `MCP server "${name}" is invalid. ${problem}`);

/** Throws unless a server's name and options can be used. */
export function checkServer(name: string, server: unknown): asserts server is McpServer {
  if (!/^[^/*]+$/.test(name))
    throw invalidServer(name, 'Its name is part of tool ids, so it needs one with no "/" or "*".');
  const given: Record<string, unknown> = Object(server);
  const [kind, other] = Object.entries(kinds).filter(([field]) => field in given);
  if (!kind || other) throw invalidServer(name, 'Give exactly one of "command", "url" and "client".');
  checkOptions<unknown>(kind[1], server, `MCP server "${name}"`);
  for (const field of ["env", "headers"] as const) {
    if (!isFunction(given[field])) checkStrings(name, field, given[field]);
  }
  if (!given.runByProvider) return;
  // The provider calls the server itself, so nothing that is enforced here would hold.
  const asked = { ...given, permission: given.permission === "allow" ? undefined : given.permission };
  const [unkept] = Object.entries(asked).filter(
    ([field, value]) => value !== undefined && !PROVIDER_KEEPS.includes(field),
  );
  if (unkept) throw invalidServer(name, `With runByProvider, "${unkept[0]}" could not be kept. Remove one of the two.`);
}

const PROVIDER_KEEPS = ["url", "transport", "headers", "tools", "optional", "runByProvider"];

/** The value of an option for one run. What its function throws may hold secrets, so it is only the cause. */
export async function forRun<Value extends object | undefined>(
  option: PerRun<Value>,
  run: Run,
  field: string,
): Promise<Value> {
  try {
    return typeof option === "function" ? await option(run) : option;
  } catch (cause) {
    throw new HarnessError("mcp_connection_failed", `Its "${field}" function threw an error.`, { cause });
  }
}
