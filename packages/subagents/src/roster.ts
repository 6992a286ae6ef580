import type { Message, Run, Slot, State } from "@harness/core";
import * as z from "zod";

const entry = z.object({
  id: z.string(),
  subagent: z.string(),
  /** What its definition promised when it was started. */
  contract: z.string(),
  /** The last call whose prompt it has received. */
  callId: z.string(),
  /** It waits for answers that this call has forwarded. */
  waiting: z.boolean(),
});

/** A child that the thread keeps. */
export type Entry = z.infer<typeof entry>;

const indexCodec = { id: "subagents", version: 1, schema: z.object({ started: z.int(), children: z.array(entry) }) };

const madeIn = ([response]: readonly Message[], callId: string) =>
  response?.parts.some((part) => part.type === "tool_call" && part.id === callId.split(".")[0]) ?? false;

/**
 * A thread's children. Each has a slot of its own, so that one's checkpoint neither copies nor overwrites another's.
 * The list is read again at each change, least recently used first.
 */
export class Roster {
  readonly #run: Run;
  readonly #index: Slot<z.infer<typeof indexCodec.schema>>;
  readonly #slots = new Map<string, Slot<State>>();

  constructor(run: Run) {
    this.#run = run;
    this.#index = run.state(indexCodec);
  }

  get entries(): Entry[] {
    return this.#read().children;
  }

  newId(subagent: string): string {
    const index = this.#read();
    this.#index.set({ ...index, started: index.started + 1 });
    return `${subagent}-${index.started + 1}`;
  }

  /** A child's state. Its thread id follows the parent's, so a fork needs no look inside. */
  stateOf(id: string): State {
    const threadId = `${this.#run.threadId}/${id}`;
    return { version: 1, messages: [], slots: {}, calls: [], inbox: [], ...this.#slot(id).get(), threadId };
  }

  save(child: Entry, state: State): void {
    const index = this.#read();
    this.#slot(child.id).set(state);
    this.#index.set({ ...index, children: [...index.children.filter(({ id }) => id !== child.id), child] });
  }

  /** Whether a call, or the top-level call above it, still lacks its result, and so may run again. */
  isOpen(callId: string): boolean {
    const [top] = callId.split(".");
    const step = this.#lastStep();
    return madeIn(step, callId) && !step.some((message) => message.role === "tool" && message.callId === top);
  }

  /** Forgets the least recently used children past a count, but none whose result the model has yet to act on. */
  trim(maxKept: number): void {
    const index = this.#read();
    const excess = index.children.length - maxKept;
    if (excess <= 0) return;
    const step = this.#lastStep();
    const gone = index.children.filter(({ callId }) => !madeIn(step, callId)).slice(0, excess);
    for (const { id } of gone) this.#slot(id).set(undefined);
    this.#index.set({ ...index, children: index.children.filter((child) => !gone.includes(child)) });
  }

  /** The last response, and all that has come since. */
  #lastStep(): readonly Message[] {
    const { history } = this.#run;
    return history.slice(history.findLastIndex(({ role }) => role === "assistant"));
  }

  #read() {
    return this.#index.get() ?? { started: 0, children: [] };
  }

  #slot(id: string): Slot<State> {
    // The child's own run checks its state, so that a bad one fails that call and not the parent.
    const slot =
      this.#slots.get(id) ?? this.#run.state({ id: `subagents/${id}`, version: 1, schema: z.custom<State>() });
    this.#slots.set(id, slot);
    return slot;
  }
}
