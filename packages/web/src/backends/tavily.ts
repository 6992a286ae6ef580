import * as z from "zod";
import type { SearchBackend } from "../bindings.ts";
import { callService, optionalText, type ServiceOptions, serviceOptions } from "./service.ts";

const reply = z.object({ results: z.array(z.object({ url: z.string(), title: optionalText, content: optionalText })) });
const hints = {
  400: "the query may have more than 400 characters",
  432: "its plan's limit is reached",
  433: "its spending limit is reached",
};

/** The search backend `tavily`. */
export function tavily(options: ServiceOptions): SearchBackend {
  const { apiKey, baseURL } = serviceOptions("tavily", options, "https://api.tavily.com");
  const headers = { authorization: `Bearer ${apiKey}` };
  return {
    id: "tavily",
    async search({ query, count }, context) {
      const body = { query, max_results: count };
      const { results } = await callService({ baseURL, path: "/search", headers, body, reply, hints }, context);
      return results.map(({ url, title, content }) => ({ url, title, snippet: content }));
    },
  };
}
