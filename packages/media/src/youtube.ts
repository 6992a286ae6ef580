import { type FilePart, type Model, mediaKind, mediaProblem } from "@harness/core";

/** Whether a URL is on one of YouTube's hosts. */
export const isYouTube = (url = ""): boolean =>
  /(^|\.)(youtube(-nocookie)?\.com|youtu\.be)\.?$/.test(URL.parse(url)?.hostname ?? "");

/** Whether a model declares that its provider reads YouTube URLs by itself. */
export const takesYouTube = ({ characteristics }: Model): boolean =>
  characteristics?.urlInput?.video?.includes("youtube") === true && characteristics.media?.includes("video") !== false;

/** Why a model cannot be sent a file, if it cannot. YouTube goes only to a model that declares it. */
export function fileProblem(model: Model, file: FilePart): string | undefined {
  const unreachable = mediaKind(file.mediaType) === "video" && isYouTube(file.url) && !takesYouTube(model);
  return mediaProblem(model, file) ?? (unreachable ? "the model cannot watch YouTube" : undefined);
}
