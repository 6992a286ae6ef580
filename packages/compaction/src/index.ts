export { compaction, compactionType } from "./compaction.ts";
export { compactionCompleted, compactionFailed, compactionStarted, compactionSummary } from "./events.ts";
export type { CompactionOptions } from "./options.ts";
