export { type ConvertedDocument, type ConvertOptions, convertDocument, type DocumentConverter } from "./convert.ts";
export { documents, documentsType } from "./documents.ts";
export type { DocumentLimits } from "./limits.ts";
