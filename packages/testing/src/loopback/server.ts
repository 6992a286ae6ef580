import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { setImmediate as nextTick } from "node:timers/promises";
import type { Json } from "@harness/core";
import { complete, player, type Script } from "../script.ts";
import { chat } from "./chat.ts";
import { messages } from "./messages.ts";
import {
  type Accepted,
  type LoopbackReply,
  must,
  type Protocol,
  Rejection,
  type Said,
  type Speaker,
  type WireEvent,
} from "./protocol.ts";
import { responses } from "./responses.ts";

/** A request that the loopback provider has received. */
export interface LoopbackRequest {
  readonly protocol: Protocol;
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  /** The body as it was sent. */
  readonly text: string;
  readonly body: ReturnType<typeof JSON.parse>;
  /** What it says, in the same form for every protocol. These are empty if it was rejected. */
  readonly system: string;
  readonly conversation: readonly Said[];
  readonly tools: readonly string[];
  /** Why it was answered with 400. */
  readonly rejected?: string;
}

/** What `loopbackProvider` takes besides its script. */
export interface LoopbackOptions {
  /** It counts a token for four bytes of a body, reports that, and refuses more than this, the output limit included. */
  readonly contextWindow?: number;
  /** How many of the latest requests `requests` holds. Default: all. */
  readonly keepRequests?: number;
}

/** A running loopback provider. */
export interface LoopbackProvider extends AsyncDisposable {
  /** The `baseURL` for every protocol. */
  readonly url: string;
  readonly requests: readonly LoopbackRequest[];
  /** Why it answered 400 by its own rules, for each time that it did. */
  readonly rejections: readonly string[];
  /** How many responses are still open. */
  readonly active: number;
  close(): Promise<void>;
}

const SPEAKERS = { responses, chat, messages };
const PATHS: [RegExp, Protocol][] = [
  [/\/responses(\?|$)/, "responses"],
  [/\/chat\/completions(\?|$)/, "chat"],
  [/\/messages(\?|$)/, "messages"],
];

function frame(data: Json | object): string {
  const { type } = Object(data);
  return `${typeof type === "string" ? `event: ${type}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
}

/** The events up to a fault: the opening one, and all through the delta that it comes after. */
function upTo(events: readonly WireEvent[], after: number): readonly WireEvent[] {
  const deltas = events.flatMap((event, index) => (event.delta ? index : []));
  return events.slice(0, (deltas.slice(0, after).at(-1) ?? 0) + 1);
}

function refuse(response: ServerResponse, speaker: Speaker, status: number, error: Json, headers = {}): void {
  response
    .writeHead(status, { "content-type": "application/json", ...headers })
    .end(JSON.stringify(speaker.errorBody(error)));
}

async function write(
  response: ServerResponse,
  pieces: readonly (string | Uint8Array)[],
  chunkSize: number | undefined,
): Promise<void> {
  const flushed = (chunk: string | Uint8Array) =>
    new Promise<void>((resolve) => {
      const done = () => resolve(void response.off("close", done));
      response.once("close", done).write(chunk, done);
    });
  const whole = chunkSize ? Buffer.concat(pieces.map((piece) => Buffer.from(piece))) : undefined;
  if (!whole || !chunkSize) {
    for (const piece of pieces) if (!response.destroyed) await flushed(piece);
    return;
  }
  for (let at = 0; at < whole.length && !response.destroyed; at += chunkSize) {
    await flushed(whole.subarray(at, at + chunkSize));
    // A client in this process then reads each chunk by itself.
    await nextTick();
  }
}

async function answer(
  response: ServerResponse,
  speaker: Speaker,
  accepted: Accepted,
  reply: LoopbackReply,
): Promise<void> {
  const { fault, raw, search } = reply;
  if (fault?.type === "http")
    return refuse(response, speaker, fault.status, fault.error ?? { message: "Injected fault." }, fault.headers);
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  let pieces: (string | Uint8Array)[];
  if (raw !== undefined) pieces = typeof raw === "string" || raw instanceof Uint8Array ? [raw] : raw.map(frame);
  else {
    const events = accepted.render({ ...complete(reply, accepted.tools), search });
    pieces = (fault ? upTo(events, fault.after ?? 0) : events).map(({ data }) => frame(data));
  }
  if (fault?.type === "error") pieces.push(frame(speaker.errorBody(fault.error ?? speaker.overloaded)));
  await write(response, pieces, reply.chunkSize);

  if (response.destroyed || fault?.type === "hang") return;
  // Closing the socket in mid-body lets what was written arrive first, which a reset would not.
  if (fault?.type === "drop") response.socket?.end();
  else if (fault?.type === "pings") {
    const timer = setInterval(() => response.write(speaker.ping), 10);
    response.once("close", () => clearInterval(timer));
  } else response.end();
}

/**
 * Starts a server on 127.0.0.1 that speaks all three protocols from one script. It answers 400 to what the real
 * providers are known to reject, and such a request uses up no reply.
 */
export async function loopbackProvider(
  script: Script<LoopbackRequest, LoopbackReply>,
  options: LoopbackOptions = {},
): Promise<LoopbackProvider> {
  const { contextWindow, keepRequests = Infinity } = options;
  const rejections: string[] = [];
  const next = player(script);
  const requests: LoopbackRequest[] = [];
  let active = 0;

  async function handle(incoming: IncomingMessage, response: ServerResponse, protocol: Protocol): Promise<void> {
    const speaker = SPEAKERS[protocol];
    const text = await readText(incoming);
    const received = { protocol, url: incoming.url ?? "", headers: incoming.headers, text, body: JSON.parse(text) };
    const { max_tokens, max_completion_tokens, max_output_tokens } = received.body;
    const inputTokens = Math.ceil(Buffer.byteLength(text) / 4);
    const tokens = inputTokens + (max_tokens ?? max_completion_tokens ?? max_output_tokens ?? 0);
    requests.splice(0, requests.length + 1 - keepRequests);
    let accepted: Accepted;
    try {
      must(tokens <= (contextWindow ?? Infinity), `prompt is too long: ${tokens} tokens > ${contextWindow} maximum`);
      JSON.stringify(received.body, rejectLoneSurrogates);
      accepted = speaker.accept(received.body);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      rejections.push(error.message);
      requests.push({ ...received, system: "", conversation: [], tools: [], rejected: error.message });
      return refuse(response, speaker, 400, { type: "invalid_request_error", message: error.message });
    }
    const request = {
      ...received,
      system: accepted.system,
      conversation: accepted.conversation,
      tools: accepted.tools,
    };
    requests.push(request);
    const counted = contextWindow === undefined ? {} : { usage: { inputTokens, outputTokens: 5 } };
    await answer(response, speaker, accepted, { ...counted, ...(await next(request)) });
  }

  const server = createServer((incoming, response) => {
    const protocol = PATHS.find(([path]) => path.test(incoming.url ?? ""))?.[1];
    if (!protocol) return refuse(response, chat, 404, { message: `Nothing is served at ${incoming.url}.` });
    active++;
    response.once("close", () => active--);
    handle(incoming, response, protocol).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else refuse(response, SPEAKERS[protocol], 422, { message: `The loopback provider failed. ${String(error)}` });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return {
    url: `http://127.0.0.1:${Object(server.address()).port}`,
    requests,
    rejections,
    get active() {
      return active;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

function rejectLoneSurrogates(key: string, value: unknown): unknown {
  const broken = !key.isWellFormed() || (typeof value === "string" && key !== "thinking" && !value.isWellFormed());
  if (broken) throw new Rejection("The request body is not valid JSON: no low surrogate in string.");
  return value;
}
