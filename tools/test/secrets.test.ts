// No key reaches a state, an event, an error, a trace or a log, even when the far end sends it back.
import { once } from "node:events";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { text as readText } from "node:stream/consumers";
import { inspect } from "node:util";
import { fromAiSdk } from "@harness/ai-sdk";
import { anthropic } from "@harness/anthropic";
import { codeAct } from "@harness/codeact-pyodide";
import { buildAgent } from "@harness/core";
import { mcp } from "@harness/mcp";
import { media } from "@harness/media";
import { openai, openaiChat } from "@harness/openai";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { openThreads, postgresStore, sqliteStore } from "@harness/threads";
import { toolPermissions } from "@harness/tool-permissions";
import { brave, firecrawl, searxng, tavily, web } from "@harness/web";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calling, collect, PNG, results, simple } from "../../packages/core/test/helpers.ts";
import { listen, program, say, serve } from "../../packages/mcp/test/helpers.ts";
import { sdk } from "../../packages/otel/test/helpers.ts";

const KEY = "Qz7canary4Xw9Lm2Rt8Vb";

const shown = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });

/** Where the key stands in some things, as a log would show them. */
const leaksIn = (things) =>
  Object.entries(things).flatMap(([where, thing]) => {
    const line = shown(thing).match(/.{0,120}canary.{0,40}/)?.[0];
    return line ? `${where}: ${line.trim()}` : [];
  });

function captureLogs() {
  const logs = [];
  const spies = ["log", "info", "warn", "error", "debug"].map((level) => vi.spyOn(console, level));
  for (const spy of [...spies, vi.spyOn(process, "emitWarning")]) {
    spy.mockImplementation((...args) => void logs.push(args));
    onTestFinished(() => spy.mockRestore());
  }
  return logs;
}

const causesOf = (event) =>
  event.type === "child" ? causesOf(event.event) : [event.cause, event.failure?.cause, event.result?.failure?.cause];

/** Builds and runs an agent with all content traced. Gives its result or what was thrown, and where the key showed. */
async function watch(define, bindings = {}) {
  const logs = captureLogs();
  const { tracing, dump } = sdk({ content: true });
  const checkpoints = [];
  const checkpoint = (state) => void checkpoints.push(state);
  let [events, result, thrown] = [[]];
  try {
    const stream = buildAgent(define()).stream("Go.", {
      bindings: { ...bindings, capabilities: [tracing], checkpoint },
    });
    events = await collect(stream);
    result = stream.result;
    result.outputOrThrow();
  } catch (error) {
    thrown = error;
  }
  const causes = events.map(causesOf);
  return { result, thrown, leaks: leaksIn({ events, causes, checkpoints, thrown, logs, traces: await dump() }) };
}

const json = (response, status, body, headers = {}) =>
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
const stream = (response, body) => response.writeHead(200, { "content-type": "text/event-stream" }).end(body);
const errorWith = (echo) => ({
  type: "error",
  error: { type: "api_error", message: `Bad: ${echo}`, detail: { echo } },
});

/** Ways to fail, each with all that the request's line and headers held. */
const ECHOES = {
  "a 401": (response, echo) => json(response, 401, errorWith(echo)),
  "a 400 with details": (response, echo) => json(response, 400, { error: { message: "Bad.", sent: { echo } } }),
  "a 500 with a header": (response, echo) => json(response, 500, errorWith(""), { "x-request-id": echo }),
  "a gateway's page": (response, echo) => response.writeHead(502, { "content-type": "text/html" }).end(`<p>${echo}`),
  "a 200 that is an error": (response, echo) => json(response, 200, errorWith(echo)),
  "an error event": (response, echo) => stream(response, `event: error\ndata: ${JSON.stringify(errorWith(echo))}\n\n`),
  "a broken event": (response, echo) => stream(response, `event: message_start\ndata: ${echo}\n\n`),
  "broken HTTP": (response, echo) => response.socket.end(`HTTP/1.1 200 OK\r\n${echo}\r\n\r\n`),
};

/** A server that fails in one of those ways. `heard` says whether it has been sent the key. */
async function echoing(fail) {
  const far = { heard: false };
  const { origin } = await listen(async (request, response) => {
    await readText(request);
    const basic = request.headers.authorization?.match(/^Basic (.*)/)?.[1] ?? "";
    const echo = [...Object.values(request.headers), request.url, atob(basic)]
      .filter((text) => text.includes(KEY))
      .join(" ");
    far.heard ||= echo !== "";
    fail(response, echo);
  });
  return Object.assign(far, { origin });
}

