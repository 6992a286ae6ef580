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
  const citations = (annotations ?? []).map(({ url, title, filename, start_index: start, end_index: end }) => ({
    ...(url && { url }),
    ...((title ?? filename) && { title: title ?? filename ?? "" }),
    ...(start != null && end != null && { start, end }),
  }));
  return citations.length > 0 ? { citations } : {};
}
