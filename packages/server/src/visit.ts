// What one actor does to threads in one request, whichever protocol it speaks.
import { type Answer, checkOptions, HarnessError, toParts, type UserContent } from "@harness/core";
import type { Actor, ClientTool, SendOptions, Thread, ThreadRef } from "@harness/threads";
import * as z from "zod";
import { checked, explain } from "./http.ts";
import { storedThreadId, threadIdSchema } from "./ids.ts";
import { exposureSchema, type ServerOptions } from "./options.ts";
import { eventStream } from "./sse.ts";
import { type ClientThread, type View, viewFor } from "./view.ts";

const verdictSchema = z.union([z.boolean(), exposureSchema]);

/** Tools as clients declare them. */
export const toolsSchema = z
  .array(
    z
      .object({
        name: z.string(),
        description: z.string().default(""),
        parameters: z.record(z.string(), z.json()).nullish(),
      })
      .transform(({ parameters, ...rest }): ClientTool => ({ ...rest, input: parameters ?? { type: "object" } })),
  )
  .optional();

/** A message from a client. */
export interface Said extends SendOptions {
  readonly content: UserContent;
  readonly tools?: readonly ClientTool[];
}

/** Tells the host of an error. */
export function report({ onError }: ServerOptions, error: unknown, request: Request): void {
  try {
    if (!onError) throw error;
    onError(error, request);
  } catch (unheard) {
    console.error("Harness server:", unheard);
  }
}

const NOTICE_TIME = 10_000;

/** Children start only while their parent runs, so they are listed after it has stopped. */
async function familySettled(threads: ServerOptions["threads"], { id, owner }: ThreadRef): Promise<void> {
  const { pending } = await threads.wait({ id, owner });
  // A serverless host may freeze the process next, and a notice that was not sent would wait for `resumeDue`.
  if (pending.length > 0)
    await threads.wait({ id, owner }, { notified: true, signal: AbortSignal.timeout(NOTICE_TIME) });
  // A child that changes moves to the front of the list, so one that was missed is looked for again.
  const seen = new Set<string>();
  for (let known = -1; known < seen.size; ) {
    known = seen.size;
    let cursor: string | undefined;
    do {
      const page = await threads.list({ owner, parentId: id, cursor, limit: 1000 });
      const fresh = page.items.filter((child) => !seen.has(child.id));
      for (const child of fresh) seen.add(child.id);
      await Promise.all(fresh.map((child) => familySettled(threads, child)));
      cursor = page.next;
    } while (cursor);
  }
}

/** One authorized request. */
export class Visit {
  readonly options: ServerOptions;
  readonly request: Request;
  readonly actor: Actor;
  readonly view: View;
  readonly #waitUntil: ((work: Promise<unknown>) => void) | undefined;

  constructor(
    options: ServerOptions,
    request: Request,
    actor: Actor,
    exposure: unknown,
    waitUntil?: (work: Promise<unknown>) => void,
  ) {
    this.options = options;
    this.request = request;
    this.actor = actor;
    this.view = viewFor(checkOptions(verdictSchema, exposure, "What expose gave", "invalid_definition"));
    this.#waitUntil = waitUntil;
  }

  get threads(): ServerOptions["threads"] {
    return this.options.threads;
  }

