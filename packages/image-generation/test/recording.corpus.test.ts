import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { painter } from "./helpers.ts";

if (!process.env.HARNESS_CORPUS) throw new Error("Set HARNESS_CORPUS to the folder that holds streams/expected.json.");
const raw = readFileSync(join(process.env.HARNESS_CORPUS, "streams/responses/image-generation.sse"), "utf8");
const pixels = /"result":"([\w+/]{40})/.exec(raw)?.[1] ?? "";

test.each([
  ["whole", raw, "Generated image: images/1.webp"],
  [
    "cut before its ending",
    raw.slice(0, raw.indexOf("event: response.completed")),
    "Generated image: images/1.webp\n\nok",
  ],
])("a recorded image stream, %s, leaves one saved image and no pixels", async (_, body, output) => {
  const { play, saved, provider } = await painter([{ raw: body, chunkSize: 97 }, "ok", "ok"]);
  const { result, events } = await play("Draw an echidna.");
  expect(result.output).toBe(output);
  expect(saved.map(({ mediaType, data }) => [mediaType, Buffer.from(data).toString("latin1", 8, 12)])).toEqual([
    ["image/webp", "WEBP"],
  ]);
  expect((await play("Thanks.", { state: result.state })).result.output).toBe("ok");
  expect(JSON.stringify([events, provider.requests.map(({ text }) => text)])).not.toContain(pixels);
  expect(JSON.stringify(result.state)).toContain("echidna swimming");
});
