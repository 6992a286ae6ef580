import { memoryEnvironment } from "@harness/environment";
import { web } from "@harness/web";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { backend, hit, one, site } from "./helpers.ts";

const soup = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((all) => all.join(""));

test("a domain covers itself and its subdomains however they are spelled, and nothing else", async () => {
  const label = fc.constantFrom("a", "ba", "a-b", "bücher", "東京");
  const host = fc.array(label, { minLength: 1, maxLength: 3 }).map((labels) => [...labels, "test"]);
  const spelling = fc.constantFrom(
    (name) => name,
    (name) => `${name.toUpperCase()}.`,
    (name) => new URL(`http://${name}`).hostname,
  );
  const property = fc.asyncProperty(host, spelling, host, spelling, async (listed, spell, found, respell) => {
    const covered = found.slice(-listed.length).join() === listed.join();
    const searchBackends = [backend("b", [], () => [hit(`https://${respell(found.join("."))}/`)])];
    for (const list of ["allowDomains", "denyDomains"]) {
      const options = { search: { [list]: [spell(listed.join("."))] } };
      const { text } = await one("search", { query: "a" }, { options, binding: { searchBackends } });
      expect(text.includes("Snippet")).toBe(covered === (list === "allowDomains"));
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 100 });
});

test("any text is a domain, or fails the build by name", async () => {
  const property = fc.property(soup("a", "xn--", "ü", "1", ..."*.:/[]%@ ".split("")), (domain) => {
    let code = "built";
    try {
      web({ fetch: { allowDomains: [domain] } });
    } catch (error) {
      code = error.code;
    }
    expect(code).toMatch(/^[^*:/@ ]+$|^\[/.test(domain) ? /^(built|invalid_options)$/ : /^invalid_options$/);
  });
  await fc.assert(property, { seed: 11, numRuns: 300 });
});

test("whatever its headers say, a response is read or explained, and is saved under a plain name", async () => {
  let headers = {};
  const { url } = await site((_request, response) => response.writeHead(200, headers).end("Hello"));
  const type = soup(
    "text/html",
    "text/plain",
    "image/png",
    "charset=",
    "utf-16",
    "iso-2022-kr",
    "x",
    ...';," =/'.split(""),
  );
  const disposition = soup(
    "attachment",
    "filename=",
    "filename*=",
    "UTF-8''",
    "%2f",
    "%ff",
    "%00",
    "..",
    "a",
    "é",
    ...';"\\/ -$'.split(""),
  );
  const property = fc.asyncProperty(type, disposition, async (given, named) => {
    headers = { "content-type": given, "content-disposition": named };
    expect((await one("scrape", { url })).text).toMatch(/^Untrusted web content|is not text/);
    const { text } = await one("download", { url }, { bindings: { environment: memoryEnvironment({}) } });
    expect(JSON.parse(text)).toMatchObject({
      path: expect.stringMatching(/^downloads\/[\p{L}\d][\p{L}\w.-]*$/u),
      bytes: 5,
    });
  });
  await fc.assert(property, { seed: 11, numRuns: 100 });
});

test("the explanation of a failure is read only as far as it is shown", async () => {
  const { url } = await site((_request, response) =>
    response.writeHead(500, { "content-type": "text/plain" }).write("Broken. ".repeat(200)),
  );
  expect((await one("fetch", { url })).text).toMatch(/HTTP 500[^]*Broken/);
});

test("a URL or a query past its limit is refused", async () => {
  const searchBackends = [backend("b")];
  expect((await one("fetch", { url: `http://a.test/${"a".repeat(70_000)}` })).text).toContain("65536 characters");
  expect((await one("search", { query: "a".repeat(4001) }, { binding: { searchBackends } })).text).toContain("4000");
});
