import type { Call, Message, Run, Slot } from "@harness/core";
import * as z from "zod";

/** The capability's id. */
export const ID = "working-state";

const schema = z.object({
  /** The text that matches what the model knows. */
  known: z.string(),
  /** How often it has been told of a change that it did not make. */
  updates: z.int(),
  /** The last message when it knew that. If this has moved, the history has been replaced. */
  place: z.int(),
  mark: z.string(),
});

const markOf = (message: Message | undefined) => {
  const call = message?.parts.find((part) => part.type === "tool_call");
  return `${message?.role} ${message?.at} ${message?.role === "tool" ? message.callId : call?.id}`;
};

/** Shows the model a list only when it cannot know it: it is new to the thread, was changed by another, or was cut. */
export class Briefing {
  readonly #run: Run;
  readonly #key: string;
  readonly #slot: Slot<z.infer<typeof schema>>;

  constructor(run: Run, name: string) {
    this.#run = run;
    this.#key = `${ID}.${name}`;
    this.#slot = run.state({ id: `${this.#key}.shown`, version: 1, schema });
  }

  /** Call it before each request, with the list as it stands. */
  show(text: string): void {
    const before = this.#slot.get();
    const changed = text !== (before?.known ?? "");
    const cut = before !== undefined && markOf(this.#run.history[before.place]) !== before.mark;
    // Without a count, a return to an earlier list would equal the last one shown, and go unsaid.
    const updates = (before?.updates ?? 0) + Number(changed);
    if (changed || cut) this.#run.addContext(this.#key, text || changed ? `Update ${updates}. ${text || "None."}` : "");
    if (changed || cut || text) this.#know(text, updates);
  }

  /** Notes a change that the model has made itself, unless a program made it out of the model's sight. */
  made(call: Call, from: string, to: string): void {
    let { parent } = call;
    while (parent?.tool.relay) parent = parent.parent;
    const before = this.#slot.get();
    if (!parent && from === (before?.known ?? "")) this.#know(to, before?.updates ?? 0);
  }

  #know(known: string, updates: number): void {
    const { history } = this.#run;
    // Results of the open step land in the order of their calls, so only a response or an input has a settled place.
    const place = history.findLastIndex(({ role }) => role !== "tool");
    this.#slot.set({ known, updates, place, mark: markOf(history[place]) });
  }
}

/** As many lines as fit, and for the rest what `rest` says of them. */
export function fitted(lines: readonly string[], room: number, rest: (from: number) => string): string {
  let left = room;
  const beyond = lines.findIndex((line) => (left -= line.length + 1) < 0);
  return (beyond < 0 ? lines : [...lines.slice(0, beyond), rest(beyond)]).join("\n");
}
