import { anthropic } from "@harness/anthropic";
import { allowFromCode } from "@harness/codeact-pyodide";
import { buildAgent, fallback } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";
import { buildFromSpec, parseSpec } from "@harness/spec";
import { loopbackProvider, scriptedModel } from "@harness/testing";
import { toolPermissions } from "@harness/tool-permissions";
import { web, webType } from "@harness/web";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backend, inside, one, serving, use } from "./helpers.ts";

const bound = { web: { searchBackends: [backend("a")] } };
const gpt = (baseURL) => openai("gpt-5.4", { baseURL });
const claude = (baseURL) => anthropic("claude-sonnet-4-6", { baseURL });
const chat = (baseURL) => openaiChat("gpt-5.4", { baseURL });

async function provider(script) {
  const made = await loopbackProvider(script);
  onTestFinished(() => made.close());
  return made;
}

/** Which search a model is offered over the wire, or the code of the failure that came before any request. */
async function offered(model, capabilities, bindings: object = bound, definition = {}) {
  const { url, requests } = await provider(["Done."]);
  const result = await buildAgent({ model: model(url), capabilities, ...definition }).run("Go.", { bindings });
  if (result.status === "failed" && requests.length === 0) return result.failure.code;
  expect(result.status).toBe("completed");
  return requests[0]?.tools.filter((name) => name.includes("search")).join() || "none";
}

test("offers four tools, each of which can be turned off", async () => {
  const ids = async (options) =>
    (await use([], { options, binding: bound.web })).model.requests[0].tools.map(({ name, id }) => `${name}:${id}`);
  expect(await ids({})).toEqual(["fetch:web.fetch", "download:web.download", "scrape:web.scrape", "search:web.search"]);
  expect(await ids({ fetch: false, download: true, scrape: { mode: "off" }, search: false })).toEqual([
    "download:web.download",
  ]);
});

test("wrong options and bindings are named", async () => {
  expect(() => web({ scrape: { mode: "native" } } as never)).toThrow(/scrape\.mode/);
  expect(() => web({ fetch: { allowedDomains: [] } } as never)).toThrow("allowedDomains");
  for (const binding of [
    { polcy: () => false },
    { scrapeBackends: [] },
    { searchBackends: [backend("a"), backend("a")] },
  ]) {
    expect((await use([], { binding })).result.failure.code).toBe("missing_binding");
  }
});

describe("the mode of search", () => {
  const restricted = { allowDomains: ["a.test"] };
  test.each([
    [{}, gpt, bound, "web_search"],
    [{}, claude, {}, "web_search"],
    [{}, chat, bound, "search"],
    [{}, chat, {}, "none"],
    [{}, (url) => fallback([gpt(url), claude(url)]), bound, "web_search"],
    [{}, (url) => fallback([gpt(url), chat(url)]), bound, "search"],
    [{ backend: "b" }, gpt, bound, "missing_binding"],
    [restricted, gpt, bound, "search"],
    [{ denyDomains: ["a.test"] }, claude, bound, "search"],
    [restricted, gpt, {}, "missing_binding"],
    [{ mode: "host" }, gpt, bound, "search"],
    [{ mode: "host" }, gpt, {}, "missing_binding"],
    [{ mode: "native" }, gpt, bound, "web_search"],
    [{ mode: "native" }, chat, bound, "unsupported_tool"],
    [{ mode: "off" }, gpt, bound, "none"],
  ])("%j, case %#", async (search, model, bindings, expected) => {
    expect(await offered(model, [web({ search } as never)], bindings)).toBe(expected);
  });

  test("auto uses the host's for a model that is known to have none, and for programs", async () => {
    expect(await offered(gpt, [web({})], bound, { modelCharacteristics: { nativeTools: [] } })).toBe("search");
    expect(await offered(gpt, [allowFromCode(web({}), ["search"])])).toBe("search");
  });

  test("native with a list of domains fails at build", () => {
    expect(() => web({ search: { mode: "native", ...restricted } })).toThrow("cannot be restricted");
  });

  test.each([
    { rules: { "web.search": "ask" } },
    { rules: { "web.*": "deny" } },
    { default: "ask" },
    { rules: { "web.search": () => "allow" } },
  ])("under the policy %j, auto uses the host's and native fails", async (options) => {
    const policy = toolPermissions(options as never);
    expect(await offered(gpt, [web({}), policy])).toBe("search");
    expect(await offered(gpt, [policy, web({})], {})).toBe("none");
    expect(await offered(gpt, [web({}), toolPermissions()], { ...bound, inherited: [policy] })).toBe("search");
    expect(await offered(gpt, [web({ search: { mode: "native" } }), policy])).toBe("permission_bypassed");
  });

  test("a policy that allows search leaves it native, and one that denies it is kept", async () => {
    expect(await offered(gpt, [web({}), toolPermissions({ default: "deny", rules: { "web.search": "allow" } })])).toBe(
      "web_search",
    );
    const definition = { capabilities: [web({}), toolPermissions({ rules: { "web.search": "deny" } })] };
    expect((await one("search", { query: "q" }, { definition, binding: bound.web })).status).toBe("denied");
  });
});