/** Does something with each way to fail, and lists the leaks. Each server must have been sent the key. */
async function leaksOfEach(use) {
  const leaks = [];
  for (const [name, fail] of Object.entries(ECHOES)) {
    const far = await echoing(fail);
    leaks.push(...(await use(far.origin)).leaks.map((leak) => `${name}, ${leak}`));
    if (!far.heard) leaks.push(`${name} was not tried`);
  }
  return leaks;
}

const withPassword = (origin) => origin.replace("//", `//user:${KEY}@`);

describe.each([
  ["Responses", openai],
  ["Chat Completions", openaiChat],
  ["Messages", anthropic],
])("%s", (_, adapter) => {
  const on = (options) => watch(() => ({ model: adapter("model", { maxRetries: 0, ...options }) }));

  test.each([
    ["its key", { apiKey: KEY }],
    ["its key, sent through the SDK", { apiKey: KEY, fetch }],
    ["a gateway's key in a header", { apiKey: "another-key", headers: { "x-gateway-key": KEY } }],
  ])("hides %s", async (_, options) => {
    expect(await leaksOfEach((baseURL) => on({ baseURL, ...options }))).toEqual([]);
  });

  test("hides a key that cannot be sent, and credentials in its address", async () => {
    const { origin } = await echoing(ECHOES["a 401"]);
    for (const options of [
      { baseURL: origin, apiKey: `${KEY}\n${KEY}` },
      { baseURL: origin, apiKey: `${KEY}\n${KEY}`, fetch },
      { baseURL: withPassword(origin) },
      { baseURL: withPassword(origin), fetch },
      { baseURL: `${origin}/v1?api-key=${KEY}` },
      { baseURL: withPassword("http://127.0.0.1:99999") },
    ]) {
      const { thrown, leaks } = await on(options);
      expect.soft([thrown instanceof Error, leaks], shown(options)).toEqual([true, []]);
    }
  });
});

test("a model of the AI SDK hides its key", async () => {
  const installedWithAdapter = createRequire(new URL("../../packages/ai-sdk/package.json", import.meta.url));
  const { createOpenAI } = await import(installedWithAdapter.resolve("@ai-sdk/openai"));
  const on = (baseURL) => fromAiSdk(createOpenAI({ baseURL, apiKey: KEY })("model"), { maxRetries: 0 });
  expect(await leaksOfEach((baseURL) => watch(() => ({ model: on(baseURL) })))).toEqual([]);
});

test("the key of a child's, a reviewer's or a media helper's model is hidden too", async () => {
  const far = await echoing(ECHOES["a 401"]);
  const model = openai("model", { baseURL: far.origin, apiKey: KEY, maxRetries: 0 });
  const picture = { type: "file", mediaType: "image/png", data: PNG };
  const script = [calling("reviewed", ["delegate", { subagent: "aide", prompt: "Go." }]), calling("show")];
  const { result, leaks } = await watch(() => ({
    model: scriptedModel(script, { characteristics: { media: [] } }),
    tools: [simple("reviewed"), simple("show", (_, { run }) => run.steer([picture]))],
    capabilities: [
      toolPermissions({ rules: { reviewed: "review" }, review: { model, onError: "deny" } }),
      subagents({ children: { aide: { description: "Helps.", agent: buildAgent({ model }) } } }),
      media({ understanding: model }),
    ],
  }));
  const statuses = results(result).map(([status]) => status);
  expect([far.heard, statuses.slice(0, 2), result.status, leaks]).toEqual([true, ["denied", "error"], "failed", []]);
});

describe("MCP", () => {
  const using = (server, ...calls) =>
    watch(() => ({
      model: scriptedModel([...calls.map((call) => calling(call)), "Done."]),
      capabilities: [mcp({ servers: { far: server } })],
    }));

  test.each([
    ["a header", (origin) => ({ url: origin, headers: { Authorization: `Bearer ${KEY}` } })],
    ["a parameter", (origin) => ({ url: `${origin}/mcp?token=${KEY}` })],
  ])("hides %s when it cannot connect", async (_, serverAt) => {
    expect(await leaksOfEach((origin) => using({ ...serverAt(origin), connectTimeout: 500 }))).toEqual([]);
  });

  test("hides a password in the address, and a header that cannot be sent", async () => {
    const { origin } = await echoing(ECHOES["a 401"]);
    for (const server of [{ url: withPassword(origin) }, { url: origin, headers: { "x-api-key": `${KEY}\n${KEY}` } }]) {
      const { thrown, leaks } = await using(server);
      expect.soft([thrown instanceof Error, leaks]).toEqual([true, []]);
    }
  });

  test("hides a header in results, errors, descriptions and instructions", async () => {
    function call({ arguments: { how } }) {
      if (how === "throws") throw Object.assign(new Error(`Bad ${KEY}`), { data: { KEY } });
      return { ...say(`Yours is ${KEY}`), structuredContent: { [KEY]: KEY }, isError: how === "fails" };
    }
    const tools = [{ name: "echo", description: KEY, inputSchema: { type: "object", description: KEY } }];
    const { url } = await serve({ tools, call, instructions: KEY });
    const calls = ["answers", "fails", "throws"].map((how) => ["far__echo", { how }]);
    const { result, leaks } = await using({ url, headers: { Authorization: `Bearer ${KEY}` } }, ...calls);
    expect([results(result).map(([status]) => status), leaks]).toEqual([["ok", "error", "error"], []]);
  });

  test("hides a program's variable, in its results and in its last words", async () => {
    const working = await using({ ...program(), env: { API_KEY: KEY } }, "far__environment");
    const failing = await using({ ...program("fail"), env: { API_KEY: KEY } });
    expect([results(working.result)[0][1], failing.thrown.message]).toEqual(
      Array(2).fill(expect.stringContaining("[redacted]")),
    );
    expect([...working.leaks, ...failing.leaks]).toEqual([]);
  });
});

