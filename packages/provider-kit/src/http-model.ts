import type { Model, ModelCharacteristics, ModelDelta, ModelRequest } from "@harness/core";
import type { Endpoint } from "./endpoint.ts";
import { type Decoder, readEvents } from "./event-stream.ts";
import type { Incoming } from "./incoming.ts";
import type { Body } from "./request-body.ts";
import { type Adapter, type StreamingOptions, streamingModel } from "./streaming-model.ts";

/** The options that every HTTP model takes. */
export interface HttpModelOptions extends StreamingOptions {
  /** Default: the provider's, or the one in its usual environment variable. */
  readonly baseURL?: string;
  /** Default: the provider's usual environment variable, which is never sent to another `baseURL` given here. */
  readonly apiKey?: string;
  /** Sent with every request. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Default: the global one, or `node:http` where that is Node's own and has not been configured. */
  readonly fetch?: typeof fetch;
}

/** One encoded request, and how to read each attempt's answer to it. */
export interface Exchange {
  readonly body: Body;
  decoder(emit: (delta: ModelDelta) => void): Decoder;
}

/** What a protocol supplies to become a model. */
export interface Protocol {
  readonly provider: string;
  readonly id: string;
  readonly endpoint: Endpoint;
  readonly characteristics: ModelCharacteristics;
  prepare(request: ModelRequest): Exchange;
  /** Sends a body once, and throws a `ModelError` unless the status is a success. */
  post(body: Body, signal: AbortSignal): Promise<Incoming>;
}

/** Makes a model of a protocol that posts JSON and answers with server-sent events. */
export function httpModel(protocol: Protocol, options: HttpModelOptions & { client?: { maxRetries: number } }): Model {
  const { provider, id, characteristics, endpoint } = protocol;
  const prepare: Adapter["prepare"] = (request) => {
    const exchange = protocol.prepare(request);
    return async (attempt) =>
      readEvents(await protocol.post(exchange.body, attempt.signal), exchange.decoder(attempt.emit), attempt);
  };
  return streamingModel(
    { provider, id, characteristics, endpoint: endpoint.address, secrets: endpoint.secrets, prepare },
    { ...options, maxRetries: options.maxRetries ?? options.client?.maxRetries },
  );
}
