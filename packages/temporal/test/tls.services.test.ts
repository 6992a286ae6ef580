// A gateway on loopback stands in for a hosted Temporal: it speaks TLS, and wants a key or a client's certificate.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { buildAgent } from "@harness/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { locate } from "../../../tools/services/programs.ts";
import { obedient } from "../../threads/test/host-suite.ts";
import { useServices } from "./services.ts";

vi.setConfig({ testTimeout: 60_000 });
const { address, place } = useServices();
const KEY = "key-7c1d93e0aa";
const UNAUTHENTICATED = 16;

function certificate() {
  const cwd = mkdtempSync(join(tmpdir(), "harness-tls-"));
  const args = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key -out crt -subj /CN=temporal.test";
  const extensions = ["subjectAltName=DNS:temporal.test", "basicConstraints=CA:FALSE"].flatMap((one) => [
    "-addext",
    one,
  ]);
  execFileSync(locate("openssl"), [...args.split(" "), ...extensions], { cwd, stdio: "pipe" });
  const [crt, key] = ["crt", "key"].map((name) => readFileSync(join(cwd, name)));
  rmSync(cwd, { recursive: true });
  return { crt, key };
}

async function gateway() {
  const pair = certificate();
  const [admitted, sessions] = [new Set(), new Set()];
  const upstream = connect(`http://${address()}`);
  const trust = { ca: pair.crt, requestCert: true, rejectUnauthorized: false };
  const server = createSecureServer({ cert: pair.crt, key: pair.key, ...trust });
  server.on("session", (session) => sessions.add(session));
  server.on("stream", (stream, headers) => {
    stream.on("error", () => {});
    if (headers.authorization !== `Bearer ${KEY}` && !stream.session.socket.authorized) {
      const refusal = { "content-type": "application/grpc", "grpc-status": UNAUTHENTICATED, "grpc-message": "Who?" };
      return stream.respond(refusal, { endStream: true });
    }
    admitted.add(headers[":path"].split("/").at(-1));
    const call = upstream.request({ ...headers, ":scheme": "http" }).on("error", () => stream.destroy());
    let trailers = {};
    call.on("trailers", (given) => (trailers = given));
    call.on("response", (response) => {
      const endStream = "grpc-status" in response;
      if (!stream.destroyed) stream.respond(response, { endStream, waitForTrailers: !endStream });
      if (!endStream) call.pipe(stream);
    });
    stream.on("wantTrailers", () => stream.sendTrailers(trailers)).on("close", () => call.close(8));
    stream.pipe(call);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const session of [upstream, ...sessions]) session.destroy();
    server.close();
  });
  const tls = { serverNameOverride: "temporal.test", serverRootCACertificate: pair.crt };
  return { address: `127.0.0.1:${server.address().port}`, tls, pair, admitted };
}

async function open(temporal, errors = []) {
  const agent = buildAgent({ model: obedient() });
  const threads = await place().open({ agent, temporal, onError: (error) => errors.push(error) });
  onTestFinished(() => threads.close());
  return threads;
}

test.each(["an API key", "a client's certificate"])("both the worker and the sender get in with %s", async (kind) => {
  const { address, tls, pair, admitted } = await gateway();
  const proof = kind === "an API key" ? { tls, apiKey: KEY } : { tls: { ...tls, clientCertPair: pair } };
  const errors = [];
  const threads = await open({ address, ...proof }, errors);
  const thread = await threads.create({ owner: "u" });
  await threads.send(thread, "Hello.");
  expect([(await threads.wait(thread)).output, errors]).toEqual(["<Hello.>", []]);
  expect([...admitted]).toEqual(expect.arrayContaining(["SignalWithStartWorkflowExecution", "PollActivityTaskQueue"]));
});

test.each([
  ["a wrong key", ({ address, tls }) => ({ address, tls, apiKey: `not-${KEY}` })],
  ["a server that is not trusted", ({ address }) => ({ address, apiKey: KEY })],
  // A key turns TLS on, so it is never sent in the clear.
  ["a server without TLS", () => ({ apiKey: KEY })],
])("%s is an error that does not hold the key", async (_, optionsFor) => {
  const there = await gateway();
  const errors = [await open(optionsFor(there)).catch((error) => error)];
  const sender = await open({ ...optionsFor(there), worker: false }, errors);
  await sender.send(await sender.create({ owner: "u" }), "Hello.");
  await vi.waitFor(() => expect(errors.length).toBeGreaterThan(1), { timeout: 20_000 });
  for (const error of errors) expect(error).toMatchObject({ code: "temporal_unavailable" });
  expect(inspect(errors, { depth: 10 })).not.toContain(KEY);
  expect(there.admitted.size).toBe(0);
});
