import type { JsonObject } from "@harness/core";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { type Progress, ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Link } from "./link.ts";
import { MAX_DELAY } from "./options.ts";

/** One request to a server. */
export interface Request {
  readonly method: string;
  readonly params?: JsonObject;
  readonly onprogress?: (progress: Progress) => void;
}

/** An initialised client. Without a link it is the host's, and is never closed here. */
export class Session {
  readonly client: Client;
  readonly link: Link | undefined;
  #retired = false;
  #busy = 0;

  constructor(client: Client, link?: Link) {
    this.client = client;
    this.link = link;
  }

  get usable(): boolean {
    return !this.#retired && this.client.transport !== undefined;
  }

  /** Takes no more requests, and closes once those under way have had their own answers. */
  retire(): void {
    this.#retired = true;
    if (this.#busy === 0) void this.link?.close();
  }

  /** The result is unchecked, because the SDK's own schemas would lose a whole list or result to one odd entry. */
  async send({ method, params, onprogress }: Request, signal: AbortSignal): Promise<Record<string, unknown>> {
    signal.throwIfAborted();
    // The SDK never removes its listener, and would later cancel a request that is long over.
    const own = new AbortController();
    const cancel = () => own.abort("The client no longer waits for this request.");
    signal.addEventListener("abort", cancel);
    this.#busy++;
    try {
      const options = { signal: own.signal, onprogress, timeout: MAX_DELAY };
      return await this.client.request({ method, params }, ResultSchema, options);
    } finally {
      signal.removeEventListener("abort", cancel);
      this.#busy--;
      if (this.#retired) this.retire();
    }
  }
}
