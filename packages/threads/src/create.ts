// New threads: empty, from a state, or forked.
import {
  forkState,
  HarnessError,
  type JsonObject,
  NO_USAGE,
  newId,
  type State,
  usageLimitsSchema,
} from "@harness/core";
import * as z from "zod";
import type { Head } from "./head.ts";
import type { Host } from "./host.ts";
import { Ledger } from "./ledger.ts";
import { toTool } from "./prepare.ts";
import { isName, Writes } from "./records.ts";
import { numberKey } from "./store.ts";
import type { Budget, ClientTool, ThreadRef } from "./thread.ts";

/** What can be set on a thread. */
export interface ThreadSettings {
  /** The host's own facts about it, up to 16 KB as JSON. `bindings` reads them. */
  readonly metadata?: JsonObject;
  /** `null` removes it. */
  readonly budget?: Budget | null;
  /** Offered to the agent from its next run on. */
  readonly clientTools?: readonly ClientTool[];
}

/** What `create` takes. */
export interface CreateOptions extends ThreadSettings {
  readonly owner: string;
  /** If this owner has a thread with this id already, that is the result. Default: a new id. */
  readonly id?: string;
  /** The history to begin with. Its pending calls are closed as not run, as in a fork. */
  readonly state?: State;
}

const within = (length: number) =>
  [(value: unknown) => JSON.stringify(value).length <= length, `must be at most ${length} characters as JSON`] as const;
const jsonObject = z.record(z.string(), z.json());
const name = z.string().refine(isName, "expected 1 to 256 characters, and no control character");
const clientTool = z.strictObject({ name: z.string().min(1).max(128), description: z.string(), input: jsonObject });

/** The shape of `ThreadSettings`. */
export const settingsSchema = z
  .strictObject({
    metadata: jsonObject.refine(...within(16_384)),
    budget: usageLimitsSchema.omit({ toolCalls: true }).nullable(),
    clientTools: z
      .array(clientTool)
      .max(128)
      .refine(...within(262_144))
      .refine((tools) => new Set(tools.map((one) => one.name)).size === tools.length, "two have the same name"),
  })
  .partial();

/** The shape of `CreateOptions`. An inline child's thread id is its parent's, a slash and more. */
export const createSchema = settingsSchema.extend({
  owner: name,
  id: name.refine((id) => !id.includes("/"), "must hold no slash").optional(),
  state: z.custom<State>().optional(),
});

export function applySettings(head: Head, writes: Writes, { metadata, budget, clientTools }: ThreadSettings): void {
  if (metadata) head.metadata = metadata;
  if (budget !== undefined) head.budget = budget ?? undefined;
  // A schema that cannot be a tool's is refused now, and not at each run.
  clientTools?.forEach(toTool);
  if (clientTools) writes.put("settings", "clientTools", clientTools);
}

export function blankHead({ owner, id = newId("thread"), metadata = {} }: CreateOptions): Head {
  const now = Date.now();
  return {
    id,
    owner,
    // A thread that takes a deleted one's id starts above all of that one's revisions and tokens.
    revision: now * 1000,
    createdAt: now,
    updatedAt: now,
    sequence: 0,
    metadata,
    usage: NO_USAGE,
    last: { status: "idle" },
    queue: [],
    questions: [],
  };
}

/** Stores a new thread, or finds the one that its owner has under that id. `fill` adds to it. */
export async function create(
  host: Host,
  options: CreateOptions,
  fill?: (head: Head, writes: Writes) => void,
): Promise<Head> {
  const head = blankHead(options);
  const { id, owner } = head;
  const { state } = options;
  const writes = new Writes();
  applySettings(head, writes, options);
  for (const row of state ? new Ledger().store(forkState(state)).rows : []) writes.rows.push(row);
  fill?.(head, writes);
  if (await host.records.create(head, writes)) return head;
  const existing = await host.records.find(id);
  if (existing?.owner === owner) return existing;
  throw new HarnessError("thread_exists", `The id ${JSON.stringify(id)} is taken.`);
}

/** A copy of a thread as of its last checkpoint, with its transcript. Its usage starts at nothing. */
export async function fork(host: Host, ref: ThreadRef, options: Omit<Partial<CreateOptions>, "state">): Promise<Head> {
  const { records } = host;
  const source = await records.owned(ref);
  const { owner, metadata, budget, child } = source;
  if (child) throw new HarnessError("invalid_options", "A background child cannot be forked. Fork its parent.");
  const { ledger, state } = await Ledger.load(records.store, ref.id);
  const said = await records.store.rows(ref.id, "said", { before: numberKey(ledger.said) });
  const clientTools = await records.reading(source, () =>
    records.value<ClientTool[]>(ref.id, "settings", "clientTools"),
  );
  ledger.forget();
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { rows } = ledger.store(forkState(state));
  return create(host, { owner, metadata, budget, clientTools, ...given }, (_, writes) => {
    for (const row of [...said, ...rows]) writes.rows.push(row);
  });
}
