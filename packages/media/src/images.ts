import { DEFAULT_IMAGE_BYTES, type FilePart, type Model, mediaKind, mediaProblem } from "@harness/core";
import pLimit from "p-limit";

/** Bounds the decoded pixels in memory, and leaves threads for file access, across all runs. */
const inTurn = pLimit(2);

/** Above the largest photos of phones and cameras. Decoding takes about four bytes a pixel. */
const MAX_PIXELS = 120e6;
/** A larger PNG is a photo, which gains nothing from being lossless. */
const MAX_PNG_BYTES = 2 * 2 ** 20;
const QUALITY = 85;
const SHRINKS = 5;

/** Media types by the name that `image-size` gives a format. Others, such as SVG, are left as they are. */
const TYPES: Readonly<Record<string, string>> = {
  jpg: "image/jpeg",
  png: "image/png",
  gif: "image/gif",
  webp: "image/webp",
  bmp: "image/bmp",
  tiff: "image/tiff",
  avif: "image/avif",
  heic: "image/heic",
};

/** An image's upright size in pixels, and the bytes of its base64. */
interface Size {
  readonly width: number;
  readonly height: number;
  readonly bytes: number;
}

/** A file that a model can be sent, with its sizes if it was encoded anew, or why there is none. */
export type Fitted =
  | { readonly file: FilePart; readonly change?: { from: Size; to: Size }; readonly problem?: undefined }
  | { readonly problem: string };

/** Whether a model is not known to be blind. */
export const takesImages = ({ characteristics }: Model): boolean => characteristics?.media?.includes("image") !== false;

/** Reads the header alone, so a bomb costs nothing. */
async function measure(bytes: Uint8Array) {
  const { imageSize } = await import("image-size");
  try {
    const { width, height, type = "", orientation = 1 } = imageSize(bytes);
    const mediaType = TYPES[type];
    const upright = orientation >= 5 ? { width: height, height: width } : { width, height };
    return mediaType === undefined ? undefined : { ...upright, mediaType, turned: orientation > 1 };
  } catch {
    return undefined;
  }
}

/** Encodes an image upright, as large as the limits allow. The work is done off the main thread. */
async function encode(bytes: Uint8Array, isJpeg: boolean, side: number, maxBytes: number, signal: AbortSignal) {
  const { FastResizeFilter, JsColorType, ResizeFit, Transformer } = await import("@napi-rs/image");
  signal.throwIfAborted();
  const image = new Transformer(bytes);
  const { colorType, orientation = 1, ...stored } = await image.metadata(true);
  const [fullWidth, fullHeight] = orientation >= 5 ? [stored.height, stored.width] : [stored.width, stored.height];
  const { La8, La16, Rgba8, Rgba16, Rgba32F } = JsColorType;
  const hasAlpha = [La8, La16, Rgba8, Rgba16, Rgba32F].includes(colorType);
  image.rotate();

  let scale = Math.min(1, side / Math.max(fullWidth, fullHeight));
  for (let round = 0; round < SHRINKS; round++) {
    signal.throwIfAborted();
    const [width, height] = [Math.max(1, Math.round(fullWidth * scale)), Math.max(1, Math.round(fullHeight * scale))];
    image.fastResize({ width, height, fit: ResizeFit.Fill, filter: FastResizeFilter.Lanczos3 });
    // Text and drawings stay sharp as PNG, and JPEG would lose transparency.
    let [mediaType, data] = ["image/png", isJpeg || round > 0 ? "" : (await image.png()).toString("base64")];
    if (!data || data.length > Math.min(maxBytes, MAX_PNG_BYTES)) {
      mediaType = hasAlpha ? "image/webp" : "image/jpeg";
      data = (await (hasAlpha ? image.webp(QUALITY) : image.jpeg(QUALITY))).toString("base64");
    }
    const change = {
      from: { width: fullWidth, height: fullHeight, bytes: Math.ceil(bytes.length / 3) * 4 },
      to: { width, height, bytes: data.length },
    };
    if (data.length <= maxBytes) return { mediaType, data, change };
    scale *= 0.9 * Math.sqrt(maxBytes / data.length);
  }
  return undefined;
}

/** Brings an image within a model's limits, upright and in a format that it takes. Any other file stays as it is. */
export async function fitImage(given: FilePart, model: Model, side: number, signal: AbortSignal): Promise<Fitted> {
  if (given.data === undefined || mediaKind(given.mediaType) !== "image") return { file: given };
  const maxBytes = model.characteristics?.maxImageBytes ?? DEFAULT_IMAGE_BYTES;
  const heavy = given.data.length > maxBytes;
  const stuck = {
    problem: `it is larger than the ${maxBytes} encoded bytes that the model takes, and cannot be scaled`,
  };
  const bytes = Buffer.from(given.data, "base64");
  const header = await measure(bytes);
  if (!header) return heavy ? stuck : { file: given };

  const { width, height, mediaType, turned } = header;
  if (width * height > MAX_PIXELS)
    return { problem: `its ${width}×${height} pixels are more than the 120 million allowed` };
  // Providers reject an image whose stated type is not its real one.
  const file = mediaType === given.mediaType ? given : { ...given, mediaType };
  const foreign = takesImages(model) && mediaProblem(model, file) !== undefined;
  if (!heavy && !foreign && !turned && Math.max(width, height) <= side) return { file };

  const encoded = await inTurn(encode, bytes, mediaType === "image/jpeg", side, maxBytes, signal).catch(
    () => undefined,
  );
  signal.throwIfAborted();
  if (!encoded) return heavy ? stuck : { file };
  const { change, ...content } = encoded;
  return { file: { ...file, ...content }, change };
}