  async #lookUp(id: string, owner: string): Promise<Thread | undefined> {
    return (await this.threads.get({ id: storedThreadId(owner, id), owner })) ?? this.threads.get({ id, owner });
  }

  /** The actor's thread that a client calls `id`. */
  async find(id: string): Promise<Thread | undefined> {
    const thread = await this.#lookUp(id, this.actor.id);
    return thread && this.view.opens(thread) ? thread : undefined;
  }

  /** The same, for one that must exist. */
  async open(id: string): Promise<Thread> {
    const thread = await this.find(id);
    if (thread) return thread;
    throw new HarnessError("thread_not_found", `There is no thread ${JSON.stringify(id)}.`);
  }

  /** Where a new thread of the actor's is stored. */
  place(id: string): ThreadRef {
    const owner = this.actor.id;
    return { owner, id: storedThreadId(owner, checked(threadIdSchema, id, "The thread's id")) };
  }

  async create(id: string): Promise<Thread> {
    const place = this.place(id);
    try {
      return await this.threads.create({ ...(await this.options.newThread?.(this.actor, this.request)), ...place });
    } catch (cause) {
      // The id has been checked, and all else is the host's.
      if (!HarnessError.is(cause) || !cause.code.startsWith("invalid_")) throw cause;
      throw new TypeError(`newThread or authorize gave what no thread can have. ${cause.message}`, { cause });
    }
  }

  /** One of the actor's threads, as it may see it. */
  async show(thread: Thread): Promise<ClientThread> {
    const query = { actor: this.actor, threadId: thread.id };
    const mine = thread.pending.length > 0 ? (await this.threads.pending(query)).items : [];
    return this.view.thread(thread, new Set(mine.map(({ question }) => question.id)));
  }

  /** Checks a message, so that a bad one changes nothing, and gives the function that sends it. */
  admit({ content, tools, ...how }: Said) {
    const { actor, options, threads } = this;
    const parts = toParts(content);
    for (const part of parts) {
      if (part.type === "file" && part.url !== undefined && options.fileUrls?.(new URL(part.url), actor) !== true)
        throw new HarnessError("invalid_input", "The server does not take a file from this URL. Send its data.");
    }
    const allowed = options.clientTools;
    const clientTools =
      allowed &&
      tools?.filter((one) => (typeof allowed === "function" ? allowed(one, actor) : allowed.includes(one.name)));
    const { whenBusy = options.whenBusy, whenSuspended = options.whenSuspended, idempotencyKey } = how;

    return async (thread: Thread) => {
      if (thread.parent)
        throw new HarnessError("invalid_request", "A background child takes messages from its parent.");
      // A pending call needs the tool that it was made with.
      const needed = whenSuspended !== "supersede" && thread.pending.some(({ toolId }) => isClientTool(toolId));
      if (clientTools && !needed) await threads.update(thread, { clientTools });
      const receipt = await threads.send(thread, parts, { whenBusy, whenSuspended, idempotencyKey });
      this.#outlast(thread);
      return receipt;
    };
  }

  /** Answers questions of anyone's thread, as far as `canAnswer` allows. */
  async answer(id: string, owner: string, answers: Readonly<Record<string, Answer>>): Promise<{ sequence: number }> {
    const thread = await this.#lookUp(id, owner);
    // One refusal for all causes, so that it says nothing of another's threads.
    const closed = new HarnessError("question_closed", "There is no such open question that you may answer.");
    if (!thread) throw closed;
    const isOpenToActor = owner === this.actor.id && this.view.opens(thread);
    const receipt = await this.threads.answer(thread.id, answers, this.actor).catch((error: unknown) => {
      const refused = ["thread_not_found", "question_closed", "answer_forbidden"].includes(Object(error).code);
      throw refused && !isOpenToActor ? closed : error;
    });
    this.#outlast(thread);
    return receipt;
  }

  async resume(thread: Thread): Promise<void> {
    await this.threads.resume(thread);
    this.#outlast(thread);
  }

  /** Keeps the platform from stopping the process while the thread or a background child of it runs. */
  #outlast(thread: ThreadRef): void {
    if (this.#waitUntil) this.background(familySettled(this.threads, thread));
  }

  /** Work that goes on after the response. */
  background(work: Promise<unknown>): void {
    const done = work.catch((error: unknown) => this.explain(error));
    this.#waitUntil?.(done);
  }

  /** What the client is told of an error. The host is told of those that are its own. */
  explain(error: unknown) {
    return explain(error, () => report(this.options, error, this.request)).failure;
  }

  stream(
    source: (signal: AbortSignal) => AsyncGenerator<string>,
    more?: { headers?: Readonly<Record<string, string>>; onDisconnect?: () => void },
  ): Response {
    return eventStream(source, { signal: this.request.signal, keepAlive: this.options.keepAlive ?? 15_000, ...more });
  }
}

/** Whether a tool is one that a client declared. */
export const isClientTool = (toolId: string | undefined): boolean => toolId?.startsWith("client.") === true;
