import { inspect } from "node:util";
import { brave, firecrawl, localScraper, searxng, tavily } from "@harness/web";
import { describe, expect, test } from "vitest";
import { inside, one, redirecting, serving, site, use } from "./helpers.ts";

const apiKey = "key-that-stays-secret";
const bearer = { authorization: `Bearer ${apiKey}` };
const json = (reply, status = 200) => serving(JSON.stringify(reply), "application/json", {}, status);
const found = { url: "https://a.test/", title: "A & B" };

describe.each([
  {
    make: (baseURL) => brave({ apiKey, baseURL }),
    id: "brave",
    request: {
      method: "GET",
      url: "/api/res/v1/web/search?q=a%26b+c&count=3&text_decorations=false",
      headers: { "x-subscription-token": apiKey },
    },
    reply: { type: "search", web: { results: [{ ...found, title: "A &amp; B", description: "Text" }] } },
    empty: { type: "search" },
  },
  {
    make: (baseURL) => tavily({ apiKey, baseURL }),
    id: "tavily",
    request: { method: "POST", url: "/api/search", headers: bearer, body: '{"query":"a&b c","max_results":3}' },
    reply: { results: [{ ...found, content: "Text", score: 1 }] },
    empty: { results: [] },
  },
  {
    make: (baseURL) => searxng({ baseURL, headers: bearer }),
    id: "searxng",
    request: { method: "GET", url: "/api/search?q=a%26b+c&format=json", headers: bearer },
    reply: {
      results: [
        { ...found, content: "Text" },
        { url: null, title: "No link" },
      ],
    },
    empty: { results: [] },
  },
  {
    make: (baseURL) => firecrawl({ apiKey, baseURL }),
    id: "firecrawl",
    request: { method: "POST", url: "/api/v2/search", headers: bearer, body: '{"query":"a&b c","limit":3}' },
    reply: { success: true, data: { web: [{ ...found, description: "Text" }] } },
    empty: { success: true, data: {} },
  },
])("$id", ({ make, request, reply, empty }) => {
  // The service is on loopback, and is reached although private addresses are not allowed.
  const search = ({ url }, binding = {}) =>
    use([["search", { query: "a&b c", count: 3 }]], {
      options: { allowPrivateAddresses: false },
      binding: { searchBackends: [make(`${url}/api/`)], ...binding },
    });

  test("searches", async () => {
    const service = await json(reply);
    expect(inside((await search(service)).replies[0].text)).toBe("1. A & B\nhttps://a.test/\nText");
    expect(service.requests).toMatchObject([request]);
    expect((await search(await json(empty))).replies).toEqual([{ status: "ok", text: "No results." }]);
  });

  test("keeps its key out of state, events and errors, even if the service repeats it", async () => {
    for (const [service, said] of [
      [await json({ error: `Bad key ${apiKey}` }, 401), "HTTP 401: its key is not valid"],
      [await serving(`${apiKey} is not JSON`), "reply is invalid"],
      [await json({ results: apiKey }), "reply is invalid"],
    ] as const) {
      const { replies, events } = await search(service);
      expect(replies).toEqual([{ status: "error", text: expect.stringContaining(said) }]);
      expect(inspect([events, make(service.url)], { depth: null, showHidden: true })).not.toContain(apiKey);
      await expect.poll(() => service.seen.open).toBe(0);
    }
  });

  test("does not take its key to another origin", async () => {
    const other = await json(reply);
    await search(await redirecting(other.url));
    expect([other.requests.length, JSON.stringify(other.requests).includes(apiKey)]).toEqual([1, false]);
  });

  test("waits out a short rate limit a few times, and a long one never", async () => {
    const limited = (times, headers) =>
      site((_request, response) =>
        times-- > 0 ? response.writeHead(429, headers).end() : response.end(JSON.stringify(reply)),
      );
    for (const [service, status, requests] of [
      [await limited(2, { "x-ratelimit-reset": "0, 1419704" }), "ok", 3],
      [await limited(9, { "retry-after": "0" }), "error", 5],
      [await limited(1, { "retry-after": "60" }), "error", 1],
    ] as const) {
      expect([(await search(service)).replies[0].status, service.requests.length]).toEqual([status, requests]);
    }
  });

  test("is asked about by the policy", async () => {
    const service = await json(reply);
    const { replies } = await search(service, { policy: ({ operation }) => operation !== "search" });
    expect([replies[0].text, service.seen.connections]).toEqual([expect.stringContaining("policy does not allow"), 0]);
  });
});

test("a missing key or a bad address fails at once, and repeats neither", () => {
  expect(() => brave({ apiKey: undefined })).toThrow(/brave is invalid.*apiKey/);
  expect(() => firecrawl({})).toThrow("expected an apiKey");
  for (const make of [
    () => tavily({ apiKey: `${apiKey}\nx` }),
    () => searxng({ baseURL: `https://me:${apiKey}@a.test` }),
  ]) {
    expect(make).toThrow("is invalid");
    expect(make).not.toThrow(apiKey);
  }
});

test.each([
  [[], "https://next.test/"],
  [[found], found.url],
])("searxng with engines down falls to the next backend only if it has no results", async (results, expected) => {
  const { url } = await json({ results, unresponsive_engines: [["brave", "timeout"]] });
  const next = { id: "next", search: async () => [{ url: "https://next.test/", title: "Next" }] };
  const searchBackends = [searxng({ baseURL: url }), next];
  expect((await one("search", { query: "a" }, { binding: { searchBackends } })).text).toContain(expected);
});

test("searxng is not told to send a search elsewhere", async () => {
  const service = await json({ results: [] });
  await one(
    "search",
    { query: "!! and !!w a!!" },
    { binding: { searchBackends: [searxng({ baseURL: service.url })] } },
  );
  expect(new URL(service.requests[0].url, service.url).searchParams.get("q")).toBe('"!!" and "!!w" a!!');
});

describe("firecrawl's scrape", () => {
  const page = (metadata) => json({ success: true, data: { markdown: "# Theirs", metadata } });
  const scrape = (service, url, input = {}) =>
    one(
      "scrape",
      { url, ...input },
      {
        options: { scrape: { denyDomains: ["b.test"] } },
        binding: { scrapeBackends: [firecrawl({ apiKey, baseURL: service.url }), localScraper()] },
      },
    );

  test("asks for a fresh copy, over a verified connection, that is not kept", async () => {
    const [service, { url }] = [await page({ statusCode: 200 }), await serving("Ours")];
    expect(inside((await scrape(service, url, { whole_page: true })).text)).toBe("# Theirs");
    const body = JSON.stringify({
      url: `${url}/`,
      formats: ["markdown"],
      onlyMainContent: false,
      maxAge: 0,
      storeInCache: false,
      skipTlsVerification: false,
    });
    expect(service.requests).toMatchObject([{ url: "/v2/scrape", headers: bearer, body }]);
  });

  test("falls to the local scraper if the page failed, but not if it ended on a refused domain", async () => {
    const { url } = await serving("Ours");
    expect(inside((await scrape(await page({ statusCode: 403 }), url)).text)).toBe("Ours");
    expect((await scrape(await page({ sourceURL: url, url: "https://b.test/" }), url)).text).toContain(
      "b.test is refused",
    );
  });
});
