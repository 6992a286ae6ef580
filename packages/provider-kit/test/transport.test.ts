import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { createServer as secureServer } from "node:https";
import { connect, createServer as rawServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import tls from "node:tls";
import { promisify } from "node:util";
import { brotliCompressSync, createGzip, gzipSync } from "node:zlib";
import { anthropic } from "@harness/anthropic";
import { buildAgent } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";
import { loopbackProvider } from "@harness/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calling, collect, simple } from "../../core/test/helpers.ts";

const event = (content, finish_reason?) =>
  `data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason }] })}\n\n`;
const STREAM = `${event("é😀", "stop")}data: [DONE]\n\n`;

async function serve(handler) {
  const server = createServer(
    (request, response) => void buffer(request).then((body) => handler(request, response, body)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (server.closeAllConnections(), void server.close()));
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` });
}

const agentAt = (baseURL, options = {}) =>
  buildAgent({ model: openaiChat("m", { baseURL, maxRetries: 0, ...options }) });
const wentDirect = ({ headers }) => !("sec-fetch-mode" in headers);

test.each([openai, openaiChat, anthropic])(
  "%o sends what its SDK would, with and without the SDK's settings",
  async (adapter) => {
    await using provider = await loopbackProvider(() => "Hi.");
    vi.stubEnv("OPENAI_BASE_URL", `${provider.url}/`);
    vi.stubEnv("ANTHROPIC_BASE_URL", `${provider.url}/`);
    const sent = async (options) => {
      await buildAgent({ model: adapter("m", { apiKey: "key", headers: { "X-Own": "1" }, ...options }) }).run("Hi.");
      const { url, headers } = provider.requests.at(-1);
      const telling = Object.entries(headers).filter(
        ([name]) => !/^(x-stainless|content-length|user-agent|sec-fetch|accept-(enc|lang))/.test(name),
      );
      return { direct: wentDirect({ headers }), url, headers: Object.fromEntries(telling) };
    };
    expect(await sent({})).toEqual({ ...(await sent({ fetch })), direct: true });
    vi.stubEnv("OPENAI_ORG_ID", "org-1");
    vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", "x-team: org-1");
    const configured = await sent({});
    expect(configured).toEqual({ ...(await sent({ fetch })), direct: true });
    expect(Object.values(configured.headers)).toContain("org-1");
  },
);

test("a global fetch that has been replaced is used, even after the first request", async () => {
  await using provider = await loopbackProvider(() => "Hi.");
  const agent = agentAt(provider.url);
  await agent.run("Hi.");
  const spy = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => spy.mockRestore());
  await agent.run("Hi.");
  expect([spy.mock.calls.length, provider.requests.map(wentDirect)]).toEqual([1, [true, false]]);
});

const inProcess = async (baseURL, { before = "", env = {} }) => {
  const code = `${before}
    const [{ buildAgent }, { openaiChat }] = [await import("@harness/core"), await import("./src/index.ts")];
    const result = await buildAgent({ model: openaiChat("m", { baseURL: "${baseURL}" }) }).run("Hi.");
    console.log(result.outputOrThrow());`;
  const args = ["--conditions=@harness/source", "--input-type=module", "-e", code];
  return (
    await promisify(execFile)(process.execPath, args, { cwd: "packages/openai", env, timeout: 15_000 })
  ).stdout.trim();
};

const DISPATCHER = `new Headers(); const key = Symbol.for("undici.globalDispatcher.1"), Agent = globalThis[key].constructor;
  const use = (one) => { globalThis[key] = globalThis[Symbol.for("undici.globalDispatcher.2")] = one; };`;

test.each([
  ["nothing is set", "", true],
  ["fetch has only been used", DISPATCHER, true],
  ["its dispatcher has TLS options", `${DISPATCHER} use(new Agent({ connect: { ca: "x" } }));`, false],
  [
    "its dispatcher has an interceptor",
    `${DISPATCHER} use(new Agent().compose((next) => (options, handler) => next(options, handler)));`,
    false,
  ],
  ["the runtime has no node:http", "delete process.getBuiltinModule;", false],
])("where %s, node:http is used: %#, and the process ends by itself", async (_, before, direct) => {
  await using provider = await loopbackProvider(() => "Hi.");
  expect([await inProcess(provider.url, { before }), wentDirect(provider.requests[0])]).toEqual(["Hi.", direct]);
});

test("a proxy from the environment is used as fetch would use it", async () => {
  await using provider = await loopbackProvider(() => "Hi.");
  const { port } = new URL(provider.url);
  let passed = 0;
  const proxy = await serve(({ method, headers }, response, body) => {
    passed++;
    forward(`${provider.url}/chat/completions`, { method, headers }, (reply) => reply.pipe(response)).end(body);
  });
  proxy.on("connect", (_, socket) => {
    passed++;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket
      .on("error", () => {})
      .pipe(connect(Number(port), "127.0.0.1").on("error", () => {}))
      .pipe(socket);
  });
  expect(await inProcess(provider.url, { env: { NODE_USE_ENV_PROXY: "1", HTTP_PROXY: proxy.url } })).toBe("Hi.");
  expect(passed).toBe(1);
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
])("a stream and an error in %s are read", async (coding, compress) => {
  let status = 200;
  const { url } = await serve(({ headers }, response) => {
    const body = status === 200 && headers["accept-encoding"].includes(coding) ? STREAM : '{"error":{"message":"No."}}';
    response.writeHead(status, { "content-encoding": coding }).end(compress(body));
  });
  expect((await agentAt(url).run("Hi.")).output).toBe("é😀");
  status = 400;
  expect((await agentAt(url).run("Hi.")).failure?.message).toBe("The provider answered 400: No.");
});

test.each(["cut", "corrupt", "cancelled"])("a compressed stream is shown as it comes, and then %s", async (how) => {
  let open;
  const { url } = await serve((_, response) => {
    const gzip = createGzip();
    gzip.pipe((open = response.writeHead(200, { "content-encoding": "gzip" })));
    gzip.write(event("One"));
    gzip.flush();
  });
  const stream = agentAt(url).stream("Hi.");
  const end = {
    cut: () => open.destroy(),
    corrupt: () => open.write(Buffer.alloc(99, 0xff)),
    cancelled: () => stream.cancel(),
  };
  await collect(stream, ({ type }) => type === "text_delta" && end[how]());
  expect(stream.result.failure?.code ?? stream.result.status).toBe(how === "cancelled" ? how : "model_unavailable");
  await vi.waitFor(() => expect(open.destroyed).toBe(true));
});

test("a redirect is followed, and the key does not go to another origin", async () => {
  await using provider = await loopbackProvider(() => "Hi.");
  const { url } = await serve((_, response) =>
    response.writeHead(307, { location: `${provider.url}/chat/completions` }).end(),
  );
  expect((await agentAt(url, { apiKey: "key" }).run("Hi.")).output).toBe("Hi.");
  expect(provider.requests[0].headers.authorization).toBeUndefined();
});

test.each([openai, openaiChat, anthropic])("%o sends no header of your own along a redirect", async (adapter) => {
  await using provider = await loopbackProvider(() => "Hi.");
  const { url } = await serve((_, response) =>
    response.writeHead(307, { location: `${provider.url}/new?key=1` }).end(),
  );
  const { failure } = await buildAgent({ model: adapter("m", { baseURL: url, headers: { "api-key": "key" } }) }).run(
    "Hi.",
  );
  expect([failure.message, provider.requests]).toEqual([
    expect.stringContaining(`redirects to ${provider.url}/new. `),
    [],
  ]);
});

test("the steps of a run share one connection", async () => {
  const ports = new Set();
  await using provider = await loopbackProvider([calling("a"), calling("a"), "Done."]);
  const { url } = await serve(({ socket, headers }, response, body) => {
    ports.add(socket.remotePort);
    forward(`${provider.url}/chat/completions`, { method: "POST", headers }, (reply) => reply.pipe(response)).end(body);
  });
  const { output } = await buildAgent({ model: openaiChat("m", { baseURL: url }), tools: [simple("a")] }).run("Go.");
  expect([output, ports.size]).toEqual(["Done.", 1]);
});

test("runs that branch from one long state at once each send their own history", async () => {
  await using provider = await loopbackProvider(
    ({ conversation }) => `${new Set(conversation.at(-1).text).size}${conversation.at(-1).text[0]}`,
  );
  const agent = agentAt(provider.url);
  const { state } = await agent.run("x".repeat(4_000_000));
  const outputs = await Promise.all(
    ["a", "b", "c"].map(async (letter) => (await agent.run(letter.repeat(1_000_000), { state })).output),
  );
  expect(outputs).toEqual(["1a", "1b", "1c"]);
});

test("a key that cannot be a header fails at once, and is not shown", async () => {
  await using provider = await loopbackProvider([]);
  const { failure } = await agentAt(provider.url, { apiKey: "secret-key\r\nx-more: 1" }).run("Hi.");
  expect([failure?.code, failure?.message.includes("secret"), provider.requests]).toEqual(["model_error", false, []]);
});

async function raw(onSocket) {
  const server = rawServer((socket) => onSocket(socket.on("error", () => {}).resume()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

test("a handshake that never ends, and an upgrade that nobody asked for, are transient failures", async () => {
  const upgrading = await raw((socket) =>
    socket.write("HTTP/1.1 101 Switching\r\nConnection: Upgrade\r\nUpgrade: x\r\n\r\n"),
  );
  expect((await agentAt(`http://${upgrading}`).run("Hi.")).failure?.code).toBe("model_unavailable");

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const silent = await raw(() => vi.advanceTimersByTime(10_000));
  expect((await agentAt(`https://${silent}`).run("Hi.")).failure?.message).toContain("the connection timed out");
});

test("a header from a variable that is not set is left out", async () => {
  await using provider = await loopbackProvider(["Hi."]);
  expect((await agentAt(provider.url, { headers: { "x-team": undefined } }).run("Hi.")).output).toBe("Hi.");
  expect(provider.requests[0].headers).not.toHaveProperty("x-team");
});

test.each(["ended", "cut"])("a burst of small writes arrives whole and in order, and is then %s", async (how) => {
  const words = Array.from({ length: 3000 }, (_, i) => `${i}é😀`);
  const server = await serve(async (_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const word of words) await new Promise((resolve) => response.write(event(word), () => setImmediate(resolve)));
    if (how === "ended") response.end(STREAM);
    else response.socket.end();
  });
  const { state, status } = await agentAt(server.url).run("Hi.");
  const rest = how === "ended" ? ["completed", "é😀"] : ["failed", ""];
  expect([status, state.messages.at(-1).parts[0].text]).toEqual([rest[0], words.join("") + rest[1]]);
});

