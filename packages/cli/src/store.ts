// Where threads are kept, and how the user names them.
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Page, Thread, Threads } from "@harness/threads";
import { misuse } from "./misuse.ts";

/** The owner of every thread, and the actor of every answer. */
export const USER = "local";

/** The folder of the user's store. */
export function storeFolder(): string {
  const { HARNESS_HOME: home, XDG_STATE_HOME: state = "" } = process.env;
  if (home && !isAbsolute(home)) throw misuse(`HARNESS_HOME is "${home}". Set it to an absolute path.`);
  return join(home || join(isAbsolute(state) ? state : join(homedir(), ".local/state"), "harness"), "threads");
}

/** The database in such a folder. */
export const storeFile = (folder: string): string => join(folder, "threads.db");

/** An id without what it shares with all others of its kind. The server puts a digest of the owner before its ids. */
const bare = (id: string) => id.replace(/^(thread_|ask_|[0-9a-f]{32}\.)/, "");

/** An id as it is shown: the start of a random one, and the whole of one that a client chose. */
export const shortId = (id: string): string => bare(id).replace(/^([0-9a-f]{8})[0-9a-f-]{24,28}$/, "$1");

/** The items that an id, or the start of one, could mean. */
export function matching<Item extends { id: string }>(items: readonly Item[], given: string): Item[] {
  const exact = items.filter(({ id }) => id === given || bare(id) === given);
  const begins = (id: string) => bare(id).startsWith(given) || (/^\w+_/.test(given) && id.startsWith(given));
  return exact.length > 0 || !given ? exact : items.filter(({ id }) => begins(id));
}

/** Every page of a list. */
export async function allPages<Item>(read: (paging: { cursor?: string; limit: number }) => Promise<Page<Item>>) {
  const pages: (readonly Item[])[] = [];
  for (let page: Page<Item> | undefined; !page || page.next; pages.push(page.items))
    page = await read({ cursor: page?.next, limit: 1000 });
  return pages;
}

/** The user's threads, the latest first. */
export const allThreads = async (threads: Threads): Promise<Thread[]> =>
  (await allPages((paging) => threads.list({ owner: USER, ...paging }))).flat();

/** The one thread whose id starts so. */
export async function findThread(threads: Threads, given: string): Promise<Thread> {
  const [found, ...others] = matching(await allThreads(threads), given);
  if (!found) throw misuse(`There is no thread "${given}". "harness threads" lists them.`);
  if (others.length > 0) throw misuse(`${others.length + 1} threads begin with "${given}". Give more of the id.`);
  return found;
}
