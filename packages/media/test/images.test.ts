import { memoryEnvironment, environmentTools } from "@harness/environment";
import { imageScaled, media, mediaFiltered } from "@harness/media";
import { Transformer } from "@napi-rs/image";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calling, collect, scripted, simple, viaJson } from "../../core/test/helpers.ts";
import { overHttp } from "../../provider-kit/test/helpers.ts";
import { attaching, file, filesOf, halves, onlyGrows, oriented, png } from "./helpers.ts";

/** The one image that the model gets for an input. */
async function sent(given, options = {}, characteristics = {}) {
  const { agent, model } = scripted(["ok"], { capabilities: [media(options)] }, { characteristics });
  (await agent.run([given])).outputOrThrow();
  const [part] = filesOf(model.requests[0]);
  const image = new Transformer(Buffer.from(part.data, "base64"));
  const { width, height } = await image.metadata();
  const pixels = await image.rawPixels();
  const channels = pixels.length / width / height;
  const at = (x, y) => [...pixels.subarray((y * width + x) * channels).subarray(0, channels)];
  return { ...part, width, height, at };
}

test("images from a user, a tool and view are scaled once, and pass a strict provider at every step", async () => {
  const heavy = png(1400, 1100);
  const { agent, provider, body } = await overHttp(
    "messages",
    [calling("attach"), calling(["view", { file_path: "big.png" }]), "Seen.", "Again."],
    { capabilities: [media(), environmentTools()], tools: [attaching([file("image/png", heavy)])] },
  );
  const bindings = { environment: memoryEnvironment({ "big.png": heavy }) };
  const events = await collect(
    agent.stream([file("image/png", await halves(4000, 1000).png(), "wide.png")], { bindings }),
  );
  const later = await collect(agent.stream("More.", { state: viaJson(events.at(-1).result.state), bindings }));

  expect(events.filter(imageScaled.is).map(({ data: { to } }) => [to.width, to.height])).toEqual([
    [2000, 500],
    [1400, 1100],
    [1400, 1100],
  ]);
  expect(later.filter(({ type }) => type === "capability")).toEqual([]);
  expect(filesOf(later.at(-1).result).map(({ mediaType }) => mediaType)).toEqual([
    "image/png",
    "image/jpeg",
    "image/jpeg",
  ]);
  expect(JSON.stringify(body())).toContain("scaled down from 4000×1000 to 2000×500");
  expect([provider.rejections, provider.requests.length, onlyGrows(provider)]).toEqual([[], 4, true]);
});

test("a tool's value is untouched, and the model is told the size of the original", async () => {
  const tools = [attaching([file("image/png", await halves(400, 100).png())])];
  const { agent, model } = scripted([calling("attach"), "ok"], { tools, capabilities: [media({ maxImageSide: 200 })] });
  const events = await collect(agent.stream("Go."));
  expect(events.find(({ type }) => type === "tool_result").value).toBe("Attached.");
  expect(model.requests[1]?.messages[2]?.parts.at(-1)).toEqual({
    type: "text",
    text: "[The image was scaled down from 400×100 to 200×50 pixels.]",
  });
});

test("an image within the limits keeps its bytes, and gets its real type", async () => {
  const given = file("image/png", await halves(40, 20).jpeg());
  expect(await sent(given)).toMatchObject({ data: given.data, mediaType: "image/jpeg" });
});

test.each([
  [2, "wide", "blue"],
  [3, "wide", "blue"],
  [4, "wide", "red"],
  [5, "tall", "red"],
  [6, "tall", "red"],
  [7, "tall", "blue"],
  [8, "tall", "blue"],
])(
  "EXIF orientation %i gives a %s image with %s at the top left, scaled or not",
  async (orientation, shape, colour) => {
    const given = file("image/jpeg", oriented(await halves(200, 100).jpeg(), orientation));
    for (const side of [100, 200]) {
      const { width, height, at } = await sent(given, { maxImageSide: side });
      expect([width, height]).toEqual(shape === "wide" ? [side, side / 2] : [side / 2, side]);
      expect(at(5, 5)[colour === "red" ? 0 : 2]).toBeGreaterThan(200);
    }
  },
);

test("an image shrinks until its bytes fit, and keeps its transparency", async () => {
  const noisy = await sent(file("image/png", png(600, 600)), {}, { maxImageBytes: 20_000 });
  expect(noisy.data.length).toBeLessThanOrEqual(20_000);
  expect(noisy.width).toBeGreaterThan(50);
  const clear = await sent(file("image/png", await halves(800, 800, 0).png()), {}, { maxImageBytes: 2500 });
  expect([clear.at(2, 2)[3], clear.at(clear.width - 2, 2)[3]]).toEqual([255, 0]);
});

