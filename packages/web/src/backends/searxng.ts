import { checkOptions, ToolError } from "@harness/core";
import * as z from "zod";
import type { SearchBackend } from "../bindings.ts";
import { baseSchema, callService, optionalText } from "./service.ts";

/** What `searxng` takes. */
export interface SearxngOptions {
  /** The instance. It may be a private address. */
  readonly baseURL: string;
  /** For a proxy in front of it. */
  readonly headers?: Readonly<Record<string, string>>;
}

const optionsSchema = z.strictObject({ baseURL: baseSchema, headers: z.record(z.string(), z.string()).optional() });
const reply = z.object({
  results: z.array(z.object({ url: optionalText, title: optionalText, content: optionalText })),
  unresponsive_engines: z.array(z.unknown()).nullish(),
});
const hints = { 403: "the json format is not enabled in its settings.yml" };

/** The search backend `searxng`. */
export function searxng(options: SearxngOptions): SearchBackend {
  const instance = checkOptions(optionsSchema, options, "searxng");
  return {
    id: "searxng",
    async search({ query }, context) {
      // A word that starts with "!!" would send the search to another site.
      const q = query.replace(/(?<=^|\s)!!\S*/g, '"$&"');
      const { results, unresponsive_engines: failed } = await callService(
        { ...instance, path: "/search", query: { q, format: "json" }, reply, hints },
        context,
      );
      // It answers 200 whatever its engines did, and does not say whether any of them worked.
      if (results.length === 0 && failed?.length) {
        throw new ToolError(`It found nothing, and ${failed.length} of its engines did not answer.`);
      }
      return results.map(({ url, title, content }) => ({ url, title, snippet: content }));
    },
  };
}
