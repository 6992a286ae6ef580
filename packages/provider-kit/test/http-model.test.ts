import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { inspect } from "node:util";
import { buildAgent, HarnessError } from "@harness/core";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calling, collect, hooks, ofType, said, simple } from "../../core/test/helpers.ts";
import { modelOn, overHttp, PROTOCOLS, serve } from "./helpers.ts";

const http = (status, error?, headers = { "retry-after-ms": "1" }) => ({
  fault: { type: "http", status, error, headers },
});

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("transient statuses are retried, twice by default", async () => {
    const { agent, provider } = await overHttp(protocol, [http(429), http(529), "ok", http(500), http(503), http(408)]);
    expect(await agent.run("go")).toMatchObject({ output: "ok", usage: { requests: 1 } });
    expect((await agent.run("go")).failure.code).toBe("model_unavailable");
    expect(provider.requests).toHaveLength(6);
  });

  test("Retry-After is obeyed, and a wait of more than a minute is handed to the caller", async () => {
    const times = [];
    const script = [
      http(429, undefined, { "retry-after": "1" }),
      "ok",
      http(429, undefined, { "retry-after": "3600" }),
    ];
    const { agent } = await overHttp(protocol, (_, i) => (times.push(Date.now()), script[i]));
    await agent.run("go");
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
    expect((await agent.run("go")).failure.cause).toMatchObject({ kind: "transient", retryAfter: 3_600_000 });
  });

  test("cancelling cuts a wait short", async () => {
    const { agent } = await overHttp(protocol, [http(429, undefined, { "retry-after": "59" })]);
    expect((await agent.run("go", { signal: AbortSignal.timeout(200) })).status).toBe("cancelled");
  });

  test.each(["error", "drop", "close"])("a stream that ends by %s before any output is retried", async (type) => {
    const { agent } = await overHttp(protocol, [{ text: "lost", fault: { type } }, "ok"]);
    expect((await agent.run("go")).output).toBe("ok");
  });

  test.each(["error", "drop", "close", "hang", "pings"])(
    "a stream that ends by %s after output is never a success",
    async (type) => {
      const execute = vi.fn();
      const script = [{ text: ["a", "b"], ...calling("t"), fault: { type, after: 3 } }];
      const { agent, provider } = await overHttp(
        protocol,
        script,
        { tools: [simple("t", execute)] },
        { idleTimeout: /hang|pings/.test(type) ? 700 : undefined },
      );
      const result = await agent.run("go");
      expect(result.failure).toMatchObject({ code: "model_unavailable", cause: { kind: "transient" } });
      expect([said(result), provider.requests.length, execute.mock.calls]).toEqual([
        ["user: go", "assistant: ab"],
        1,
        [],
      ]);
      await vi.waitFor(() => expect(provider.active).toBe(0));
    },
  );

  test("a server that never answers times out", async () => {
    const { agent } = await overHttp(protocol, () => new Promise(() => {}), {}, { idleTimeout: 50, maxRetries: 0 });
    expect((await agent.run("go")).failure.message).toMatch(/sent nothing.*idleTimeout/);
  });

  test("a slow reader does not trip the idle deadline", async () => {
    const { agent } = await overHttp(protocol, [{ text: Array(2000).fill("x") }], {}, { idleTimeout: 700 });
    const events = await collect(agent.stream("go"), (event) => event.sequence === 5 && delay(1500));
    expect(events.at(-1).result.output).toHaveLength(2000);
  });

  test("leaving the stream closes the connection", async () => {
    const { agent, provider } = await overHttp(protocol, [{ text: ["a", "b"], fault: { type: "hang", after: 1 } }]);
    for await (const event of agent.stream("go")) if (event.type === "text_delta") break;
    await vi.waitFor(() => expect(provider.active).toBe(0));
  });

  test("permanent errors and overflows are not retried, and never show the key", async () => {
    const script = [
      http(401, { message: "Incorrect API key provided: test-key-123456" }),
      http(400, { message: "prompt is too long: 9 tokens > 8" }),
    ];
    const { agent } = await overHttp(protocol, script);
    const events = await collect(agent.stream("go"));
    const { failure } = events.at(-1).result;
    expect(failure).toMatchObject({
      code: "model_error",
      message: "The provider answered 401: Incorrect API key provided: [redacted]",
    });
    expect(inspect(events, { depth: null, showHidden: true })).not.toContain("test-key");
    expect((await agent.run("go")).failure.code).toBe("context_overflow");
  });

  test("a key that is no legal header is not quoted either", async () => {
    const { agent } = await overHttp(protocol, [], {}, { apiKey: "first-half\nsecond-half" });
    expect(inspect(await agent.run("go"), { depth: null, showHidden: true })).not.toContain("second-half");
  });

  test("a closed port and a web page each get a message that says so", async () => {
    const server = createServer((_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end("<html>"),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    const agent = buildAgent({
      model: modelOn(protocol, { url: `http://127.0.0.1:${server.address().port}` }, { maxRetries: 0 }),
    });
    expect((await agent.run("go")).failure.message).toMatch(/text\/html.*base URL/);
    await once(server.close(), "close");
    expect((await agent.run("go")).failure).toMatchObject({
      code: "model_unavailable",
      message: expect.stringContaining("cannot be reached"),
    });
  });

  test("the environment's key goes to the environment's server, and to no other", async () => {
    const [ambient, other] = [await serve(["ok"]), await serve(["ok"])];
    const prefix = protocol === "messages" ? "ANTHROPIC" : "OPENAI";
    vi.stubEnv(`${prefix}_API_KEY`, "from-the-environment");
    vi.stubEnv(`${prefix}_CUSTOM_HEADERS`, "Authorization: Bearer from-the-environment\nX-Gate: from-the-environment");
    vi.stubEnv(`${prefix}_BASE_URL`, ambient.url);
    for (const url of [undefined, other.url])
      await buildAgent({ model: modelOn(protocol, { url }, { apiKey: undefined }) }).run("go");
    expect(
      [ambient, other].map(({ requests }) => JSON.stringify(requests[0].headers).includes("from-the-environment")),
    ).toEqual([true, false]);
  });

  test("a token in a header is not quoted, with or without its scheme", async () => {
    const { agent } = await overHttp(
      protocol,
      [http(401, { message: "Unknown token gw_12345678" })],
      {},
      { headers: { Authorization: "Bearer gw_12345678" } },
    );
    expect((await agent.run("go")).failure.message).toMatch(/token \[redacted\]$/);
  });

  test("a query in the base URL is sent after the path", async () => {
    const provider = await serve(["ok"]);
    await buildAgent({ model: modelOn(protocol, { url: `${provider.url}?team=blue` }) }).run("go");
    expect(provider.requests[0].url).toMatch(/^\/[a-z1/]+\?team=blue$/);
  });

  test("a failure's cause keeps its code, and nothing of a response that echoes the key", async () => {
    const error = Object.assign(new Error("Broken: test-key-123456"), { code: "E_PARSE", data: "test-key-123456" });
    const bodies = [new ReadableStream({ pull: (body) => body.error(error) }), "data: test-key-123456\n\n"];
    const { agent } = await overHttp(
      protocol,
      [],
      {},
      { fetch: async () => new Response(bodies.shift()), maxRetries: 0 },
    );
    const causes = [(await agent.run("go")).failure.cause, (await agent.run("go")).failure.cause];
    expect(causes.map(({ cause }) => cause.code ?? cause.name)).toEqual(["E_PARSE", "SyntaxError"]);
    expect(inspect(causes, { depth: null, showHidden: true })).not.toContain("test-key");
  });

  test("a user's own fetch and headers are used", async () => {
    const spy = vi.fn(fetch);
    const { agent, provider } = await overHttp(protocol, ["ok"], {}, { fetch: spy, headers: { "x-team": "blue" } });
    await agent.run("go");
    expect([JSON.parse(spy.mock.calls[0][1].body).stream, provider.requests[0].headers["x-team"]]).toEqual([
      true,
      "blue",
    ]);
  });

  test("any text arrives whole, however the bytes are split", async () => {
    let reply;
    const { agent } = await overHttp(protocol, () => reply);
    const deltas = fc.array(fc.string({ unit: "binary", minLength: 1 }), { maxLength: 5 });
    const property = fc.asyncProperty(deltas, fc.integer({ min: 1, max: 99 }), async (text, chunkSize) => {
      reply = { text: ["data: \n\n", ...text], chunkSize };
      const events = await collect(agent.stream("go"));
      expect(ofType(events, "text_delta").map((event) => event.text)).toEqual(reply.text);
      expect(events.at(-1).result.output).toBe(reply.text.join(""));
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

test("a server that leaves the body open after its last event does not hold the run", async () => {
  const raw = [{ choices: [{ delta: { content: "ok" } }] }, "[DONE]"];
  const { agent, provider } = await overHttp("chat", [{ raw, fault: { type: "hang" } }]);
  expect((await agent.run("go")).output).toBe("ok");
  await vi.waitFor(() => expect(provider.active).toBe(0));
});

test("a BOM, CRLF line ends and a missing last blank line change nothing", async () => {
  const raw = '\ufeffdata: {"choices":[{"delta":{"content":"ok"}}]}\r\n\r\ndata:[DONE]';
  expect((await (await overHttp("chat", [{ raw, chunkSize: 1 }])).agent.run("go")).output).toBe("ok");
});

test("connections are used again from one request to the next", async () => {
  let connections = 0;
  const server = createServer((request, response) =>
    request
      .resume()
      .on("end", () => response.end('data: {"choices":[{"delta":{"content":"ok"}}]}\n\ndata: [DONE]\n\n')),
  );
  await once(server.on("connection", () => connections++).listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const agent = buildAgent({ model: modelOn("chat", { url: `http://127.0.0.1:${server.address().port}` }) });
  for (let i = 0; i < 10; i++) await agent.run("go");
  expect(connections).toBeLessThan(3);
});

test.each([
  { baseURL: "localhost:11434" },
  { baseURL: "http://user:pass@localhost" },
  { maxRetries: -1 },
  { idleTimeout: 0 },
  { baseUrl: "http://localhost:11434/v1" },
  { headers: new Headers({ "x-team": "blue" }) },
  { apiKey: () => "key" },
  { client: {} },
  { reasoningContent: true },
  { cache: "1h" },
])("a wrong option fails at once (%j)", (options) => {
  expect(() => modelOn("chat", {}, options)).toThrow(Object.keys(options)[0]);
});

test("a key in the base URL's query or in the environment's headers is not quoted", async () => {
  const provider = await serve([http(401, { message: "Unknown: in-the-query, in-a-header" })]);
  vi.stubEnv("OPENAI_BASE_URL", `${provider.url}?api-key=in-the-query`);
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-gateway-token: in-a-header");
  const { failure } = await buildAgent({ model: modelOn("chat", {}) }).run("go");
  expect(failure.message).toMatch(/Unknown: \[redacted\], \[redacted\]$/);
});

describe.each([undefined, fetch])("with the fetch option %o", (fetch) => {
  const veto = () => {
    throw new HarnessError("blocked", "That may not be shown.");
  };

  test.each([
    ["throws", veto, { type: "hang" }],
    ["rejects", async () => veto(), { type: "hang" }],
    ["rejects after the last event", () => delay(50).then(veto), undefined],
  ])("an emit that %s fails the run with its own error, and closes the connection", async (_, emit, fault) => {
    const capabilities = [hooks({ model: (request, next) => next({ ...request, emit }) })];
    const script = [{ text: ["a", "b", "c"], fault: fault && { ...fault, after: 3 } }];
    const { agent, provider } = await overHttp("chat", script, { capabilities, recovery: true }, { fetch });
    const result = await agent.run("go");
    expect([result.failure?.code, said(result), provider.requests.length]).toEqual(["blocked", ["user: go"], 1]);
    await vi.waitFor(() => expect(provider.active).toBe(0));
  });
});

test("a stream that is cut while its reader is behind leaves no timer to keep the process alive", async () => {
  const raw = 'data: {"choices":[{"delta":{"content":"x"}}]}\n\n'.repeat(400);
  const { agent, provider } = await overHttp("chat", [{ raw }], {}, { idleTimeout: 654_321 });
  const [set, cleared] = [vi.spyOn(globalThis, "setTimeout"), vi.spyOn(globalThis, "clearTimeout")];
  onTestFinished(() => (set.mockRestore(), cleared.mockRestore()));
  const stream = agent.stream("go");
  await collect(stream, ({ sequence }) => sequence === 2 && delay(100));
  const idle = set.mock.results.filter((_, i) => set.mock.calls[i][1] === 654_321).map(({ value }) => value);
  expect([stream.result.failure.code, provider.requests.length, idle.length > 0]).toEqual([
    "model_unavailable",
    1,
    true,
  ]);
  expect(idle.filter((timer) => !cleared.mock.calls.some(([other]) => other === timer))).toHaveLength(0);
});

test("a stream without end is refused", async () => {
  const comment = new TextEncoder().encode(`:${"x".repeat(2 ** 22)}\n`);
  const fetch = async () => new Response(new ReadableStream({ pull: (body) => body.enqueue(comment) }));
  const { failure } = await buildAgent({ model: modelOn("chat", { url: "http://127.0.0.1" }, { fetch }) }).run("go");
  expect(failure).toMatchObject({ code: "model_error", message: expect.stringContaining("512 MiB") });
});
