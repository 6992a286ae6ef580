import {
  type Capability,
  capabilityEvent,
  checkOptions,
  type Demands,
  type FilePart,
  HarnessError,
  type Hooks,
  type ModelRequest,
  type ModelResponse,
  mediaKind,
  nativeTool,
  type Part,
  type Run,
  type TextPart,
  textOf,
  type UsageEntry,
} from "@harness/core";
import * as z from "zod";
import { ID, type ImageGenerationOptions, optionsSchema, type SaveImage } from "./options.ts";

/** Emitted when an image has been saved. `reference` is what `save` returned. */
export const imageSaved = capabilityEvent({
  id: ID,
  name: "saved",
  schema: z.object({ reference: z.string(), mediaType: z.string(), bytes: z.int() }),
});

const GUIDANCE =
  'Your images are saved, and "Generated image: <where>" is added for you. Never write that line or guess a location.';

const isImage = (part: Part): part is FilePart & { data: string } =>
  part.type === "file" && part.data !== undefined && mediaKind(part.mediaType) === "image";

const isCall = (part: Part) => part.type === "tool_call";

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function hooks(run: Run, save: SaveImage, fee: Pick<UsageEntry, "model" | "cost">): Hooks {
  const typed = run.definition.output !== undefined;
  let failure: HarnessError | undefined;

  async function store({ mediaType, data: base64 }: FilePart & { data: string }): Promise<string> {
    const data = Buffer.from(base64, "base64");
    const bytes = data.length;
    let reference: unknown;
    try {
      reference = await save({ mediaType, data }, run);
    } catch (cause) {
      const message = "An image was generated, but save threw an error. It is in the failure's cause.";
      throw (failure = new HarnessError("image_not_saved", message, { cause }));
    }
    if (typeof reference !== "string" || !reference.trim() || /^\s*data:/i.test(reference)) {
      const message = "An image was generated, but save did not return its path or URL. A data: URL does not count.";
      throw (failure = new HarnessError("image_not_saved", message));
    }
    void run.emit(imageSaved({ reference, mediaType, bytes }));
    return reference;
  }

  /** The response with references for its images. They follow its text, which is the order that they are shown in. */
  async function withReferences(response: ModelResponse, show: (part: TextPart) => void): Promise<ModelResponse> {
    const parts = response.parts.filter((part) => !isImage(part));
    const said = textOf(parts).trim() !== "";
    // A typed answer that is still to come is no invalid answer, and it can now name the image.
    const goesOn =
      response.ending === "paused" || (typed && !said && response.ending === "complete" && !parts.some(isCall));
    const lines: TextPart[] = [];
    const add = (text: string) => {
      const line: TextPart = { type: "text", text, ...(typed && { commentary: true }) };
      lines.push(line);
      show(line);
    };
    const references: string[] = [];
    for (const image of response.parts.filter(isImage)) {
      const reference = await store(image);
      add(`${said || references.length > 0 ? "\n\n" : ""}Generated image: ${reference}`);
      references.push(reference);
    }
    if (goesOn) {
      if (!typed) add("\n\n");
      run.addContext(ID, `Saved: ${references.join(", ")}. Do not generate that again. Go on with your answer.`);
    }
    parts.splice(parts.findLastIndex((part) => !isCall(part)) + 1, 0, ...lines);
    return { ...response, parts, ending: goesOn ? "paused" : response.ending };
  }

  return {
    async model(request, next) {
      // Another hook may try again after any error, which would pay for an image that cannot be saved either.
      if (failure) throw failure;
      let streamed = false;
      const emit: ModelRequest["emit"] = (delta) => {
        streamed ||= delta.type === "text_delta";
        return request.emit(delta);
      };
      const response = await next({ ...request, emit });
      if (!response.parts.some(isImage)) return response;
      // The response's own usage leaves out the image model, which is paid whether or not saving works.
      for (const _ of response.parts.filter(isImage))
        run.addUsage({ ...fee, source: ID, provider: request.model.provider });

      // What has been shown is what an interrupted state keeps, so a saved image is never lost to a later failure.
      const show = ({ text, commentary }: Omit<TextPart, "type">) => {
        if (request.purpose === "turn") void request.emit({ type: "text_delta", text, commentary });
      };
      if (!streamed) show({ text: textOf(response.parts) });
      return withReferences(response, show);
    },
  };
}

/** Turns on the provider's image tool. Each final image goes to `save`, and all else gets only its reference. */
export function imageGeneration<Needs = unknown, Given = Needs>(
  options: ImageGenerationOptions<Needs, Given>,
): Capability<Given> & Demands<Given>;
export function imageGeneration(options: ImageGenerationOptions): Capability {
  const {
    save: _,
    needs: __,
    price,
    providerOptions,
    ...settings
  } = checkOptions(optionsSchema, options, "imageGeneration");
  const { save, needs } = options;
  const fields = Object.fromEntries(Object.entries(settings).map(([name, value]) => [snakeCase(name), value]));
  const tool = nativeTool({
    name: "image_generation",
    instructions: GUIDANCE,
    native: { openai: { type: "image_generation", ...fields, ...providerOptions } },
  });
  const start: Capability["start"] = async (run) => {
    await save.check?.(run);
    return hooks(run, save, { model: settings.model ?? tool.name, cost: price });
  };
  // Innermost, so that other hooks get the reference and not the pixels.
  return Object.freeze({ id: ID, order: "last", needs, tools: [tool], start });
}
