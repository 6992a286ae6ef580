import { ModelError } from "@harness/core";
import { classifyError } from "./classify.ts";
import type { Endpoint } from "./endpoint.ts";
import type { HttpModelOptions } from "./http-model.ts";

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
  /** Further request options for the SDK, which may replace the body. */
  adjust?(client: Client, body: Uint8Array): object;
}

function toModelError(error: unknown, client: SdkClient | undefined, { address }: Endpoint): ModelError {
  if (ModelError.is(error)) return error;
  const { status, headers, error: body, message } = Object(error);
  if (typeof status === "number") return classifyError({ status, headers, body: body ?? message });
  // The class comes from the client, which may belong to another copy of the SDK.
  const { APIConnectionError } = Object(client?.constructor);
  if (APIConnectionError && error instanceof APIConnectionError) {
    let root = Object(error);
    while (root.cause instanceof Error) root = root.cause;
    return new ModelError("transient", `${address} cannot be reached: ${root.code ?? root.message}`, { cause: error });
  }
  return new ModelError("permanent", `The request could not be made: ${message}`, { cause: error });
}

/** Sends encoded bodies through an SDK, which does the authentication. Retrying and parsing are left to the caller. */
export function sdkPoster<Client extends SdkClient>(connection: Connection<Client>) {
  const { options, path, endpoint } = connection;
  let client = options.client;
  const headers = { "content-type": "application/json", accept: "text/event-stream", ...options.headers };
  return async (bytes: Uint8Array, signal: AbortSignal): Promise<Response> => {
    try {
      client ??= await connection.connect();
      // Cloud clients rewrite the body, and users' own middleware reads it. Both expect text.
      const body = options.client || options.fetch ? new TextDecoder().decode(bytes) : bytes;
      const request = { body, headers, signal, stream: true, maxRetries: 0, ...connection.adjust?.(client, bytes) };
      return await client.post(path, request as never).asResponse();
    } catch (error) {
      throw toModelError(error, client, endpoint);
    }
  };
}
