import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ByteLog, joined } from "../src/byte-log.ts";

test("it holds what was written, and what it has handed out never changes", async () => {
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.record({ text: fc.string({ unit: "grapheme" }), expected: fc.nat(200) }) },
    { weight: 1, arbitrary: fc.record({ keep: fc.nat(100) }) },
  );
  const holds = async (steps) => {
    const log = new ByteLog();
    const handedOut = [];
    let model = Buffer.alloc(0);
    for (const { text, expected, keep } of steps) {
      if (text === undefined) log.truncate((model = model.subarray(0, keep)).length);
      else log.write(text, expected, (bytes) => (model = Buffer.concat([model, bytes])));
      expect(model.subarray(model.length - Buffer.byteLength(text ?? "")).toString()).toBe(text ?? "");
      handedOut.push([log.pieces, model]);
    }
    for (const [pieces, bytes] of handedOut) expect(Buffer.from(joined(pieces))).toEqual(bytes);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { size: "medium" }), holds), { seed: 1, numRuns: 60 });
});
