import { type Capability, type CapabilityType, capability, type Demands, type Hooks, type Run } from "@harness/core";
import { needs, type WebBinding } from "./bindings.ts";
import { unbound } from "./chain.ts";
import { restricts } from "./domains.ts";
import { downloadTool } from "./download.ts";
import { isRuled, nativeSearch } from "./native-search.ts";
import { operationsSchema, type Settings, type SettingsOf, settingsOf, type WebOptions } from "./options.ts";
import { fetchTool, scrapeTool } from "./read-tools.ts";
import { SEARCH, searchTool } from "./search.ts";
import { openSession } from "./session.ts";

type Web = Capability<{ web?: WebBinding }> & Demands<{ web?: WebBinding }>;

/** Offers the provider's search in place of the host's, or neither. */
function choosingSearch(run: Run, settings: SettingsOf<"search">, bound: boolean): Hooks {
  const { mode } = settings;
  if (mode === "host" || restricts(settings)) {
    if (bound) return {};
    throw unbound("search", mode === "host" ? "a backend" : "a backend, which alone can keep search to its domains,");
  }
  const { tool: native, supported } = nativeSearch(run.model, settings);
  return {
    async tools(next) {
      const tools = await next();
      const others = tools.filter(({ id }) => id !== SEARCH);
      // Core fails the run if the model lacks the tool, and a permission policy does if it has a rule for it.
      if (mode === "native") return [...others, native];
      // A program cannot call the provider's search.
      const forCode = bound && tools.some((one) => one.id === SEARCH && !one.native && one.callableFromCode);
      if (supported && !forCode && !isRuled(run)) return [...others, native];
      return bound ? tools : others;
    },
  };
}

function webWith(settings: Settings): Web {
  const { fetch, download, scrape, search } = settings;
  return capability({
    id: "web",
    needs,
    tools: [
      fetch && fetchTool(fetch),
      download && downloadTool(download),
      scrape?.mode === "host" ? scrapeTool(scrape) : undefined,
      search?.mode === "auto" || search?.mode === "host" ? searchTool(search) : undefined,
    ].filter((one) => one !== undefined),
    start(run) {
      const { searchers } = openSession(run, settings);
      return search && search.mode !== "off" ? choosingSearch(run, search, searchers.length > 0) : {};
    },
  });
}

/**
 * The tools `fetch`, `download`, `scrape` and `search`. They reach only public addresses unless told otherwise. With no
 * options at all, the `HARNESS_WEB_*` variables choose modes and backends.
 */
export const web = (options?: WebOptions): Web => webWith(settingsOf(options));

/** Lets a spec select `web`. A spec cannot allow private addresses: `bindings.web` does that. */
export const webType: CapabilityType<Settings> = { name: "web", options: operationsSchema, create: webWith };
