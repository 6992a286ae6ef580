export { fileDescribed, imageScaled, mediaFiltered } from "./events.ts";
export { media, mediaType } from "./media.ts";
export type { Describe, Helper, MediaBindings, MediaOptions, Understanding } from "./options.ts";
