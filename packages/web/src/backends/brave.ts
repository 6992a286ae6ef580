import { parseHtml, plainText } from "@harness/markdown";
import * as z from "zod";
import type { SearchBackend } from "../bindings.ts";
import { callService, optionalText, type ServiceOptions, serviceOptions } from "./service.ts";

const results = z.array(z.object({ url: z.string(), title: optionalText, description: optionalText }));
// With no results there is no `web`.
const reply = z.union([
  z.object({ web: z.object({ results }) }),
  z.object({ type: z.literal("search"), web: z.null().optional() }),
]);

/** Its text may hold entities, even without decorations. */
const plain = async (text: string) =>
  text.includes("&") ? plainText(await parseHtml(text.replaceAll("<", "&lt;"))) : text;

/** The search backend `brave`. */
export function brave(options: ServiceOptions): SearchBackend {
  const { apiKey, baseURL } = serviceOptions("brave", options, "https://api.search.brave.com");
  return {
    id: "brave",
    async search({ query, count }, context) {
      const { web } = await callService(
        {
          baseURL,
          path: "/res/v1/web/search",
          query: { q: query, count: String(count), text_decorations: "false" },
          headers: { "x-subscription-token": apiKey },
          reply,
          hints: { 422: "its key is not valid, or the query has more than 400 characters or 50 words" },
        },
        context,
      );
      return Promise.all(
        (web?.results ?? []).map(async ({ url, title, description }) => ({
          url,
          title: await plain(title),
          snippet: await plain(description),
        })),
      );
    },
  };
}
