import * as z from "zod";

/** What `compaction` takes. */
export interface CompactionOptions {
  /** Compacts when a request and its output allowance reach this many tokens. Default: 90% of the window. */
  readonly triggerTokens?: number;
  /** Offers the `summarize` tool, with a reminder at 65% of the window. Default: false. */
  readonly handoff?: boolean;
  /** Added to the request for a summary, to say what matters in your domain. */
  readonly instructions?: string;
}

/** The shape of `CompactionOptions`. */
export const optionsSchema = z
  .strictObject({ triggerTokens: z.int().positive(), handoff: z.boolean(), instructions: z.string() })
  .partial();
