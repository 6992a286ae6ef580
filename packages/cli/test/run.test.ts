import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { serve } from "../../provider-kit/test/helpers.ts";

const bin = fileURLToPath(new URL("../src/bin.ts", import.meta.url));

function harness(args, env = {}, onSpawn = (_child) => undefined as unknown) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr });
    onSpawn(execFile(process.execPath, ["--conditions=@harness/source", bin, "run", ...args], { env }, done));
  });
}

test("with no model it says how to set one, and runs the scripted example, whose tools really run", async () => {
  const { code, stdout, stderr } = await harness(["hello"]);
  const { from, to, days, hours } = JSON.parse(stdout);
  expect([code, days, hours]).toEqual([0, (Date.parse(to) - Date.parse(from)) / 864e5, days * 24]);
  expect(Math.abs(Date.now() - Date.parse(from))).toBeLessThan(2 * 864e5);
  expect(stderr).toMatch(
    /No model is configured.*OPENAI_API_KEY.*scripted.*→ days_between.*Usage: 4 requests, 3 tool calls/s,
  );
});

test.each([
  [[], "OPENAI", "chat", "gpt-5.4"],
  [[], "ANTHROPIC", "messages", "claude-sonnet-4-6"],
  [["--model", "openai:gpt-5.5"], "OPENAI", "responses", "gpt-5.5"],
  [["-m", "openai-chat:llama3:8b"], "OPENAI", "chat", "llama3:8b"],
])("%j with %s variables streams the answer and prints usage", async (args, prefix, protocol, model) => {
  const provider = await serve(["It is \u001b]0;title\u0007four.\r"]);
  const { code, stdout, stderr } = await harness([...args, "what is", "2 + 2?"], {
    [`${prefix}_API_KEY`]: "key",
    [`${prefix}_BASE_URL`]: provider.url,
  });
  expect([code, stdout]).toEqual([0, "It is ]0;titlefour.\n"]);
  expect(stderr).toContain("Usage: 1 request, 0 tool calls, 10 tokens in (0 cached), 5 out");
  expect(provider.requests).toMatchObject([{ protocol, body: { model }, conversation: [{ text: "what is 2 + 2?" }] }]);
});

test.each([
  ["gpt-5.4", 2, "openai:<id>"],
  ["anthropic:claude-x", 2, "ANTHROPIC_API_KEY"],
  ["openai:gone", 1, "404: No such model"],
])("--model %s exits with %s and says why", async (model, code, why) => {
  const provider = await serve([{ fault: { type: "http", status: 404, error: { message: "No such model" } } }]);
  expect(await harness(["--model", model, "hi"], { OPENAI_BASE_URL: provider.url })).toEqual({
    code,
    stdout: "",
    stderr: expect.stringContaining(why),
  });
});

test("Ctrl-C cancels, and keeps what was shown", async () => {
  const provider = await serve([{ text: ["So", " far"], fault: { type: "hang", after: 1 } }]);
  const interrupt = (child) => child.stdout.once("data", () => child.kill("SIGINT"));
  expect(await harness(["hi"], { OPENAI_BASE_URL: provider.url }, interrupt)).toEqual({
    code: 130,
    stdout: "So\n",
    stderr: expect.stringContaining("cancelled"),
  });
});
