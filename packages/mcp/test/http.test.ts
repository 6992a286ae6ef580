import { text } from "node:stream/consumers";
import { mcpReconnected } from "@harness/mcp";
import { ClientCredentialsProvider } from "@modelcontextprotocol/sdk/client/auth-extensions.js";
import { describe, expect, test } from "vitest";
import { calling, listen, run, say, serve } from "./helpers.ts";

describe.each([
  ["Streamable HTTP", {}, {}],
  ["a server that answers 400 for a lost session", { forgotten: 400 }, {}],
  ["legacy SSE", { legacy: true }, { transport: "sse" }],
  ["legacy SSE that is not declared", { legacy: true }, {}],
])("over %s", (_, kind, options) => {
  test("every request has the headers of its own run", async () => {
    const { url, seen } = await serve(kind);
    const server = { url, ...options, headers: ({ bindings }) => ({ "X-User": bindings.user }) };
    for (const user of ["ann", "bob"]) {
      const { results } = await run({ s: server }, [calling("s__echo")], { bindings: { user } });
      expect(results).toEqual([["ok", "echo"]]);
      expect(new Set(seen.requests.splice(0).map(({ headers }) => headers["x-user"]))).toEqual(new Set([user]));
    }
  });

  test("calls that find the session expired share one new session, and each runs once", async () => {
    let calls = 0;
    const { url, sessions, seen } = await serve({ ...kind, call: () => say(`call ${++calls > 0}`) });
    const forget = () => (sessions.clear(), calling("s__echo", "s__echo", "s__echo"));
    const { results, emitted, requests } = await run({ s: { url, ...options } }, [forget]);
    expect(results).toEqual(Array(3).fill(["ok", "call true"]));
    expect([calls, seen.opened]).toEqual([3, 2]);
    expect(emitted(mcpReconnected)).toEqual([{ server: "s" }]);
    expect(requests[1].tools[0]).toBe(requests[0].tools[0]);
  });

  test("a call during which the server goes away is unknown, and is not sent again", async () => {
    let calls = 0;
    const call = () => new Promise(() => void (calls++, setTimeout(server.close, 50)));
    const server = await serve({ ...kind, call });
    const { results } = await run({ s: { url: server.url, ...options } }, [calling("s__echo"), calling("s__echo")]);
    expect(results).toEqual([
      ["unknown", expect.stringContaining("may have taken effect")],
      ["error", expect.stringContaining("ECONNREFUSED")],
    ]);
    expect(calls).toBe(1);
  });
});

test("the session is ended with the run", async () => {
  const { url, sessions, seen } = await serve();
  await run({ s: { url } });
  expect([seen.opened, sessions.size]).toEqual([1, 0]);
});

test("servers connect at the same time", async () => {
  const both = Promise.withResolvers();
  let arrived = 0;
  const intercept = () => (++arrived === 2 ? both.resolve() : both.promise);
  const [a, b] = [await serve({ intercept }), await serve({ intercept })];
  expect((await run({ b: { url: b.url }, a: { url: a.url } })).names).toEqual([["a__echo", "b__echo"]]);
});

/** A server that answers each tool call itself, with `answer`, once the run has begun. */
async function failing(answer) {
  const state = { begun: false, calls: 0 };
  async function intercept(request, response) {
    if (!state.begun || request.method !== "POST" || !request.headers["mcp-session-id"]) return false;
    if (!(await text(request)).includes("tools/call")) return response.writeHead(202).end();
    state.calls++;
    return answer(response, request) ?? true;
  }
  const { url } = await serve({ intercept });
  const begin = () => ((state.begun = true), calling("s__echo"));
  const { results } = await run({ s: { url, connectTimeout: 3000 } }, [begin]);
  return [...results[0], state.calls];
}

test.each([
  [404, "error", 2],
  [429, "error", 1],
  [502, "unknown", 1],
])("HTTP %i on every call gives %s after %i tries", async (status, outcome, tries) => {
  const message = expect.stringContaining(`HTTP ${status}`);
  expect(await failing((response) => response.writeHead(status).end())).toEqual([outcome, message, tries]);
});

test.each(["application/json", "text/event-stream"])("an oversized %s response is refused", async (type) => {
  const answer = (response) => response.writeHead(200, { "content-type": type }).write(Buffer.alloc(65 * 2 ** 20, "x"));
  expect(await failing((response) => void answer(response))).toEqual(["unknown", expect.stringContaining("64 MiB"), 1]);
});

test("an oversized event is refused however many lines it has, and many events may add up to more", async () => {
  const line = `: ${"x".repeat(2 ** 20)}\n`;
  const send = (text) => (response) =>
    void response.writeHead(200, { "content-type": "text/event-stream" }).end(text.repeat(66));
  expect(await failing(send(`data${line}`))).toEqual(["unknown", expect.stringContaining("64 MiB"), 1]);
  expect(await failing(send(`${line}\r\n`))).toEqual(["unknown", expect.stringContaining("no result"), 1]);
});

