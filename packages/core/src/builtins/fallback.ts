import { HarnessError, ModelError } from "../errors.ts";
import { isArray } from "../json.ts";
import { mediaProblem } from "../media.ts";
import { isContext, type Message } from "../messages.ts";
import { isModel, type MediaKind, type Model, type ModelCharacteristics, type ModelRequest } from "../model.ts";
import { DEFAULT_IMAGE_BYTES } from "../tool-results.ts";

const KINDS: readonly MediaKind[] = ["image", "document", "audio", "video"];

/** What all of the lists have. If one is unknown, so is that. */
function common<T>(lists: readonly (readonly T[] | undefined)[]): T[] | undefined {
  if (!lists.every((list) => list !== undefined)) return undefined;
  return lists[0]?.filter((item) => lists.every((list) => list.includes(item)));
}

function sharedCharacteristics(models: readonly Model[]): ModelCharacteristics {
  const all = models.map((model) => model.characteristics ?? {});
  const least = (values: (number | undefined)[]) =>
    values.every((value) => value !== undefined) ? Math.min(...values) : undefined;
  const urlInput = KINDS.map((kind) => [kind, common(all.map((one) => one.urlInput?.[kind] ?? []))] as const);
  return {
    contextWindow: least(all.map((one) => one.contextWindow)),
    outputLimit: (settings) => Math.max(...all.map((one) => one.outputLimit?.(settings) ?? 0)) || undefined,
    reasoningBudget: (settings) => Math.max(...all.map((one) => one.reasoningBudget?.(settings) ?? 0)),
    toolChoiceBreaksCache: all.some((one) => one.toolChoiceBreaksCache),
    maxImageBytes: least(all.map((one) => one.maxImageBytes ?? DEFAULT_IMAGE_BYTES)),
    media: common(all.map((one) => one.media)),
    fileProblem: (file) => models.map((model) => mediaProblem(model, file)).find(Boolean),
    nativeTools: common(all.map((one) => one.nativeTools)),
    urlInput: Object.fromEntries(urlInput.filter(([, sites]) => sites?.length)),
    structuredOutput: (schema, tools) =>
      all.every(({ structuredOutput: can }) => (typeof can === "function" ? can(schema, tools) : can)),
  };
}

const rotated = (models: readonly Model[], first: number) => [...models.slice(first), ...models.slice(0, first)];

/** The order to try the models in. One whose response was just cut goes last, and one that paused goes first. */
function inOrder(models: readonly Model[], { messages }: ModelRequest): Model[] {
  const unfinished = (message: Message) =>
    message.role === "assistant" && (message.interrupted === true || message.ending === "paused");
  const from = messages.findLastIndex((message) => !isContext(message) && !unfinished(message)) + 1;
  // Two may share an id, so the turn is followed from its start.
  let first = 0;
  for (const message of messages.slice(from)) {
    if (message.role !== "assistant") continue;
    const skipped = rotated(models, first).findIndex(({ id }) => id === message.model);
    first = skipped < 0 ? 0 : (first + skipped + (message.interrupted ? 1 : 0)) % models.length;
  }
  return rotated(models, first);
}

/**
 * A model that moves on to the next after a transient or quota failure, and claims only what all of them can do. Once
 * a model has shown text, its failure stands: `recovery` then continues that text on the next model.
 */
export function fallback(models: readonly Model[]): Model {
  if (!isArray(models) || models.length === 0 || !models.every(isModel)) {
    throw new HarnessError("invalid_definition", "fallback() takes an array of one or more model objects.");
  }
  const members = models.flatMap((model) => model.members ?? model);
  return {
    apiVersion: 1,
    provider: "fallback",
    id: members.map((model) => model.id).join("|"),
    members,
    characteristics: sharedCharacteristics(models),
    async request(request) {
      let failure: unknown;
      for (const model of inOrder(members, request)) {
        let shown = false;
        const emit: ModelRequest["emit"] = (delta) => {
          shown ||= delta.type === "text_delta";
          return request.emit(delta);
        };
        void request.emit({ type: "model", model });
        try {
          return await model.request({ ...request, model, emit });
        } catch (error) {
          const movesOn = ModelError.is(error) && (error.kind === "transient" || error.reason === "quota");
          if (!movesOn || shown || request.signal.aborted) throw error;
          failure = error;
        }
      }
      throw failure;
    },
  };
}
