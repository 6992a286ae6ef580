import * as z from "zod";
import type { Capability } from "../capability.ts";
import { ModelError } from "../errors.ts";
import { capabilityEvent } from "../events.ts";
import { mediaNote } from "../media.ts";
import type { FilePart, Message, Part } from "../messages.ts";
import { checkOptions } from "../options.ts";

/** The id of the self-healing capability. */
export const SELF_HEALING = "self-healing";

/** One kind of repair. */
export interface HealingRule {
  readonly name: string;
  /** Whether it applies to this rejection. */
  matches(error: ModelError): boolean;
  /** The repaired history. It is pure, and returns the messages that it leaves alone as they are. */
  repair(messages: readonly Message[], error: ModelError): readonly Message[];
}

/** What `selfHealing` takes. */
export interface SelfHealingOptions {
  /** Replaces the built-in rules. Default: `healingRules`. */
  readonly rules?: readonly HealingRule[];
}

const func = z.custom((value) => typeof value === "function", "expected a function");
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

/** The built-in rules. */
export const healingRules: readonly HealingRule[] = [
  {
    name: "invalid-media",
    matches: (error) => error.reason === "invalid_media",
    repair(messages) {
      // Suspicion falls on what no response has followed yet, and among that on what is large.
      const unseen = filesIn(messages.slice(messages.findLastIndex((message) => message.role === "assistant") + 1));
      const suspects = unseen.length > 0 ? unseen : filesIn(messages);
      const large = suspects.filter((file) => sizeOf([file]) > LARGE_FILE);
      return withoutFiles(messages, large.length > 0 ? large : suspects, "the provider rejected it");
    },
  },
  {
    name: "too-much-media",
    matches: (error) => error.reason === "too_much_media",
    repair(messages) {
      const files = filesIn(messages);
      const kept = files.slice(Math.max(1, files.length - FEW_FILES, Math.floor(files.length / 2)));
      let excess = sizeOf(kept) - sizeOf(files) / 2;
      while (excess > 0 && kept.length > 1) excess -= sizeOf(kept.splice(0, 1));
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

/** When a provider rejects the history, repairs it once and sends it again. The repair is kept only if that works. */
export function selfHealing(options: SelfHealingOptions = {}): Capability {
  checkOptions(optionsSchema, options, "selfHealing", "invalid_definition");
  const rules = [...(options.rules ?? healingRules)];
  return {
    id: SELF_HEALING,
    start: (run) => ({
      async model(request, next) {
        try {
          return await next(request);
        } catch (error) {
          if (!ModelError.is(error) || error.kind === "transient" || request.signal.aborted) throw error;
          const rule = rules.find((candidate) => candidate.matches(error));
          const messages = rule?.repair(request.messages, error) ?? [];
          const same =
            messages.length === request.messages.length &&
            messages.every((message, i) => message === request.messages[i]);
          if (!rule || same) throw error;
          void run.emit(historyRepaired({ rule: rule.name }));
          const response = await next({ ...request, messages });
          if (request.purpose === "turn") run.history = rule.repair(run.history, error);
          return response;
        }
      },
    }),
  };
}
