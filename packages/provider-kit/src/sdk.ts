import { ModelError } from "@harness/core";
import { joined } from "./byte-log.ts";
import { classifyError } from "./classify.ts";
import type { Endpoint } from "./endpoint.ts";
import { fromResponse, type Incoming, readError } from "./incoming.ts";
import { nodePoster, Unreachable } from "./node-http.ts";
import type { HttpModelOptions } from "./options.ts";
import { fetchIsPlain } from "./plain-fetch.ts";
import type { Body } from "./request-body.ts";

/** The part of the OpenAI and Anthropic clients, and of their cloud variants, that sends a request. */
export interface SdkClient {
  post(path: string, options: never): { asResponse(): Promise<Response> };
}

/** How to reach one API through an official SDK. */
export interface Connection<Client extends SdkClient> {
  readonly endpoint: Endpoint;
  readonly path: string;
  readonly options: HttpModelOptions & { readonly client?: Client };
  /** Makes the default client. It is called at the first request, so the SDK loads no sooner. */
  connect(): Promise<Client>;
  /** All that the SDK would add to a request that has only a key, or `undefined` if the SDK must see to that. */
  keyHeaders?(): Record<string, string> | undefined;
  /** Further request options for the SDK, which may replace the body. */
  adjust?(client: Client, body: Uint8Array): object;
}

function unreachable(error: unknown, { address }: Endpoint): ModelError {
  let root = Object(error);
  while (root.cause instanceof Error) root = root.cause;
  return new ModelError("transient", `${address} cannot be reached: ${root.code ?? root.message}`, { cause: error });
}

function toModelError(error: unknown, client: SdkClient | undefined, endpoint: Endpoint): ModelError {
  if (ModelError.is(error)) return error;
  const { status, headers, error: body, message } = Object(error);
  if (status >= 300 && status < 400) {
    const to = URL.parse(headers?.get("location") ?? "", endpoint.address);
    const remedy = "Headers of your own never follow a redirect, so set baseURL to where it leads.";
    return new ModelError("permanent", `The server redirects to ${to?.origin}${to?.pathname}. ${remedy}`, { status });
  }
  if (typeof status === "number") return classifyError({ status, headers, body: body ?? message });
  // The class comes from the client, which may belong to another copy of the SDK.
  const { APIConnectionError } = Object(client?.constructor);
  if (error instanceof Unreachable || (APIConnectionError && error instanceof APIConnectionError))
    return unreachable(error, endpoint);
  if (String(message).startsWith("Could not resolve authentication method")) return endpoint.noKey();
  return new ModelError("permanent", `The request could not be made: ${message}`, { cause: error });
}

/** What an SDK's own client has, besides `post`. */
interface Buildable {
  readonly apiKey?: unknown;
  buildRequest(options: object): Promise<{ url: string; req: { headers: Iterable<[string, string]> } }>;
}

/**
 * Sends encoded bodies as an SDK would. Where a fixed key authenticates and nobody has a say in the transport, `node:http`
 * sends them, and otherwise the SDK does. Retrying and parsing are left to the caller.
 */
export function sdkPoster<Client extends SdkClient>(connection: Connection<Client>) {
  const { options, path, endpoint } = connection;
  const own = options.client ?? options.fetch;
  const headers = { "content-type": "application/json", accept: "text/event-stream", ...options.headers };
  let client = options.client;
  let direct: Promise<ReturnType<typeof nodePoster> | undefined> | undefined;
  const connect = async () => (client ??= await connection.connect());

  const requestOf = (through: Client, bytes: Uint8Array) => {
    // Cloud clients rewrite the body, users' own middleware reads it, and Node 22 can redirect it, all only as text.
    const body = new TextDecoder().decode(bytes);
    return { body, headers, stream: true, maxRetries: 0, ...connection.adjust?.(through, bytes) };
  };

  /** Loading the SDK takes longer than all else at start-up, so it builds the request only if it has settings to add. */
  async function openDirect() {
    if (endpoint.logged()) return undefined;
    // The SDK gives a meaning of its own to a header that is null or undefined.
    const plain = !endpoint.hasSdkSettings() && Object.values(headers).every((value) => typeof value === "string");
    const known = plain ? connection.keyHeaders?.() : undefined;
    if (known) return nodePoster(endpoint.address.replace(/\/$/, "") + path, Object.entries({ ...known, ...headers }));
    const built: Client & Buildable = Object(await connect());
    if (typeof built.apiKey !== "string") return undefined;
    const { url, req } = await built.buildRequest({ ...requestOf(built, new Uint8Array(1)), method: "post", path });
    return nodePoster(url, req.headers);
  }

  async function post(body: Body, signal: AbortSignal): Promise<Incoming> {
    const send = own || !fetchIsPlain() ? undefined : await (direct ??= openDirect());
    const incoming = await send?.(body, signal);
    if (incoming) {
      if (incoming.status < 300) return incoming;
      const said = await readError(incoming);
      if (incoming.status >= 400) throw classifyError({ ...incoming, body: said || "It gave no reason." });
      // A redirect is left to `fetch`.
      direct = Promise.resolve(undefined);
    }
    const through = await connect();
    // `fetch` keeps only `Authorization` from another origin, and any other header may hold a key too.
    const stays = !options.client && (options.headers !== undefined || endpoint.hasSdkSettings());
    const request = {
      ...requestOf(through, joined(body)),
      signal,
      ...(stays && { fetchOptions: { redirect: "manual" } }),
    };
    const respond = () => through.post(path, request as never).asResponse();
    const response = await respond().catch((error: unknown) => {
      // Anthropic's client forgets a token that is refused, and counts the try with a new one among its retries.
      if (Object(error).status === 401 && Object(through).credentials) return respond();
      throw error;
    });
    return fromResponse(response, signal);
  }

  return (body: Body, signal: AbortSignal): Promise<Incoming> =>
    post(body, signal).catch((error: unknown) => {
      // A key that was missing may have been set by the next request.
      void direct?.catch(() => (direct = undefined));
      throw toModelError(error, client, endpoint);
    });
}
