import { marker } from "../markup.ts";
import type { Engine } from "./engine.ts";

const [LINK, POPUP, WIDGET] = [2, 16, 20];
const PUSH_BUTTON = 1;
const KINDS: Record<number, string> = {
  3: "Added text",
  12: "Struck-out text",
  13: "Stamp",
  15: "Handwriting",
  17: "Attached file",
  18: "Audio",
  19: "Video",
  21: "Video",
  25: "3D model",
  26: "Embedded object",
};

/** A page's comments, form values and links, none of which are part of its text. `form` is 0 without a form. */
export function readAnnotations({ api, key, text }: Engine, document: number, form: number, page: number): string[] {
  function describe(annotation: number): string {
    const type = api.FPDFAnnot_GetSubtype(annotation);
    if (type === POPUP) return "";
    if (type === LINK) {
      const action = api.FPDFLink_GetAction(api.FPDFAnnot_GetLink(annotation));
      const url = action ? text((to, size) => api.FPDFAction_GetURIPath(document, action, to, size), "utf8") : "";
      return url && marker("Link", url);
    }
    if (type === WIDGET) {
      if (!form || api.FPDFAnnot_GetFormFieldType(form, annotation) === PUSH_BUTTON) return "";
      const read = (get: typeof api.FPDFAnnot_GetFormFieldName) => text((to, size) => get(form, annotation, to, size));
      const name = read(api.FPDFAnnot_GetFormFieldAlternateName) || read(api.FPDFAnnot_GetFormFieldName);
      return marker("Field", `${name} = ${read(api.FPDFAnnot_GetFormFieldValue) || "(empty)"}`);
    }
    const contents = text((to, size) => api.FPDFAnnot_GetStringValue(annotation, key("Contents"), to, size));
    return KINDS[type] || contents ? marker(KINDS[type] ?? "Comment", contents) : "";
  }

  const notes = Array.from({ length: Math.max(0, api.FPDFPage_GetAnnotCount(page)) }, (_, at) => {
    const annotation = api.FPDFPage_GetAnnot(page, at);
    const note = annotation ? describe(annotation) : "";
    api.FPDFPage_CloseAnnot(annotation);
    return note;
  });
  return [...new Set(notes)].filter(Boolean);
}
