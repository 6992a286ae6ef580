// The manual's `ts` blocks, as programs in a user's project.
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
import { afterAll } from "vitest";
import { FRAMES } from "./frames.ts";

export const pages = globSync(["*.md", "docs/*.md", "examples/README.md", "packages/*/README.md"]);

/** Stands in for the real model that a sample names. */
function reply({ tools, conversation, text }) {
  if (tools.includes("weather") && conversation.at(-1).role === "user")
    return { calls: [{ name: "weather", input: { city: "Oslo" } }] };
  if (text.includes("umbrella")) return { output: { umbrella: conversation.at(-1).text.includes("rain") } };
  return text.includes('"reply"') ? { output: { reply: "Hello." } } : "Hello.";
}

/** Runs a program, and gives what its `// →` comments promise and it did not print. */
async function run(cwd, code, more) {
  await using provider = await loopbackProvider(reply);
  const env = {
    PATH: process.env.PATH,
    OPENAI_BASE_URL: provider.url,
    ANTHROPIC_BASE_URL: provider.url,
    ANTHROPIC_API_KEY: "key",
    ...more,
  };
  const { stdout } = await promisify(execFile)(process.execPath, ["--conditions=@harness/source", "sample.ts"], {
    cwd,
    env,
  });
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, printed]) => printed);
  return { missing: promised.filter((printed) => !stdout.includes(printed)), rejections: provider.rejections };
}

/** Writes each block to a folder of its own, a fragment inside its frame, in a project with every package installed. */
export function docsProject() {
  const project = mkdtempSync(join(tmpdir(), "harness-docs-"));
  afterAll(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, "node_modules/@harness"), { recursive: true });
  const link = (from, name) => symlinkSync(resolve(from), join(project, name), "junction");
  for (const name of readdirSync("packages")) link(`packages/${name}`, `node_modules/@harness/${name}`);
  for (const name of ["zod", "@types"]) link(`node_modules/${name}`, `node_modules/${name}`);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');

  const samples = pages.flatMap((page) => {
    const markdown = readFileSync(page, "utf8");
    const counts = { "": 0, " fragment": 0 };
    return [...markdown.matchAll(/^```ts( fragment|)\n(.*?)^```$/gms)].map(([, kind, block]) => {
      const name = `${page}${kind} ${++counts[kind]}`;
      if (kind && !FRAMES[name]) throw new Error(`"${name}" cannot run: give it a frame in tools/test/frames.ts.`);
      const { before = "", after = "", libraries, services, yaml } = FRAMES[name] ?? {};
      const code = [before, block, after].join("\n");
      const folder = name.replace(/\W/g, "-");
      const cwd = join(project, folder);
      mkdirSync(cwd);
      const home = libraries ?? (page.startsWith("packages") ? dirname(page) : undefined);
      if (home) link(join(home, "node_modules"), `${folder}/node_modules`);
      if (yaml) writeFileSync(join(cwd, yaml), /^```yaml\n(.*?)^```$/ms.exec(markdown)[1]);
      writeFileSync(join(cwd, "sample.ts"), code);
      return { name, services, run: (env = {}) => run(cwd, code, env) };
    });
  });
  return { project, samples };
}
