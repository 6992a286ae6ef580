import { HarnessError } from "./errors.ts";
import { through } from "./hooks.ts";
import { newId } from "./ids.ts";
import { toParts, type UserContent } from "./input.ts";
import { mediaProblem } from "./media.ts";
import { type Message, now, type Part } from "./messages.ts";
import type { Steering } from "./result.ts";
import type { Session } from "./session.ts";
import { seal } from "./state.ts";
import { steeringInputIds } from "./thread.ts";

/** Takes what users say through the `input` hooks and into the thread's inbox, in the order that it was said. */
export class Intake {
  readonly #session: Session;
  readonly #waiting: Steering[] = [];
  #ids: Set<string> | undefined;
  #phase: "early" | "open" | "closed" = "early";
  readonly #refused: Steering[] = [];
  /** Set while hooks are at work on steering. */
  busy: Promise<void> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The message that some content becomes. */
  async admit(given: readonly Part[], id?: string): Promise<Message> {
    return this.#toMessage(await through(this.#session.layers.input, given, async (parts) => parts), id);
  }

  steer(input: UserContent, id = newId("input")): string {
    if (this.#phase === "closed") {
      throw new HarnessError("run_not_active", "The run has ended and cannot be steered. Start one on its state.");
    }
    if (typeof id !== "string" || !id) throw new HarnessError("invalid_input", "A steering id must be non-empty text.");
    const { thread, layers } = this.#session;
    const parts = toParts(input);
    this.#ids ??= new Set(steeringInputIds({ messages: [...thread.history, ...thread.inbox] }));
    if (this.#ids.has(id)) return id;
    if (this.#phase === "open" && !this.busy && layers.input.length === 0) {
      thread.enqueue(this.#toMessage(parts, id));
    } else {
      this.#waiting.push({ parts, id });
      if (this.#phase === "open") this.busy ??= this.#drain();
    }
    this.#ids.add(id);
    return id;
  }

  /** The hooks are ready, so steering that came early can follow the run's own input. */
  open(): void {
    if (this.#phase === "early") this.#phase = "open";
    if (this.#waiting.length > 0) this.busy = this.#drain();
  }

  /** Steering that has not passed the hooks, and so cannot be stored. */
  get unstored(): Steering[] {
    return [...this.#refused, ...this.#waiting];
  }

  close(): void {
    this.#phase = "closed";
  }

  async #drain(): Promise<void> {
    // Yielding first lets `busy` be set before a hook that steers can look at it.
    await Promise.resolve();
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      try {
        this.#session.thread.enqueue(await this.admit(next.parts, next.id));
      } catch (error) {
        this.#refused.push(next);
        this.#session.fail(error);
      }
      this.#waiting.shift();
    }
    this.busy = undefined;
  }

  #toMessage(parts: readonly Part[], id: string | undefined): Message {
    const { model } = this.#session.run;
    if (parts.length === 0) throw new HarnessError("invalid_input", "An input hook left nothing of the input.");
    for (const part of parts) {
      const problem = part.type === "file" && mediaProblem(model, part);
      if (problem)
        throw new HarnessError(
          "unsupported_media",
          `"${model.id}" cannot be sent this ${part.mediaType} file: ${problem}.`,
        );
    }
    return seal({ role: "user", at: now(), parts, ...(id !== undefined && { id }) }, "The input");
  }
}
