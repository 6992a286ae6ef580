import { type ModelDelta, ModelError, type ModelResponse, type Part } from "@harness/core";
import { createParser } from "eventsource-parser";
import { classifyError, malformed } from "./classify.ts";
import { type Incoming, jsonOrText, readError } from "./incoming.ts";
import type { Attempt } from "./streaming-model.ts";

/** What a decoder works with. */
export interface DecoderContext {
  /** The `origin.provider` of the parts that it makes. */
  readonly origin: string;
  /** From a name on the wire to the tool's. */
  readonly nameOf: (wire: string) => string;
  readonly emit: (delta: ModelDelta) => void;
}

/** Builds one response from a protocol's events. */
export interface Decoder {
  /** Takes an event's data. It says whether that was only a `keepalive`, or the `last`, and throws on an error. */
  event(data: string, name: string | undefined): "keepalive" | "last" | undefined;
  /** The response, or `undefined` if the stream has not reached a proper ending. */
  finish(): ModelResponse | undefined;
  /** After a transient failure: a `paused` response of what has arrived, if asking again would pay for that twice. */
  salvage?(): ModelResponse | undefined;
}

/** One generated image can be a single event, so this is far above any text. */
const MAX_EVENT_LENGTH = 128 * 2 ** 20;
/** The longest answers take about a quarter of this, at one event a token. */
const MAX_STREAM_LENGTH = 512 * 2 ** 20;
/** After the last event, how long to wait for the end of the body, which lets the connection be used again. */
const LINGER = 250;

async function notAStream(response: Incoming, type: string): Promise<ModelError> {
  const body = await readError(response);
  if (Object(body).error) return classifyError({ body, headers: response.headers });
  return new ModelError("permanent", `The server answered with ${type}, not an event stream. Check the base URL.`);
}

const isWellTyped = (part: Part) =>
  typeof (part.type === "tool_call"
    ? part.name
    : "text" in part
      ? part.text
      : part.type === "file"
        ? part.data
        : "") === "string";

/** What a decoder makes of its events. They are not validated one by one, so this checks what came of them. */
function checked(build: () => ModelResponse | undefined): ModelResponse | undefined {
  let response: ModelResponse | undefined;
  try {
    response = build();
  } catch (cause) {
    throw malformed(cause);
  }
  if (response && !response.parts.every(isWellTyped)) throw malformed();
  return response;
}

/** Feeds a response to a decoder. It does no more for each event than decode it. */
export async function readEvents(response: Incoming, decoder: Decoder, attempt: Attempt): Promise<ModelResponse> {
  try {
    return await readToEnd(response, decoder, attempt);
  } catch (error) {
    const salvaged = ModelError.is(error) && error.kind === "transient" && checked(() => decoder.salvage?.());
    if (salvaged) return salvaged;
    throw error;
  }
}

async function readToEnd(
  response: Incoming,
  decoder: Decoder,
  { signal, pace, linger }: Attempt,
): Promise<ModelResponse> {
  const type = response.headers.get("content-type") ?? "";
  if (/json|html/.test(type)) throw await notAStream(response, type);

  let active = false;
  let ended = false;
  let length = 0;
  const parser = createParser({
    maxBufferSize: MAX_EVENT_LENGTH,
    onEvent({ data, event }) {
      if (ended || !data) return;
      const kind = decoder.event(data, event);
      active ||= kind !== "keepalive";
      ended = kind === "last";
      if (ended) linger(LINGER);
    },
    onError(error) {
      if (error.type === "max-buffer-size-exceeded")
        throw new ModelError("permanent", "A stream event is larger than 128 MiB.");
      // llama.cpp has reported failures in a field of its own, and then ended as if all were well.
      if (error.field === "error") throw classifyError({ body: jsonOrText(error.value ?? "") });
    },
  });
  const feed = (text: string) => {
    try {
      parser.feed(text);
    } catch (cause) {
      throw ModelError.is(cause) ? cause : malformed(cause);
    }
  };

  const broken = await response.read((text) => {
    if (signal.aborted || ended) return undefined;
    if ((length += text.length) > MAX_STREAM_LENGTH)
      throw new ModelError("permanent", "The response's stream is larger than 512 MiB.");
    active = false;
    feed(text);
    return pace(active);
  });
  // Some servers leave out the blank line after their last event.
  if (!broken && !signal.aborted) feed("\n\n");
  const finished = checked(() => decoder.finish());
  if (finished) return finished;
  signal.throwIfAborted();
  throw new ModelError("transient", "The stream ended before the response was complete.", { cause: broken });
}
