import { checkOptions, ToolError } from "@harness/core";
import * as z from "zod";
import type { ScrapeBackend, SearchBackend } from "../bindings.ts";
import { baseSchema, callService, keySchema, optionalText, type ServiceOptions } from "./service.ts";

const optionsSchema = z
  .strictObject({ apiKey: keySchema.optional(), baseURL: baseSchema.optional() })
  .refine(({ apiKey, baseURL }) => apiKey ?? baseURL, "expected an apiKey, or the baseURL of your own instance");

const success = <Data extends z.ZodRawShape>(data: Data) =>
  z.object({ success: z.literal(true), data: z.object(data) });
const metadata = z.object({ url: z.string(), sourceURL: z.string(), statusCode: z.number() }).partial();
const scraped = success({ markdown: z.string(), metadata: metadata.default({}) });
const found = success({
  web: z.array(z.object({ url: z.string(), title: optionalText, description: optionalText })).default([]),
});

/** By default it answers with a copy up to two days old, keeps the page for others, and accepts any certificate. */
const SAFELY = { maxAge: 0, storeInCache: false, skipTlsVerification: false };

/** The backend `firecrawl`, for scrape and for search. It follows redirects itself, so only the last URL is checked. */
export function firecrawl(options: Partial<ServiceOptions>): ScrapeBackend & SearchBackend {
  const { apiKey, baseURL = "https://api.firecrawl.dev" } = checkOptions(optionsSchema, options, "firecrawl");
  const service = { baseURL, headers: apiKey ? { authorization: `Bearer ${apiKey}` } : undefined };
  return {
    id: "firecrawl",
    async scrape({ url, wholePage }, { signal }) {
      const body = { url, formats: ["markdown"], onlyMainContent: !wholePage, ...SAFELY };
      const { data } = await callService({ ...service, path: "/v2/scrape", body, reply: scraped }, { signal });
      const { statusCode = 200, sourceURL = url, url: final = sourceURL } = data.metadata;
      if (statusCode >= 400) throw new ToolError(`The server answered with HTTP ${statusCode}.`);
      return { url: final, markdown: data.markdown };
    },
    async search({ query, count }, context) {
      const body = { query, limit: count };
      const { data } = await callService({ ...service, path: "/v2/search", body, reply: found }, context);
      return data.web.map(({ url, title, description }) => ({ url, title, snippet: description }));
    },
  };
}
