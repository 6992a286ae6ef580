import { checkOptions, sleep, ToolError } from "@harness/core";
import { type SafeResponse, safeFetch } from "@harness/safe-fetch";
import * as z from "zod";
import type { WebContext } from "../bindings.ts";

/** What the backend of a hosted service takes. */
export interface ServiceOptions {
  readonly apiKey: string | undefined;
  /** Default: the service's own. It may be a private address. */
  readonly baseURL?: string;
}

export const keySchema = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, "expected an API key");

export const baseSchema = z
  .url({ protocol: /^https?$/ })
  .refine((url) => !/[@?#]/.test(url), "expected no user name, password or query");

/** Checks the options of a service that needs a key. */
export const serviceOptions = (
  id: string,
  options: ServiceOptions,
  baseURL: string,
): { apiKey: string; baseURL: string } =>
  checkOptions(z.strictObject({ apiKey: keySchema, baseURL: baseSchema.default(baseURL) }), options, id);

/** One request to a service. With a `body` it is a POST. */
interface Request<Reply> {
  readonly baseURL: string;
  readonly path: string;
  readonly query?: Record<string, string>;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object;
  readonly reply: z.ZodType<Reply>;
  /** What this service means by a status, where that is unusual. */
  readonly hints?: Readonly<Record<number, string>>;
}

const HINTS: Record<number, string> = {
  401: "its key is not valid",
  402: "its credit is spent",
  429: "too many requests",
};

/** Some plans allow one request a second, and a model makes several searches at once. */
const [MAX_RETRIES, MAX_WAIT] = [4, 2000];

/** How many milliseconds a service asks to wait, if that is few. Brave's header starts with its shortest window. */
function shortWait({ status, headers }: SafeResponse): number | undefined {
  const wait = 1000 * Number.parseFloat(headers.get("retry-after") ?? headers.get("x-ratelimit-reset") ?? "");
  return status === 429 && wait <= MAX_WAIT ? wait : undefined;
}

/** Calls a service. Its own words for a failure may quote the key, so only the status is told. */
export async function callService<Reply>(
  request: Request<Reply>,
  { signal, check }: Pick<WebContext, "signal"> & Partial<WebContext>,
): Promise<Reply> {
  const { baseURL, path, query, body, hints } = request;
  const url = new URL(baseURL.replace(/\/$/, "") + path);
  url.search = String(new URLSearchParams(query));
  const send = () =>
    safeFetch(url, {
      method: body ? "POST" : "GET",
      headers: { accept: "application/json", ...(body && { "content-type": "application/json" }), ...request.headers },
      body: body && JSON.stringify(body),
      allowPrivateAddresses: [url.hostname],
      // The deadline is the call's, and comes through the signal.
      timeout: Infinity,
      signal,
      check,
    });
  let response = await send();
  for (let retries = 0, wait; retries < MAX_RETRIES && (wait = shortWait(response)) !== undefined; retries++) {
    response.close();
    await sleep(wait, signal);
    response = await send();
  }
  if (!response.ok) {
    response.close();
    const hint = hints?.[response.status] ?? HINTS[response.status];
    throw new ToolError(`The service answered with HTTP ${response.status}${hint ? `: ${hint}` : ""}.`);
  }
  const text = new TextDecoder().decode(await response.bytes());
  try {
    return request.reply.parse(JSON.parse(text));
  } catch {
    throw new ToolError("Its reply is invalid.");
  }
}

/** Text that a service may leave out. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text ?? "");
