import { expect, test } from "vitest";
import { hooks, PNG, said, scripted } from "./helpers.ts";

test("files are taken as bytes, base64, data URLs or URLs, and stored as JSON", async () => {
  const bytes = Buffer.from(PNG, "base64");
  const image = { type: "file", mediaType: "image/png" };
  const { agent } = scripted(["ok"]);
  const { state } = await agent.run([
    "Look.",
    { ...image, data: bytes },
    { ...image, data: new Uint8Array(bytes).buffer },
    { ...image, data: `${PNG.slice(0, 64)}\r\n${PNG.slice(64)}\n` },
    { ...image, mediaType: "IMAGE/PNG; q=1", url: `data:image/png;base64,${PNG}` },
    { type: "file", mediaType: "video/mp4", url: new URL("https://example.com/a.mp4"), name: "a" },
  ]);
  expect(state.messages[0].parts).toStrictEqual([
    { type: "text", text: "Look." },
    ...Array.from({ length: 4 }, () => ({ ...image, data: PNG })),
    { type: "file", mediaType: "video/mp4", url: "https://example.com/a.mp4", name: "a" },
  ]);
});

test("a large file survives whole", async () => {
  const data = Buffer.alloc(3_000_001, "\u00ff\u0000abc", "latin1");
  const { state } = await scripted(["ok"]).agent.run([{ type: "file", mediaType: "application/pdf", data }]);
  expect(state.messages[0].parts[0].data === data.toString("base64")).toBe(true);
});

test.each([
  ["", "empty"],
  [" \n", "empty"],
  [[], "empty"],
  [undefined, "nothing to run"],
  [42, "must be text"],
  [[{ type: "tool_call" }], "Item 0"],
  [[{ type: "file", data: PNG }], "mediaType"],
  [[{ type: "file", mediaType: "image/png" }], "either data or url"],
  [[{ type: "file", mediaType: "image/png", data: "./cat.png" }], "base64"],
  [[{ type: "file", mediaType: "image/png", url: "file:///cat.png" }], "http(s)"],
])("bad input is misuse, and throws (%j)", async (input, message) => {
  await expect(scripted([]).agent.run(input)).rejects.toThrow(message);
});

test("a misspelt option throws, and does not start a new thread in silence", async () => {
  await expect(scripted([]).agent.run("hi", { previousState: {} })).rejects.toThrow('"previousState"');
});

test("an input function is called once, after the environment is entered", async () => {
  const order = [];
  const environment = { enter: () => (order.push("enter"), { mounts: [{ name: "work" }], files: {} }) };
  const input = async (run) => (order.push("input"), `in ${run.environment.mounts[0].name}`);
  const result = await scripted(["ok"]).agent.run(input, { bindings: { environment } });
  expect(order).toEqual(["enter", "input"]);
  expect(said(result)[0]).toBe("user: in work");
});

test("media that the model is known not to take is refused, and nothing is stored", async () => {
  const { agent, model } = scripted([], { modelCharacteristics: { media: ["image"] } });
  const result = await agent.run([{ type: "file", mediaType: "audio/wav", data: PNG }]);
  expect(result).toMatchObject({
    failure: { code: "unsupported_media", message: expect.stringContaining("audio") },
    messages: [],
  });
  expect(model.requests).toEqual([]);
});

test("an input hook sees content before it is stored", async () => {
  const redact = hooks({
    input: (parts, next) => next(parts.map((part) => ({ ...part, text: part.text.replace(/\d/g, "#") }))),
  });
  const result = await scripted(["ok"], { capabilities: [redact] }).agent.run("card 4242");
  expect(said(result)[0]).toBe("user: card ####");
});
