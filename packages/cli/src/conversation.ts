import { setTimeout as delay } from "node:timers/promises";
import { type Answer, type Deferred, NO_USAGE, sumUsage } from "@harness/core";
import type { Thread } from "@harness/threads";
import type { Loaded } from "./agent/load.ts";
import { ask, type Reply } from "./approvals/ask.ts";
import { grant, isGranted } from "./approvals/grants.ts";
import { endingLines } from "./ending.ts";
import { EXIT } from "./exit.ts";
import type { Host } from "./host.ts";
import { USER } from "./store.ts";
import { glimpse } from "./terminal/lines.ts";
import { LiveScreen } from "./terminal/live-screen.ts";
import { Screen } from "./terminal/screen.ts";
import { jsonView, textView, type View } from "./terminal/view.ts";

/** A package manager passes on the Ctrl-C that its child has had already. */
const SAME_INTERRUPT = 100;

/** The screen that suits the process's streams. */
export function openScreen(json = false): Screen {
  const { stdin, stdout, stderr, env } = process;
  if (!stdin.isTTY || !stderr.isTTY || json) return new Screen();
  // Whatever reads stdout may write to the same terminal, so then nothing is redrawn.
  return (stdout.isTTY && env.TERM !== "dumb" ? new LiveScreen() : new Screen()).listen();
}

/** One thread on one screen: its events, its questions, steering and Ctrl-C. */
export class Conversation {
  readonly screen: Screen;
  /** As it was when last read. */
  thread: Thread;
  /** Gets a Ctrl-C between turns. */
  onIdleInterrupt = (): void => {};
  readonly #host: Host;
  readonly #loaded: Loaded;
  readonly #view: View;
  readonly #leaving = new AbortController();
  #used = NO_USAGE;
  /** Aborts when the turn that is under way is cancelled. */
  #turn: AbortController | undefined;
  #interruptedAt = 0;
  /** Messages that are being stored, and questions that take their turns at the screen. */
  #sending: Promise<unknown> = Promise.resolve();
  #asking: Promise<unknown> = Promise.resolve();
  /** While a question is on the screen, output waits, so that nothing pushes it away. */
  #prompting: Promise<unknown> | undefined;
  #pipeClosed = false;

