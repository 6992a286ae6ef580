// The commands that read, copy and delete threads. None of them loads an agent or runs one.
import { type Message, textOf } from "@harness/core";
import { openThreads, sqliteStore, type Thread, type Threads } from "@harness/threads";
import { setupOf } from "../agent/setup.ts";
import { EXIT } from "../exit.ts";
import { misuse } from "../misuse.ts";
import { allPages, allThreads, findThread, shortId, storeFile, storeFolder } from "../store.ts";
import { inert, jsonLine, oneLine } from "../terminal/inert.ts";
import { fit } from "../terminal/layout.ts";
import { callLine, glimpse, price, usageLine } from "../terminal/lines.ts";

type Flags = { readonly json?: boolean };

const print = (text: string) => process.stdout.write(`${inert(text)}\n`);
const tell = (text: string) => process.stderr.write(`${text}\n`);

async function withThreads(work: (threads: Threads) => Promise<unknown>): Promise<number> {
  const threads = openThreads({
    store: sqliteStore(storeFile(storeFolder())),
    scheduler: { wake() {} },
    agent: () => Promise.reject(misuse("This command runs no agent.")),
  });
  await work(threads).finally(() => threads.close());
  return EXIT.completed;
}

function age(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 60) return minutes < 1 ? "just now" : `${minutes} min ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ago` : `${Math.floor(minutes / 1440)} days ago`;
}

async function titleOf(threads: Threads, thread: Thread): Promise<string> {
  if (typeof thread.metadata.title === "string") return thread.metadata.title;
  const { items } = await threads.transcript(thread);
  return glimpse(textOf(items.find(({ messageId }) => messageId)?.message.parts ?? []));
}

/** `harness threads`. */
export const list = ({ json }: Flags): Promise<number> =>
  withThreads(async (threads) => {
    const all = await allThreads(threads);
    if (all.length === 0) tell('There are no threads yet. "harness chat" starts one.');
    const width = all.reduce((most, { id }) => Math.max(most, shortId(id).length), 0);
    for (const thread of all) {
      const { id, status, updatedAt, usage } = thread;
      const facts = [
        shortId(id).padEnd(width),
        status.padEnd(9),
        age(updatedAt).padEnd(11),
        price(usage.cost).padEnd(12),
      ].join("  ");
      if (json) process.stdout.write(jsonLine(thread));
      else print(`${facts}  ${fit(oneLine(await titleOf(threads, thread)), facts.length + 2)}`);
    }
  });

function linesOf(message: Message): string[] {
  const text = textOf(message.parts).trim();
  if (message.role === "tool") return message.status === "ok" ? [] : [fit(`  ✗ ${glimpse(text)}`)];
  if (message.role === "user") return text ? ["", text.replace(/^/gm, "> "), ""] : [];
  const calls = message.parts.flatMap((part) =>
    part.type === "tool_call" ? fit(`• ${callLine(part.name, part.input)}`) : [],
  );
  return [...(text ? [text] : []), ...calls];
}

/** `harness show`. */
export const show = (id: string, { json }: Flags): Promise<number> =>
  withThreads(async (threads) => {
    const thread = await findThread(threads, id);
    const entries = (await allPages((paging) => threads.transcript(thread, paging))).reverse().flat();
    if (json) return process.stdout.write([thread, ...entries].map(jsonLine).join(""));
    const { agent, model, cwd, mcp } = setupOf(thread);
    const about = [`thread ${shortId(thread.id)}`, thread.status, agent?.path, model, cwd, mcp?.path];
    print(oneLine(about.filter(Boolean).join(" · ")));
    print([...entries.flatMap(({ message }) => linesOf(message)), "", usageLine(thread.usage)].join("\n"));
    if (thread.failure) print(oneLine(`Error (${thread.failure.code}): ${thread.failure.message}`));
    if (thread.pending.length === 0) return undefined;
    return tell((await import("../approvals/commands.ts")).waitingLines(thread, cwd).join("\n"));
  });

/** `harness fork`. */
export const fork = (id: string): Promise<number> =>
  withThreads(async (threads) => print(shortId((await threads.fork(await findThread(threads, id))).id)));

/** `harness delete`. One wrong id deletes nothing. */
export const remove = (ids: string[]): Promise<number> =>
  withThreads(async (threads) => {
    const found = await Promise.all(ids.map((id) => findThread(threads, id)));
    for (const thread of new Map(found.map((one) => [one.id, one])).values()) {
      await threads.delete(thread);
      tell(oneLine(`Deleted ${shortId(thread.id)}.`));
    }
  });
