import * as z from "zod";
import type { Capability, Hooks } from "../capability.ts";
import { ModelError } from "../errors.ts";
import { capabilityEvent } from "../events.ts";
import { mediaNote } from "../media.ts";
import type { FilePart, Message, Part } from "../messages.ts";
import { checkOptions, functionSchema } from "../options.ts";
import type { Run } from "../run.ts";

/** The id of the self-healing capability. */
export const SELF_HEALING = "self-healing";

/** One kind of repair. */
export interface HealingRule {
  readonly name: string;
  /** Whether it applies to this rejection. */
  matches(error: ModelError): boolean;
  /**
   * The repaired history. It is pure, and returns the messages that it leaves alone as they are. `misses` counts how
   * often in a row this rule has not helped the thread, so that it can try something else.
   */
  repair(messages: readonly Message[], error: ModelError, misses: number): readonly Message[];
}

/** What `selfHealing` takes. */
export interface SelfHealingOptions {
  /** Replaces the built-in rules. Default: `healingRules`. */
  readonly rules?: readonly HealingRule[];
}

const func = functionSchema();
const optionsSchema = z.strictObject({
  rules: z.array(z.object({ name: z.string(), matches: func, repair: func })).optional(),
});

/** Emitted when a rejected history has been repaired, before it is sent again. */
export const historyRepaired = capabilityEvent({
  id: SELF_HEALING,
  name: "repaired",
  schema: z.object({ rule: z.string() }),
});

/** Rewrites parts, and keeps the identity of each message in which none changes. */
function mapParts(messages: readonly Message[], change: (part: Part) => Part | []): Message[] {
  return messages.map((message) => {
    const parts = message.parts.flatMap(change);
    const same = parts.length === message.parts.length && parts.every((part, i) => part === message.parts[i]);
    return same ? message : { ...message, parts };
  });
}

const filesIn = (messages: readonly Message[]) =>
  messages.flatMap((message) =>
    message.role === "assistant" ? [] : message.parts.filter((part) => part.type === "file"),
  );

function withoutFiles(messages: readonly Message[], files: readonly FilePart[], why: string): Message[] {
  const gone = new Set(files);
  return mapParts(messages, (part) => (part.type === "file" && gone.has(part) ? mediaNote(part, why) : part));
}

const sizeOf = (files: readonly FilePart[]) => files.reduce((sum, file) => sum + (file.data?.length ?? 0), 0);

// Anthropic's tighter limit on dimensions starts above this many images.
const FEW_FILES = 20;
const LARGE_FILE = 5 * 2 ** 20;

/** The files that a rejection may be about, as guesses from the likeliest to the widest. */
function suspects(messages: readonly Message[], { message }: ModelError): FilePart[][] {
  const all = filesIn(messages);
  const unseen = filesIn(messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1));
  const guesses = [
    all.filter(({ url }) => url && message.includes(url)),
    all.filter(({ url }) => url && /download|url/i.test(message)),
    unseen.filter((file) => sizeOf([file]) > LARGE_FILE),
    unseen,
    all.slice(0, all.length - unseen.length),
    all,
  ];
  const key = (files: FilePart[]) => files.map((file) => all.indexOf(file)).join();
  return [...new Map(guesses.filter((files) => files.length > 0).map((files) => [key(files), files])).values()];
}

/** The newest files that make about half of the count and of the bytes. */
function newerHalf(files: readonly FilePart[]): FilePart[] {
  const kept = files.slice(Math.max(1, files.length - FEW_FILES, Math.floor(files.length / 2)));
  while (kept.length > 1 && sizeOf(kept) > sizeOf(files) / 2) kept.shift();
  return kept;
}

/** The built-in rules. */
export const healingRules: readonly HealingRule[] = [
  {
    name: "invalid-media",
    matches: (error) => error.reason === "invalid_media",
    repair(messages, error, misses) {
      const guesses = suspects(messages, error);
      return withoutFiles(messages, guesses[misses] ?? guesses.at(-1) ?? [], "the provider rejected it");
    },
  },
  {
    name: "too-much-media",
    matches: (error) => error.reason === "too_much_media",
    repair(messages, _, misses) {
      const files = filesIn(messages);
      let kept = files;
      for (let round = 0; round <= misses && kept.length > 0; round++) kept = newerHalf(kept);
      return withoutFiles(messages, files.slice(0, files.length - kept.length), "the request held too much media");
    },
  },
  {
    name: "reasoning",
    matches: (error) => error.reason === "reasoning",
    // Reasoning without an origin is never sent, so its text can stay for people to read.
    repair: (messages) => mapParts(messages, (part) => (part.type === "reasoning" ? withoutOrigin(part) : part)),
  },
  {
    name: "item-ids",
    matches: (error) => error.reason === "item_id",
    repair: (messages) => mapParts(messages, (part) => (part.type === "native" ? [] : withoutOrigin(part))),
  },
];

function withoutOrigin(part: Part): Part {
  const { origin, ...rest } = part;
  return origin ? rest : part;
}

const codec = { id: SELF_HEALING, version: 1, schema: z.object({ rule: z.string(), misses: z.int() }) };

/** When a provider rejects the history, repairs it once and sends it again. The repair is kept only if that works. */
export function selfHealing(options: SelfHealingOptions = {}): Capability {
  checkOptions(optionsSchema, options, "selfHealing", "invalid_definition");
  const rules = [...(options.rules ?? healingRules)];

  function start(run: Run): Hooks {
    const slot = run.state(codec);

    /** Repairs the part of the stored history that the request held. What came later had no say in the rejection. */
    function store(sent: readonly Message[], repair: (messages: readonly Message[]) => readonly Message[]): void {
      const { history } = run;
      const held = new Set(sent);
      const end = history.findLastIndex((message) => held.has(message)) + 1 || history.length;
      run.history = [...repair(history.slice(0, end)), ...history.slice(end)];
    }

    return {
      async model(request, next) {
        try {
          return await next(request);
        } catch (error) {
          if (!ModelError.is(error) || error.kind === "transient" || request.signal.aborted) throw error;
          const rule = rules.find((candidate) => candidate.matches(error));
          if (!rule) throw error;
          const last = slot.get();
          const misses = last?.rule === rule.name ? last.misses : 0;
          const repair = (messages: readonly Message[]) => rule.repair(messages, error, misses);
          const messages = repair(request.messages);
          if (messages.length === request.messages.length && messages.every((one, i) => one === request.messages[i]))
            throw error;

          void run.emit(historyRepaired({ rule: rule.name }));
          // The provider has taken the history once it starts to answer, even if that answer is then cut.
          let taken = false;
          try {
            const response = await next({
              ...request,
              messages,
              emit: (delta) => ((taken = true), request.emit(delta)),
            });
            taken = true;
            return response;
          } catch (again) {
            if (ModelError.is(again) && rule.matches(again)) slot.set({ rule: rule.name, misses: misses + 1 });
            throw again;
          } finally {
            if (taken) slot.set(undefined);
            if (taken && request.purpose === "turn") store(request.messages, repair);
          }
        }
      },
    };
  }
  return { id: SELF_HEALING, start };
}
