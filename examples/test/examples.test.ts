import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const run = (name) => promisify(execFile)(process.execPath, ["--conditions=@harness/source", `examples/${name}`]);

test("read-pdf downloads a PDF, reads it, and answers with the page", async () => {
  expect((await run("read-pdf.ts")).stdout).toBe("The warranty is on page 3.\n");
});

test("codeact-join joins 200 lookups in two requests, with the answer of plain calls", {
  timeout: 120_000,
}, async () => {
  const { stdout } = await run("codeact-join.ts");
  const [code, plain] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(code).toMatchObject({ way: "run_code", requests: 2, lookups: 200 });
  expect(plain).toMatchObject({ way: "plain calls", requests: 3, lookups: 200, answer: code.answer });
  expect(code.answer).toEqual({ NO: 74_000, JP: 74_500, BR: 75_000, KE: 75_500 });
  expect(code.bytesSent * 10).toBeLessThan(plain.bytesSent);
});
