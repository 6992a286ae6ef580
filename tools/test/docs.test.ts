import { execFile } from "node:child_process";
import {
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { loopbackProvider } from "@harness/testing";
import { afterAll, expect, test } from "vitest";

const run = promisify(execFile);
const pages = globSync(["*.md", "docs/*.md", "packages/*/README.md"]);
const project = mkdtempSync(join(tmpdir(), "harness-docs-"));
afterAll(() => rmSync(project, { recursive: true }));

// A user's project, with every package installed.
mkdirSync(join(project, "node_modules/@harness"), { recursive: true });
const link = (from, name) => symlinkSync(resolve(from), join(project, name), "junction");
for (const name of readdirSync("packages")) link(`packages/${name}`, `node_modules/@harness/${name}`);
for (const name of ["zod", "@types"]) link(`node_modules/${name}`, `node_modules/${name}`);
writeFileSync(join(project, "package.json"), '{ "type": "module" }');

/** Every `ts` block that is not tagged as a fragment, as a file in a folder of its own. */
const samples = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code], index) => {
    const folder = `${page.replace(/\W/g, "-")}-${index + 1}`;
    mkdirSync(join(project, folder));
    if (page.startsWith("packages")) link(join(dirname(page), "node_modules"), `${folder}/node_modules`);
    writeFileSync(join(project, folder, "sample.ts"), code);
    return [folder, code];
  }),
);

/** Stands in for the real model that a sample names. */
function reply({ tools, conversation, text }) {
  if (tools.includes("weather") && conversation.at(-1).role === "user")
    return { calls: [{ name: "weather", input: { city: "Oslo" } }] };
  return text.includes("umbrella") ? { output: { umbrella: conversation.at(-1).text.includes("rain") } } : "Hello.";
}

test.each(samples)("%s runs, and prints what its comments say", async (folder, code) => {
  await using provider = await loopbackProvider(reply);
  const env = {
    PATH: process.env.PATH,
    OPENAI_BASE_URL: provider.url,
    ANTHROPIC_BASE_URL: provider.url,
    ANTHROPIC_API_KEY: "key",
  };
  const { stdout } = await run(process.execPath, ["--conditions=@harness/source", "sample.ts"], {
    cwd: join(project, folder),
    env,
  });
  for (const [, printed] of code.matchAll(/\/\/ → (.*)/g)) expect(stdout).toContain(printed);
  expect(provider.rejections).toEqual([]);
});

test("the samples compile under strict settings", { timeout: 120_000 }, async () => {
  const compilerOptions = { noEmit: true, composite: false, declarationMap: false, rootDir: "/" };
  writeFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({ extends: resolve("tsconfig.base.json"), compilerOptions, include: ["*/sample.ts"] }),
  );
  const { stdout } = await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project]).catch(
    (error) => error,
  );
  expect(stdout).toBe("");
});

test("every link between pages leads to a file", () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(links.filter((path) => globSync(path).length === 0)).toEqual([]);
});

test("every error code in the source is in the reference", () => {
  const source = globSync("packages/*/src/**/*.ts")
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const codes = [...source.matchAll(/(?:new HarnessError|blaming)\(\s*"(\w+)"/g)].map(([, code]) => code);
  const reference = readFileSync("docs/errors.md", "utf8");
  expect([...new Set(codes)].filter((code) => !reference.includes(`\`${code}\``))).toEqual([]);
});
