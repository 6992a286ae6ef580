import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { capability } from "@harness/core";
import { buildFromSpec, loadSpec, parseSpec, specJsonSchema, withUpdates } from "@harness/spec";
import { scriptedModel } from "@harness/testing";
import { userInteractionType } from "@harness/user-interaction";
import * as fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import * as z from "zod";
import shipped from "../schema.json" with { type: "json" };

const folder = mkdtempSync(join(tmpdir(), "harness-spec-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content, name = "agent.yaml") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const YAML = `name: support
model: fake:small:v2
modelSettings:
  temperature: 0.2
  providerOptions: { fake: { seed: 1 } }
modelCharacteristics: { contextWindow: 8000 }
systemPrompt: |
  Answer in Norwegian: "på norsk".
  Be brief.
outputSchema:
  type: object
  properties: { reply: { type: string } }
  required: [reply]
usageLimits: { requests: 5 }
retries: { output: 2 }
capabilities:
  - user-interaction
  - name: tone
    options:
      style: formal
`;
const tone = {
  name: "tone",
  options: z.strictObject({ style: z.enum(["formal", "casual"]) }),
  create: ({ style }) => capability({ id: "tone", instructions: `Be ${style}.` }),
};
const host = { capabilityTypes: [userInteractionType, tone], providers: { fake: () => scriptedModel([]) } };

test("a spec builds an agent that runs as it says", async () => {
  const model = scriptedModel(["no", "no", { output: { reply: "Hei" } }]);
  const fake = vi.fn(() => model);
  const agent = buildFromSpec(await loadSpec(saved(YAML)), { ...host, providers: { fake } });
  expect((await agent.run("go")).output).toEqual({ reply: "Hei" });
  expect([fake.mock.calls, agent.definition.usageLimits]).toEqual([[["small:v2"]], { requests: 5 }]);
  expect(model.requests[0]).toMatchObject({
    system: ['Answer in Norwegian: "på norsk".\nBe brief.\n', "Be formal.", expect.any(String)],
    settings: { temperature: 0.2 },
    tools: [{ name: "ask_user_question" }],
    model: { characteristics: { contextWindow: 8000 } },
  });
});

test("JSON, and files saved on Windows, load the same", async () => {
  const clean = parseSpec(YAML);
  for (const text of [YAML, `---\n${YAML.trimEnd()}`, JSON.stringify(clean), JSON.stringify(clean, null, "\t")]) {
    expect(await loadSpec(saved(`\ufeff${text.replaceAll("\n", "\r\n")}`))).toEqual(clean);
  }
});

test.each([
  ["systemPrompt", "sytemPrompt", 'agent.yaml:7:1: sytemPrompt: Unknown field. Did you mean "systemPrompt"?'],
  ["temperature", "temprature", 'agent.yaml:4:3: modelSettings.temprature: Unknown field. Did you mean "temperature"?'],
  ["{ output: 2 }", "{ outputs: 2 }", 'agent.yaml:15:12: retries.outputs: Unknown field. Did you mean "output"?'],
  ["contextWindow: 8000", "media: [imgae]", 'Did you mean "image"?'],
  ["type: object", "type: objct", "agent.yaml:10:1: outputSchema"],
  ["requests: 5", "requests: many", "agent.yaml:14:16: usageLimits.requests"],
  ["fake:small:v2", "small", "agent.yaml:2:1: model: expected provider:id"],
  [
    "fake:small",
    "fkae:small",
    'agent.yaml:2:1: model: The host lists no provider "fkae" in providers. Did you mean "fake"?',
  ],
  ["fake:small", "constructor:small", "no provider"],
  [
    "- user-interaction",
    "- userInteraction",
    'agent.yaml:17:5: capabilities[0]: The host lists no capability "userInteraction" in capabilityTypes. Did you mean "user-interaction"?',
  ],
  [
    "style: formal",
    "stile: formal",
    'agent.yaml:20:7: capabilities[1].options.stile: Unknown field. Did you mean "style"?',
  ],
  ["style: formal", "style: formel", 'Did you mean "formal"?'],
  ["    options:", "    option:", 'agent.yaml:19:5: capabilities[1].option: Unknown field. Did you mean "options"?'],
  ["name: support", "instructions:\n  - Rule: be kind", "Put quotes"],
  ["name: support", "model: twice", "agent.yaml:2:1: Map keys must be unique"],
  ["  temperature", "\ttemperature", "agent.yaml:4:1"],
  ["name: support", "name: !!js/function 'f'", "agent.yaml:1:7"],
  [
    "seed: 1",
    "api_key: abcdefgh123",
    "agent.yaml:5:30: modelSettings.providerOptions.fake.api_key: A spec holds no credentials",
  ],
  ["seed: 1", "x-goog-api-key: abcdefgh123", "A spec holds no credentials"],
  ["seed: 1", "OPENAI_API_KEY: abcdefgh123", "A spec holds no credentials"],
  ["name: support", "name: We are the #1 shop", 'agent.yaml:1:18: The "#" starts a comment'],
  ["name: support", "instructions: Use #tags", 'agent.yaml:1:19: The "#" starts a comment'],
  ["name: support", "name: *.ts", "agent.yaml:1:7: This alias has no anchor before it. If it is text"],
  ["name: support", "name: a\n---", "agent.yaml:2:1: A file holds one spec"],
  ["{ seed: 1 }", "&loop { again: *loop }", "refers to itself"],
])("%s written as %s gets its file, its line and a hint", async (right, wrong, message) => {
  const building = loadSpec(saved(YAML.replace(right, wrong))).then((spec) => buildFromSpec(spec, host));
  await expect(building).rejects.toMatchObject({ code: "invalid_spec", message: expect.stringContaining(message) });
});

test("a file that cannot be a spec says why", async () => {
  await expect(loadSpec(join(folder, "none.yaml"))).rejects.toThrow("ENOENT");
  await expect(loadSpec(saved(""))).rejects.toThrow("mapping");
  await expect(loadSpec(saved(Buffer.from(`\ufeff${YAML}`, "utf16le")))).rejects.toThrow("Save it as UTF-8");
  await expect(loadSpec(saved("#".repeat(5e6)))).rejects.toThrow("4 MiB");
});

test.each(["!", "*", "|", ">", "@", "%", "&", "[", '"'])("no error quotes a key that starts with %s", (start) => {
  expect(() => parseSpec(`apiKey: ${start}hidden-value`)).toThrow(/^(?!.*hidden)spec:/s);
});

test.each([
  ["#".repeat(5e6), "4 MiB"],
  [`a: ${"[".repeat(10_000)}`, "nested too deeply"],
  [`a:\n${"- ".repeat(30_000)}x\nb: 1`, "nested too deeply"],
  [`a: [${Array.from({ length: 1001 }, (_, n) => `&a${n} 1, *a${n}`).join(",")}]`, "at most 1000 aliases"],
  [`a: &a [${"1,".repeat(9)}]\nb: &b [${"*a,".repeat(20)}]\nc: [${"*b,".repeat(20)}]`, "alias count"],
])("text past a limit is refused (%#)", (text, message) => {
  const error = { code: "invalid_spec", message: expect.stringContaining(message) };
  expect(() => parseSpec(text)).toThrow(expect.objectContaining(error));
});

test("anchors, merges and comments mean what they do in YAML", () => {
  const text =
    "name: a #b\nsystemPrompt: &p Be brief. # why\ninstructions: *p\nretries: { <<: { tools: 1 }, <<: { output: 2 } }";
  const retries = { tools: 1, output: 2 };
  expect(parseSpec(text)).toEqual({ name: "a", systemPrompt: "Be brief.", instructions: "Be brief.", retries });
});

test("any prompt and schema come back as they were written, as YAML or as JSON", async () => {
  const specs = fc.record({
    systemPrompt: fc.string({
      unit: fc.oneof(fc.constantFrom(" ", "#", ":", "\n", "*", "a"), fc.string({ unit: "grapheme" })),
    }),
    outputSchema: fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })),
  });
  const property = fc.asyncProperty(specs, async (spec) => {
    const json = JSON.stringify(spec);
    expect([parseSpec(json), parseSpec(stringify(spec))]).toEqual([JSON.parse(json), JSON.parse(json)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("any text gives a spec or a clear error", async () => {
  const edits = fc.tuple(
    fc.nat(YAML.length),
    fc.nat(9),
    fc.string({ unit: fc.constantFrom(..."{}[]:,-&*!|>#'\" \n\ta1".split("")), maxLength: 5 }),
  );
  const codeOf = (text) =>
    Promise.resolve(text)
      .then(parseSpec)
      .then(
        () => "invalid_spec",
        (error) => error.code,
      );
  const property = fc.asyncProperty(edits, async ([at, cut, text]) => {
    expect(await codeOf(YAML.slice(0, at) + text + YAML.slice(at + cut))).toBe("invalid_spec");
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("withUpdates gives a validated deep copy, with whole fields replaced", () => {
  const spec = parseSpec(YAML);
  const updated = withUpdates(spec, { modelSettings: { topP: 1 }, name: undefined });
  expect([updated.modelSettings, "name" in updated, updated.capabilities]).toEqual([
    { topP: 1 },
    false,
    spec.capabilities,
  ]);
  updated.capabilities[1].options.style = "casual";
  expect(spec).toEqual(parseSpec(YAML));
  expect(() => withUpdates(spec, { retrys: 1 })).toThrow(
    'The update is invalid: retrys: Unknown field. Did you mean "retries"?',
  );
  expect(() => withUpdates(spec, { instructions: () => "code" })).toThrow("plain data");
});

test("nothing is discovered, and a listed type is not on unless it is selected", () => {
  expect(() => buildFromSpec(parseSpec(YAML), { providers: host.providers })).toThrow(
    'no capability "user-interaction"',
  );
  expect(() => buildFromSpec({ model: "openai:gpt-5.4" })).toThrow('no provider "openai"');
  expect(buildFromSpec({ model: "fake:x" }, host).definition.capabilities).toEqual([]);
});

test("an output comes from the spec or from the host, never both", async () => {
  const options = { ...host, output: z.object({ n: z.number() }), model: scriptedModel(['{"n":1}']) };
  expect(() => buildFromSpec(parseSpec(YAML), options)).toThrow("spec:10:1: outputSchema");
  expect((await buildFromSpec({}, options).run("go")).output).toEqual({ n: 1 });
});

test("the shipped JSON Schema is current (write it with the package's schema script)", () => {
  expect(shipped).toEqual(specJsonSchema());
});

test.each([
  ["```yaml\nname: a\nmodel: b:c\n```\n", "spec:1:1: Remove the Markdown fence"],
  ['// Ours\n{ "name": "a" }\n', "spec:1:1: A comment starts with #"],
  ["name:\u00a0a\nmodel: b:c\n", "spec:1:1: This line has a no-break space"],
])("what pasting leaves in %j is named", (text, message) => {
  expect(() => parseSpec(text)).toThrow(message);
});
