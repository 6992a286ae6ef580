import { allowFromCode, codeAct } from "@harness/codeact-pyodide";
import { capability } from "@harness/core";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { marked, play } from "./helpers.ts";

vi.setConfig({ testTimeout: 60_000 });

const listed = (model, request = 0) =>
  model.requests[request].tools.find(({ name }) => name === "run_code").description.split("from Python:\n\n")[1];
const unmarked = (name, options = {}) => marked(name, () => name, { callableFromCode: false, ...options });

test("the model sees typed async functions, and the same ones at each step", async () => {
  const tree = z.object({
    get children() {
      return z.array(tree);
    },
  });
  const find = marked("find-order", (args) => ({ got: args }), {
    description: 'Finds """an""" order.',
    input: z.object({
      from: z.string().describe("The sender."),
      limit: z.int().default(5),
      kind: z.enum(["a", "b"]).nullable().optional(),
      tree: tree.optional(),
    }),
    output: z.object({ got: z.record(z.string(), z.union([z.string(), z.number()])), more: z.boolean().optional() }),
  });
  const tools = [
    find,
    unmarked("plain"),
    marked("hidden", undefined, { hidden: true }),
    marked("store"),
    marked("list"),
  ];
  const { model, results, events } = await play(["[await find_order(from_='me'), await store_(), list('a')]"], {
    tools,
  });
  expect(listed(model).split("\n")).toEqual([
    'async def find_order(*, from_: str, limit: int = 5, kind: Literal["a", "b"] | None = ..., tree: TypedDict[{"children": list[Any]}] = ...) -> TypedDict[{"got": dict[str, str | float], "more": NotRequired[bool]}]:',
    '    "Finds \\"\\"\\"an\\"\\"\\" order.\\nfrom_: The sender."',
    "async def list_(**arguments: Any) -> Any:",
    '    "list"',
    "async def store_(**arguments: Any) -> Any:",
    '    "store"',
  ]);
  expect(results).toEqual([{ value: [{ got: { from: "me", limit: 5 } }, "ok", ["a"]] }]);
  expect(listed(model, 1)).toBe(listed(model));
  expect(events.filter(({ type }) => type === "prompt_rewritten")).toEqual([]);
});

test("whatever tools and fields are called, the listing is Python and each function reaches its own tool", async () => {
  const odd = fc.constantFrom(
    "a-b",
    "a_b",
    "a.b",
    "class",
    "class_",
    "1",
    "ﬁ",
    "fi",
    "load",
    "x\nimport os",
    '"',
    "名前",
  );
  const name = fc.oneof(odd, fc.string({ minLength: 1, unit: "grapheme-ascii" }));
  const [shapes] = await fc.sample(
    fc.uniqueArray(fc.tuple(name, fc.uniqueArray(name, { maxLength: 4 }), fc.string({ unit: "binary" })), {
      selector: ([tool]) => tool,
      minLength: 60,
      maxLength: 60,
    }),
    { seed: 1, numRuns: 1 },
  );
  const tools = shapes.map(([tool, fields, description]) =>
    marked(tool, (args) => [tool, Object.keys(args).sort(), description], {
      description,
      input: { type: "object", properties: Object.fromEntries(fields.map((field) => [field, { const: field }])) },
    }),
  );
  const check = (request) => {
    const listing = listed({ requests: [request] });
    const code = `import ast, json
found = []
for node in ast.parse(json.loads(${JSON.stringify(JSON.stringify(listing))})).body:
    result = await eval(node.name)(**{arg.arg: arg.annotation.slice.value for arg in node.args.kwonlyargs})
    assert node.body[0].value.value == result[2]
    found.append(result)
found`;
    return { calls: [{ name: "run_code", input: { code } }] };
  };
  const { results } = await play([check], { tools });
  const expected = shapes.map(([tool, fields, description]) => [tool, fields.toSorted(), description]);
  expect(results).toEqual([{ value: expected.sort(([a], [b]) => (a < b ? -1 : 1)) }]);
});

const adding = (id, ...added) =>
  capability({ id, start: () => ({ tools: async (next) => [...(await next()), ...added] }) });

test("allowFromCode takes a capability whose parts bring the same helper", async () => {
  const helper = { id: "helper", tools: [marked("deep", () => 7, { callableFromCode: false })] };
  const whole = { id: "whole", capabilities: ["a", "b"].map((id) => ({ id, capabilities: [helper] })) };
  const { results } = await play(["await deep()"], { capabilities: [allowFromCode(whole, ["deep"])] });
  expect(results).toEqual([{ value: 7 }]);
});

test("allowFromCode marks declared, added and brought tools, and nobody else's", async () => {
  const source = capability({
    id: "source",
    tools: [unmarked("a"), unmarked("b")],
    capabilities: [adding("server", unmarked("c", { id: "server.c" }), unmarked("d"))],
  });
  const { results, model } = await play(["[await a(), await c()]"], {
    capabilities: [allowFromCode(source, ["a", "server.c"])],
  });
  expect(results).toEqual([{ value: ["a", "c"] }]);
  expect(listed(model).match(/(?<=async def )\w+/g)).toEqual(["a", "c"]);
});

test("allowFromCode rejects unknown names at once, or before the first request", async () => {
  const plain = capability({ id: "plain", tools: [unmarked("a")] });
  expect(() => allowFromCode(plain, ["a", "b"])).toThrow(
    'allowFromCode names ["b"], but the tools of "plain" are ["a"].',
  );
  const { result, model } = await play([], {
    tools: [unmarked("foreign")],
    capabilities: [allowFromCode(adding("server", unmarked("c")), ["foreign"])],
  });
  expect(result.failure).toMatchObject({ code: "invalid_options", message: expect.stringContaining('["foreign"]') });
  expect(model.requests).toEqual([]);
  expect(() => allowFromCode(codeAct(), "run_code")).toThrow(/list of names/);
});
