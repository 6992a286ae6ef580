import { ToolError } from "@harness/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { globMatcher } from "../src/glob.ts";

test.each([
  ["src/**", ["src/a", "src/a/b"], ["src", "srcs/a", "x/src/a"]],
  ["src/**/a", ["src/a", "src/x/y/a"], ["src/xa"]],
  ["a**b/c", ["ab/c", "axb/c"], ["a/b/c"]],
  ["./*.ts", ["a.ts", ".ts"], ["d/a.ts"]],
  ["{src/**,*.md}", ["src/a/b", "a.md"], ["d/a.md"]],
  ["{a,b{c,d}}.ts", ["a.ts", "x/bd.ts"], ["b.ts"]],
  ["{a}.{b", ["{a}.{b"], ["a.b"]],
  ["?.ts", ["a.ts", "😀.ts"], ["ab.ts", ".ts"]],
  ["*??", ["ab", "😀😀"], ["😀"]],
  ["[!a-c]", ["d"], ["b"]],
  ["d[^a]x/y", ["dbx/y"], ["d/x/y"]],
  ["[[...slug]]/[id].ts", ["[[...slug]]/[id].ts", "[[...slug]]/i.ts"], ["[[...slug]]/x.ts"]],
  ["\\*(a|b)+$", ["*(a|b)+$"], ["a", "x(a|b)+$"]],
])("%s matches %j and not %j", (glob, wanted, others) => {
  expect([...wanted, ...others].filter(globMatcher(glob))).toEqual(wanted);
});

test.each(["{1..3}.txt", "[[:digit:]].txt"])("%s is refused, not matched wrongly", (glob) => {
  expect(() => globMatcher(glob)).toThrow("A glob has no");
});

test.each(["*a".repeat(200), "{?,?}".repeat(99), "{*,*}".repeat(99), "**/*/".repeat(99)])(
  "a glob that would backtrack without end gets its answer (%#)",
  (glob) => {
    const paths = ["a".repeat(255), `${"a/".repeat(200)}a`];
    expect(paths.filter(globMatcher(`${glob}b`))).toEqual([]);
    expect(paths.some(globMatcher(`${glob}*a`))).toBe(true);
  },
);

test("a glob means what its regular expression does", async () => {
  const meanings = {
    a: "a",
    b: "b",
    ".": "\\.",
    "?": "[^/]",
    "*b": "[^/]*b",
    "[!a]": "[^a/]",
    "{a,b*b,}": "(a|b[^/]*b|)",
  };
  const parts = fc.array(fc.constantFrom(...Object.keys(meanings)), { minLength: 1, maxLength: 3 });
  const path = fc.array(fc.stringMatching(/^[ab.]{1,3}$/), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    fc.array(fc.option(parts), { maxLength: 2 }),
    parts,
    fc.array(path, { minLength: 20 }),
    async (above, last, paths) => {
      const source = (name) => name.map((part) => meanings[part]).join("");
      const glob = `x/${above.map((name) => `${name?.join("") ?? "**"}/`).join("")}${last.join("")}`;
      const meant = new RegExp(
        `^x/${above.map((name) => (name ? `${source(name)}/` : "(.*/)?")).join("")}${source(last)}$`,
      );
      const all = paths.map((names) => `x/${names.join("/")}`);
      expect(all.filter(globMatcher(glob))).toEqual(all.filter((one) => meant.test(one)));
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 500 });
});

test("any text is a glob or is refused, and any name matches itself once it is escaped", async () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from("ab*?[]{}!^-,.\\/:()😀\n")),
    minLength: 1,
    maxLength: 20,
  });
  const property = fc.asyncProperty(text, async (glob) => {
    expect(globMatcher(glob.replace(/[^/]/gsu, "\\$&"))(glob)).toBe(true);
    try {
      globMatcher(glob)(glob);
    } catch (error) {
      if (!ToolError.is(error)) throw error;
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 1000 });
});
