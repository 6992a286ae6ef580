import { type FilePart, type Model, mediaKind, mediaNote, type Run, type TextPart } from "@harness/core";
import { descriptionPart, openDescriptions } from "./descriptions.ts";
import { imageScaled } from "./events.ts";
import type { Described } from "./helper.ts";
import { fitImage, takesImages } from "./images.ts";
import { helperFor, type Understanding } from "./options.ts";
import { fileProblem } from "./youtube.ts";

/** What stands for a file before a model. */
export interface Rendition {
  readonly form: "whole" | "scaled" | "described" | "left_out";
  readonly parts: readonly (FilePart | TextPart)[];
  readonly reason?: string;
  /** A helper was asked, and failed. */
  readonly failure?: { readonly cause?: unknown };
}

/** A note in place of a file. */
export const leftOut = (file: FilePart, reason: string): Rendition => ({
  form: "left_out",
  parts: [mediaNote(file, reason)],
  reason,
});

/** Like `Promise.all`, but it waits for all of the work, so that none outlives the run uncounted. */
export async function allDone<T>(work: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Makes files fit for a model, for one run. */
export type Reader = ReturnType<typeof openReader>;

/** Opens a run's reader. `sources` name the helpers, the strongest first. */
export function openReader(run: Run, side: number, sources: readonly (Understanding | undefined)[]) {
  const descriptions = openDescriptions(run, side);
  const helperOf = (mediaType: string) => helperFor(mediaKind(mediaType), sources);

  /** An image within the model's limits, or a note. It involves no helper. */
  async function scale(given: FilePart, model: Model): Promise<Rendition> {
    const fitted = await fitImage(given, model, side, run.signal);
    if (fitted.problem !== undefined) return leftOut(given, fitted.problem);
    const { file, change } = fitted;
    if (!change) return { form: "whole", parts: [file] };
    void run.emit(imageScaled({ name: given.name, mediaType: given.mediaType, ...change }));
    const { from, to } = change;
    // Without the first size, a position that the model reads off a screenshot would be wrong.
    const what = given.name ? JSON.stringify(given.name) : "The image";
    const text = `[${what} was scaled down from ${from.width}×${from.height} to ${to.width}×${to.height} pixels.]`;
    const same = from.width === to.width && from.height === to.height;
    return { form: "scaled", parts: same ? [file] : [file, { type: "text", text }] };
  }

  /** The file if the model takes it, or else its description or a note. `failed` is why a helper gave none before. */
  async function render(given: FilePart, model: Model, failed?: string): Promise<Rendition> {
    const scaled: Rendition = takesImages(model) ? await scale(given, model) : { form: "whole", parts: [given] };
    const [file] = scaled.parts;
    if (file?.type !== "file") return scaled;
    const problem = fileProblem(model, file);
    if (problem === undefined) return scaled;

    const described: Described | undefined = failed
      ? { problem: failed }
      : await descriptions.of(given, helperOf(given.mediaType));
    if (!described) return leftOut(given, problem);
    if (described.problem === undefined) return { form: "described", parts: [descriptionPart(given, described.text)] };
    return { ...leftOut(given, described.problem), failure: described };
  }

  return {
    scale,
    render,
    keepFor: descriptions.keepFor,
    /** Whether a tool may attach a file of this type, although the model may not take it as it is. */
    accepts: (mediaType: string): boolean =>
      helperOf(mediaType) !== undefined || (mediaKind(mediaType) === "image" && takesImages(run.model)),
  };
}