  constructor(host: Host, loaded: Loaded, thread: Thread, screen: Screen, json = false) {
    [this.#host, this.#loaded, this.thread, this.screen] = [host, loaded, thread, screen];
    this.#view = json ? jsonView : textView(screen, loaded.agent.definition.output !== undefined);
    host.onError = (line) => screen.tell(line);
    host.onAsk = (question, signal) => this.#askInTurn(question, signal);
    screen.onLine = (line) => this.#later(() => host.threads.steer(thread, line, { whenSuspended: "supersede" }));
    process.on("SIGINT", this.#interrupt).on("SIGTERM", this.#leave).on("SIGHUP", this.#leave);
    process.stdout.on("error", this.#closePipe);
  }

  /** Aborts once the process should end. */
  get leaving(): AbortSignal {
    return this.#leaving.signal;
  }

  /** Whether the user has cancelled a turn. */
  get interrupted(): boolean {
    return this.#interruptedAt > 0 || this.leaving.aborted;
  }

  /** The exit code for how things stand. */
  get code(): number {
    return this.#pipeClosed ? EXIT.completed : EXIT[this.thread.status];
  }

  #later(work: () => Promise<unknown>): void {
    this.#sending = this.#sending.then(work).catch((error: unknown) => this.#host.report(error));
  }

  #cancel(): void {
    if (!this.#turn || this.#turn.signal.aborted) return;
    // A question that is only put off stays open.
    const putOff = this.thread.status === "suspended" && this.#prompting;
    this.#turn.abort();
    if (!putOff) this.#later(() => this.#host.threads.cancel(this.thread));
  }

  readonly #interrupt = (): void => {
    if (!this.#turn) return this.onIdleInterrupt();
    if (!this.#turn.signal.aborted) this.#interruptedAt = Date.now();
    else if (Date.now() - this.#interruptedAt > SAME_INTERRUPT) {
      this.screen.close();
      process.exit(EXIT.cancelled);
    }
    this.#cancel();
  };

  readonly #leave = (): void => {
    this.#leaving.abort();
    this.#cancel();
  };

  readonly #closePipe = (): void => {
    this.#pipeClosed = true;
    this.#leave();
  };

  async #ask(question: Deferred, signal: AbortSignal): Promise<Reply | undefined> {
    const asked = ask(this.screen, question, this.#loaded.setup.cwd, signal);
    this.#prompting = asked;
    return asked.finally(() => (this.#prompting = undefined));
  }

  #askInTurn(question: Deferred, signal: AbortSignal): Promise<Answer | undefined> {
    const { threads } = this.#host;
    const answer = this.#asking.then(async () => {
      if (!this.screen.interactive) return undefined;
      // Events pass through the store, so the question can be here before the text that leads up to it.
      for (let tries = 0; tries < 30 && !this.#view.reached(question.callId); tries++) await delay(10);
      if (signal.aborted) return undefined;
      if (await isGranted(threads, this.thread, question)) return { approved: true };
      const reply = await this.#ask(question, signal);
      if (reply?.always) await grant(threads, this.thread, question);
      return reply && { ...reply.answer, by: USER };
    });
    this.#asking = answer.catch(() => {});
    return answer;
  }

  /** Answers a question that the thread has suspended for. */
  async reply(question: Deferred, { answer, always }: Reply): Promise<void> {
    const { threads } = this.#host;
    if (always) await grant(threads, this.thread, question);
    await threads.answer(this.thread.id, { [question.id]: answer }, { id: USER });
  }

  /** Shows events until the thread rests, and no one here can answer what it waits for. */
  async #follow(signal: AbortSignal): Promise<void> {
    const { threads } = this.#host;
    for (let after = this.thread.sequence; ; ) {
      for await (const event of threads.events(this.thread, { after })) {
        await this.#prompting;
        this.#view.show(event);
        if (event.type === "result") this.#used = sumUsage(this.#used, event.result.usage);
        after = event.sequence;
      }
      await this.#sending;
      this.thread = await threads.wait(this.thread, { signal: AbortSignal.abort() });
      if (this.thread.status === "running" || this.thread.sequence > after) continue;
      const [question] = this.thread.pending;
      const reply = question && this.screen.interactive && !signal.aborted && (await this.#ask(question, signal));
      if (!reply) return;
      await this.reply(question, reply);
      this.thread = { ...this.thread, status: "running" };
    }
  }

  /** Does something to the thread, and shows all that follows from it. */
  async turn(begin?: () => Promise<unknown>): Promise<void> {
    this.#turn = new AbortController();
    const ticking = setInterval(() => this.#view.tick(), 1000);
    try {
      if (begin) {
        // A Ctrl-C that comes now must cancel what this begins.
        const begun = begin();
        this.#later(() => begun.catch(() => {}));
        await begun;
        this.thread = { ...this.thread, status: "running" };
      }
      await this.#follow(this.#turn.signal);
    } finally {
      clearInterval(ticking);
      this.#turn = undefined;
      this.screen.status([]);
    }
  }

  /** Sends a message, which closes any calls that wait, and shows the reply. */
  say(text: string): Promise<void> {
    const { threads } = this.#host;
    const { metadata, queued } = this.thread;
    return this.turn(async () => {
      const title = glimpse(text).slice(0, 200).toWellFormed();
      if (!metadata.title) await threads.update(this.thread, { metadata: { ...metadata, title } });
      // What a cancel has held back would otherwise run at some later resume, out of its place.
      for (const { id, held } of queued) if (held) await threads.withdraw(this.thread, id);
      await threads.send(this.thread, text, { whenSuspended: "supersede" });
    });
  }

  /** Says how the turns since the last report ended, and what they used. */
  report(chat = false): void {
    if (!this.#pipeClosed) this.screen.tell(...endingLines(this.thread, this.#loaded, this.#used, chat));
    this.#used = NO_USAGE;
  }

  /** Lets go of the process's signals. */
  end(): void {
    process.off("SIGINT", this.#interrupt).off("SIGTERM", this.#leave).off("SIGHUP", this.#leave);
    process.stdout.off("error", this.#closePipe);
  }
}
