import { checkOptions, HarnessError } from "@harness/core";
import * as z from "zod";
import type { SaveImage } from "./options.ts";

/** The shape of what `saveToEnvironment` takes. */
export const placeSchema = z.strictObject({ directory: z.string().min(1).optional() });

/** Writes each image to a new file of the run's environment, and returns its path. Default: in `generated-images`. */
export function saveToEnvironment(options: { readonly directory?: string } = {}): SaveImage {
  const { directory = "generated-images" } = checkOptions(placeSchema, options, "saveToEnvironment");
  const folder = directory.replace(/\/?$/, "/");

  const save: SaveImage = async ({ mediaType, data }, { environment }) => {
    const extension = /^image\/(\w+)/.exec(mediaType)?.[1] ?? "bin";
    const path = `${folder}image-${crypto.randomUUID().slice(-12)}.${extension}`;
    await environment.files.write(path, data, { overwrite: false });
    return path;
  };
  save.check = ({ environment: { mounts } }) => {
    const holders = folder.startsWith("/")
      ? mounts.filter(({ path }) => folder.startsWith(path.replace(/\/?$/, "/")))
      : mounts.slice(0, 1);
    if (holders.some(({ writable }) => writable)) return;
    const remedy = "Give bindings.environment a writable mount that holds it.";
    throw new HarnessError("image_not_saved", `Images cannot be saved in "${directory}". ${remedy}`);
  };
  return save;
}
