import { memoryEnvironment } from "@harness/environment";
import { web } from "@harness/web";
import { describe, expect, test } from "vitest";
import { permits } from "../src/domains.ts";
import { settingsOf } from "../src/options.ts";
import { backend, inside, one, redirecting, serving, site, stubResolver, use } from "./helpers.ts";

const READERS = ["fetch", "download", "scrape"];
const withFiles = (setUp) => ({ ...setUp, bindings: { environment: memoryEnvironment({}) } });
const refusal = (why) => ({ status: "error", text: expect.stringMatching(why) });

describe.each(READERS)("%s", (name) => {
  const call = (url, setUp = {}) => one(name, { url }, withFiles(setUp));

  test("refuses private addresses by default, as literals, names and redirects", async () => {
    const inner = await serving("secret");
    const options = { allowPrivateAddresses: undefined };
    for (const url of [inner.url, inner.at("name.test")]) {
      expect(await call(url, { options })).toEqual(refusal("private, local or reserved"));
      const outer = await redirecting(url);
      const allowed = { options: { allowPrivateAddresses: ["outer.test"] } };
      expect(await call(outer.at("outer.test"), allowed)).toEqual(refusal("private, local or reserved"));
      expect(outer.requests).toHaveLength(1);
    }
    expect(inner.seen.connections).toBe(0);
  });

  test("refuses other schemes and credentials", async () => {
    const server = await serving("a");
    expect(await call(`ftp://a.test:${server.port}/`)).toEqual(refusal("only http and https"));
    expect(await call(server.at("me:secret@a.test"))).toEqual(refusal("user name or a password"));
    expect(server.seen.connections).toBe(0);
  });

  test("checks a redirect's domain before looking it up", async () => {
    const inner = await serving("a");
    const outer = await redirecting(inner.at("b.test"));
    const { asked, resolve } = stubResolver();
    const setUp = { options: { [name]: { allowDomains: ["a.test"] } }, binding: { resolve } };
    expect(await call(outer.at("www.a.test"), setUp)).toEqual(refusal(`b.test is refused: ${name} may not use`));
    expect([asked, inner.seen.connections]).toEqual([["www.a.test"], 0]);
  });

  test("has lists of its own", async () => {
    const server = await serving("a");
    const options = { [name]: { denyDomains: ["a.test"] } };
    const { replies } = await use(
      READERS.map((tool) => [tool, { url: server.at("a.test") }]),
      withFiles({ options }),
    );
    expect(replies.map(({ status }) => status)).toEqual(READERS.map((tool) => (tool === name ? "error" : "ok")));
  });

  test("asks the policy for each request", async () => {
    const inner = await serving("a");
    const outer = await redirecting(`${inner.url}/b`);
    const asked: string[] = [];
    const policy = async ({ url, operation }) => asked.push(`${operation} ${url.pathname}`) < 2;
    expect(await call(`${outer.url}/a`, { binding: { policy } })).toEqual(refusal("policy does not allow"));
    expect([asked, inner.seen.connections]).toEqual([[`${name} /a`, `${name} /b`], 0]);
  });

  test("is bounded in time, redirects and size, and leaves no connection", async () => {
    const [slow, loop] = [await site((_request, response) => response.write("a")), await redirecting("/")];
    const failing = await site((_request, response) => response.writeHead(500).write("a"));
    expect(await call(slow.url, { options: { [name]: { timeoutSeconds: 0.2 } } })).toEqual(
      refusal("timed out after 0.2 s"),
    );
    expect(await call(loop.url, { options: { [name]: { maxRedirects: 2 } } })).toEqual(refusal("more than 2 times"));
    expect(await call((await serving("abcd")).url, { options: { [name]: { maxBytes: 3 } } })).toEqual(
      refusal("limit of 3 bytes"),
    );
    expect(await call(failing.url)).toEqual(refusal("HTTP 500"));
    await expect.poll(() => slow.seen.open + loop.seen.open + failing.seen.open).toBe(0);
  });

  test("closes its connection when the run is cancelled", async () => {
    const controller = new AbortController();
    const server = await site((_request, response) => response.write("a", () => controller.abort()));
    const { result } = await use([[name, { url: server.url }]], withFiles({ signal: controller.signal }));
    expect(result.status).toBe("cancelled");
    await expect.poll(() => server.seen).toEqual({ connections: 1, open: 0 });
  });

  describe("with the host's client", () => {
    const answering = (url, body: unknown = new Response("theirs").body) => ({
      url,
      status: 200,
      headers: new Headers(),
      body,
    });
    const options = { [name]: { denyDomains: ["b.test"], maxBytes: 10, timeoutSeconds: 0.5 } };
    const through = async (client, more = {}) => {
      const unused = await serving("ours");
      const reply = await call(unused.at("a.test"), { options: { ...options, ...more }, binding: { client } });
      expect(unused.seen.connections).toBe(0);
      return reply;
    };

    test("uses it", async () => expect((await through(async () => new Response("theirs"))).status).toBe("ok"));

    test("does not call it for a URL that is refused", async () => {
      expect(await through(() => expect.unreachable(), { allowPrivateAddresses: false })).toEqual(refusal("private"));
    });

    test("hands it the check, whose refusal it cannot swallow", async () => {
      const client = async (url, { check }) => check("http://b.test/").catch(() => answering(url));
      expect(await through(client)).toEqual(refusal("b.test is refused"));
    });

    test.each(["http://b.test/", "http://c.test/", "http://10.0.0.1/"])(
      "checks the final URL %s, and closes the body",
      async (final) => {
        let closed = false;
        const body = new ReadableStream({ cancel: () => void (closed = true) });
        const reply = await through(async () => answering(final, body), {
          allowPrivateAddresses: ["a.test", "b.test"],
        });
        expect([reply, closed]).toEqual([refusal("is refused"), true]);
      },
    );

    test("keeps the bounds, though the client ignores them", async () => {
      expect(await through(async () => new Response("a".repeat(11)))).toEqual(refusal("limit of 10 bytes"));
      expect(await through(async (url) => answering(url, new ReadableStream()))).toEqual(refusal("timed out"));
      expect(await through(() => new Promise(() => {}))).toEqual(refusal("timed out"));
    });
  });
});

