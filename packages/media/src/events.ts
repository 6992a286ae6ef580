import { capabilityEvent } from "@harness/core";
import * as z from "zod";

/** The capability's id. */
export const ID = "media";

const file = z.object({ name: z.string().optional(), mediaType: z.string() });
const size = z.object({ width: z.int(), height: z.int(), bytes: z.int() });

/** Emitted when a helper has described a file. */
export const fileDescribed = capabilityEvent({ id: ID, name: "described", schema: file });

/** Emitted when an image has been scaled down, turned upright or converted. */
export const imageScaled = capabilityEvent({ id: ID, name: "scaled", schema: file.extend({ from: size, to: size }) });

/**
 * Emitted when a request holds files of the history in a new form. `rewrote` says that an earlier request held one
 * of them differently, so the provider's cache is lost from there on.
 */
export const mediaFiltered = capabilityEvent({
  id: ID,
  name: "filtered",
  schema: z.object({
    files: z.array(
      file.extend({ form: z.enum(["whole", "scaled", "described", "left_out"]), reason: z.string().optional() }),
    ),
    rewrote: z.boolean(),
  }),
});
