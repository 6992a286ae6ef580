import { type FilePart, mediaKind } from "@harness/core";

/** Why OpenAI cannot be sent an image, audio or video file, if it cannot. */
export function commonFileProblem({ mediaType, url }: FilePart, official: boolean): string | undefined {
  const kind = mediaKind(mediaType);
  if (kind === "audio" && url !== undefined) return "audio must be given as bytes, not as a URL";
  if (kind === "image" && official && !/^image\/(png|jpeg|gif|webp)$/.test(mediaType)) {
    return "an image must be PNG, JPEG, GIF or WebP";
  }
  return undefined;
}

/** OpenAI tells a file's type by its name, and requires one. */
export const fileName = ({ name, mediaType }: FilePart): string =>
  name ?? `file.${mediaType === "text/plain" ? "txt" : mediaType.split("/")[1]}`;
