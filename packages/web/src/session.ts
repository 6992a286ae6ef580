import type { Call, Run } from "@harness/core";
import { localScraper } from "./backends/local.ts";
import type { ScrapeBackend, SearchBackend, WebBinding } from "./bindings.ts";
import { chainOf, unbound } from "./chain.ts";
import type { Settings } from "./options.ts";
import { openPager, type Pager } from "./paging.ts";

/** What the tools share during one run. */
export interface Session {
  readonly binding: WebBinding;
  readonly pager: Pager;
  readonly scrapers: readonly ScrapeBackend[];
  readonly searchers: readonly SearchBackend[];
}

// Each capability has its own view of a run, and all share the signal.
const sessions = new WeakMap<AbortSignal, Session>();

/** Reads the bindings at the start of a run, and throws if a backend that the settings need is missing. */
export function openSession(run: Run<{ web?: WebBinding }>, settings: Settings): Session {
  const { scrape, search } = settings;
  const { web = {} } = run.bindings;
  const { scrapeBackends = [localScraper()], searchBackends = [] } = web;
  const scrapers = scrape?.mode === "host" ? chainOf("scrape", scrapeBackends, scrape) : [];
  if (scrape?.mode === "host" && scrapers.length === 0) throw unbound("scrape", "a backend");
  const session = {
    binding: { ...web, allowPrivateAddresses: web.allowPrivateAddresses ?? settings.allowPrivateAddresses },
    pager: openPager(run),
    scrapers,
    searchers: search?.mode === "auto" || search?.mode === "host" ? chainOf("search", searchBackends, search) : [],
  };
  sessions.set(run.signal, session);
  return session;
}

/** The session of a call's run. */
export function sessionOf({ run, tool }: Call): Session {
  const session = sessions.get(run.signal);
  if (session) return session;
  throw new Error(`The tool "${tool.name}" works only as part of web(). List the capability, not its tools.`);
}
