export type { CreateOptions, ThreadSettings } from "./create.ts";
export type { HostEvent, StoredResult, StoredRunEvent, ThreadEvent } from "./events.ts";
export type { EventsOptions } from "./follow.ts";
export type { Receipt, SendOptions } from "./inputs.ts";
export type { Paging } from "./listing.ts";
export { openThreads } from "./open-threads.ts";
export { type ThreadOperator, type ThreadOperatorOptions, threadOperator } from "./operator.ts";
export { DEFAULT_LEASE_TIME, type ThreadsOptions } from "./options.ts";
export { type PostgresPool, postgresStore } from "./postgres.ts";
export { reporter } from "./report.ts";
export type { Reason, Scheduler } from "./scheduler.ts";
export { sqliteStore } from "./sqlite.ts";
export type { Change, HeadQuery, Row, RowQuery, StoredHead, ThreadStore } from "./store.ts";
export { type StoreCheck, storeChecks } from "./store-checks.ts";
export type {
  Actor,
  Budget,
  ClientTool,
  Decision,
  Page,
  Pending,
  Queued,
  Thread,
  ThreadFailure,
  ThreadRef,
  ThreadStatus,
  TranscriptEntry,
} from "./thread.ts";
export type { Threads } from "./threads.ts";
