import { functionSchema } from "@harness/core";
import type { Resolver } from "@harness/safe-fetch";
import * as z from "zod";
import { privateAddressesSchema } from "./options.ts";

/** What a tool does. */
export type Operation = "fetch" | "download" | "scrape" | "search";

/** Decides about one request. Only `true` allows it. For a search, `url` is the backend's own. */
export type WebPolicy = (request: {
  url: URL;
  operation: Operation;
  signal: AbortSignal;
}) => boolean | Promise<boolean>;

/** What a client or a backend is handed. */
export interface WebContext {
  /** Aborts on cancel, at the deadline, and when the call is over. */
  readonly signal: AbortSignal;
  /** Await it before each request, redirects too. It rejects for a URL that is refused, and the call then fails. */
  readonly check: (url: string | URL) => Promise<void>;
}

/** A response with a decompressed body. A standard `Response` is one. */
export interface WebResponse {
  /** After redirects. */
  readonly url: string;
  readonly status: number;
  readonly headers: { get(name: string): string | null };
  readonly body: AsyncIterable<Uint8Array> | null;
}

/** Makes a GET request in place of the built-in client, and follows its redirects. */
export type WebClient = (
  url: string,
  context: WebContext & { readonly headers: Record<string, string> },
) => Promise<WebResponse>;

/** One hit of a search. */
export interface SearchResult {
  readonly url: string;
  readonly title: string;
  readonly snippet?: string;
}

/** A search service. The model reads the message of a `ToolError` that it throws, and of no other error. */
export interface SearchBackend {
  readonly id: string;
  search(request: { query: string; count: number }, context: WebContext): Promise<readonly SearchResult[]>;
}

/** A service that reads a page. `context.fetch` is the guarded client. It gives the final `url`. */
export interface ScrapeBackend {
  readonly id: string;
  scrape(
    request: { url: string; wholePage: boolean; encoding?: string },
    context: WebContext & { readonly fetch: (url: string, accept?: string) => Promise<WebResponse> },
  ): Promise<{ url: string; markdown: string; note?: string }>;
}

/** `bindings.web`: the host's clients, keys and policy. All of it is optional. */
export interface WebBinding {
  readonly policy?: WebPolicy;
  readonly client?: WebClient;
  /** Gives the addresses of a name. Default: the system's resolver. */
  readonly resolve?: Resolver;
  /** Takes the place of the option of this name. */
  readonly allowPrivateAddresses?: boolean | readonly string[];
  /** In the order in which they are tried. Default: none. */
  readonly searchBackends?: readonly SearchBackend[];
  /** In the order in which they are tried. Default: the local scraper. */
  readonly scrapeBackends?: readonly ScrapeBackend[];
}

function backends<T extends { id: string }>(method: string) {
  const isBackend = (value: unknown) =>
    typeof Object(value).id === "string" && typeof Object(value)[method] === "function";
  return z
    .array(z.custom<T>(isBackend, `expected a backend, with an id and a ${method} function`))
    .refine((list) => new Set(list.map(({ id }) => id)).size === list.length, "two backends have one id")
    .optional();
}

export const needs: z.ZodType<{ web?: WebBinding }, { web?: WebBinding }> = z.object({
  web: z
    .strictObject({
      policy: functionSchema<WebPolicy>().optional(),
      client: functionSchema<WebClient>().optional(),
      resolve: functionSchema<Resolver>().optional(),
      allowPrivateAddresses: privateAddressesSchema,
      searchBackends: backends<SearchBackend>("search").readonly(),
      scrapeBackends: backends<ScrapeBackend>("scrape").readonly(),
    })
    .optional(),
});
