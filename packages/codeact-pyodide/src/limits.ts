import * as z from "zod";

const MiB = 2 ** 20;

/** The limits of `codeAct`. Times are in milliseconds, and all but the last three limits apply to one call. */
export interface CodeActLimits {
  /** Time spent computing. Waiting for tools and sleeping are free. Default: 30 seconds. */
  readonly maxComputeTime?: number;
  /** How long past that code may take to stop, before its interpreter is killed. Default: 250. */
  readonly graceTime?: number;
  /** All time, waiting included. Default: 10 minutes. */
  readonly maxWallTime?: number;
  /** An interpreter's memory, of which Python itself takes 30 MiB. From 64 MiB to 2 GiB. Default: 256 MiB. */
  readonly maxMemoryBytes?: number;
  /** Default: 256 KiB. */
  readonly maxSourceBytes?: number;
  /** What is printed past this is dropped. Default: 64 KiB. */
  readonly maxOutputBytes?: number;
  /** Default: 1 MiB. */
  readonly maxResultBytes?: number;
  /** Tool calls. Default: 128. */
  readonly maxCalls?: number;
  /** Tool calls at once. The rest wait their turn. Default: 16. */
  readonly maxConcurrentCalls?: number;
  /** Default: 256. */
  readonly maxStoreEntries?: number;
  /** The size of the whole store as compact JSON, keys included. Default: 10 MiB. */
  readonly maxStoreBytes?: number;
  /** Interpreters in this process, the spare included. A call that needs one more waits. Default: 16. */
  readonly maxInterpreters?: number;
}

/** What `codeAct` takes. */
export interface CodeActOptions extends CodeActLimits {
  /** Keeps one interpreter warm for the next call that needs one. Default: true. */
  readonly spare?: boolean;
  /** Where the image is kept. Only this user may write to it. Default: `harness-codeact` in the user's cache. */
  readonly cacheDirectory?: string;
}

/** The options, with their defaults filled in. */
export type Settings = Required<CodeActLimits> & Pick<CodeActOptions, "cacheDirectory"> & { readonly spare: boolean };

const upTo = (most: number, otherwise: number) => z.int().min(1).max(most).default(otherwise);
const WEEK = 7 * 86_400_000;

/** The options that a spec may hold. */
export const portableOptions = z.strictObject({
  maxComputeTime: upTo(WEEK, 30_000),
  graceTime: upTo(WEEK, 250),
  maxWallTime: upTo(WEEK, 600_000),
  maxMemoryBytes: z
    .int()
    .min(64 * MiB)
    .max(2048 * MiB)
    .default(256 * MiB),
  maxSourceBytes: upTo(16 * MiB, MiB / 4),
  maxOutputBytes: upTo(128 * MiB, MiB / 16),
  maxResultBytes: upTo(128 * MiB, MiB),
  maxCalls: upTo(1_000_000, 128),
  maxConcurrentCalls: upTo(1000, 16),
  maxStoreEntries: upTo(10_000, 256),
  maxStoreBytes: upTo(128 * MiB, 10 * MiB),
  maxInterpreters: upTo(1000, 16),
  spare: z.boolean().default(true),
});

/** All the options. */
export const optionsSchema = portableOptions.extend({ cacheDirectory: z.string().min(1).optional() });

/** The most that Python may send at once. A stored value travels as a string, whose escapes can double it. */
export const maxMessageBytes = ({ maxStoreBytes, maxResultBytes }: Settings): number =>
  Math.max(16 * MiB, 2 * maxStoreBytes, maxResultBytes) + MiB;
