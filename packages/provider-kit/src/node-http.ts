// The fast transport. `fetch` copies every body several times and wraps every read, which costs more than all else in a step.
import type { Agent, IncomingMessage, RequestOptions } from "node:http";
import type { Readable } from "node:stream";
import type { Incoming } from "./incoming.ts";

// Both are as long as `fetch` has them.
const KEEP_ALIVE = 4000;
const CONNECT_TIME = 10_000;

const hidden = (object: object, name: string): unknown =>
  Reflect.get(object, Object.getOwnPropertySymbols(object).find(({ description }) => description === name) ?? "");

/** An undici `Agent` with nothing set: no proxy, certificate, limit, interceptor or mock. */
function isPlain(dispatcher: object): boolean {
  const options = hidden(dispatcher, "options");
  const unset = (value: unknown) => value === undefined || value === Infinity;
  return (
    dispatcher.constructor?.name === "Agent" &&
    Object(dispatcher).dispatch === Object.getPrototypeOf(dispatcher).dispatch &&
    Object(hidden(dispatcher, "factory")).name === "defaultFactory" &&
    options !== undefined &&
    Object.values(Object(options)).every(unset)
  );
}

const DISPATCHERS = [1, 2].map((version) => Symbol.for(`undici.globalDispatcher.${version}`));
const verdicts = new WeakMap<object, boolean>();

function judged(subject: object, test: (subject: object) => boolean): boolean {
  const verdict = verdicts.get(subject) ?? test(subject);
  verdicts.set(subject, verdict);
  return verdict;
}

/** Whether `fetch` is Node's own and has not been configured, so that going round it changes nothing. In doubt, no. */
export const fetchIsPlain = (): boolean =>
  typeof globalThis.process?.getBuiltinModule === "function" &&
  judged(fetch, (one) => Function.prototype.toString.call(one).includes("internal/deps/undici")) &&
  DISPATCHERS.every((key) => !(key in globalThis) || judged(Object(Reflect.get(globalThis, key)), isPlain));

function decompressed(message: IncomingMessage): Readable {
  const coding = message.headers["content-encoding"]?.trim().toLowerCase();
  if (!coding || !/^((x-)?gzip|deflate|br)$/.test(coding)) return message;
  const zlib = process.getBuiltinModule("node:zlib");
  // A stream that is cut still gives what has arrived, and its decoder says that it was cut.
  const inflater =
    coding === "br"
      ? zlib.createBrotliDecompress({ finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH })
      : zlib.createUnzip({ finishFlush: zlib.constants.Z_SYNC_FLUSH });
  message.on("error", () => inflater.end());
  return message.pipe(inflater);
}

function read(message: IncomingMessage, onText: Parameters<Incoming["read"]>[0]): Promise<unknown> {
  const body = decompressed(message).setEncoding("utf8");
  return new Promise((resolve, reject) => {
    const stop = () => void (message.destroy(), body.destroy());
    if (body.destroyed) resolve(body.errored);
    body.on("end", () => resolve(message.errored)).on("error", (error) => (stop(), resolve(error)));
    body.on("data", (text: string) => {
      try {
        const behind = onText(text);
        if (!behind) return;
        body.pause();
        void behind.then(() => body.resume());
      } catch (error) {
        reject(error);
        stop();
      }
    });
  });
}

/** A failure of the connection, as against a request that could not be made. */
export class Unreachable extends Error {}

const agents = new Map<string, Agent>();

/** Returns a function that posts bodies to one URL, on connections that are kept alive and keep no process alive. */
export function nodePoster(address: string, given: Iterable<[string, string]>) {
  const url = new URL(address);
  const secure = url.protocol === "https:";
  const http = secure ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
  const agent =
    agents.get(url.protocol) ?? new http.Agent({ keepAlive: true, timeout: KEEP_ALIVE, maxFreeSockets: 4096 });
  agents.set(url.protocol, agent);
  const { hostname, port, path } = process.getBuiltinModule("node:url").urlToHttpOptions(url);
  const fixed = new Map([
    ["host", url.host],
    ["accept-encoding", "gzip, br"],
    ["user-agent", "harness"],
    ...Array.from(given, ([name, value]) => [name.toLowerCase(), value.trim()] as const),
  ]);
  fixed.delete("content-length");
  // As a flat list, Node checks and writes them without building a map for each request.
  const lines = [...fixed].flat();

  function post(pieces: readonly Uint8Array[], signal: AbortSignal): Promise<Incoming & { status: number }> {
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const options: RequestOptions = {
      hostname,
      port,
      path,
      agent,
      method: "POST",
      headers: [...lines, "content-length", `${length}`],
    };
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let answered = false;
      const request = http.request(options, (message) => {
        answered = true;
        clearTimeout(connecting);
        const get = (name: string) => message.headers[name]?.toString() ?? null;
        resolve({ status: message.statusCode ?? 0, headers: { get }, read: (onText) => read(message, onText) });
      });
      const abort = () => request.destroy(new Error("The request was aborted."));
      signal.addEventListener("abort", abort);
      let connecting: NodeJS.Timeout | undefined;
      if (!request.reusedSocket) {
        connecting = setTimeout(() => request.destroy(new Error("the connection timed out")), CONNECT_TIME);
        request.once("socket", (socket) =>
          socket.once(secure ? "secureConnect" : "connect", () => clearTimeout(connecting)),
        );
      }
      request.on("close", () => {
        clearTimeout(connecting);
        signal.removeEventListener("abort", abort);
        if (!answered) reject(new Unreachable("the connection closed with no response"));
      });
      request.on("error", (cause) => reject(new Unreachable("No response came.", { cause })));
      for (const piece of pieces) request.write(piece);
      request.end();
    });
  }
  return post;
}
