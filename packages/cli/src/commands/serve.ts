import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { inspector, recordRequests } from "@harness/inspector";
import { serveThreads } from "@harness/server";
import { getRequestListener } from "@hono/node-server";
import { type AgentFlags, budgetFrom, digest, metadataOf, setupFrom } from "../agent/setup.ts";
import { EXIT } from "../exit.ts";
import { Host } from "../host.ts";
import { misuse } from "../misuse.ts";
import { USER } from "../store.ts";
import { oneLine } from "../terminal/inert.ts";

const LOOPBACK = "127.0.0.1";

/** Digests have one length, so the time taken tells nothing of the secret. */
const same = (given: string, secret: string) =>
  timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(secret)));

/** Whether a request names this server, and comes from no other site's page. */
function isOwn(headers: Headers, port: number): boolean {
  const [host, origin] = [headers.get("host"), headers.get("origin")];
  const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${port}`).host);
  return hosts.some((one) => one === host) && (origin === null || origin === `http://${host}`);
}

/** `harness serve`. */
export async function serve(flags: AgentFlags & { port?: number }): Promise<number> {
  const host = new Host({ capabilities: [recordRequests()] });
  const { setup, model } = await host.load(await setupFrom(flags));
  const token = randomBytes(32).toString("base64url");
  const api = serveThreads({
    threads: host.threads,
    basePath: "/api",
    authorize: ({ headers }) =>
      same(headers.get("authorization") ?? "", `Bearer ${token}`) ? { id: USER } : undefined,
    expose: true,
    newThread: () => ({ metadata: metadataOf(setup), budget: budgetFrom(flags) }),
    onError: (error) => host.report(error),
  });
  const page = inspector();

  const server = createServer().listen(flags.port ?? 0, LOOPBACK);
  await once(server, "listening").catch((error: unknown) => {
    throw misuse(`Port ${flags.port} cannot be used (${Object(error).code}). Give another --port, or none.`);
  });
  const port: number = Object(server.address()).port;
  const listener = getRequestListener((request) => {
    if (!isOwn(request.headers, port))
      return new Response("The Host or Origin is not this server's.\n", { status: 403 });
    return new URL(request.url).pathname.startsWith("/api/") ? api(request) : page(request);
  });
  server.on("request", (request, response) => void listener(request, response));

  const stopped = Promise.race(["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)));
  process.stderr.write(`${oneLine(`Serving ${model} in ${setup.cwd}.`)} Keep this address private. Ctrl-C stops.\n`);
  process.stdout.write(`http://${LOOPBACK}:${port}/#token=${token}\n`);
  await stopped;
  server.close().closeAllConnections();
  await host.threads.close();
  return EXIT.completed;
}
