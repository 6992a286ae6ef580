import { type FilePart, functionSchema, isObject, type Model, type Run } from "@harness/core";
import type { GuardOptions, Resolver } from "@harness/safe-fetch";
import * as z from "zod";

/** Describes a file in words. It can count what it spends with `run.addUsage`. */
export type Describe = (file: FilePart, context: { signal: AbortSignal; run: Run }) => string | Promise<string>;

/** What describes files: a model, a name for `bindings.modelResolver`, or a function. */
export type Helper = Model | string | Describe;

/** One helper for images, audio and video, or one for each. */
export type Understanding = Helper | { readonly image?: Helper; readonly audio?: Helper; readonly video?: Helper };

/** What `media` takes. `allowPrivateAddresses` and `resolve` apply to the downloads of `read_video_url`. */
export interface MediaOptions extends Pick<GuardOptions, "allowPrivateAddresses" | "resolve"> {
  /** For files that the model cannot take. Default: the variables `HARNESS_{IMAGE,AUDIO,VIDEO}_MODEL`. */
  readonly understanding?: Understanding;
  /** The longest side of an image, in pixels. Default: 2,000. */
  readonly maxImageSide?: number;
  /** The most base64 bytes of one video, and of all videos in a request. Default: 10 MiB. */
  readonly maxVideoBytes?: number;
}

/** The bindings that `media` reads. */
export interface MediaBindings {
  /** Overrules the option `understanding`, kind by kind. */
  readonly fileMediaUnderstanding?: Understanding;
}

const isHelper = (value: unknown): value is Helper =>
  typeof value === "string" ? value !== "" : typeof value === "function" || (isObject(value) && "apiVersion" in value);

const byKind = <T extends z.ZodType>(one: T) =>
  z.union(
    [one, z.strictObject({ image: one.optional(), audio: one.optional(), video: one.optional() })],
    "expected a helper, or { image, audio, video } with one for each",
  );

const understanding = byKind(z.custom<Helper>(isHelper)).optional();

/** The shape of a spec's options, in which a helper is a model's name. */
export const portableSchema = z.strictObject({
  understanding: byKind(z.string().min(1)).optional(),
  maxImageSide: z.int().min(16).optional(),
  maxVideoBytes: z
    .int()
    .min(4)
    .max(100 * 2 ** 20)
    .optional(),
});

/** The shape of `MediaOptions`. */
export const optionsSchema = portableSchema.extend({
  understanding,
  allowPrivateAddresses: z.union([z.boolean(), z.array(z.string())]).optional(),
  resolve: functionSchema<Resolver>().optional(),
});

/** The shape of `MediaBindings`. */
export const bindingsSchema = z.object({ fileMediaUnderstanding: understanding });

/** The helper for a kind of file, from the first source that has one. Documents have none. */
export function helperFor(kind: string, sources: readonly (Understanding | undefined)[]): Helper | undefined {
  if (kind !== "image" && kind !== "audio" && kind !== "video") return undefined;
  return sources.map((source) => (isHelper(source) ? source : source?.[kind])).find(Boolean);
}
