// Cancelling, resuming and deleting.
import { cancelled } from "./conclude.ts";
import { hold, statusOf } from "./head.ts";
import type { Host } from "./host.ts";
import { release } from "./inputs.ts";
import type { ThreadRef } from "./thread.ts";

/** Once this resolves, no call starts: each is stored as started first, and that write sees the request. */
export async function cancel(host: Host, ref: ThreadRef): Promise<void> {
  await host.records.editOwned(ref, (head) => {
    if (statusOf(head) !== "running" && head.questions.length === 0 && head.unfinished !== "go") return;
    hold(head);
    if (head.lease) head.cancel = true;
    else cancelled(head);
  });
  await host.wake(ref.id, "cancel");
}

export async function resume(host: Host, ref: ThreadRef): Promise<void> {
  await host.records.editOwned(ref, (head) => {
    release(head);
    head.unfinished &&= "go";
    head.cancel &&= "resume";
    head.stalled = undefined;
  });
  await host.wake(ref.id, "resume");
}

/** Children go first, so that a crash leaves none without a parent, and again last, for any that were just starting. */
export async function remove(host: Host, id: string): Promise<void> {
  const { store } = host.records;
  async function removeChildren(): Promise<void> {
    for (let more = true; more; ) {
      const children = await store.find({ parentId: id, limit: 100 });
      for (const child of children) await remove(host, child.id);
      more = children.length > 0;
    }
  }
  await removeChildren();
  await store.delete(id);
  host.watcher.saw(id, undefined);
  await removeChildren();
  await host.wake(id, "delete");
}
