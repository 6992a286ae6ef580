import { inspector } from "@harness/inspector";
import { expect, test } from "vitest";

const handler = inspector();
const get = (path, init) => handler(new Request(`http://localhost${path}`, init));

test("the page is served under any path, with a policy that allows nothing remote", async () => {
  for (const path of ["/", "/a/b.c/"]) {
    const response = await get(path);
    expect(await response.text()).toContain('src="_inspector/page/main.js"');
    const policy = response.headers.get("content-security-policy");
    expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|https?:|data:|\*/);
  }
  expect((await get("/a/b")).headers.get("location")).toBe("./b/");
});

test("every module that the page imports is served", async () => {
  const { imports } = JSON.parse(/importmap">(.*?)<\/script/.exec(await (await get("/")).text())[1]);
  const paths = new Set(["/_inspector/page/main.js"]);
  for (const path of paths) {
    const response = await get(path);
    expect([path, response.headers.get("content-type")]).toEqual([path, "text/javascript; charset=utf-8"]);
    for (const [, name] of (await response.text()).matchAll(/^(?:import|export)\b[^;"']*\bfrom ?["'](.+?)["']/gm))
      paths.add(imports[name]?.slice(1) ?? new URL(name, `http://localhost${path}`).pathname);
  }
  expect(paths).toContain("/_inspector/eventsource-parser/parse.js");
});

test("nothing else is served", async () => {
  for (const path of ["/_inspector/assets.js", "/_inspector/..%2fpackage.json", "/_inspector/", "/favicon.ico"])
    expect((await get(path)).status).toBe(404);
  expect((await get("/", { method: "POST" })).status).toBe(405);
  expect(await (await get("/", { method: "HEAD" })).text()).toBe("");
});