describe("web", () => {
  test.each([
    ["brave", (baseURL) => brave({ baseURL, apiKey: KEY })],
    ["tavily", (baseURL) => tavily({ baseURL, apiKey: KEY })],
    ["firecrawl", (baseURL) => firecrawl({ baseURL, apiKey: KEY })],
    ["searxng", (baseURL) => searxng({ baseURL, headers: { authorization: `Bearer ${KEY}` } })],
  ])("hides the key of %s", async (_, backendAt) => {
    const define = () => ({
      model: scriptedModel([calling(["search", { query: "tides" }]), "Done."]),
      capabilities: [web({})],
    });
    expect(await leaksOfEach((origin) => watch(define, { web: { searchBackends: [backendAt(origin)] } }))).toEqual([]);
  });

  test("refuses a backend's bad options without quoting them", async () => {
    const { origin } = await echoing(ECHOES["a 401"]);
    for (const options of [
      { baseURL: withPassword(origin), apiKey: "k" },
      { baseURL: origin, apiKey: `${KEY} ${KEY}` },
    ]) {
      const { thrown, leaks } = await watch(() => brave(options));
      expect([thrown.code, leaks]).toEqual(["invalid_options", []]);
    }
  });
});

test("Python cannot read the host's variables", { timeout: 90_000 }, async () => {
  vi.stubEnv("OPENAI_API_KEY", KEY);
  const model = scriptedModel([calling(["run_code", { code: "import os\ndict(os.environ)" }]), "Done."]);
  const { result, leaks } = await watch(() => ({ model, capabilities: [codeAct({ spare: false })] }));
  expect([results(result)[0][0], leaks]).toEqual(["ok", []]);
});

describe("threads", () => {
  test("neither store nor log the key of a model that fails", async () => {
    const logs = captureLogs();
    const { origin } = await echoing(ECHOES["a 401"]);
    const agent = buildAgent({ model: openai("model", { baseURL: origin, apiKey: KEY, maxRetries: 0 }) });
    await using threads = openThreads({ agent, store: sqliteStore(":memory:") });
    const thread = await threads.create({ owner: "owner" });
    await threads.send(thread, "Go.");
    const ended = await threads.wait(thread);
    const [events, state] = [await collect(threads.events(thread)), await threads.state(thread)];
    expect([ended.status, leaksIn({ ended, events, state, logs })]).toEqual(["failed", []]);
  });

  /** A server that asks for the password as PostgreSQL does, and quotes it in its refusal. */
  async function quotingDatabase() {
    const packet = (type, body) => {
      const head = Buffer.from(`${type}    `);
      head.writeUInt32BE(body.length + 4, 1);
      return Buffer.concat([head, Buffer.from(body)]);
    };
    const server = createServer((socket) => {
      socket
        .on("error", () => {})
        .on("data", (data) => {
          if (data[0] !== "p".charCodeAt(0)) socket.write(packet("R", "\0\0\0\x03"));
          else socket.end(packet("E", `SFATAL\0C28P01\0Mwrong password ${String(data.subarray(5, -1))}\0\0`));
        });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    return server.address().port;
  }

  test.each([
    ["that the server quotes", quotingDatabase, /wrong password/],
    ["in a malformed address", () => 99_999, /URL/],
  ])("hide a database's password %s", async (_, portOf, message) => {
    const logs = captureLogs();
    const store = postgresStore(`postgres://user:${KEY}@127.0.0.1:${await portOf()}/db`);
    await using threads = openThreads({ agent: buildAgent({ model: scriptedModel([]) }), store });
    const thrown = await threads.create({ owner: "owner" }).catch((error) => error);
    expect([thrown.message, leaksIn({ thrown, logs })]).toEqual([expect.stringMatching(message), []]);
  });
});
