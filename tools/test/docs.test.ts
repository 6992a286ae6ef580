import { execFile } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import * as core from "@harness/core";
import { expect, test } from "vitest";
import { FRAMES } from "./frames.ts";
import { docsProject, pages } from "./samples.ts";

const run = promisify(execFile);
const { project, samples } = docsProject();

test.each(samples.filter(({ services }) => !services))(
  "$name runs, and prints what its comments say",
  async (sample) => {
    expect(await sample.run()).toEqual({ missing: [], rejections: [] });
  },
);

test("every frame has its fragment", () => {
  expect(samples.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(FRAMES)));
});

test("the samples compile under strict settings", { timeout: 120_000 }, async () => {
  const compilerOptions = {
    noEmit: true,
    composite: false,
    declarationMap: false,
    rootDir: "/",
  };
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

test("every value that core exports is in the manual", () => {
  const manual = pages.map((page) => readFileSync(page, "utf8")).join("\n");
  expect(Object.keys(core).filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
});
