import { setMaxListeners } from "node:events";
import { checkOptions, HarnessError, sleep } from "@harness/core";
import * as z from "zod";
import { advance } from "./advance.ts";
import { cancel, remove, resume } from "./control.ts";
import { applySettings, create, createSchema, fork, settingsSchema } from "./create.ts";
import { events, settled } from "./follow.ts";
import { dueAt, statusOf, toThread } from "./head.ts";
import type { Host } from "./host.ts";
import { dequeue, send, sendSchema } from "./inputs.ts";
import { Ledger } from "./ledger.ts";
import { allHeads, findHeads, findPending, lastRows } from "./listing.ts";
import { DEFAULT_LEASE_TIME, optionsSchema, type ThreadsOptions } from "./options.ts";
import { prune } from "./prune.ts";
import { answer } from "./questions.ts";
import { Records } from "./records.ts";
import { reporter } from "./report.ts";
import { localScheduler } from "./scheduler.ts";
import { sqliteStore } from "./sqlite.ts";
import type { Actor, Decision, TranscriptEntry } from "./thread.ts";
import type { Threads } from "./threads.ts";
import { Watcher } from "./watcher.ts";

const ownerSchema = z.object({ owner: z.string() });
const eventsSchema = z.object({ after: z.int().nonnegative().optional() });
const pruneSchema = z.strictObject({ idleFor: z.int().nonnegative() });
const forkSchema = createSchema.omit({ state: true }).partial();

/** Hosts an agent's threads on a store. It does no I/O until it is used. */
export function openThreads<Output, Needs, Who extends Actor = Actor>(
  options: ThreadsOptions<Output, Needs, Who>,
): Threads<Output, Who>;
export function openThreads(given: ThreadsOptions): Threads {
  checkOptions(optionsSchema, given, "openThreads");
  const options = { ...given };
  const { store = sqliteStore(), leaseTime = DEFAULT_LEASE_TIME, pollInterval = 200, drainTime = 10_000 } = options;
  const [stopping, closed] = [new AbortController(), new AbortController()];
  setMaxListeners(0, stopping.signal, closed.signal);
  const [advancing, detached] = [new Set<Promise<unknown>>(), new Set<Promise<unknown>>()];

  const watcher = new Watcher(store, pollInterval, (id) => void host.wake(id, "due"));
  const records = new Records(store, watcher);
  const host: Host = {
    options,
    leaseTime,
    drainTime,
    records,
    watcher,
    closed: closed.signal,
    async wake(id, reason) {
      try {
        await scheduler.wake(id, reason);
      } catch (error) {
        host.report(error, id);
      }
    },
    background(work, id) {
      const done: Promise<unknown> = work
        .catch((error: unknown) => closed.signal.aborted || host.report(error, id))
        .finally(() => detached.delete(done));
      detached.add(done);
    },
    report: reporter(options.onError),
  };

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    stopping.abort();
    await Promise.allSettled(advancing);
    await Promise.race([Promise.all(detached), sleep(drainTime, closed.signal).catch(() => {})]);
    closed.abort(new HarnessError("threads_closed", "The threads have been closed."));
    await scheduler.close?.();
    await store.close();
  }

  const threads: Threads = {
    create: async (settings) => toThread(await create(host, checkOptions(createSchema, settings, "The new thread"))),
    async get({ id, owner }) {
      const head = await records.find(id);
      return head && head.owner === owner ? toThread(head) : undefined;
    },
    async list(query) {
      const { owner } = checkOptions(ownerSchema, query, "The query");
      const page = await findHeads(host, { owner, parentId: query.parentId ?? null }, query);
      return { ...page, items: page.items.map(toThread) };
    },
    async update(ref, settings) {
      const checked = checkOptions(settingsSchema, settings, "The thread's settings");
      return records.editOwned(ref, (head, writes) => (applySettings(head, writes, checked), toThread(head)));
    },
    fork: async (ref, settings = {}) => toThread(await fork(host, ref, checkOptions(forkSchema, settings, "The fork"))),
    delete: async (ref) => remove(host, (await records.owned(ref)).id),
    prune: async (how) => prune(host, Date.now() - checkOptions(pruneSchema, how, "The options of prune").idleFor),

    send: async (ref, input, how = {}) => send(host, ref, input, checkOptions(sendSchema, how, "The options of send")),
    steer: (ref, input, how) => threads.send(ref, input, { ...how, whenBusy: "steer" }),
    answer: async (id, answers, actor) => ({ sequence: await answer(host, id, answers, actor) }),
    cancel: (ref) => cancel(host, ref),
    resume: (ref) => resume(host, ref),
    withdraw: (ref, messageId) =>
      records.editOwned(ref, (head, writes) => {
        // A run may already have read any message of a thread that is running.
        const free = statusOf(head) !== "running" && head.queue.some(({ id }) => id === messageId);
        if (free) dequeue(head, writes, new Set([messageId]));
        return free;
      }),

    wait: async (ref, { signal, notified } = {}) => toThread(await settled(host, ref, signal, notified)),
    events: (ref, how = {}) =>
      events(host, ref, { ...how, ...checkOptions(eventsSchema, how, "The options of events") }),
    async transcript(ref, paging = {}) {
      const page = await lastRows<Omit<TranscriptEntry, "position">>(host, ref, "said", paging);
      return { ...page, items: page.items.map(([position, entry]) => ({ position, ...entry })) };
    },
    async queued(ref) {
      const head = await records.owned(ref);
      const keys = head.queue.map(({ id }) => id);
      const rows = await records.reading(head, () => store.rows(ref.id, "inputs", { keys }));
      const sent = new Map(rows.map(({ key, value }) => [key, JSON.parse(value)]));
      return keys.flatMap((messageId) => (sent.has(messageId) ? { messageId, parts: sent.get(messageId) } : []));
    },
    async decisions(ref, paging = {}) {
      const page = await lastRows<Decision>(host, ref, "decisions", paging);
      return { ...page, items: page.items.map(([, decision]) => decision) };
    },
    state: async (ref) => (await records.reading(await records.owned(ref), () => Ledger.load(store, ref.id))).state,
    pending: (query = {}) => findPending(host, query),

    async resumeDue() {
      // After a quick restart the last process's leases have yet to run out, so those are watched too.
      const soon = await allHeads(host, { dueBy: Date.now() + leaseTime });
      const due = soon.filter((head) => (dueAt(head) ?? 0) <= Date.now());
      for (const { id } of soon) await host.wake(id, "due");
      return due.map(({ id, owner }) => ({ id, owner }));
    },
    advance(id, { signal } = {}) {
      const work = advance(host, id, signal ? AbortSignal.any([signal, stopping.signal]) : stopping.signal);
      advancing.add(work);
      return work.finally(() => advancing.delete(work));
    },
    close: () => (closing ??= close()),
    [Symbol.asyncDispose]: () => threads.close(),
  };
  const advanceHere = async (id: string) => (stopping.signal.aborted ? undefined : threads.advance(id));
  const scheduler = options.scheduler ?? localScheduler(advanceHere, (error, id) => host.report(error, id));
  options.operator?.attach(host);
  return Object.freeze(threads);
}
