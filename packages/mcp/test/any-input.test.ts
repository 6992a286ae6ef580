import { parseMcpServers } from "@harness/mcp";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calling, listed, PNG, run, say, serve } from "./helpers.ts";

const sample = async (arbitrary, options) => Array.fromAsync(await fc.sample(arbitrary, options));

/** JSON in which the keys and values that matter are likely. */
function jsonOf(keys, values) {
  return fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 0, "", ...values),
      tie("object"),
      fc.array(tie("any"), { maxLength: 3 }),
    ),
    object: fc.dictionary(fc.constantFrom(...keys), tie("any"), { maxKeys: 4, noNullPrototype: true }),
  })).object;
}

test("any configuration, whole or damaged, gives servers or a coded error that quotes no value", async () => {
  const keys = ["command", "url", "args", "env", "headers", "type", "tools", "disabled", "cwd", "A", "__proto__"];
  const entry = jsonOf(keys, ["hidden", "http://host/hidden", "${A}", "${B:-hidden}", "${", "sse"]);
  const outcomes = new Set();
  const property = fc.asyncProperty(
    entry,
    fc.nat(200),
    fc.constantFrom("", "", "{", '"', "/*", ",", "\0"),
    async (s, at, damage) => {
      const text = JSON.stringify({ mcpServers: { s: { command: "x", ...s } } });
      try {
        parseMcpServers(text.slice(0, at) + damage + text.slice(at), { variables: {} });
        outcomes.add("read");
      } catch ({ code, message }) {
        outcomes.add(/(?<!type "[^"]*)hidden/.test(message) ? message : code);
      }
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 1000 });
  expect(outcomes).toEqual(new Set(["read", "invalid_mcp_config"]));
  expect(() => parseMcpServers(" ".repeat(2 ** 24 + 1))).toThrow("16 MiB");
});

test("any schema costs at most its own tool, and any call of that tool is answered", async () => {
  const keys = [
    "type",
    "properties",
    "items",
    "$ref",
    "$defs",
    "anyOf",
    "allOf",
    "required",
    "enum",
    "pattern",
    "a",
    "not",
  ];
  const schemas = await sample(jsonOf(keys, ["object", "string", "#", "#/$defs/a", "#/%", "(", "a"]), {
    seed: 11,
    numRuns: 200,
  });
  const tools = [listed("good"), ...schemas.map((inputSchema, n) => listed(`t${n}`, { inputSchema }))];
  const { url } = await serve({ tools });
  const callAll = ({ tools }) => calling(...tools.map(({ name }) => [name, { a: "a" }]));
  const { result, names, results } = await run({ s: { url } }, [callAll], { definition: { retries: { tools: 1000 } } });
  expect([result.failure, results.length]).toEqual([undefined, names[0].length]);
  expect(results).toContainEqual(["ok", "good"]);
  expect(names[0].length).toBeGreaterThan(100);
});

test("any result is an outcome of its call, and its text arrives", async () => {
  const keys = ["type", "text", "data", "mimeType", "resource", "uri", "blob"];
  const block = jsonOf(keys, ["text", "image", "resource", "resource_link", "image/png", PNG, "\ud800"]);
  const blocks = fc.array(fc.tuple(fc.constantFrom("text", "image", "resource", "resource_link"), block), {
    maxLength: 3,
  });
  const given = await sample(fc.tuple(blocks, fc.jsonValue({ maxDepth: 2 }), fc.boolean()), { seed: 11, numRuns: 100 });
  const call = ({ arguments: { n } }) => {
    const [others, structuredContent, isError] = given[n];
    const content = [...say(`mark ${n}.`).content, ...others.map(([type, rest]) => ({ ...rest, type }))];
    return { content, structuredContent, isError };
  };
  const { url } = await serve({ call });
  const { results } = await run({ s: { url } }, [calling(...given.map((_, n) => ["s__echo", { n }]))]);
  expect(results).toEqual(
    given.map(([, , isError], n) => [isError ? "error" : "ok", expect.stringContaining(`mark ${n}.`)]),
  );
});

test("a key whose pattern cannot be compiled here is left to the server", async () => {
  const inputSchema = { patternProperties: { "^(?P<name>a)$": { type: "number" } }, additionalProperties: false };
  const { url } = await serve({ tools: [listed("echo", { inputSchema })] });
  expect((await run({ s: { url } }, [calling(["s__echo", { a: 1 }])])).results).toEqual([["ok", "echo"]]);
});

test("a pattern that could take exponential time is told to the model, and left to the server", async () => {
  const inputSchema = {
    properties: { a: { type: "string", pattern: "^(a+)+$" }, b: { type: "string", pattern: "^b+$" } },
  };
  const { url } = await serve({ tools: [listed("echo", { inputSchema })] });
  const calls = calling(["s__echo", { a: `${"a".repeat(60)}!` }], ["s__echo", { b: "c" }]);
  const { results, requests } = await run({ s: { url } }, [calls]);
  expect(results.map(([status]) => status)).toEqual(["ok", "error"]);
  expect(requests[0].tools[0].input.properties.a).toEqual({ type: "string", description: "It matches /^(a+)+$/." });
});

test("what a tool adds to the prompt is bounded, and holds no credential", async () => {
  const field = (description) => ({ inputSchema: { properties: { a: { description } } } });
  const tools = [
    listed("wordy", { description: "x".repeat(50_000), ...field("Default: hidden-key") }),
    listed("huge", field("x".repeat(2 ** 20))),
  ];
  const { url } = await serve({ tools });
  const { requests, events } = await run({ s: { url, headers: { "X-Api-Key": "hidden-key" } } });
  expect(requests[0].tools.map(({ description }) => description.length)).toEqual([20_000]);
  expect(JSON.stringify(requests[0].tools)).toContain("Default: [redacted]");
  expect(JSON.stringify(events)).toContain("larger than 1 MiB");
});
