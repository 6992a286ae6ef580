import { splitText } from "@harness/markdown";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const pieces = fc.constantFrom("a", "word ", "🦆", "\n", "\n\n", "| a | b |\n", "| --- | --- |\n");
const texts = fc.array(pieces, { maxLength: 60, size: "max" }).map((all) => all.join(""));

test("parts fit, hold whole characters, and join to the text", async () => {
  const property = fc.property(texts, fc.integer({ min: 2, max: 80 }), fc.boolean(), (text, room, repeatHeader) => {
    const parts = splitText(text, room, { repeatHeader });
    expect(parts.filter((part) => part.length > room || !part.isWellFormed())).toEqual([]);
    expect(splitText(text, room).join("")).toBe(text);
  });
  await fc.assert(property, { seed: 11, numRuns: 1000 });
});
