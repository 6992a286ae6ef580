import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { safeFetch } from "@harness/safe-fetch";
import { describe, expect, test } from "vitest";
import { site, stubResolver } from "./site.ts";

const open = () => ({ resolve: stubResolver().resolve, allowPrivateAddresses: true });
const text = async (url, options = {}) =>
  Buffer.from(await (await safeFetch(url, { ...open(), ...options })).bytes()).toString();
const codeOf = (work) =>
  work.then(
    () => "none",
    (error) => error.code,
  );
const hello = () => site((_request, response) => response.end("hello"));
const redirecting = (location, status = 302) =>
  site((_request, response) => response.writeHead(status, { location }).end());

describe("the guard", () => {
  test.each(["127.0.0.1", "2130706433", "[::ffff:127.0.0.1]", "name.test"])("never connects to %s", async (host) => {
    const inside = await hello();
    const { resolve } = stubResolver();
    expect(await codeOf(safeFetch(inside.at(host), { resolve }))).toBe("url_refused");

    const outside = await redirecting(inside.at(host));
    const options = { resolve, allowPrivateAddresses: ["outside.test"] };
    expect(await codeOf(safeFetch(outside.at("outside.test"), options))).toBe("url_refused");
    expect([outside.seen.connections, inside.seen.connections]).toEqual([1, 0]);
  });

  test("connects to the answer that it checked, and asks once", async () => {
    const server = await hello();
    const { asked, resolve } = stubResolver();
    expect(await text(server.at("name.test"), { resolve })).toBe("hello");
    expect([asked, server.requests[0]?.headers.host]).toEqual([["name.test"], `name.test:${server.port}`]);
  });

  test("checks a redirect before it looks the name up", async () => {
    const inside = await hello();
    const outside = await redirecting(inside.at("denied.test"));
    const { asked, resolve } = stubResolver();
    const refusal = new Error("no");
    const check = async ({ hostname }) => hostname === "denied.test" && Promise.reject(refusal);
    await expect(text(outside.at("a.test"), { resolve, check })).rejects.toBe(refusal);
    expect([asked, inside.seen.connections]).toEqual([["a.test"], 0]);
  });

  test("refuses a redirect to another scheme or to credentials", async () => {
    const inside = await hello();
    for (const location of [`ftp://a.test:${inside.port}`, inside.at("me:secret@a.test"), "http://"]) {
      expect(await codeOf(text((await redirecting(location)).url))).toBe("url_refused");
    }
    expect(inside.seen.connections).toBe(0);
  });
});

describe("redirects", () => {
  test("keep headers on their origin, and drop them for good when they leave it", async () => {
    const home = await site(({ url }, response) => {
      const location = { "/": "/a", "/a": away.url }[url];
      response.writeHead(location ? 307 : 200, location && { location }).end();
    });
    const away = await redirecting(`${home.url}/back`);
    const headers = { Authorization: "a", cookie: "b", "x-api-key": "c", accept: "text/html" };
    const response = await safeFetch(home.url, { ...open(), headers });
    response.close();
    const sent = ({ headers }) =>
      [headers.authorization, headers.cookie, headers["x-api-key"], headers.accept].join("");
    expect([...home.requests, ...away.requests].map(sent)).toEqual([
      "abctext/html",
      "abctext/html",
      "text/html",
      "text/html",
    ]);
    expect(response.url).toBe(`${home.url}/back`);
  });

  test.each([
    [303, "GET", ""],
    [308, "POST", "a"],
  ])("a %i after a POST makes a %s", async (status, method, body) => {
    const target = await hello();
    await text((await redirecting(target.url, status)).url, { method: "POST", body: "a" });
    expect(target.requests).toMatchObject([{ method, body }]);
  });

  test("are bounded", async () => {
    const loop = await redirecting("/");
    expect([await codeOf(text(loop.url, { maxRedirects: 3 })), loop.requests.length]).toEqual([
      "too_many_redirects",
      4,
    ]);
    await expect.poll(() => loop.seen.open).toBe(0);
  });
});

describe("a body", () => {
  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("in %s is bounded by its decompressed size", async (coding, compress) => {
    const body = compress("a".repeat(100_000));
    const server = await site((_request, response) => response.setHeader("content-encoding", coding).end(body));
    expect(await text(server.url, { maxBytes: 100_000 })).toHaveLength(100_000);
    expect(await codeOf(text(server.url, { maxBytes: 99_999 }))).toBe("response_too_large");
  });

  test("that is too large by its stated length is refused unread", async () => {
    const server = await site((_request, response) => response.writeHead(200, { "content-length": 1e9 }).write("a"));
    expect(await codeOf(text(server.url))).toBe("response_too_large");
    await expect.poll(() => server.seen.open).toBe(0);
  });

  test.each([
    ["is cut", (response) => response.writeHead(200, { "content-length": 9 }).write("a", () => response.destroy())],
    ["is corrupt", (response) => response.setHeader("content-encoding", "gzip").end("not gzip")],
    ["has an unknown coding", (response) => response.setHeader("content-encoding", "gzip, gzip").end("a")],
    ["never comes", (response) => response.destroy()],
  ])("that %s is a failure", async (_name, answer) => {
    const server = await site((_request, response) => answer(response));
    expect(await codeOf(text(server.url))).toBe("fetch_failed");
  });

  test("may be empty, with any status", async () => {
    const server = await site((_request, response) => response.writeHead(999, { "content-encoding": "gzip" }).end());
    const response = await safeFetch(server.url, open());
    expect([response.status, response.ok, (await response.bytes()).length]).toEqual([999, false, 0]);
  });
});

describe("every way out closes the connection", () => {
  const endless = () => site((_request, response) => response.write("a"));

  test("one timeout covers the lookup, the headers and the body", async () => {
    const [silent, slow] = [await site(() => {}), await endless()];
    const unbounded = await site(({ socket }) => socket.write("HTTP/1.0 200 OK\r\n\r\na"));
    const never = () => new Promise(() => {});
    const codes = await Promise.all([
      ...[silent, slow, unbounded].map(({ url }) => codeOf(text(url, { timeout: 300 }))),
      codeOf(text(slow.at("a.test"), { timeout: 300, resolve: never })),
      codeOf(text(slow.url, { timeout: 300, check: never })),
    ]);
    expect(codes).toEqual(Array(5).fill("fetch_timeout"));
    await expect.poll(() => silent.seen.open + slow.seen.open + unbounded.seen.open).toBe(0);
  });

  test("a cancel, close(), leaving the loop, and the end of the body", async () => {
    const [server, whole] = [await endless(), await hello()];
    const controller = new AbortController();
    const cancelled = await safeFetch(server.url, { ...open(), signal: controller.signal });
    controller.abort("stop");
    await expect(cancelled.bytes()).rejects.toBe("stop");
    await expect(text(server.url, { signal: controller.signal })).rejects.toBe("stop");
    (await safeFetch(server.url, open())).close();
    for await (const _ of (await safeFetch(server.url, open())).body) break;
    await text(whole.url);
    await expect
      .poll(() => [server.seen, whole.seen])
      .toEqual([
        { connections: 3, open: 0 },
        { connections: 1, open: 0 },
      ]);
  });
});
