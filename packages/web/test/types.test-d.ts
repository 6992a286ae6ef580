import { buildAgent } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { brave, firecrawl, localScraper, web } from "@harness/web";
import { expectTypeOf, test } from "vitest";

const agent = buildAgent({ model: scriptedModel([]), capabilities: [web()] });

test("the binding is optional, and typed where it is given", async () => {
  await agent.run("Go.");
  await agent.run("Go.", {
    bindings: {
      web: {
        searchBackends: [brave({ apiKey: process.env.KEY })],
        scrapeBackends: [localScraper(), firecrawl({ baseURL: "http://firecrawl.test" })],
        client: (url, { signal, headers }) => fetch(url, { signal, headers, redirect: "error" }),
        policy: ({ url }) => expectTypeOf(url).toEqualTypeOf<URL>(),
      },
    },
  });
  // @ts-expect-error A scraper cannot search.
  await agent.run("Go.", { bindings: { web: { searchBackends: [localScraper()] } } });
});
