import { crc32 } from "node:zlib";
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
      else log.write(text, expected);
      model = Buffer.concat([model, Buffer.from(text ?? "")]);
      if (expected % 3 === 0) log.checksum()();
      handedOut.push([log.pieces, log.checksum(), model]);
    }
    for (const [pieces, checksum, bytes] of [...handedOut, ...handedOut.toReversed()])
      expect([Buffer.from(joined(pieces)), checksum() >>> 0]).toEqual([bytes, crc32(bytes)]);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { size: "medium" }), holds), { seed: 1, numRuns: 60 });
});
