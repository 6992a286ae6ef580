import type { Actor, ThreadStore, ThreadsOptions } from "@harness/threads";
import type { TLSConfig } from "@temporalio/client";
import * as z from "zod";

/** Where Temporal is, and what this process does there. */
export interface TemporalOptions {
  /** The same in all processes that share a store, and used by no others. */
  readonly taskQueue: string;
  /** Default: `"localhost:7233"`. */
  readonly address?: string;
  /** Default: `"default"`. */
  readonly namespace?: string;
  /** `true`, or certificates. Default: on with an `apiKey`, and otherwise off. */
  readonly tls?: boolean | TLSConfig;
  readonly apiKey?: string;
  /** Whether this process runs threads. Default: true. */
  readonly worker?: boolean;
  /** How many runs this worker takes at once, besides those whose background children are running. Default: 100. */
  readonly maxRuns?: number;
}

/** What `temporalThreads` takes: the options of `openThreads`, with a store that every process can reach. */
export type TemporalThreadsOptions<Output = unknown, Needs = unknown, Who extends Actor = Actor> = ThreadsOptions<
  Output,
  Needs,
  Who
> & {
  readonly store: ThreadStore;
  readonly temporal: TemporalOptions;
  readonly scheduler?: never;
};

/** The shape of what `TemporalThreadsOptions` adds. `openThreads` checks the rest. */
export const optionsSchema = z.object({
  store: z.object({}, "expected a store that every process can reach, such as postgresStore(url)"),
  scheduler: z.never("Temporal is the scheduler").optional(),
  temporal: z.strictObject({
    taskQueue: z.string().regex(/^[!-~]{1,128}$/, "expected 1 to 128 ASCII characters, and no space"),
    address: z.string().min(1).optional(),
    namespace: z.string().min(1).optional(),
    tls: z.union([z.boolean(), z.object({})]).optional(),
    apiKey: z.string().min(1).optional(),
    worker: z.boolean().optional(),
    maxRuns: z.int().positive().optional(),
  }),
});
