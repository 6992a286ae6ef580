import {
  type FilePart,
  type Hooks,
  type Message,
  type Model,
  type ModelRequest,
  mediaKind,
  type Part,
  type Run,
  withCharacteristics,
} from "@harness/core";
import * as z from "zod";
import { ID, mediaFiltered } from "./events.ts";
import { type Held, historyIndex } from "./history-index.ts";
import { allDone, leftOut, type Reader, type Rendition } from "./reader.ts";

/** How the last request held each file that was not whole, by the file's place. */
const codec = {
  id: `${ID}.forms`,
  version: 1,
  schema: z.record(z.string(), z.object({ form: z.string(), reason: z.string().optional(), failed: z.boolean() })),
};

/** Keeps the newest videos that fit. A video that has dropped out never comes back as the history grows. */
function withinBudget<T extends Held & { rendition: Rendition }>(files: readonly T[], budget: number): T[] {
  let total = 0;
  const newestFirst = files.toReversed().map((held) => {
    const { file, rendition } = held;
    const size = rendition.form === "whole" && mediaKind(file.mediaType) === "video" ? (file.data?.length ?? 0) : 0;
    if (size === 0 || (size <= budget && (total += size) <= budget)) return held;
    const reason =
      size > budget
        ? `it is larger than the ${budget} encoded bytes allowed for video`
        : "newer videos take up the room for video";
    return { ...held, rendition: leftOut(file, reason) };
  });
  return newestFirst.toReversed();
}

/** The hook that makes each request fit its model. It leaves the history alone. */
export function filter(run: Run, reader: Reader, videoBudget: number): Pick<Hooks, "model"> {
  const slot = run.state(codec);
  let forms = slot.get() ?? {};
  let announced = 0;
  const entriesOf = historyIndex();
  const filesIn = (messages: readonly Message[]) => entriesOf(messages).flatMap(({ files }) => files);
  const renditions = new Map<string, WeakMap<FilePart, Rendition>>();
  // An adapter encodes a message once, so a changed one must stay the same object from step to step.
  const copies = new WeakMap<Message, Message>();

  function withParts(message: Message, parts: Part[]): Message {
    const equal = (other: Message | undefined) =>
      other?.parts.length === parts.length &&
      other.parts.every(
        (part, i) => part === parts[i] || (part.type === "text" && part.text === Object(parts[i]).text),
      );
    if (equal(message)) return message;
    const copy = copies.get(message);
    if (copy && equal(copy)) return copy;
    const made = { ...message, parts };
    copies.set(message, made);
    return made;
  }

  /** Scales and describes the files that this run has not yet seen. */
  async function prepare({ messages, model }: ModelRequest): Promise<WeakMap<FilePart, Rendition>> {
    const key = `${model.provider}:${model.id}`;
    const known = renditions.get(key) ?? new WeakMap();
    renditions.set(key, known);
    const fresh = filesIn(messages).filter(({ file }) => !known.has(file));
    await allDone(
      fresh.map(async ({ file, place }) => {
        // A failure stands, or the prompt would change when a later try works. The model can fetch the file again.
        const { failed, reason } = forms[place] ?? {};
        known.set(file, await reader.render(file, model, failed ? reason : undefined));
      }),
    );
    return known;
  }

  function report(messages: readonly Message[], files: readonly (Held & { rendition: Rendition })[]): void {
    const changed = files.filter(({ place, rendition }) => {
      const { form = "whole", reason } = forms[place] ?? {};
      return form !== rendition.form || reason !== rendition.reason;
    });
    const altered = files.filter(({ rendition }) => rendition.form !== "whole");
    reader.keepFor(altered.map(({ file }) => file));
    if (changed.length === 0 && altered.length === Object.keys(forms).length) return;
    forms = Object.fromEntries(
      altered.map(({ place, rendition: { form, reason, failure } }) => [
        place,
        { form, reason, failed: failure !== undefined },
      ]),
    );
    slot.set(forms);
    if (changed.length === 0) return;
    const answered = messages.findLastIndex(({ role }) => role === "assistant");
    const about = changed.map(({ file: { name, mediaType }, rendition: { form, reason } }) => ({
      name,
      mediaType,
      form,
      reason,
    }));
    void run.emit(mediaFiltered({ files: about, rewrote: changed.some(({ at }) => at < answered) }));
  }

  /** What the request will hold for each file. */
  function decide({ messages, purpose }: ModelRequest, known: WeakMap<FilePart, Rendition>) {
    const rendered = filesIn(messages).map((held) => ({
      ...held,
      rendition: known.get(held.file) ?? ({ form: "whole", parts: [held.file] } as const),
    }));
    const files = withinBudget(rendered, videoBudget);
    if (purpose === "turn") report(messages, files);
    return files;
  }

  function apply(request: ModelRequest, known: WeakMap<FilePart, Rendition>): readonly Message[] {
    const { messages } = request;
    const files = decide(request, known);
    const entries = entriesOf(messages);
    if (entries.length === 0) return messages;
    const fitted = [...messages];
    let next = 0;
    for (const { message, at, notes } of entries) {
      const parts = message.parts.flatMap((part): readonly Part[] =>
        part.type === "file" ? (files[next++]?.rendition.parts ?? []) : [part],
      );
      fitted[at] = withParts(message, notes === undefined ? parts : [...parts, { type: "text", text: notes }]);
    }
    return fitted;
  }

  return {
    async model(request, next) {
      const known = await prepare(request);
      // This puts the event before the request's own. Another attempt at the step has nothing new to say.
      if (request.purpose === "turn" && request.step !== announced) {
        announced = request.step;
        decide(request, known);
      }
      // Steering joins a request after the last hook, so only the model's own side sees all of the videos.
      const inner = request.model;
      const model: Model = {
        ...withCharacteristics(inner, {}),
        request: (final) => inner.request({ ...final, model: inner, messages: apply(final, known) }),
      };
      return next({ ...request, model });
    },
  };
}
