import type { ClientThread } from "@harness/server";
import { events, get, Refusal, threadPath } from "./api.ts";
import { refreshLists } from "./hooks.ts";
import type { Row } from "./rows.ts";
import { Timeline } from "./timeline.ts";
import { entriesAfter, rowsOf, textOf } from "./transcript.ts";

const RETRY_AFTER = 1000;
const REFRESH_AT_MOST = 150;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** One thread, kept up to date. */
export class LiveThread {
  readonly id: string;
  readonly timeline = new Timeline();
  /** The text of users' messages, by their ids. */
  readonly texts = new Map<string, string>();
  thread: ClientThread | undefined;
  /** What a fork was given. */
  inherited: Row[] = [];
  /** Why it is not up to date. */
  problem: string | undefined;
  #onChange = (): void => {};
  #position = -1;
  #refreshing = false;
  #stale = false;

  constructor(id: string) {
    this.id = id;
  }

  /** Reads events from where it left off, through lost connections, until the signal aborts. */
  async follow(onChange: () => void, signal: AbortSignal): Promise<void> {
    this.#onChange = onChange;
    while (!signal.aborted) {
      try {
        this.refresh();
        for await (const batch of events(this.id, this.timeline.sequence, signal)) {
          if (signal.aborted) return;
          this.problem = undefined;
          for (const event of batch) this.timeline.add(event);
          const news = batch.filter(({ sequence }) => sequence > (this.thread?.sequence ?? Infinity));
          if (news.some(({ type }) => !type.endsWith("_delta")) || !this.thread) this.refresh();
          if (news.some(({ type }) => type === "status")) refreshLists();
          this.#show();
        }
      } catch (error) {
        if (signal.aborted) return;
        const final = error instanceof Refusal && error.status >= 400 && error.status < 500;
        this.problem = final ? error.message : "The connection is lost. Trying again…";
        onChange();
        if (final) return;
      }
      await pause(RETRY_AFTER);
    }
  }

  /** Reads the thread again, soon. */
  refresh(): void {
    this.#stale = true;
    if (!this.#refreshing) void this.#refresh();
  }

  async #refresh(): Promise<void> {
    this.#refreshing = true;
    while (this.#stale) {
      this.#stale = false;
      // The stream reports what is wrong, and asks again when it reconnects.
      await this.#read().catch(() => {});
      this.#show();
      await pause(REFRESH_AT_MOST);
    }
    this.#refreshing = false;
  }

  async #read(): Promise<void> {
    const before = this.thread;
    const thread = await get<ClientThread>(threadPath(this.id));
    const entries = thread.sequence === before?.sequence ? [] : await entriesAfter(this.id, this.#position);
    if (!before) this.inherited = rowsOf(entries.filter(({ message }) => Date.parse(message.at) < thread.createdAt));
    for (const entry of entries) if (entry.messageId) this.texts.set(entry.messageId, textOf(entry));
    this.#position = entries.at(-1)?.position ?? this.#position;
    this.thread = thread;
    if (this.timeline.sequence > thread.sequence) this.#stale = true;
  }

  #show(): void {
    for (const [id, row] of this.timeline.messages) row.text = this.texts.get(id) ?? "";
    this.#onChange();
  }
}
