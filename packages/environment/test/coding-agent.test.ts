import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { environmentTools, localEnvironment } from "@harness/environment";
import { allowCommands, toolPermissions } from "@harness/tool-permissions";
import { expect, onTestFinished, test } from "vitest";
import { calling, viaJson } from "../../core/test/helpers.ts";
import { overHttp, PROTOCOLS } from "../../provider-kit/test/helpers.ts";

function failingRepo() {
  const root = mkdtempSync(join(tmpdir(), "harness-repo-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "src"));
  writeFileSync(join(root, "src/sum.mjs"), "export const sum = (a, b) => a - b;\r\n");
  writeFileSync(
    join(root, "sum.test.mjs"),
    'import assert from "node:assert";\nimport { sum } from "./src/sum.mjs";\nassert.equal(sum(2, 3), 5);\n',
  );
  return root;
}

/** Acts on what the tools really return, as a model would. */
function coder({ conversation }) {
  const [before, found, edited, after] = conversation.filter(({ role }) => role === "tool").map(({ text }) => text);
  const runTests = calling(["shell_exec", { command: "node --test" }]);
  if (!before) return runTests;
  if (!found) return { reasoning: "It fails.", ...calling(["grep", { pattern: "const sum" }]) };
  if (!edited)
    return calling([
      "edit",
      { file_path: /\S*src\/sum\.mjs/.exec(found)[0], old_string: "a - b", new_string: "a + b" },
    ]);
  return after ? `Exit codes: ${JSON.parse(before).exit_code}, then ${JSON.parse(after).exit_code}.` : runTests;
}

test.each(PROTOCOLS)("over %s an agent fixes a failing test, and is asked before each command", async (protocol) => {
  const root = failingRepo();
  const capabilities = [
    environmentTools(),
    toolPermissions({ rules: { "environment.shell_exec": allowCommands(["git status"]) } }),
  ];
  const { agent, provider } = await overHttp(protocol, coder, { capabilities, selfHealing: false });
  const bindings = () => ({
    environment: localEnvironment({
      root,
      shell: { env: { PATH: `${dirname(process.execPath)}:${process.env.PATH}` } },
    }),
  });

  const asked = [];
  let result = await agent.run("Fix the failing test.", { bindings: bindings() });
  while (result.status === "suspended") {
    const [{ id, args }] = result.deferred;
    asked.push(args.command);
    result = await agent.run({
      state: viaJson(result.state),
      answers: { [id]: { approved: true } },
      bindings: bindings(),
    });
  }
  expect([result.outputOrThrow(), asked, provider.rejections]).toEqual([
    "Exit codes: 1, then 0.",
    ["node --test", "node --test"],
    [],
  ]);
  expect(readFileSync(join(root, "src/sum.mjs"), "utf8")).toBe("export const sum = (a, b) => a + b;\r\n");
});