test("a strip stays a pixel high", async () => {
  expect(await sent(file("image/png", await halves(20_000, 1).png()))).toMatchObject({ width: 2000, height: 1 });
});

test.each(["bmp", "tiff", "avif"])("a %s image is converted for a model that does not take it", async (format) => {
  const fileProblem = ({ mediaType }) => (mediaType === "image/png" ? undefined : "an image must be PNG");
  const given = file(`image/${format}`, await halves(40, 20)[format]());
  expect(await sent(given, {}, { fileProblem })).toMatchObject({ mediaType: "image/png", width: 40 });
});

test("a decompression bomb is refused by its header: from a user with an error, from a tool with a note", async () => {
  const bomb = file("image/png", png(60_000, 60_000, Buffer.alloc(10)), "bomb.png");
  const { agent, model } = scripted([calling("attach"), "ok"], { tools: [attaching([bomb])], capabilities: [media()] });
  expect((await agent.run([bomb])).failure).toMatchObject({
    code: "unsupported_media",
    message: expect.stringMatching(/"bomb.png".*60000×60000 pixels/),
  });
  expect(filesOf(await agent.run("Go."))).toEqual([]);
  expect(JSON.stringify(model.requests[1]?.messages)).toContain("60000×60000 pixels");
});

test("an image that cannot be decoded is passed on if its bytes fit, and refused if not", async () => {
  const broken = file("image/png", png(3000, 10, Buffer.alloc(10)));
  const run = (maxImageBytes) =>
    scripted(["ok"], { capabilities: [media()] }, { characteristics: { maxImageBytes } }).agent.run([broken]);
  expect(filesOf(await run(1000))).toEqual([broken]);
  expect((await run(10)).failure?.message).toContain("cannot be scaled");
});

test("a damaged image is sent within the limits, or refused by name", async () => {
  const formats = ["png", "jpeg", "webp", "bmp", "tiff", "avif", "ico"];
  const encoded = await Promise.all(formats.map((format) => halves(40, 20)[format]()));
  const starts = [
    "GIF89a(\0\x14\0",
    "icns\0\0\0 ic07\0\0\0\0",
    "\0\0\0\fJXL \r\n\x87\n\0\0\0\x14ftypjxl ",
    "\0\0\0\x10ftypheic",
  ];
  const samples = [
    ...encoded,
    oriented(encoded[1], 6),
    ...starts.map((start) => Buffer.from(start.padEnd(64, "\0"), "latin1")),
  ];
  const edits = fc.array(fc.tuple(fc.nat(200), fc.constantFrom(0, 1, 0x7f, 0xff)), { maxLength: 4 });
  const property = fc.asyncProperty(
    fc.constantFrom(...samples),
    edits,
    fc.option(fc.nat(200)),
    async (sample, changes, cut) => {
      const bytes = Buffer.from(sample.subarray(0, cut === null ? undefined : cut + 1));
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const { agent, model } = scripted(
        ["ok"],
        { capabilities: [media({ maxImageSide: 16 })] },
        { characteristics: { maxImageBytes: 2000 } },
      );
      const { failure } = await agent.run([file("image/png", bytes)]);
      const fits = model.requests.flatMap(filesOf).map(({ data }) => data.length <= 2000);
      expect([failure?.code, fits]).toEqual(failure ? ["unsupported_media", []] : [undefined, [true]]);
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.HARNESS_SEED ?? 11),
    numRuns: Number(process.env.HARNESS_CASES ?? 300),
  });
});

test("an image that another model took is scaled in the request alone, once, and that is announced", async () => {
  const given = file("image/png", await halves(3000, 30).png());
  const { state } = await scripted(["ok"]).agent.run([given]);
  const { agent, model } = scripted([calling("t"), "ok", "ok"], { tools: [simple("t")], capabilities: [media()] });
  const events = await collect(agent.stream("More.", { state }));
  const { result } = events.at(-1);
  expect(events.filter(imageScaled.is)).toHaveLength(1);
  expect(events.filter(mediaFiltered.is).map(({ data }) => data)).toMatchObject([
    { files: [{ form: "scaled" }], rewrote: true },
  ]);
  expect(filesOf(result)).toEqual([given]);
  expect(model.requests[1]?.messages[0]).toBe(model.requests[0]?.messages[0]);

  expect((await collect(agent.stream("Again.", { state: viaJson(result.state) }))).filter(mediaFiltered.is)).toEqual(
    [],
  );
  expect(model.requests[2]?.messages[0]).toEqual(model.requests[0]?.messages[0]);
});
