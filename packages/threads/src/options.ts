import { type Bindings, type Deferred, type ExecutableAgent, functionSchema } from "@harness/core";
import * as z from "zod";
import type { ThreadOperator } from "./operator.ts";
import type { Scheduler } from "./scheduler.ts";
import type { ThreadStore } from "./store.ts";
import type { Actor, Pending, Thread } from "./thread.ts";

/** The default `leaseTime`, for a scheduler. */
export const DEFAULT_LEASE_TIME = 30_000;

type Awaitable<T> = T | Promise<T>;

/** What `openThreads` takes. */
export type ThreadsOptions<Output = unknown, Needs = unknown, Who extends Actor = Actor> = Settings<Who> & {
  /** The agent, or a function that chooses one for each thread. */
  readonly agent: ExecutableAgent<Output, Needs> | ((thread: Thread) => Awaitable<ExecutableAgent<Output, Needs>>);
} & (Record<never, never> extends Needs ? Partial<Bound<NoInfer<Needs>>> : Bound<NoInfer<Needs>>);

interface Bound<Needs> {
  /** Called at every start and resume, with the thread's stored owner and metadata, and nothing of who answered. */
  readonly bindings: (thread: Thread) => Awaitable<Bindings & Needs>;
}

interface Settings<Who> {
  /** It is closed with the threads. Default: `sqliteStore()`. */
  readonly store?: ThreadStore;
  /** Who may answer a question. Default, and for `undefined`: the owner may give results, and nobody may approve. */
  readonly canAnswer?: (actor: Who, question: Pending, thread: Thread) => Awaitable<boolean | undefined>;
  /** Told of each new question, at least once. If it throws, it is told again. */
  readonly onPending?: (question: Pending, thread: Thread) => unknown;
  /** The milliseconds after which a question is answered with no. Default: never. */
  readonly expiresAfter?: number | ((question: Deferred, thread: Thread) => number | undefined);
  /** Told of what goes wrong in the background, and of the `cause` of a failed run. Default: `console.error`. */
  readonly onError?: (error: unknown, threadId: string) => void;
  /** From `threadOperator`, so that its children run here. */
  readonly operator?: ThreadOperator;
  /** The milliseconds of silence after which another process may take a run over. Default: 30,000. */
  readonly leaseTime?: number;
  /** How often changes by other processes are looked for, in milliseconds. Default: 200. */
  readonly pollInterval?: number;
  /** The milliseconds that calls under way get to end when the process stops. Default: 10,000. */
  readonly drainTime?: number;
  /** Decides where threads run. Default: in this process. */
  readonly scheduler?: Scheduler;
}

const func = functionSchema();
const time = z
  .int()
  .positive()
  .max(2 ** 31 - 1);

/** The shape of `ThreadsOptions`. */
export const optionsSchema = z
  .strictObject({
    store: z.object({ commit: func }),
    bindings: func,
    canAnswer: func,
    onPending: func,
    expiresAfter: z.union([z.number().positive(), func]),
    onError: func,
    operator: z.object({ attach: func }, "expected an operator from threadOperator"),
    leaseTime: time,
    pollInterval: time,
    drainTime: z.union([z.literal(0), time]),
    scheduler: z.object({ wake: func }),
  })
  .partial()
  .extend({ agent: z.union([z.object({ stream: func }), func], "expected an agent, or a function that gives one") });