test("an error that echoes the request holds no header and no key from the address", async () => {
  const { origin } = await listen(({ headers, url }, response) =>
    response.writeHead(401).end(`${headers.authorization.split(" ")[1]} ${headers["x-tenant"]} ${url}`),
  );
  const headers = { Authorization: "Bearer hidden-1", "X-Tenant": "hidden-2" };
  const { result, events } = await run({ s: { url: `${origin}/hidden-3-long-segment/mcp?key=hidden-4`, headers } });
  expect(result.failure).toMatchObject({ code: "mcp_unauthorized", message: expect.stringContaining("HTTP 401") });
  expect(result.failure.cause.cause).toBeUndefined();
  expect(JSON.stringify(events)).not.toContain("hidden");
});

test("headers do not follow a redirect to another origin", async () => {
  const other = await serve();
  const { origin } = await listen((_, response) => response.writeHead(307, { location: other.url }).end());
  const { result } = await run({ s: { url: origin, headers: { "X-Api-Key": "hidden-key" } } });
  expect(result.failure.message).toMatch(/redirect/i);
  expect(other.seen.requests).toEqual([]);
});

test.each([
  [() => ({ "X-User": "hidden\r\nX-Admin: 1" }), /X-User.*must be one line/],
  [() => ({ "X-User": undefined }), /X-User.*expected string/],
  [() => JSON.parse("hidden"), /"headers" function threw/],
])("headers that cannot be computed fail by name, and nothing is sent: %#", async (headers, message) => {
  const { url, seen } = await serve();
  const { result } = await run({ s: { url, headers } });
  expect(result.failure.message).toMatch(message);
  expect(result.failure.message).not.toContain("hidden");
  expect(seen.requests).toEqual([]);
});

describe("OAuth", () => {
  async function guarded(kind = {}) {
    const asked = [];
    const json = (response, body) =>
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
    const { origin: issuer } = await listen(async (request, response) => {
      asked.push({ headers: request.headers, form: new URLSearchParams(await text(request)) });
      if (request.method === "POST") return json(response, { access_token: "hidden-access", token_type: "Bearer" });
      const endpoints = { authorization_endpoint: `${issuer}/authorize`, token_endpoint: `${issuer}/token` };
      json(response, { issuer, ...endpoints, response_types_supported: ["code"] });
    });
    function intercept({ url: path, headers }, response) {
      if (path.includes(".well-known")) return json(response, { resource: url, authorization_servers: [issuer] });
      return headers.authorization !== "Bearer hidden-access" && response.writeHead(401).end();
    }
    const call = (_, { requestInfo }) => say(requestInfo.headers.authorization);
    const { url } = await serve({ ...kind, intercept, call });
    return { url, asked, issuer };
  }

  function interactive() {
    const kept = {};
    return {
      redirectUrl: "http://127.0.0.1/callback",
      clientMetadata: { redirect_uris: ["http://127.0.0.1/callback"] },
      clientInformation: () => ({ client_id: "app" }),
      tokens: () => kept.tokens,
      saveTokens: (tokens) => void (kept.tokens = tokens),
      saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
      codeVerifier: () => kept.verifier,
      redirectToAuthorization() {},
    };
  }

  test("a provider gets a token that stays out of the run, and the issuer never sees the server's headers", async () => {
    const { url, asked, issuer } = await guarded();
    const authProvider = () =>
      new ClientCredentialsProvider({ clientId: "app", clientSecret: "hidden-secret", expectedIssuer: issuer });
    const server = { url, authProvider, headers: { "X-Api-Key": "hidden-key" } };
    const { results, events } = await run({ s: server }, [calling("s__echo")]);
    expect(results).toEqual([["ok", "[redacted]"]]);
    expect(JSON.stringify(events)).not.toContain("hidden-");
    expect(new Set(asked.map(({ headers }) => headers["x-api-key"]))).toEqual(new Set([undefined]));
  });

  test.each([{}, { legacy: true }])("a sign-in may take longer than connecting may: %o", async (kind) => {
    const { url, asked } = await guarded(kind);
    const authorizationCode = () => new Promise((resolve) => setTimeout(resolve, 1600, "the-code"));
    const server = { url, authProvider: interactive(), authorizationCode, connectTimeout: 1500 };
    expect((await run({ s: server })).names).toEqual([["s__echo"]]);
    expect(asked.flatMap(({ form }) => form.getAll("code"))).toEqual(["the-code"]);
  });

  test("with no way to get the code, the run says that a sign-in is needed", async () => {
    const { url } = await guarded();
    const { result } = await run({ s: { url, authProvider: interactive() } });
    expect(result.failure).toMatchObject({ code: "mcp_unauthorized", message: expect.stringContaining("sign-in") });
  });
});

test("a response that ends with no result is of unknown effect at once, and the session goes on", async () => {
  let cut = false;
  const intercept = (request, response) =>
    cut &&
    request.method === "POST" &&
    response.writeHead(200, { "content-type": "text/event-stream" }).end(": bye\n\n");
  const { url, seen } = await serve({ intercept });
  const script = [true, false].map((now) => () => ((cut = now), calling("s__echo")));
  const { results } = await run({ s: { url } }, script);
  expect(results).toEqual([
    ["unknown", expect.stringContaining("ended with no result")],
    ["ok", "echo"],
  ]);
  expect(seen.opened).toBe(1);
});
