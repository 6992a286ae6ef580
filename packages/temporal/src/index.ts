export type { TemporalOptions, TemporalThreadsOptions } from "./options.ts";
export { temporalThreads } from "./temporal-threads.ts";