test.each([() => undefined, () => "yes", () => Promise.reject(new Error("secret"))])(
  "only true from a policy allows",
  async (policy) => {
    const server = await serving("a");
    const reply = await one("fetch", { url: server.url }, { binding: { policy } });
    expect([reply, reply.text.includes("secret"), server.seen.connections]).toEqual([refusal("policy"), false, 0]);
  },
);

test("a backend gets the URL that was checked, and its final URL is checked with no fallback", async () => {
  const asked: string[] = [];
  const moved = backend("a", asked, ({ url }) => ({ url: "https://b.test/", markdown: String(asked.push(url)) }));
  const setUp = {
    options: { scrape: { denyDomains: ["b.test"] } },
    binding: { scrapeBackends: [moved, backend("b", asked)] },
  };
  expect(await one("scrape", { url: "https://A.test\\@b.test" }, setUp)).toEqual(refusal("b.test is refused"));
  expect(asked).toEqual(["a", "https://a.test/@b.test"]);
});

test("a name that only the host's proxy knows is left to its client", async () => {
  const binding = { resolve: () => [], client: async () => new Response("theirs") };
  const { text } = await one(
    "fetch",
    { url: "http://a.test/" },
    { options: { allowPrivateAddresses: false }, binding },
  );
  expect(inside(text)).toBe("theirs");
});

describe("lists of domains", () => {
  test.each([
    [{}, "a.test", true],
    [{ allowDomains: [], denyDomains: [] }, "a.test", true],
    [{ allowDomains: ["a.test"] }, "x.y.a.test", true],
    [{ allowDomains: ["a.test"] }, "xa.test", false],
    [{ allowDomains: ["a.test"] }, "a.test.b.test", false],
    [{ allowDomains: ["x.a.test"] }, "a.test", false],
    [{ allowDomains: ["A.Test."] }, "a.TEST", true],
    [{ denyDomains: ["a.test"] }, "a.test.:8080", false],
    [{ denyDomains: ["Bücher.test"] }, "xn--bcher-kva.test", false],
    [{ denyDomains: ["xn--bcher-kva.test"] }, "www。BÜCHER.test", false],
    [{ denyDomains: ["192.0.2.1"] }, "3221225985", false],
    [{ allowDomains: ["x.a.test"], denyDomains: ["a.test"] }, "x.a.test", false],
  ])("%j and %s: %s", (fetch, host, permitted) => {
    expect(permits(Object(settingsOf({ fetch }).fetch), new URL(`https://${host}/`))).toBe(permitted);
  });

  test.each(["*.a.test", "*", "＊.a.test"])("the wildcard %s is refused at build", (domain) => {
    expect(() => web({ search: { denyDomains: [domain] } })).toThrow(/denyDomains.*"example.org"/);
  });

  test.each(["https://a.test", "a.test/b", "a.test:80", ".a.test", ""])("%j is no bare host", (domain) => {
    expect(() => web({ fetch: { allowDomains: [domain] } })).toThrow("bare host");
  });
});
