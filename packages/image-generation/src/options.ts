import type { JsonObject, Run, StandardSchema } from "@harness/core";
import * as z from "zod";

/** The capability's id. */
export const ID = "image-generation";

/** A final image, as the provider made it. */
export interface GeneratedImage {
  readonly mediaType: string;
  readonly data: Uint8Array;
}

/** Stores an image, and returns the path or URL that the model and the output get in its place. */
export type SaveImage<Needs = unknown> = {
  save(image: GeneratedImage, run: Run<Needs>): string | Promise<string>;
}["save"] & {
  /** Called when a run starts. It throws if saving cannot work, so that no image is paid for. */
  check?(run: Run<Needs>): void | Promise<void>;
};

/** What `imageGeneration` takes. A setting that is absent is left to the provider. */
export interface ImageGenerationOptions<Needs = unknown, Given = Needs> {
  readonly save: SaveImage<NoInfer<Needs>>;
  /** The bindings that `save` uses. */
  readonly needs?: StandardSchema<Given, Needs>;
  /** What the provider charges for one image, in US dollars. Default: unknown, and then so is the run's cost. */
  readonly price?: number;
  /** The image model, such as `"gpt-image-2"`. */
  readonly model?: string;
  /** Such as `"1024x1536"`. */
  readonly size?: string;
  /** Such as `"low"` or `"high"`. The levels differ by model. */
  readonly quality?: string;
  readonly background?: "transparent" | "opaque" | "auto";
  readonly outputFormat?: "png" | "webp" | "jpeg" | "gif" | "svg";
  /** From 0 to 100, for JPEG and WebP. */
  readonly outputCompression?: number;
  readonly action?: "generate" | "edit" | "auto";
  readonly inputFidelity?: "high" | "low";
  readonly moderation?: "auto" | "low";
  /** Raw fields, merged into the tool's definition. */
  readonly providerOptions?: JsonObject;
}

/** The shape of the portable options. */
export const settingsSchema = z
  .strictObject({
    price: z.number().nonnegative(),
    model: z.string().min(1),
    size: z.string().regex(/^(auto|\d+x\d+)$/, 'expected "auto", or a size such as "1024x1536"'),
    quality: z.string().min(1),
    background: z.enum(["transparent", "opaque", "auto"]),
    outputFormat: z.enum(["png", "webp", "jpeg", "gif", "svg"]),
    outputCompression: z.int().min(0).max(100),
    action: z.enum(["generate", "edit", "auto"]),
    inputFidelity: z.enum(["high", "low"]),
    moderation: z.enum(["auto", "low"]),
    providerOptions: z.record(z.string(), z.json()),
  })
  .partial();

/** The shape of `ImageGenerationOptions`. */
export const optionsSchema = settingsSchema.extend({
  save: z.custom((value) => typeof value === "function", "expected a function, such as saveToEnvironment()"),
  needs: z.unknown().optional(),
});
