import { HarnessError, ToolError } from "@harness/core";
import {
  checkAddresses,
  checkUrl,
  type Deadline,
  type GuardOptions,
  limitBytes,
  safeFetch,
  startDeadline,
} from "@harness/safe-fetch";
import type { Operation, WebBinding, WebClient, WebContext, WebResponse } from "./bindings.ts";
import { type Domains, permits } from "./domains.ts";

/** The bounds of one operation. */
export interface Limits extends Domains {
  readonly timeoutSeconds: number;
  readonly maxBytes?: number;
  readonly maxRedirects?: number;
}

/** The errors of the client and the converter, whose messages are written to be shown. */
const SHOWN = new Set(
  "url_refused host_not_found fetch_failed fetch_timeout too_many_redirects response_too_large html_too_complex invalid_encoding".split(
    " ",
  ),
);

/** The form of an error that the model may read, if there is one. */
export function readable(error: unknown): ToolError | undefined {
  if (ToolError.is(error)) return error;
  return HarnessError.is(error) && SHOWN.has(error.code) ? new ToolError(error.message) : undefined;
}

/** One call's access to the web: one deadline, and one check for every URL on the way. */
export class Visit {
  readonly #operation: Operation;
  readonly #limits: Limits;
  readonly #binding: WebBinding;
  readonly #guard: GuardOptions;
  readonly #deadline: Deadline;
  readonly #allowed = new Set<string>();
  /** A refusal stands even if a client or a backend catches it. */
  #refusal: unknown;

  private constructor(operation: Operation, limits: Limits, binding: WebBinding, signal: AbortSignal) {
    this.#operation = operation;
    this.#limits = limits;
    this.#binding = binding;
    // A search requests only its backend's own address, which the host chose.
    const allowPrivateAddresses = operation === "search" || binding.allowPrivateAddresses;
    this.#guard = { resolve: binding.resolve, allowPrivateAddresses };
    this.#deadline = startDeadline(limits.timeoutSeconds * 1000, signal);
  }

  /** Does the work of a call, then closes whatever it left open. */
  static async run<T>(
    operation: Operation,
    limits: Limits,
    binding: WebBinding,
    signal: AbortSignal,
    work: (visit: Visit) => Promise<T>,
  ): Promise<T> {
    const visit = new Visit(operation, limits, binding, signal);
    try {
      return await work(visit);
    } catch (error) {
      throw readable(error) ?? error;
    } finally {
      visit.#deadline.end();
    }
  }

  get context(): WebContext {
    return { signal: this.#deadline.signal, check: (url) => this.check(url) };
  }

  /** Throws if the call was refused, cancelled or too slow. */
  throwIfOver(): void {
    if (this.#refusal) throw this.#refusal;
    this.#deadline.signal.throwIfAborted();
  }

  /** Waits for the host's code, which may ignore the signal or catch a refusal. */
  async wait<T>(work: T | Promise<T>): Promise<T> {
    try {
      return await this.#deadline.race(work);
    } finally {
      this.throwIfOver();
    }
  }

  /** The whole check, for a URL that the built-in client does not request. */
  async check(given: string | URL): Promise<void> {
    await this.#noting(async () => {
      const url = checkUrl(given, this.#guard);
      await this.#authorise(url);
      if (this.#guard.allowPrivateAddresses === true) return;
      // Behind a proxy, names often do not resolve here.
      await this.#deadline.race(checkAddresses(url, this.#guard)).catch((error) => {
        if (error?.code !== "host_not_found") throw error;
      });
    });
  }

  /** Requests a URL with the host's client or the built-in one. */
  fetch(url: string, accept = "*/*"): Promise<WebResponse> {
    const { client } = this.#binding;
    if (client) return this.#fetchWith(client, url, { accept });
    const { maxBytes, maxRedirects } = this.#limits;
    const bounds = { maxBytes, maxRedirects, signal: this.#deadline.signal, timeout: Infinity };
    const check = (hop: URL) => this.#authorise(hop);
    return this.#noting(() => safeFetch(url, { ...this.#guard, ...bounds, headers: { accept }, check }));
  }

  async #fetchWith(client: WebClient, url: string, headers: Record<string, string>): Promise<WebResponse> {
    await this.check(url);
    const asked = new URL(url).href;
    const response = await this.wait(client(asked, { ...this.context, headers }));
    const chunks = response.body?.[Symbol.asyncIterator]();
    const close = () => void chunks?.return?.().catch(() => {});
    this.#deadline.signal.addEventListener("abort", close);
    // A `Response` that was made by hand has no URL.
    const final = response.url || asked;
    await this.check(final);
    const body = chunks && { [Symbol.asyncIterator]: () => ({ next: () => this.wait(chunks.next()) }) };
    const bounded = body ? limitBytes(body, this.#limits.maxBytes ?? Infinity) : null;
    return { url: new URL(final).href, status: response.status, headers: response.headers, body: bounded };
  }

  async #authorise(url: URL): Promise<void> {
    if (this.#allowed.has(url.href)) return;
    const [operation, { policy }, { signal }] = [this.#operation, this.#binding, this.#deadline];
    const refused = (why: string) => new HarnessError("url_refused", `${url.hostname} is refused: ${why}.`);
    if (operation !== "search" && !permits(this.#limits, url)) throw refused(`${operation} may not use this domain`);
    if (policy) {
      const ask = async () => policy({ url: new URL(url), operation, signal });
      const answer: unknown = await this.#deadline.race(ask().catch(() => "failed"));
      if (answer === "failed") throw refused("the host's policy could not be checked");
      if (answer !== true) throw refused("the host's policy does not allow this request");
    }
    this.#allowed.add(url.href);
  }

  async #noting<T>(work: () => Promise<T>): Promise<T> {
    this.throwIfOver();
    try {
      return await work();
    } catch (error) {
      if (HarnessError.is(error) && error.code === "url_refused") this.#refusal ??= error;
      throw error;
    }
  }
}
