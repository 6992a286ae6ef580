import { loopbackProvider } from "@harness/testing";
import { describe, expect, test, vi } from "vitest";
import { script as codeAct } from "../codeact-mcp/script.ts";
import { script as coding } from "../coding/script.ts";
import { script as hello } from "../hello/script.ts";
import { leadScript, readerScript } from "../research/script.ts";
import { script as shop } from "../shared/shop.ts";
import { play, run } from "./helpers.ts";

vi.setConfig({ testTimeout: 120_000 });

const research = (request) => play(request.tools.includes("delegate") ? leadScript : readerScript)(request);
const cited = /two years. \(http:\S+steel.pdf, page 3\)\n.*five years. \(http:\S+glass.pdf, page 2\)\n$/;

describe.each([
  { name: "hello", reply: play(hello), answer: /^{ count: 3 }\n$/ },
  { name: "coding", reply: play(coding), answer: /Allow shell_exec.*node --test.*\n.*now exit with 0.\n$/ },
  { name: "research", reply: research, answer: cited },
  { name: "codeact-mcp", reply: play(codeAct), answer: /Below the minimum: kettle by 6, whisk by 1.\n$/ },
  { name: "yaml", reply: play(shop), answer: /Allow refund.*4900.*\n"Refunded \$49.00 for the kettle."\n$/ },
])("$name", ({ name, reply, answer }) => {
  test("runs offline, and says that it is scripted", async () => {
    const { stdout, stderr } = await run(`${name}/main.ts`, { typed: "y\n" });
    expect(stdout).toMatch(answer);
    expect(stderr).toContain("[scripted]");
  });

  test.each(name === "hello" ? ["OPENAI", "ANTHROPIC"] : ["OPENAI"])("uses the model of %s_API_KEY", async (vendor) => {
    await using provider = await loopbackProvider(reply);
    const env = { [`${vendor}_API_KEY`]: "key", [`${vendor}_BASE_URL`]: provider.url };
    const { stdout, stderr } = await run(`${name}/main.ts`, { typed: "y\n", env });
    expect(stdout).toMatch(answer);
    expect(stderr).not.toContain("[scripted]");
    expect(provider.requests.length).toBeGreaterThan(1);
    expect(provider.rejections).toEqual([]);
  });
});

test.each(["n\n", ""])("the coding agent runs no command after the answer %j", async (typed) => {
  expect((await run("coding/main.ts", { typed })).stdout).toMatch(/No test has run.\n$/);
});

test("the research agent reaches no other port than its sample site's", async () => {
  await using other = await loopbackProvider([]);
  const curious = (_, [result]) =>
    result
      ? { output: { quote: result, source: other.url, page: null } }
      : { calls: [{ name: "fetch", input: { url: other.url } }] };
  await using provider = await loopbackProvider((request) =>
    play(request.tools.includes("delegate") ? leadScript : curious)(request),
  );
  const { stdout } = await run("research/main.ts", { env: { OPENAI_API_KEY: "key", OPENAI_BASE_URL: provider.url } });
  expect(stdout).toMatch(/refused.*policy/);
});

test("codeact-join joins 200 lookups in two requests, with the answer of plain calls", async () => {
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