test.each([
  [gpt, { type: "web_search", search_context_size: "high" }],
  [claude, { type: "web_search_20250305", name: "web_search" }],
])("native search cites its source, and its history is accepted again (%#)", async (model, definition) => {
  const search = { query: "tides", url: "https://a.test/tides", title: "Tides" };
  const { url, requests, rejections } = await provider([{ search, text: "At noon." }, "Yes.", "Still."]);
  const agent = (options) => buildAgent({ model: model(url), capabilities: [web({ search: options })] });
  const first = await agent({ searchContextSize: "high" }).run("When?");
  expect(Object(requests[0]?.body).tools.at(-1)).toMatchObject(definition);
  expect(first.newMessages.at(-1)?.parts.at(-1)).toMatchObject({ text: "At noon.", citations: [{ url: search.url }] });
  const second = await agent({}).run("Sure?", { state: first.state });
  const third = await agent({ mode: "host" }).run("And now?", { state: second.state, bindings: bound });
  expect([second.output, third.output, rejections]).toEqual(["Yes.", "Still.", []]);
});

describe("the environment's variables", () => {
  const set = (variables) => {
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(`HARNESS_WEB_${name}`, String(value));
  };
  async function order(capability) {
    const asked: string[] = [];
    const backends = ["a", "b", "c"].map((id) => backend(id, asked, () => null));
    const binding = { searchBackends: backends, scrapeBackends: backends, allowPrivateAddresses: true };
    await use(
      [
        ["search", { query: "q" }],
        ["scrape", { url: "https://a.test/" }],
      ],
      { binding, definition: { capabilities: [capability] } },
    );
    return asked.join("");
  }

  test("order the backends, an exact one beats the priority, and any options ignore them", async () => {
    set({ SEARCH_BACKEND_PRIORITY: "c, b", SCRAPE_BACKEND_PRIORITY: "b", SCRAPE_BACKEND: "" });
    expect(await order(web())).toBe("cbabac");
    set({ SEARCH_BACKEND: "a", SCRAPE_BACKEND: "c" });
    expect(await order(web())).toBe("ac");
    set({ SEARCH_MODE: "off", SCRAPE_MODE: "off" });
    expect([await order(web()), await order(web({}))]).toEqual(["", "abcabc"]);
  });

  test("set the size of native search, and a wrong one is named", async () => {
    set({ SEARCH_CONTEXT_SIZE: "low" });
    const { url, requests } = await provider(["Done."]);
    await buildAgent({ model: gpt(url), capabilities: [web()] }).run("Go.");
    expect(requests[0]?.text).toContain('"search_context_size":"low"');
    set({ SEARCH_MODE: "sometimes" });
    expect(() => web()).toThrow("HARNESS_WEB_SEARCH_MODE");
  });
});

test("a spec can restrict the tools, and only the host can allow private addresses", async () => {
  const server = await serving("hello");
  const build = (options) => {
    const calls = [{ name: "fetch", input: { url: server.url } }];
    const spec = parseSpec(JSON.stringify({ capabilities: [{ name: "web", options }] }));
    return buildFromSpec(spec, { model: scriptedModel([{ calls }, "Done."]), capabilityTypes: [webType] });
  };
  const read = async (options, binding) => {
    const { newMessages } = await build(options).run("Go.", { bindings: { web: binding } });
    return Object(newMessages.find(({ role }) => role === "tool")?.parts[0]).text;
  };
  expect(await read(undefined, {})).toContain("private");
  expect(inside(await read({ download: false }, { allowPrivateAddresses: true }))).toBe("hello");
  expect(await read({ fetch: { allowDomains: ["a.test"] } }, { allowPrivateAddresses: true })).toContain("may not use");
  expect(() => build({ allowPrivateAddresses: true })).toThrow("allowPrivateAddresses");
});
