import { randomBytes } from "node:crypto";
import { type GeneratedImage, imageGeneration } from "@harness/image-generation";
import { collect, hooks } from "../../core/test/helpers.ts";
import { overHttp } from "../../provider-kit/test/helpers.ts";

export const PIXELS = randomBytes(3000).toString("base64");
const PREVIEW = randomBytes(3000).toString("base64");

export const image = (fields = {}) => ({
  type: "image_generation_call",
  id: "ig_1",
  status: "completed",
  revised_prompt: "a red fox",
  output_format: "webp",
  result: PIXELS,
  ...fields,
});

export const message = (text) => ({ type: "message", id: "msg_1", content: [{ type: "output_text", text }] });

/** The events of some items, without the response's ending. */
export const streamOf = (...items) =>
  items.flatMap((item, output_index) => [
    { type: "response.output_item.added", output_index, item: { type: item.type, id: item.id } },
    item.type === "message"
      ? { type: "response.output_text.delta", output_index, delta: item.content[0].text }
      : { type: "response.image_generation_call.partial_image", output_index, partial_image_b64: PREVIEW },
    { type: "response.output_item.done", output_index, item },
  ]);

export const reply = (...output) => ({
  raw: [...streamOf(...output), { type: "response.completed", response: { output } }],
});

/** An agent over HTTP. `play` runs it, and says whether pixels were in anything that the host or a hook could see. */
export async function painter(script, { save, capabilities = [], ...definition } = Object({}), options = {}) {
  const saved: GeneratedImage[] = [];
  const seen: unknown[] = [];
  const spy = hooks({
    async model(request, next) {
      const response = await next(request);
      seen.push(response);
      return response;
    },
  });
  const own = imageGeneration({ save: save ?? ((one) => `images/${saved.push(one)}.webp`) });
  const made = await overHttp(
    "responses",
    script,
    { ...definition, capabilities: [spy, ...capabilities, own] },
    options,
  );

  async function play(input, given = {}, onEvent = (_event, _stream) => undefined as unknown) {
    const stream = made.agent.stream(input, { bindings: { checkpoint: (state) => seen.push(state) }, ...given });
    const events = await collect(stream, (event) => (seen.push(stream.exportState()), onEvent(event, stream)));
    const everything = JSON.stringify([events, seen, made.provider.requests.map(({ text }) => text)]);
    const shown = events.flatMap((event) => (event.type === "text_delta" ? event.text : [])).join("");
    const leaked = [PIXELS, PREVIEW].some((data) => everything.includes(data.slice(0, 40)));
    return { events, result: events.at(-1).result, shown, leaked };
  }
  return { ...made, saved, play };
}
