import type { Citation } from "@harness/core";

/** A source, as both protocols note it on a text. */
export type Annotation = {
  url?: string | null;
  title?: string | null;
  filename?: string | null;
  start_index?: number | null;
  end_index?: number | null;
};

/** The `citations` field of a text part, or nothing if there are none. */
export function citationsOf(annotations: readonly Annotation[] | null | undefined): { citations?: Citation[] } {
  const citations = (annotations ?? []).map(({ url, title, filename, start_index: start, end_index: end }) => {
    const name = title ?? filename;
    return {
      ...(typeof url === "string" && url && { url }),
      ...(typeof name === "string" && name && { title: name }),
      ...(typeof start === "number" && typeof end === "number" && { start, end }),
    };
  });
  return citations.length > 0 ? { citations } : {};
}
