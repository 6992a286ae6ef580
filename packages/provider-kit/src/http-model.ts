import type { Model, ModelCharacteristics, ModelDelta, ModelRequest } from "@harness/core";
import type { Endpoint } from "./endpoint.ts";
import { type Decoder, readEvents } from "./event-stream.ts";
import type { Incoming } from "./incoming.ts";
import type { HttpModelOptions } from "./options.ts";
import type { Body } from "./request-body.ts";
import { type Adapter, streamingModel } from "./streaming-model.ts";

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