test("an ending that waits for a slow reader is not lost when the connection then breaks", async () => {
  const server = await serve(async (_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(event("a").repeat(400));
    await delay(30);
    response.write(STREAM, () => response.socket.end());
  });
  const stream = agentAt(server.url).stream("Hi.");
  let waited;
  for await (const { type } of stream) if (type === "text_delta") await (waited ??= delay(200));
  expect(stream.result.output).toBe(`${"a".repeat(400)}é😀`);
});

describe("over TLS", async () => {
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
  const options = ["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "-"];
  const { stdout: pem } = await promisify(execFile)("openssl", [...options, ...subject]);

  async function serveSecurely(handler, trusted = true) {
    const before = tls.getCACertificates();
    if (trusted) tls.setDefaultCACertificates([pem.slice(pem.indexOf("-----BEGIN CERT"))]);
    const server = secureServer(
      { key: pem, cert: pem },
      (request, response) => void buffer(request).then((body) => handler(request, response, body)),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => (tls.setDefaultCACertificates(before), server.closeAllConnections(), void server.close()));
    return `https://127.0.0.1:${server.address().port}`;
  }

  test("a server whose certificate is not trusted gets no request", async () => {
    const handler = vi.fn();
    const { failure } = await agentAt(await serveSecurely(handler, false)).run("Hi.");
    expect([failure.message, handler.mock.calls]).toEqual([expect.stringContaining("SELF_SIGNED"), []]);
  });

  test("a long history and a burst of small writes arrive whole, turn after turn on one connection", async () => {
    const words = Array.from({ length: 500 }, (_, i) => `${i}é😀`);
    const seen = [];
    const url = await serveSecurely(async (request, response, body) => {
      seen.push([request.socket.remotePort, wentDirect(request), JSON.parse(body).messages[0].content.length]);
      for (const word of words)
        await new Promise((resolve) => response.write(event(word), () => setImmediate(resolve)));
      response.end(STREAM);
    });
    const agent = agentAt(url);
    const first = await agent.run("é😀".repeat(200_000));
    const second = await agent.run("More.", { state: first.state });
    expect([first.output, second.output]).toEqual([0, 1].map(() => `${words.join("")}é😀`));
    expect(seen).toEqual([0, 1].map(() => [seen[0][0], true, 600_000]));
  });

  test.each([undefined, "gzip"])(
    "a reader that stops holds the server back, and loses nothing (%s)",
    async (coding) => {
      const [total, noise] = [3000, randomBytes(6000).toString("base64")];
      let written = 0;
      const url = await serveSecurely(async (_, response) => {
        response.writeHead(200, coding && { "content-encoding": coding });
        const body = coding ? createGzip({ level: 0 }) : response;
        if (coding) body.pipe(response);
        for (; written < total; written++) if (!body.write(event(noise))) await once(body, "drain");
        body.end(STREAM);
      });
      const stream = agentAt(url).stream("Hi.");
      let heldAt;
      for await (const { type } of stream) {
        if (type !== "text_delta") continue;
        while (heldAt === undefined) {
          const before = written;
          if ((await delay(150, before)) === written) heldAt = written;
        }
      }
      expect([heldAt < total, stream.result.output === `${noise.repeat(total)}é😀`]).toEqual([true, true]);
    },
  );
});
