import { allowFromCode, codeAct } from "@harness/codeact-pyodide";
import { environmentTools, memoryEnvironment } from "@harness/environment";
import { skillSkipped, skills } from "@harness/skills";
import { toolProxy } from "@harness/tool-proxy";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calling, collect, results, scripted } from "../../core/test/helpers.ts";

const skill = (name, body = "Secret steps.") => `---\nname: ${name}\ndescription: About ${name}.\n---\n${body}`;
const at = (name, file = "SKILL.md") => `.agents/skills/${name}/${file}`;
const two = {
  [at("pdf")]: skill("pdf"),
  [at("pdf", "ref/forms.txt")]: "Forms.",
  [at("sql")]: skill("sql"),
  "other.txt": "No.",
};

async function run(files, { script = [], capabilities = [skills()], bindings = {}, state } = {}) {
  const { agent, model } = scripted([...script, "Done."], { capabilities });
  const events = await collect(
    agent.stream("Go.", { state, bindings: { environment: memoryEnvironment(files), ...bindings } }),
  );
  const { result } = events.at(-1);
  const catalog =
    result.messages.flatMap(({ parts }) => parts).findLast(({ key }) => key === "instructions:skills")?.text ?? "";
  const listed = catalog
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));
  return { model, result, catalog, listed, skipped: events.filter(skillSkipped.is).map(({ data }) => data) };
}

test("the model sees names and descriptions, and reads the rest on demand, but nothing outside", async () => {
  const read = (file_path) => ["read_skill", { file_path }];
  const script = [
    calling(
      read(at("pdf")),
      read(at("pdf", "ref/forms.txt")),
      read(at("pdf", "ref")),
      read(at("pdf", "../../../other.txt")),
      read(at("pdf", "none")),
      ["read_skill", { file_path: at("pdf", "ref/forms.txt"), offset: 7 }],
    ),
  ];
  const { model, result, listed } = await run(two, { script });
  expect(listed).toEqual(
    ["pdf", "sql"].map((name) => ({ name, description: `About ${name}.`, file: `/workspace/${at(name)}` })),
  );
  expect(JSON.stringify(model.requests[0].messages)).not.toContain("Secret");
  expect(results(result)).toEqual([
    ["ok", skill("pdf")],
    ["ok", "Forms."],
    ["ok", "forms.txt"],
    ["error", expect.stringContaining("none of the listed")],
    ["error", expect.stringContaining("does not exist")],
    ["error", expect.stringContaining("ends at offset 6")],
  ]);
});

test("a directory out of reach is reported, and one with too many entries fails the run", async () => {
  const { listed, skipped } = await run(two, { capabilities: [skills({ directories: ["/other", ".agents/skills"] })] });
  expect([listed.length, skipped]).toEqual([2, [{ path: "/other", reason: expect.stringContaining("outside") }]]);
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [at(`s${n}`), skill(`s${n}`)]));
  expect((await run(many)).result.failure.code).toBe("too_many_skills");
});

