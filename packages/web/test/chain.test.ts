import { ToolError } from "@harness/core";
import { describe, expect, test } from "vitest";
import { backend, hit, inside, one, use } from "./helpers.ts";

describe.each([
  ["search", { query: "q" }, []],
  ["scrape", { url: "https://page.test/" }, { url: "https://page.test/", markdown: "" }],
])("the backends of %s", (name, input, empty) => {
  /** Binds a, b and c, which answer as given or else succeed. */
  async function chain(answers, settings = {}, { binding = {}, ...more } = {}) {
    const asked: string[] = [];
    const backends = ["a", "b", "c"].map((id) => backend(id, asked, answers[id]));
    const setUp = { options: { [name]: settings }, binding: { [`${name}Backends`]: backends, ...binding }, ...more };
    const { replies, ...rest } = await use([[name, input]], setUp);
    return { asked: asked.join(""), ...replies[0], ...rest };
  }
  const fail = () => Promise.reject(new Error("key-123"));
  const failing = { a: fail, b: fail, c: fail };

  test("are tried in order, past an error and an invalid reply", async () => {
    expect(await chain({})).toMatchObject({ asked: "a", status: "ok" });
    expect(await chain({ a: fail, b: () => [{ wrong: 1 }] })).toMatchObject({ asked: "abc", status: "ok" });
  });

  test("backendPriority moves some forward, and backend picks exactly one", async () => {
    expect((await chain(failing, { backendPriority: ["unbound", "c"] })).asked).toBe("cab");
    expect((await chain(failing, { backend: "b", backendPriority: ["c"] })).asked).toBe("b");
  });

  test("a backend that is not bound fails before the first request", async () => {
    const { result, model } = await chain({}, { backend: "d" });
    expect([result.failure, model.requests]).toMatchObject([
      { code: "missing_binding", message: expect.stringContaining('"d"') },
      [],
    ]);
  });

  test("when all fail, the model reads only what was written for it", async () => {
    const { text } = await chain({ a: fail, b: () => Promise.reject(new ToolError("Busy.")), c: () => null });
    expect(text).toBe(
      'Backend "a": It failed with an internal error.\nBackend "b": Busy.\nBackend "c": Its reply is invalid.',
    );
  });

  test("an empty result is a success", async () => {
    expect(await chain({ a: () => empty })).toMatchObject({ asked: "a", status: "ok" });
  });

  test("share one deadline, and a timeout ends the chain", async () => {
    const signals: AbortSignal[] = [];
    const a = (_request, { signal }) => signals.push(signal) && fail();
    const b = (_request, { signal }) => new Promise(() => signals.push(signal));
    expect(await chain({ a, b }, { timeoutSeconds: 0.1 })).toMatchObject({
      asked: "ab",
      text: expect.stringContaining("timed out"),
    });
    expect(signals[0]).toBe(signals[1]);
    const own = () => Promise.reject(new DOMException("Slow.", "TimeoutError"));
    expect(await chain({ a: own })).toMatchObject({ asked: "a", text: 'The backend "a" timed out.' });
  });

  test("a cancel ends the chain", async () => {
    const controller = new AbortController();
    const a = () => {
      controller.abort();
      return fail();
    };
    expect(await chain({ a }, {}, { signal: controller.signal })).toMatchObject({
      asked: "a",
      result: { status: "cancelled" },
    });
  });

  test("a refusal ends the chain, even if the backend hides it", async () => {
    const policy = ({ url }) => url.hostname === "page.test";
    for (const hide of [fail, () => empty]) {
      const a = (_request, { check }) => check("https://other.test/").catch(hide);
      expect(await chain({ a }, {}, { binding: { policy } })).toMatchObject({
        asked: "a",
        text: expect.stringContaining("policy does not allow"),
      });
    }
  });
});

describe("search results", () => {
  const search = (hits, options = {}, input = {}, definition = {}) =>
    one(
      "search",
      { query: "q", ...input },
      { options, definition, binding: { searchBackends: [backend("a", [], () => hits)] } },
    );
  const hits = ["https://x.a.test/", "https://b.test/", "https://no.a.test/", "javascript:go()", "https://a.test/"].map(
    (url) => hit(url),
  );

  test("are untrusted, and filtered by search's own lists", async () => {
    const options = {
      search: { allowDomains: ["a.test"], denyDomains: ["no.a.test"] },
      fetch: { denyDomains: ["a.test"] },
    };
    expect(inside((await search(hits, options)).text)).toBe(
      "1. Title\nhttps://x.a.test/\nSnippet\n\n2. Title\nhttps://a.test/\nSnippet",
    );
    expect(await search(hits, { search: { allowDomains: ["c.test"] } })).toEqual({
      status: "ok",
      text: "No results on the domains that are allowed.",
    });
  });

  test("are cut to the count, and to whole results that fit", async () => {
    expect((await search(hits, {}, { count: 2 })).text.match(/https:/g)).toHaveLength(2);
    const { text } = await search(
      Array(20).fill(hit("https://a.test/", "T ".repeat(40))),
      {},
      {},
      { maxResultLength: 500 },
    );
    expect([inside(text).match(/Snippet/g).length, text.includes("omitted")]).toEqual([3, false]);
  });
});
