import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { anthropic } from "@harness/anthropic";
import { openai, openaiChat } from "@harness/openai";
import { loopbackProvider } from "@harness/testing";
import { expect, test } from "vitest";
import { calling, PNG, run, scratch } from "./helpers.ts";

const node = (entry, ...args) => ({ command: process.execPath, args: [fileURLToPath(entry), ...args] });
// That tool downloads from the internet.
const everything = {
  ...node(import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"), "stdio"),
  excludeTools: ["gzip-file-as-resource"],
};
const filesystem = (root) => node(import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"), root);

test("server-everything: text, media, structure, progress, resources, elicitation and instructions", async () => {
  const calls = calling(
    ["e__get-sum", { a: 2, b: 3 }],
    "e__get-tiny-image",
    ["e__get-structured-content", { location: "Chicago" }],
    ["e__trigger-long-running-operation", { duration: 0.2, steps: 2 }],
    "e__list_resources",
  );
  const read = ({ messages }) => {
    const [{ uri }] = JSON.parse(messages.at(-1).parts[0].text).resources;
    return calling(["e__read_resource", { uri }], "e__trigger-elicitation-request");
  };
  const bindings = { onAsk: () => ({ result: { name: "Test name" } }) };
  const { results, messages, events, requests } = await run({ e: everything }, [calls, read], { bindings });
  expect(results.map(([status]) => status)).toEqual(Array(7).fill("ok"));
  expect(results[0][1]).toBe("The sum of 2 and 3 is 5.");
  expect(messages[1].parts[1]).toMatchObject({ type: "file", mediaType: "image/png" });
  expect(Object.keys(JSON.parse(results[2][1]))).toEqual(["temperature", "conditions", "humidity"]);
  expect(events.filter(({ type }) => type === "tool_progress").map(({ data }) => data.progress)).toEqual([1, 2]);
  expect(results[5][1]).toMatch(/^Resource demo:.*\n#/);
  expect(results[6][1]).toContain("Test name");
  expect(requests[0].system[0]).toContain("Everything");
});

test.each([
  ["Responses", openai],
  ["Chat Completions", openaiChat],
  ["Messages", anthropic],
])("server-filesystem works beside it over %s", async (_, adapter) => {
  const root = scratch();
  const [note, picture] = [join(root, "note.txt"), join(root, "dot.png")];
  writeFileSync(picture, PNG, "base64");
  await using provider = await loopbackProvider([
    calling(["fs__write_file", { path: note, content: "one\ntwo" }]),
    calling(
      ["fs__read_text_file", { path: note }],
      ["fs__read_media_file", { path: picture }],
      ["fs__read_text_file", { path: join(root, "none") }],
    ),
    "Done.",
  ]);
  const model = adapter("test-model", { baseURL: provider.url, apiKey: "test" });
  const { result, results, messages } = await run({ fs: filesystem(root), e: everything }, [], {
    definition: { model },
  });
  expect([result.status, provider.rejections]).toEqual(["completed", []]);
  expect(readFileSync(note, "utf8")).toBe("one\ntwo");
  expect(results.slice(1)).toEqual([
    ["ok", "one\ntwo"],
    ["ok", ""],
    ["error", expect.stringContaining("ENOENT")],
  ]);
  expect(messages[2].parts[1]).toMatchObject({ mediaType: "image/png", data: PNG });
});
