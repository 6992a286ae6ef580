import { randomBytes } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import { toolResult } from "@harness/core";
import { Transformer } from "@napi-rs/image";
import { simple } from "../../core/test/helpers.ts";

export const file = (mediaType, data, name = undefined as string | undefined) =>
  ({ type: "file", mediaType, data: Buffer.from(data).toString("base64"), ...(name && { name }) }) as const;

/** The start of an MP4 file, padded to a size. */
export const mp4 = (size = 300, fill = 0) =>
  Buffer.concat([
    Buffer.from("000000186674797069736f6d0000020069736f6d69736f32", "hex"),
    Buffer.alloc(size - 24, fill),
  ]);

export const wav = (text = "") => Buffer.from(`RIFF\0\0\0\0WAVEfmt \0\0\0\0${text}`);

/** A picture whose left half is red, and whose right half is blue or, with `alpha` 0, transparent. */
export function halves(width, height, alpha = 255) {
  const row = Buffer.concat([
    Buffer.alloc(width * 2, Uint8Array.of(255, 0, 0, 255)),
    Buffer.alloc(width * 2, Uint8Array.of(0, 0, 255, alpha)),
  ]);
  return Transformer.fromRgbaPixels(Buffer.alloc(width * height * 4, row), width, height);
}

/** A PNG with no alpha channel. Without `rows`, it holds noise, which does not compress. */
export function png(width, height, rows = undefined as Buffer | undefined) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const pixels = rows ?? Buffer.concat(Array.from({ length: height }, () => randomBytes(1 + width * 3).fill(0, 0, 1)));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Uint8Array.of(8, 2, 0, 0, 0)])),
    chunk("IDAT", deflateSync(pixels, { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A JPEG with an EXIF orientation. */
export const oriented = (jpeg, orientation) =>
  Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(`ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`, "hex"),
    jpeg.subarray(2),
  ]);

/** A tool that returns files, one list a call. */
export const attaching = (...lists) => simple("attach", () => toolResult("Attached.", { media: lists.shift() }));

export const filesOf = (holder) => holder.messages.flatMap(({ parts }) => parts.filter(({ type }) => type === "file"));

/** Whether each request's input begins with the whole of the one before it. */
export const onlyGrows = ({ requests }) =>
  requests
    .map(({ conversation }) => JSON.stringify(conversation).slice(0, -1))
    .every((text, i, all) => i === 0 || text.startsWith(all[i - 1]));
