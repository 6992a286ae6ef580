import type { CapabilityType } from "@harness/core";
import type * as z from "zod";
import { imageGeneration } from "./image-generation.ts";
import { ID, settingsSchema } from "./options.ts";
import { placeSchema, saveToEnvironment } from "./save-to-environment.ts";

const options = settingsSchema.extend(placeSchema.shape);

/** Lets a spec select `image-generation`. Images are saved to the environment, in `directory`. */
export const imageGenerationType: CapabilityType<z.infer<typeof options>> = {
  name: ID,
  options,
  create: ({ directory, ...settings }) => imageGeneration({ ...settings, save: saveToEnvironment({ directory }) }),
};
