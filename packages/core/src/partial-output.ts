import type { ModelDelta } from "./model.ts";
import { fromWire, type OutputPlan } from "./output.ts";

/** Takes the deltas of one response, and returns the output so far whenever it is worth showing again. */
export type PartialReader = (delta: ModelDelta) => unknown;

/** Loads the parser, and returns a maker of readers: one for each response. */
export async function partialReaders(plan: OutputPlan): Promise<() => PartialReader> {
  const { parse } = await import("partial-json");
  return () => {
    let source: string | undefined;
    let text = "";
    let due = 0;
    let last = "";
    return (delta) => {
      const isOutputCall = delta.type === "arguments_delta" && delta.tool === plan.tool.name;
      if (!isOutputCall && (delta.type !== "text_delta" || delta.commentary)) return undefined;
      const from = isOutputCall ? delta.callId : "text";
      if (from !== source) [source, text, due] = [from, "", 0];
      // Whatever the model says before the object starts is not output.
      text += text ? delta.text : delta.text.replace(/^[^{]*/, "");
      if (!text || text.length < due) return undefined;
      // Parsing again only after growth by a fixed share keeps the total work linear.
      due = text.length * (1 + 1 / 64);
      try {
        const parsed = parse(text);
        const json = JSON.stringify(parsed);
        if (json === last || json === "{}") return undefined;
        last = json;
        return fromWire(plan, parsed);
      } catch {
        return undefined;
      }
    };
  };
}
