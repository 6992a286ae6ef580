// How a message gets into a thread.
import { createHash } from "node:crypto";
import { HarnessError, newId, toParts, type UserContent } from "@harness/core";
import * as z from "zod";
import type { Head } from "./head.ts";
import type { Host } from "./host.ts";
import type { Edit, Writes } from "./records.ts";
import type { ThreadRef } from "./thread.ts";

const MAX_QUEUED = 1000;
const MAX_LENGTH = 64 * 2 ** 20;

/** Tells the id of a message that was sent from that of a capability's own steering. */
export const MESSAGE_PREFIX = "message_";

/** What `send` takes. */
export interface SendOptions {
  /** A second send with this key does nothing, and gives the first one's receipt. */
  readonly idempotencyKey?: string;
  /** While a run is under way, the message waits for its end or joins it. Default: `"queue"`. */
  readonly whenBusy?: "queue" | "steer";
  /** While questions are pending, it waits for their answers or closes their calls as not run. Default: `"wait"`. */
  readonly whenSuspended?: "wait" | "supersede";
}

/** The shape of `SendOptions`. */
export const sendSchema = z
  .strictObject({
    idempotencyKey: z.string().min(1).max(256),
    whenBusy: z.enum(["queue", "steer"]),
    whenSuspended: z.enum(["wait", "supersede"]),
  })
  .partial();

/** A message is stored. The events that follow from it come after `sequence`. */
export interface Receipt {
  readonly messageId: string;
  readonly sequence: number;
}

/** A hex digest. */
export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Checks a message, and returns the change that queues it. */
export function queueing(input: UserContent, options: SendOptions) {
  const value = JSON.stringify(toParts(input));
  if (value.length > MAX_LENGTH)
    throw new HarnessError("invalid_input", `The message is over ${MAX_LENGTH / 2 ** 20} MiB, which is the limit.`);
  const messageId = newId("message");
  const { idempotencyKey, whenBusy, whenSuspended } = options;
  const once =
    idempotencyKey === undefined ? undefined : { key: sha256(JSON.stringify(idempotencyKey)), digest: sha256(value) };

  function apply(head: Head, writes: Writes): Receipt {
    if (head.queue.length >= MAX_QUEUED)
      throw new HarnessError("thread_full", `${MAX_QUEUED} messages wait in the thread, which is the limit.`);
    const receipt = { messageId, sequence: head.sequence };
    head.queue.push({
      id: messageId,
      ...(whenBusy === "steer" && { steer: true }),
      // It closes only the calls that its sender could have known of.
      ...(whenSuspended === "supersede" && head.questions.length > 0 && { supersede: true }),
    });
    head.stalled = undefined;
    head.updatedAt = Date.now();
    writes.rows.push({ list: "inputs", key: messageId, value });
    writes.events.push({ type: "message_accepted", messageId });
    if (once) writes.put("keys", once.key, { ...receipt, digest: once.digest });
    return receipt;
  }
  return { apply, once };
}

/** Stores a message and wakes its thread. `before` is part of the same change, unless the key has been used. */
export async function send(
  host: Host,
  ref: ThreadRef,
  input: UserContent,
  options: SendOptions,
  before?: Edit<void>,
): Promise<Receipt> {
  const { apply, once } = queueing(input, options);
  const receipt = await host.records.editOwned(ref, async (head, writes) => {
    const used = once && (await host.records.value<Receipt & { digest: string }>(ref.id, "keys", once.key));
    if (used && used.digest !== once?.digest)
      throw new HarnessError("idempotency_conflict", "This idempotency key has been used for another message.");
    if (used) return { messageId: used.messageId, sequence: used.sequence };
    await before?.(head, writes);
    return apply(head, writes);
  });
  await host.wake(ref.id, options.whenBusy === "steer" ? "steer" : "message");
  return receipt;
}

/** Takes messages out of the queue. */
export function dequeue(head: Head, writes: Writes, ids: ReadonlySet<string>): void {
  for (const { id } of head.queue) if (ids.has(id)) writes.gone.push({ list: "inputs", key: id });
  head.queue = head.queue.filter(({ id }) => !ids.has(id));
}

/** Lets held messages run. */
export function release(head: Head): void {
  head.queue = head.queue.map((entry) => ({ ...entry, held: undefined }));
}
