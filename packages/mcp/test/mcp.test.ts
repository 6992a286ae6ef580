import { capability, tool } from "@harness/core";
import { mcp, mcpType } from "@harness/mcp";
import { openai, openaiChat } from "@harness/openai";
import { loopbackProvider } from "@harness/testing";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { calling, listed, run, say, sdkServer, serve } from "./helpers.ts";

const only = (...capabilities) => ({ definition: { capabilities } });
const URL = "http://127.0.0.1/mcp";

test.each([
  [{ s: {} }, /exactly one of/],
  [{ s: { url: URL, command: "x" } }, /exactly one of/],
  [{ "a/b": { url: URL } }, /no "\/"/],
  [{ s: { url: "file:///x" } }, /url: must be an http/],
  [{ s: { url: "http://me:hidden@127.0.0.1/" } }, /Authorization header$/],
  [{ s: { url: URL, allowedTools: [] } }, /allowedTools/],
  [{ s: { command: "x", env: { A: 1 } } }, /"env" of MCP server "s".*A: /],
  [{ s: { url: URL, headers: { A: "a\nb" } } }, /one line/],
  [{ s: { client: {} } }, /must be a Client/],
])("wrong options are refused at once: %j", (servers, message) => {
  expect(() => mcp({ servers })).toThrow(message);
});

test("two can be listed, and a third given for one run", async () => {
  const { url } = await serve();
  const bindings = { capabilities: [mcp({ servers: { c: { url } } })] };
  const two = only(mcp({ servers: { a: { url } } }), mcp({ id: "more", servers: { b: { url } } }));
  const { results } = await run({}, [calling("a__echo", "b__echo", "c__echo")], { ...two, bindings });
  expect(results).toEqual(Array(3).fill(["ok", "echo"]));
});

test("a binding that it needs is checked before it connects", async () => {
  const { url, seen } = await serve();
  const { result } = await run({}, [], only(mcp({ needs: z.object({ token: z.string() }), servers: { s: { url } } })));
  expect(result.failure).toMatchObject({ code: "missing_binding", message: expect.stringContaining("token") });
  expect(seen.requests).toEqual([]);
});

test("hidden tools can be dispatched by id", async () => {
  const { url } = await serve();
  const hide = async (next) =>
    (await next()).map((one) => (one.id.startsWith("mcp/") ? { ...one, hidden: true } : one));
  const via = tool({ name: "via", description: "", input: {}, execute: (_, call) => call.dispatch("mcp/s/echo", {}) });
  const hiding = capability({ id: "hiding", tools: [via], start: () => ({ tools: hide }) });
  const { names, results } = await run({}, [calling("via")], only(hiding, mcp({ servers: { s: { url } } })));
  expect(names[0]).toEqual(["via"]);
  expect(JSON.parse(results[0][1])).toEqual({ status: "ok", value: "echo" });
});

test("a host's client stays open between runs, and its list changes are followed", async () => {
  const tools = [listed("grow")];
  const [near, far] = InMemoryTransport.createLinkedPair();
  await sdkServer({ tools, call: () => say(`${tools.push(listed(`t${tools.length}`))} tools`) }).connect(far);
  const client = new Client({ name: "host", version: "1" });
  await client.connect(near);
  expect((await run({ s: { client } }, [calling("s__grow")])).names).toEqual([["s__grow"], ["s__grow", "s__t1"]]);
  expect((await run({ s: { client: () => client } }, [calling("s__grow")])).results).toEqual([["ok", "3 tools"]]);
  await client.close();
  expect((await run({ s: { client } })).result.failure.message).toContain("Its client is not connected.");
});

describe("a server that the provider runs", () => {
  test("is declared to the Responses API, and never contacted from here", async () => {
    const { url, seen } = await serve();
    await using provider = await loopbackProvider(["Done."]);
    const model = openai("gpt-5.4", { baseURL: provider.url, apiKey: "test" });
    const headers = () => ({ Authorization: "Bearer hidden-token" });
    const { result, events } = await run({ s: { url, headers, tools: ["echo"], runByProvider: true } }, [], {
      definition: { model },
    });
    expect(result.status).toBe("completed");
    expect(provider.requests[0].body.tools).toEqual([
      {
        type: "mcp",
        server_label: "s__mcp",
        server_url: url,
        require_approval: "never",
        headers: headers(),
        allowed_tools: ["echo"],
      },
    ]);
    expect(JSON.stringify(events)).not.toContain("hidden-token");
    expect(seen.requests).toEqual([]);
  });

  test("has an id that rules can match, and is left out when no tool is allowed", async () => {
    let ids;
    const look = async (next) => ((ids = (await next()).map(({ id }) => id)), []);
    const servers = { s: { url: URL, runByProvider: true }, none: { url: URL, runByProvider: true, tools: [] } };
    await run({}, [], only(capability({ id: "look", start: () => ({ tools: look }) }), mcp({ servers })));
    expect(ids).toEqual(["mcp/s/*"]);
  });

  test("fails before the request on another provider", async () => {
    await using provider = await loopbackProvider([]);
    const model = openaiChat("gpt-5.4", { baseURL: provider.url, apiKey: "test" });
    const { result } = await run({ s: { url: URL, runByProvider: true } }, [], { definition: { model } });
    expect([result.failure.code, provider.requests]).toEqual(["unsupported_tool", []]);
  });

  test.each([{ permission: "ask" }, { permission: "deny" }, { excludeTools: ["a"] }, { timeout: 5 }])(
    "is refused with %o",
    (more) => {
      expect(() => mcp({ servers: { s: { url: URL, runByProvider: true, ...more } } })).toThrow(/could not be kept/);
    },
  );
});

describe("in a spec", () => {
  const fromSpec = (options) => only(mcpType.create(mcpType.options.parse(options)));

  test.each([{ command: "x" }, { url: URL }, { headers: {} }, { permission: "allow" }])(
    "a server cannot have %o",
    (server) => {
      expect(() => fromSpec({ servers: { s: server } })).toThrow(/Unrecognized key/);
    },
  );

  test("only the host's servers can be named, and their tools only narrowed", async () => {
    const { url, seen } = await serve({ tools: ["a", "b", "c", "d"].map((name) => listed(name)) });
    const bindings = { mcpServers: { s: { url, tools: ["a", "b", "c"], excludeTools: ["b"] }, unused: { url } } };
    const using = (servers) => run({}, [], { ...fromSpec({ servers }), bindings });
    expect((await using({ s: { tools: ["a", "b", "d"], excludeTools: [] } })).names).toEqual([["s__a"]]);
    expect((await using({ s: null })).names).toEqual([["s__a", "s__c"]]);
    expect((await using({ constructor: null })).result.failure.message).toContain("Add it to bindings.mcpServers");
    expect(seen.opened).toBe(2);
  });
});
