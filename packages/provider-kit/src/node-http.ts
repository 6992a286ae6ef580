// The fast transport. `fetch` copies every body several times and wraps every read, which costs more than all else in a step.
import type { Agent, RequestOptions } from "node:http";
import type { Incoming } from "./incoming.ts";
import { readMessage } from "./node-response.ts";

// Both are as long as `fetch` has them.
const KEEP_ALIVE = 4000;
const CONNECT_TIME = 10_000;

/** A failure of the connection, as against a request that could not be made. */
export class Unreachable extends Error {}

// With no buffer of its own, a socket that is not being read leaves what arrives to the kernel, to be taken in one read.
const AGENT = { keepAlive: true, timeout: KEEP_ALIVE, maxFreeSockets: 4096, highWaterMark: 1 };
const agents = new Map<string, Agent>();

/** Returns a function that posts bodies to one URL, on connections that are kept alive and keep no process alive. */
export function nodePoster(address: string, given: Iterable<[string, string]>) {
  const url = new URL(address);
  const secure = url.protocol === "https:";
  const http = secure ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
  const agent = agents.get(url.protocol) ?? new http.Agent(AGENT);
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
        resolve({ status: message.statusCode ?? 0, headers: { get }, read: (onText) => readMessage(message, onText) });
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
