import { type Capability, type CapabilityType, checkOptions, type Demands, type Hooks, type Run } from "@harness/core";
import type * as z from "zod";
import { arrivals } from "./arrivals.ts";
import { ID } from "./events.ts";
import { filter } from "./filter.ts";
import { bindingsSchema, type MediaBindings, type MediaOptions, optionsSchema, portableSchema } from "./options.ts";
import { readVideoUrl } from "./read-video-url.ts";
import { openReader } from "./reader.ts";

/** The key under which tools learn, without importing this package, which files they may attach. */
const READER = "mediaReader";

/**
 * Makes images, audio and video fit the model: it scales images, has a helper describe what the model cannot take,
 * holds video to a budget, and offers `read_video_url` to a model that declares video.
 */
export function media(options: MediaOptions = {}): Capability<MediaBindings> & Demands<MediaBindings> {
  const {
    understanding,
    maxImageSide = 2000,
    maxVideoBytes = 10 * 2 ** 20,
    ...network
  } = checkOptions(optionsSchema, options, "media");
  const { env } = process;
  const fromEnv = { image: env.HARNESS_IMAGE_MODEL, audio: env.HARNESS_AUDIO_MODEL, video: env.HARNESS_VIDEO_MODEL };
  const videoToolFor = readVideoUrl(maxVideoBytes, network);

  function start(run: Run<MediaBindings>): Hooks {
    const reader = openReader(run, maxImageSide, [run.bindings.fileMediaUnderstanding, understanding, fromEnv]);
    run.provide(READER, { accepts: reader.accepts });
    const video = videoToolFor(run.model);
    return {
      ...arrivals(run, reader),
      ...filter(run, reader, maxVideoBytes),
      ...(video && { tools: async (next) => [...(await next()), video] }),
    };
  }
  // Innermost, so that it also fits the requests that other hooks make, such as a summary's.
  return Object.freeze({ id: ID, order: "last", needs: bindingsSchema, start });
}

/** Lets a spec select `media`. There a helper is the name of a model. */
export const mediaType: CapabilityType<z.infer<typeof portableSchema>> = {
  name: ID,
  options: portableSchema,
  create({ understanding = {}, ...limits }, host) {
    if (typeof understanding === "string") return media({ ...limits, understanding: host.model(understanding) });
    const models = Object.entries(understanding).map(([kind, name]) => [kind, name && host.model(name)]);
    return media({ ...limits, understanding: Object.fromEntries(models) });
  },
};
