import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { setTimeout as delay } from "node:timers/promises";

const PATIENCE = 1000;

/** Does some work, and names the timers, sockets, processes and the like that it left keeping Node alive. */
export async function leftoversOf(work: () => Promise<unknown>): Promise<string[]> {
  const within = new AsyncLocalStorage<true>();
  const made = new Map<number, { type: string; resource: { hasRef(): unknown } }>();
  const hook = createHook({
    init(id, type, _, resource) {
      if (within.getStore() && typeof Object(resource).hasRef === "function")
        made.set(id, { type, resource: Object(resource) });
    },
    destroy: (id) => void made.delete(id),
  }).enable();
  // The process's own three streams are opened by whoever first touches them.
  const isOpen = (resource: { hasRef(): unknown }) => resource.hasRef() && ![0, 1, 2].includes(Object(resource).fd);
  const alive = () => [...made.values()].filter(({ resource }) => isOpen(resource)).map(({ type }) => type);
  try {
    await within.run(true, work);
    // What has been told to close takes a few turns to do so.
    for (let waited = 0; alive().length > 0 && waited < PATIENCE; waited += 10) await delay(10);
    return alive();
  } finally {
    hook.disable();
    within.disable();
  }
}
