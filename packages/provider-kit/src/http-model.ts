import {
  HarnessError,
  type Model,
  type ModelCharacteristics,
  type ModelDelta,
  ModelError,
  type ModelRequest,
  type ModelResponse,
  sleep,
} from "@harness/core";
import type { Endpoint } from "./endpoint.ts";
import { type Decoder, IdleTimer, readEvents } from "./event-stream.ts";

/** The options that every HTTP model takes. */
export interface HttpModelOptions {
  /** Default: the provider's, or the one in its usual environment variable. */
  readonly baseURL?: string;
  /** Default: the provider's usual environment variable, which is never sent to another `baseURL` given here. */
  readonly apiKey?: string;
  /** Sent with every request. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Default: the global one. */
  readonly fetch?: typeof fetch;
  /** How often a transient failure before any output is tried again. Default: 2, or the client's own setting. */
  readonly maxRetries?: number;
  /** How long a response may go without an event, in milliseconds. Pings do not count. Default: 600,000. */
  readonly idleTimeout?: number;
  /** Adds to, or overrules, what the adapter knows of the model. */
  readonly characteristics?: ModelCharacteristics;
}

/** One encoded request, and how to read each attempt's answer to it. */
export interface Exchange {
  readonly body: Uint8Array;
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
  post(body: Uint8Array, signal: AbortSignal): Promise<Response>;
}

/** A provider that asks for a longer wait gets no retry here, and the error carries `retryAfter`. */
const MAX_WAIT = 60_000;

async function attempt(
  protocol: Protocol,
  exchange: Exchange,
  request: ModelRequest,
  idleTimeout: number,
  onOutput: () => void,
): Promise<ModelResponse> {
  request.signal.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const abort = () => controller.abort(request.signal.reason);
  request.signal.addEventListener("abort", abort);
  const idle = new IdleTimer(idleTimeout, () => {
    const message = `The provider sent nothing for ${idleTimeout / 1000} seconds. If it needs longer, raise idleTimeout.`;
    controller.abort(new ModelError("transient", message));
  });
  let behind: Promise<void> | undefined;
  const decoder = exchange.decoder((delta) => {
    if (delta.type !== "usage") onOutput();
    behind = request.emit(delta) ?? behind;
  });
  const takeBackpressure = () => {
    const wait = behind;
    behind = undefined;
    return wait;
  };
  try {
    return await readEvents(await protocol.post(exchange.body, signal), { decoder, idle, signal, takeBackpressure });
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    idle.stop();
    request.signal.removeEventListener("abort", abort);
  }
}

/** Providers and SDKs quote keys in their messages. */
function redact(error: ModelError, { secrets }: Endpoint): ModelError {
  const known = secrets().reduce((text, secret) => text.replaceAll(secret, "[redacted]"), error.message);
  const message = known.replace(/\bsk-[\w*.-]{8,}|(?<=Bearer )[\w.~+/=-]{12,}/g, "[redacted]");
  if (message === error.message) return error;
  return new ModelError(error.kind, message, {
    reason: error.reason,
    status: error.status,
    retryAfter: error.retryAfter,
  });
}

/** Makes a model of a streaming HTTP protocol, with retries, an idle deadline and backpressure. */
export function httpModel(protocol: Protocol, options: HttpModelOptions & { client?: { maxRetries: number } }): Model {
  const { provider, id, endpoint } = protocol;
  const { maxRetries = options.client?.maxRetries ?? 2, idleTimeout = 600_000 } = options;
  const invalid = (problem: string) =>
    new HarnessError("invalid_options", `The ${provider} model is invalid: ${problem}.`);
  if (typeof id !== "string" || !id) throw invalid("its id must be non-empty text");
  if (!Number.isInteger(maxRetries) || maxRetries < 0) throw invalid("maxRetries must be a whole number from 0");
  if (!(idleTimeout >= 1)) throw invalid("idleTimeout must be at least 1 millisecond");

  async function request(request: ModelRequest): Promise<ModelResponse> {
    const exchange = protocol.prepare(request);
    for (let retries = 0; ; retries++) {
      let shown = false;
      try {
        return await attempt(protocol, exchange, request, idleTimeout, () => (shown = true));
      } catch (error) {
        if (!ModelError.is(error)) throw error;
        const wait = error.retryAfter ?? Math.min(8000, 500 * 2 ** retries) * (1 - Math.random() / 4);
        if (error.kind !== "transient" || shown || retries >= maxRetries || wait > MAX_WAIT)
          throw redact(error, endpoint);
        await sleep(wait, request.signal);
      }
    }
  }
  const characteristics = { ...protocol.characteristics, ...options.characteristics };
  return Object.freeze({ apiVersion: 1, provider, id, endpoint: endpoint.address, characteristics, request });
}
