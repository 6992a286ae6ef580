import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseMcpServers, readMcpServers } from "@harness/mcp";
import { expect, test } from "vitest";
import { calling, program, run, scratch } from "./helpers.ts";

const one = (entry, variables = {}) => parseMcpServers(JSON.stringify({ mcpServers: { s: entry } }), { variables }).s;

function saved(content) {
  const file = join(scratch(), "mcp.json");
  writeFileSync(file, content);
  return file;
}

test("a file with a BOM, CRLF, comments, trailing commas and other clients' fields gives servers that run", async () => {
  const entry = JSON.stringify({ ...program(), type: "stdio", autoApprove: ["pid"], timeout: 60, description: "é" });
  const text = `\uFEFF// Mine\r\n{\r\n "globalShortcut": "", /* x */ "mcpServers": { "s": ${entry},\r\n },\r\n}\r\n`;
  const servers = await readMcpServers(saved(text));
  expect(servers).toEqual({ s: program() });
  expect(parseMcpServers(text)).toEqual(servers);
  expect((await run(servers, [calling("s__pid")])).results[0][0]).toBe("ok");
});

test.each(['{"servers":{"s":{"command":"x"}}}', '{"mcp":{"servers":{"s":{"command":"x"}}}}'])("%s is read", (text) => {
  expect(parseMcpServers(text)).toEqual({ s: { command: "x" } });
});

test.each([
  [
    { command: "x", args: [8080], env: { A: 1, B: true }, cwd: null },
    { command: "x", args: ["8080"], env: { A: "1", B: "true" } },
  ],
  [
    { type: "streamableHttp", url: "http://a/" },
    { url: "http://a/", transport: "http" },
  ],
  [
    { transport: "SSE", serverUrl: "http://a/" },
    { url: "http://a/", transport: "sse" },
  ],
  [
    { command: "x", tools: ["*"], disabledTools: ["rm"] },
    { command: "x", excludeTools: ["rm"] },
  ],
  [
    { command: "x", includeTools: [] },
    { command: "x", tools: [] },
  ],
  [{ command: "${UNSET}", disabled: true }, undefined],
  [{ command: "x", enabled: false }, undefined],
])("other clients' spellings keep their meaning: %j", (entry, server) => {
  expect(one(entry)).toEqual(server);
});

test("variables are filled in once, and their values stay text", () => {
  const args = ["${A}", "${env:A}/${B:-b}", "${EMPTY:-e}", "${EMPTY}", "$A", "${input:api-key}"];
  const variables = { A: "$& ${B}", EMPTY: "", "input:api-key": "k" };
  expect(one({ command: "x", args }, variables).args).toEqual(["$& ${B}", "$& ${B}/b", "e", "", "$A", "k"]);
});

test.each([
  [{ url: "http://a/", headers: { A: "Bearer ${TOKEN}" } }, /"s".*\$\{TOKEN\}, which is not set/],
  [{ command: "x", args: "hidden" }, /"s".*args: /],
  [{ command: "x", envFile: ".env" }, /envFile: is not read/],
  [{ type: "ws", url: "ws://a" }, /type "ws" is not supported/],
  [{ args: [] }, /exactly one of/],
  [null, /"s" is invalid/],
])("a server that cannot be used is named: %j", (entry, message) => {
  expect(() => one(entry)).toThrow(message);
});

test.each([
  ['{\n"mcpServers": {\n"s": hidden }}', /not JSON: InvalidSymbol on line 3\.$/],
  ['{"mcpServers":{"s":{"command":"a"},\n"s":{"command":"b"}}}', /"s" is given a second time on line 2/],
  ["", /not JSON/],
  ["[".repeat(100_000), /nests too deeply/],
  ["{}", /no "mcpServers"/],
  [Buffer.from("\uFEFF{}", "utf16le"), /not UTF-8/],
])("a file that cannot be used says why: %#", async (content, message) => {
  await expect(readMcpServers(saved(content))).rejects.toMatchObject({
    code: "invalid_mcp_config",
    message: expect.stringMatching(message),
  });
});

test("a missing file or a folder says so", async () => {
  await expect(readMcpServers(join(scratch(), "none.json"))).rejects.toThrow(/none.json.*ENOENT/);
  await expect(readMcpServers(scratch())).rejects.toThrow(/not a file/);
});
