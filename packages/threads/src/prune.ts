// Deleting the threads that nobody has used for a while.
import { remove } from "./control.ts";
import { fromStored, type Head, statusOf } from "./head.ts";
import type { Host } from "./host.ts";
import { allHeads } from "./listing.ts";
import type { StoredHead } from "./store.ts";

const PAGE = 1000;

const isIdle = (head: Head, before: number) =>
  head.updatedAt < before && statusOf(head) !== "running" && head.questions.length === 0;

async function childrenIdle(host: Host, parentId: string, before: number): Promise<boolean> {
  for (const child of await allHeads(host, { parentId }))
    if (!isIdle(child, before) || !(await childrenIdle(host, child.id, before))) return false;
  return true;
}

/** Marks a thread before it goes, so that a message that arrives meanwhile is refused, and not accepted and lost. */
async function condemn(host: Host, id: string, before: number): Promise<boolean> {
  try {
    return await host.records.edit(id, (head) => isIdle(head, before) && (head.pruned = true));
  } catch (error) {
    if (Object(error).code === "thread_not_found") return false;
    throw error;
  }
}

/** Resolves to how many threads were deleted, not counting their children. */
export async function prune(host: Host, before: number): Promise<number> {
  let count = 0;
  let after: Pick<StoredHead, "updatedAt" | "id"> | undefined = { updatedAt: Math.floor(before), id: "" };
  while (after) {
    const page: StoredHead[] = await host.records.store.find({ parentId: null, after, limit: PAGE });
    for (const { id } of page.map(fromStored).filter((head) => isIdle(head, before))) {
      if (!(await childrenIdle(host, id, before)) || !(await condemn(host, id, before))) continue;
      await remove(host, id);
      count++;
    }
    after = page[PAGE - 1];
  }
  return count;
}
