import { guardedText, type Tool, tool } from "@harness/core";
import * as z from "zod";
import type { SearchResult } from "./bindings.ts";
import { firstReply } from "./chain.ts";
import { permits, restricts } from "./domains.ts";
import type { SettingsOf } from "./options.ts";
import { sessionOf } from "./session.ts";
import { MARKING, shorten, untrusted } from "./untrusted.ts";
import { Visit } from "./visit.ts";

/** The id of the host's search and of the provider's alike, so that one rule covers both. */
export const SEARCH = "web.search";

const [MAX_COUNT, MAX_TITLE, MAX_SNIPPET] = [20, 150, 600];

const results = z.array(z.object({ url: z.string(), title: z.string(), snippet: z.string().optional() }));

const line = (text: string, length: number) => shorten(text.replace(/\s+/g, " ").trim(), length);

/** The results that fit in `limit` characters, the first one always. */
function listed(found: readonly SearchResult[], limit: number): string {
  const room = limit - MARKING;
  let text = "";
  for (const [at, { url, title, snippet = "" }] of found.entries()) {
    const entry = `${at + 1}. ${line(title, MAX_TITLE)}\n${url}\n${line(snippet, MAX_SNIPPET)}`.trimEnd();
    if (text && text.length + entry.length + 2 > room) break;
    text += text ? `\n\n${entry}` : shorten(entry, room);
  }
  return untrusted(text);
}

export const searchTool = (settings: SettingsOf<"search">): Tool =>
  tool({
    name: "search",
    id: SEARCH,
    description: "Search the web. Gives titles, URLs and snippets.",
    input: z.object({
      query: guardedText(4000),
      count: z.int().min(1).max(MAX_COUNT).optional().describe("Default: 8."),
    }),
    readOnly: true,
    retrySafe: true,
    async execute({ query, count = 8 }, call) {
      const { binding, searchers } = sessionOf(call);
      const request = { query, count: restricts(settings) ? MAX_COUNT : count };
      const found = await Visit.run("search", settings, binding, call.signal, (visit) =>
        firstReply(visit, searchers, results, (backend) => backend.search(request, visit.context)),
      );
      const kept = found.flatMap((result) => {
        const url = URL.parse(result.url);
        const usable = url && /^https?:$/.test(url.protocol) && !url.username && !url.password;
        return usable && permits(settings, url) ? [{ ...result, url: url.href }] : [];
      });
      if (kept.length > 0) return listed(kept.slice(0, count), call.maxResultLength);
      return found.length > 0 && restricts(settings) ? "No results on the domains that are allowed." : "No results.";
    },
  });
