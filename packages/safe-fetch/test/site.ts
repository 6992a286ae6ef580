import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A server on loopback for one test. It records its requests and counts its connections. */
export async function site(handle) {
  const requests: { url: string; method: string; headers: Record<string, unknown>; body: string }[] = [];
  const seen = { connections: 0, open: 0 };
  const server = createServer((request, response) => {
    let body = "";
    request
      .on("data", (chunk) => (body += chunk))
      .on("end", () => {
        requests.push({ url: request.url ?? "", method: request.method ?? "", headers: request.headers, body });
        handle(request, response);
      });
  });
  server.keepAliveTimeout = 60_000;
  server.on("connection", (socket) => {
    seen.connections++;
    seen.open++;
    socket.on("close", () => seen.open--);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = Object(server.address());
  return { port, requests, seen, url: `http://127.0.0.1:${port}`, at: (host) => `http://${host}:${port}` };
}

/** A resolver that sends every name to loopback, so that no test can reach anything but its own servers. */
export function stubResolver() {
  const asked: string[] = [];
  const resolve = (hostname) => {
    asked.push(hostname);
    return ["127.0.0.1"];
  };
  return { asked, resolve };
}
