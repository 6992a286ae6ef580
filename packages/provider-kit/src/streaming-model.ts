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
import { malformed } from "./classify.ts";
import { IdleTimer } from "./idle-timer.ts";
import { redact } from "./redact.ts";

/** The options that every adapter takes. */
export interface StreamingOptions {
  /** How often a transient failure before any output is tried again. Default: 2, or the client's own setting. */
  readonly maxRetries?: number;
  /** How long a response may go without an event, in milliseconds. Pings do not count. Default: 600,000. */
  readonly idleTimeout?: number;
  /** Adds to, or overrules, what the adapter knows of the model. */
  readonly characteristics?: ModelCharacteristics;
}

/** One try at a request. */
export interface Attempt {
  /** Aborts with the request, and when the stream has been idle for too long. */
  readonly signal: AbortSignal;
  readonly emit: (delta: ModelDelta) => void;
  /** Call it after each read, and say if that held more than pings. If it returns a promise, wait for that. */
  readonly pace: (active: boolean) => Promise<void> | undefined;
  /** Shortens the idle deadline, for the wait after a last event. */
  readonly linger: (ms: number) => void;
}

/** What an adapter supplies to become a model. */
export interface Adapter extends Pick<Model, "provider" | "id" | "endpoint" | "characteristics"> {
  /** What must never appear in a message. */
  readonly secrets?: () => string[];
  /** Encodes a request once, and returns the function that tries it. That throws a `ModelError`. */
  prepare(request: ModelRequest): (attempt: Attempt) => Promise<ModelResponse>;
}

/** A provider that asks for a longer wait gets no retry here, and the error carries `retryAfter`. */
const MAX_WAIT = 60_000;

async function tryOnce(
  send: ReturnType<Adapter["prepare"]>,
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
  // A hook's `emit` may throw or reject. That ends the response, and is not the provider's failure.
  let objection: { error: unknown } | undefined;
  const object = (error: unknown) => {
    objection ??= { error };
    controller.abort(error);
  };
  let given: Promise<void> | undefined;
  let behind: Promise<void> | undefined;
  const emit: Attempt["emit"] = (delta) => {
    if (objection) return;
    if (delta.type !== "usage" && delta.type !== "model") {
      if (typeof delta.text !== "string") throw malformed();
      onOutput();
    }
    try {
      const waiting = request.emit(delta);
      if (waiting && waiting !== given) behind = Promise.resolve((given = waiting)).catch(object);
    } catch (error) {
      object(error);
    }
  };
  const pace: Attempt["pace"] = (active) => {
    if (active) idle.touch();
    if (!behind) return undefined;
    // Time spent waiting for the run's reader is not the provider's silence.
    idle.pause();
    const caughtUp = behind.then(() => idle.restart());
    behind = undefined;
    return caughtUp;
  };
  try {
    const response = await send({ signal, emit, pace, linger: (ms) => idle.restart(ms) });
    if (given) await given;
    if (objection) throw objection.error;
    return response;
  } catch (error) {
    throw objection ? objection.error : signal.aborted ? signal.reason : error;
  } finally {
    idle.close();
    request.signal.removeEventListener("abort", abort);
  }
}

/** Makes a model of an adapter, with retries, an idle deadline and backpressure. */
export function streamingModel(adapter: Adapter, options: StreamingOptions): Model {
  const { provider, id, endpoint } = adapter;
  const { maxRetries = 2, idleTimeout = 600_000 } = options;
  const invalid = (problem: string) =>
    new HarnessError("invalid_options", `The ${provider} model is invalid: ${problem}.`);
  if (typeof id !== "string" || !id) throw invalid("its id must be non-empty text");
  if (!Number.isInteger(maxRetries) || maxRetries < 0) throw invalid("maxRetries must be a whole number from 0");
  if (!(idleTimeout >= 1)) throw invalid("idleTimeout must be at least 1 millisecond");

  async function request(request: ModelRequest): Promise<ModelResponse> {
    const send = adapter.prepare(request);
    for (let retries = 0; ; retries++) {
      let shown = false;
      try {
        return await tryOnce(send, request, idleTimeout, () => (shown = true));
      } catch (error) {
        if (!ModelError.is(error)) throw error;
        const wait = error.retryAfter ?? Math.min(8000, 500 * 2 ** retries) * (1 - Math.random() / 4);
        const retryable = error.kind === "transient" && !shown && retries < maxRetries && wait <= MAX_WAIT;
        if (!retryable) throw redact(error, adapter.secrets?.());
        await sleep(wait, request.signal);
      }
    }
  }
  const characteristics = { ...adapter.characteristics, ...options.characteristics };
  return Object.freeze({ apiVersion: 1, provider, id, endpoint, characteristics, request });
}
