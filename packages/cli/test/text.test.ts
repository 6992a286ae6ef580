import * as fc from "fast-check";
import { expect, test } from "vitest";
import { resultOf, userAnswer } from "../src/approvals/ask.ts";
import { diffOf } from "../src/approvals/writes.ts";
import { inert, jsonLine, oneLine, spelledOut } from "../src/terminal/inert.ts";

const settings = { seed: 11, numRuns: 300 };
const control = fc.constantFrom("\x1b[2J", "\x1b]0;x\x07", "\x9b", "\r", "\b", "\n", "\u202e", "\u2066", "\u2028");
const text = fc.string({ unit: fc.oneof(control, fc.string({ unit: "binary", maxLength: 2 })) });
const active = (shown) =>
  [...shown].filter((one) => !"\n\t".includes(one) && /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(one));

test("no text can act on the terminal, wherever it is split, and JSON loses none of it", async () => {
  const property = fc.asyncProperty(text, fc.nat(20), async (given, at) => {
    const streamed = inert(given.slice(0, at)) + inert(given.slice(at));
    expect([streamed, oneLine(given), spelledOut(given), jsonLine(given)].flatMap(active)).toEqual([]);
    expect([streamed, JSON.parse(jsonLine(given))]).toEqual([inert(given), given]);
    expect(oneLine(given) + spelledOut(given)).not.toContain("\n");
  });
  await fc.assert(property, settings);
});

test("what is typed for a question is its options, or else the user's words as they are", async () => {
  const options = ["red", "green"].map((label) => ({ label }));
  const typed = fc.string({ unit: fc.constantFrom(..."0123 ,.-+ex".split("")) });
  const property = fc.asyncProperty(typed, fc.boolean(), async (words, multiSelect) => {
    const { selected, text } = userAnswer({ question: "Which?", options, multiSelect }, words);
    const numbers = [...new Set(words.match(/\d/g))];
    const picks = /^\s*[12]\.?([\s,]+[12]\.?)*\s*$/.test(words) && (multiSelect || numbers.length === 1);
    expect(selected ?? text).toEqual(picks ? numbers.map((number) => options[number - 1].label) : words);
  });
  await fc.assert(property, {
    ...settings,
    examples: [
      ["2.", false],
      ["1.0", false],
      ["2, 1", true],
    ],
  });
  expect(['{"a":1}', "{a}"].map(resultOf)).toEqual([{ result: { a: 1 } }, { result: "{a}" }]);
});

test("a diff is empty only if nothing changes", async () => {
  const file = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", "\r\n"), maxLength: 6 });
  const property = fc.asyncProperty(file, file, async (before, after) => {
    expect((await diffOf(Buffer.from(before), Buffer.from(after))) === "").toBe(before === after);
  });
  await fc.assert(property, settings);
});