test("any description comes back as it was written, bare or quoted", async () => {
  const words = fc.stringMatching(/^\w[!-~é中]{0,8}( [!-~é中]{1,8}){0,4}$/);
  const forms = fc.constantFrom(
    String,
    JSON.stringify,
    (text) => `>-\n  ${text}`,
    (text) => `'${text.replaceAll("'", "''")}'`,
  );
  const property = fc.asyncProperty(words, forms, fc.constantFrom("\n", "\r\n"), async (description, form, end) => {
    const text = `---\ndescription: ${form(description)}\nlicense: MIT\n---\n`.replaceAll("\n", end);
    expect((await run({ [at("a")]: text })).listed).toMatchObject([{ name: "a", description }]);
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});

test("a long file is read in pages that join up", async () => {
  const text = skill("pdf", "a😀".repeat(15_000));
  const page = ({ messages }) => {
    const offset = messages.at(-1).role === "tool" ? /offset (\d+)\.\]$/.exec(messages.at(-1).parts[0].text)?.[1] : 0;
    return offset === undefined ? "Done." : calling(["read_skill", { file_path: at("pdf"), offset: Number(offset) }]);
  };
  const { result } = await run({ [at("pdf")]: text }, { script: [page, page, page] });
  expect(
    results(result)
      .map(([, part]) => part.replace(/\n\[More.*/, ""))
      .join(""),
  ).toBe(text);
});

test("with view on offer there is no second reader, and with no skills nothing is added", async () => {
  const { model, catalog } = await run(two, { capabilities: [skills(), environmentTools()] });
  expect(catalog).toContain("with view");
  expect(model.requests[0].tools.map(({ name }) => name)).not.toContain("read_skill");
  for (const bindings of [{}, { environment: undefined }]) {
    const none = await run({}, { bindings });
    expect([none.model.requests[0].tools, none.model.requests[0].messages.length, none.skipped]).toEqual([[], 1, []]);
  }
});

test("a skill that appears later is appended, so the prefix stands", async () => {
  const first = await run({ [at("pdf")]: skill("pdf") });
  const second = await run(two, { state: first.result.state });
  expect(second.listed).toHaveLength(2);
  expect(second.model.requests[0].messages.slice(0, 3)).toEqual(first.result.messages);
});

describe("skillSelection", () => {
  test("narrows what is listed and what can be read", async () => {
    const script = [calling(["read_skill", { file_path: at("pdf") }])];
    for (const skillSelection of [["sql"], new Set(["sql"])]) {
      const { listed, result } = await run(two, { script, bindings: { skillSelection } });
      expect([listed.map(({ name }) => name), results(result)[0][0]]).toEqual([["sql"], "error"]);
    }
    expect((await run(two, { bindings: { skillSelection: [] } })).catalog).toBe("");
  });

  test.each([
    ["sqll", "There are: pdf, sql."],
    ["bad", "was skipped: it has no description"],
  ])("with the name %s fails before any request", async (name, why) => {
    const { result, model } = await run(
      { ...two, [at("bad")]: "---\nname: bad\n---" },
      { bindings: { skillSelection: [name] } },
    );
    expect([result.failure, model.requests]).toEqual([
      { code: "unknown_skill", message: expect.stringContaining(why) },
      [],
    ]);
  });
});

describe("files as people write them", () => {
  test.each([
    ["a BOM and CRLF", "\ufeff---\r\nname: pdf\r\ndescription: Fills forms.\r\n---\r\nBody", "Fills forms."],
    ["a colon", "---\nname: pdf\ndescription: Use when: a form is due\n---", "Use when: a form is due"],
    ["a hash", "---\nname: pdf # short\n# why\ndescription: For issue #12 and C#\n# more\n---", "For issue #12 and C#"],
    ["brackets", "---\nname: pdf\ndescription: [Beta] {forms} & *more*\n---", "[Beta] {forms} & *more*"],
    ["quotes", "---\nname: \"pdf\"\ndescription: 'It''s: fine'\n---", "It's: fine"],
    ["a leading quotation", '---\nname: pdf\ndescription: "Fill" means "sign" too\n---', '"Fill" means "sign" too'],
    ["a block", "---\nname: pdf\ndescription: >-\n  One: two.\n  Three.\nlicense: MIT\n---", "One: two. Three."],
    ["wrapped lines", "---\nname: pdf\ndescription:\n  One: two.\n\tThree.\n---", "One: two. Three."],
    ["an unindented wrapped line", "---\nname: pdf\ndescription: One and\ntwo.\n---", "One and two."],
    [
      "a slip elsewhere",
      "\n--- \nargument-hint: [a] [b]\nmetadata:\n  description: no\ndescription: Yes\n---\n---",
      "Yes",
    ],
  ])("%s", async (_, text, description) => {
    expect((await run({ [at("pdf", "skill.md")]: text })).listed).toMatchObject([{ name: "pdf", description }]);
  });

  test.each([
    ["# Title", "front matter"],
    ["---\nname: bad\ndescription: never closed", "front matter"],
    ["---\nname: bad\ndescription:\n---", "no description"],
    ["---\ndescription: |x\n---", "not a valid YAML block"],
    [`---\ndescription: ${"x".repeat(5000)}\n---`, "over 4096"],
    [new Uint8Array([45, 45, 45, 10, 0xe9, 10]), "not UTF-8"],
    [skill("pdf"), "has the same name"],
  ])("a malformed one is skipped with its reason (%#)", async (text, reason) => {
    const { listed, skipped } = await run({ ...two, [at("zed")]: text });
    expect(listed).toHaveLength(2);
    expect(skipped).toEqual([{ path: `/workspace/${at("zed")}`, reason: expect.stringContaining(reason) }]);
  });

  test("any front matter is either loaded or skipped", async () => {
    const piece = fc.constantFrom(
      "name",
      "description",
      ": ",
      ":",
      "\n",
      "\n  ",
      '"',
      "'",
      "|",
      ">",
      "#",
      "&a",
      "*a",
      "[",
      "x",
      "---",
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 25, size: "max" }), async (pieces) => {
      const { result, listed, skipped } = await run({ [at("a")]: `---\ndescription: ${pieces.join("")}\n---` });
      expect([result.status, listed.length + skipped.length]).toEqual(["completed", 1]);
    });
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });
});

test("a direct read of a skill's file is exempt from the cold-start filter, and no other read is", async () => {
  const long = "step ".repeat(1000);
  const files = { [at("pdf")]: skill("pdf"), [at("pdf", "a.py")]: long, ".agents/skills/pdf2.txt": long };
  const view = (file_path) => ["view", { file_path }];
  const code = ["run_code", { code: `await view(file_path="${at("pdf", "a.py")}")` }];
  const kept = async (capabilities, ...calls) => {
    const { result } = await run(files, {
      capabilities: [skills(), ...capabilities],
      script: calls.map((call) => calling(call)),
    });
    const state = JSON.parse(JSON.stringify(result.state).replace(/"at":"\d{4}/g, '"at":"2001'));
    const { model } = await run(files, { capabilities: [skills(), ...capabilities], state });
    return results(model.requests[0]).map(
      ([status, text]) => status === "ok" && (text.includes("omitted") ? "cut" : "whole"),
    );
  };
  expect(
    await kept(
      [allowFromCode(environmentTools(), ["view"]), codeAct()],
      view(`./${at("pdf", "a.py")}`),
      view(".agents/skills/pdf2.txt"),
      code,
    ),
  ).toEqual(["whole", "cut", "cut"]);
  const proxy = toolProxy({ groups: { files: { description: "Files.", source: environmentTools() } } });
  const file = { file_path: at("pdf", "a.py") };
  expect(
    await kept([proxy], ["read_skill", file], ["call_proxy_tool", { group: "files", tool: "view", arguments: file }]),
  ).toEqual(["whole", "whole"]);
});
