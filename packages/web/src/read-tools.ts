import { type Tool, tool } from "@harness/core";
import * as z from "zod";
import { firstReply } from "./chain.ts";
import { type SettingsOf, urlArgument } from "./options.ts";
import { textOf } from "./responses.ts";
import { sessionOf } from "./session.ts";
import { Visit } from "./visit.ts";

const fields = {
  url: urlArgument,
  page: z.int().min(1).optional().describe("Of a long result."),
  encoding: z.string().optional().describe("Only if garbled."),
};

const scraped = z.object({ url: z.url(), markdown: z.string(), note: z.string().optional() });

export const fetchTool = (settings: SettingsOf<"fetch">): Tool =>
  tool({
    name: "fetch",
    id: "web.fetch",
    description: "Get the raw text of an http(s) URL: JSON, CSV, code or HTML.",
    input: z.object(fields),
    readOnly: true,
    retrySafe: true,
    execute({ url, page = 1, encoding }, call) {
      const { binding, pager } = sessionOf(call);
      return pager(["fetch", url, encoding], page, call.maxResultLength, () =>
        Visit.run("fetch", settings, binding, call.signal, async (visit) => {
          const response = await visit.fetch(url);
          const { text, note } = await textOf(response, encoding || undefined);
          return { url: response.url, text, note: text ? note : "The response is empty." };
        }),
      );
    },
  });

export const scrapeTool = (settings: SettingsOf<"scrape">): Tool =>
  tool({
    name: "scrape",
    id: "web.scrape",
    description: "Read a web page's main content as Markdown.",
    input: z.object({
      ...fields,
      whole_page: z.boolean().optional().describe("If something is missing."),
    }),
    readOnly: true,
    retrySafe: true,
    execute({ url, page = 1, encoding, whole_page: wholePage = false }, call) {
      const { binding, pager, scrapers } = sessionOf(call);
      return pager(["scrape", url, encoding, wholePage], page, call.maxResultLength, () =>
        Visit.run("scrape", settings, binding, call.signal, async (visit) => {
          await visit.check(url);
          // Backends get the URL as it was checked, since another parser may find another host in the original.
          const request = { url: new URL(url).href, wholePage, encoding: encoding || undefined };
          const context = { ...visit.context, fetch: visit.fetch.bind(visit) };
          const reply = await firstReply(visit, scrapers, scraped, (backend) => backend.scrape(request, context));
          await visit.check(reply.url);
          const note = reply.markdown.trim() ? reply.note : "The page has no text. It may need JavaScript.";
          return { url: new URL(reply.url).href, text: reply.markdown, note, isMarkdown: true };
        }),
      );
    },
  });
