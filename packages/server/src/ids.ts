// Clients choose their threads' ids, so each owner has a space of its own.
import { createHash } from "node:crypto";
import type { ThreadRef } from "@harness/threads";
import * as z from "zod";

/** Ids that need no escaping in a path. */
export const threadIdSchema = z
  .string()
  .regex(/^[\w-][\w.:-]{0,199}$/, "expected 1 to 200 letters, digits and _ - . : that do not begin with . or :");

/** The id under which the thread that an owner's client calls `id` is stored. */
export const storedThreadId = (owner: string, id: string): string =>
  `${createHash("sha256").update(JSON.stringify(owner)).digest("hex").slice(0, 32)}.${id}`;

/** What clients call a thread. One that the host made keeps its id. */
export function clientThreadId({ id, owner }: ThreadRef): string {
  const prefix = storedThreadId(owner, "");
  return id.startsWith(prefix) ? id.slice(prefix.length) : id;
}

const OURS = "harness:";

/** The id of a message that the server shows. */
export const messageId = (name: string): string => OURS + name;

/** Whether a message came from the server, and so is not news when a client sends it back. */
export const isOurs = (id: string): boolean => id.startsWith(OURS);
