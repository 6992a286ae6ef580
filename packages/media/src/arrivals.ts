import {
  type FileInput,
  type FilePart,
  HarnessError,
  type Hooks,
  mediaKind,
  type Run,
  textOf,
  toFilePart,
} from "@harness/core";
import { allDone, type Reader } from "./reader.ts";

/** The key in a result's `meta` of the notes on its images. A note in the value would change the tool's output. */
export const NOTES = "media.notes";

/** A tool's image as a part. Core reports one that is malformed. */
function imageOf(file: FileInput): FilePart | undefined {
  try {
    return mediaKind(file.mediaType.toLowerCase()) === "image" ? toFilePart(file) : undefined;
  } catch {
    return undefined;
  }
}

/** The hooks that deal with a file once, before it is stored. */
export function arrivals(run: Run, reader: Reader): Pick<Hooks, "input" | "tool"> {
  async function admit(file: FilePart) {
    const { form, parts, reason, failure } = await reader.render(file, run.model);
    if (form !== "left_out") return parts;
    const what = file.name ? `"${file.name}"` : `this ${file.mediaType} file`;
    const message = `"${run.model.id}" cannot be sent ${what}: ${reason}.`;
    throw failure
      ? new HarnessError("media_not_described", message, { cause: failure.cause })
      : new HarnessError("unsupported_media", message);
  }

  return {
    async input(parts, next) {
      // The other hooks go first, so a helper sees no file that they remove, and does see those that they add.
      const passed = await next(parts);
      return (await allDone(passed.map(async (part) => (part.type === "file" ? admit(part) : [part])))).flat();
    },

    async tool(call, next) {
      const outcome = await next(call);
      // A nested call's files reach the model only through the call above it.
      if (call.parent || outcome.status === "pending" || !outcome.media?.length) return outcome;
      const notes: string[] = [];
      const media: FileInput[] = [];
      try {
        for (const given of outcome.media) {
          const image = imageOf(given);
          const parts = image && (await reader.scale(image, run.model)).parts;
          media.push(...(parts?.filter((part) => part.type === "file") ?? [given]));
          if (parts && textOf(parts)) notes.push(textOf(parts));
        }
      } catch (error) {
        // The tool has run, so a cancel must not lose its result.
        if (run.signal.aborted) return outcome;
        throw error;
      }
      return { ...outcome, media, ...(notes.length > 0 && { meta: { ...outcome.meta, [NOTES]: notes.join("\n") } }) };
    },
  };
}
