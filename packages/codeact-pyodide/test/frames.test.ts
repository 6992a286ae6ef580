import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Interpreter } from "../src/interpreter.ts";
import { launch } from "../src/launch.ts";
import { optionsSchema } from "../src/limits.ts";
import { Kind, toFrame } from "../src/sandbox/frames.ts";

// The far end of the pipes is the test itself.
vi.mock("../src/launch.ts", () => ({ launch: vi.fn() }));

const settings = optionsSchema.parse({ maxOutputBytes: 200, maxResultBytes: 2000 });

/** What the host makes of some bytes, which arrive in chunks of the given sizes and are followed by an exit. */
async function receive(bytes, sizes) {
  const [stdin, stdout, stderr] = [new PassThrough(), new EventEmitter(), new EventEmitter()];
  const child = Object.assign(new EventEmitter(), { stdin, stdout, stderr, kill() {} });
  vi.mocked(launch).mockReturnValue(child);
  const interpreter = new Interpreter("image", 0);
  stdout.emit("data", toFrame(Kind.ready, ""));
  const requests = [];
  const ending = interpreter.run({ kind: "cell", name: "c", source: "", functions: [] }, settings, (request, reply) => {
    requests.push(request);
    reply("[]");
  });
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    stdout.emit("data", bytes.subarray(at, (at += sizes[turn % sizes.length])));
  }
  child.emit("close");
  return { requests, ...(await ending) };
}

const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
const text = fc.string({ unit: fc.constantFrom("a", "é", "😀", "\n", "\0", "\ufeff"), maxLength: 8 });
const exchange = fc.record({ steps: fc.array(fc.oneof(text, fc.record({ text })), { maxLength: 6 }), value: text });
const framesOf = ({ steps, value }) => [
  ...steps.map((step) =>
    step.text === undefined ? toFrame(Kind.output, step) : toFrame(Kind.request, JSON.stringify(step)),
  ),
  toFrame(Kind.done, JSON.stringify({ value })),
];

test("frames mean the same however their bytes are split", async () => {
  const property = fc.asyncProperty(exchange, sizes, async (sent, cuts) => {
    expect(await receive(Buffer.concat(framesOf(sent)), cuts)).toEqual({
      requests: sent.steps.filter((step) => typeof step !== "string"),
      output: sent.steps.filter((step) => typeof step === "string").join(""),
      value: sent.value,
    });
  });
  await fc.assert(property, { seed: 11, numRuns: 300 });
});

test("damaged frames end the job, in the same way however they are split, and nothing is thrown", async () => {
  const errors = new Set();
  const property = fc.asyncProperty(
    exchange,
    fc.nat(),
    fc.uint8Array({ maxLength: 4 }),
    sizes,
    async (sent, at, damage, cuts) => {
      const bytes = Buffer.concat(framesOf(sent));
      Buffer.from(damage).copy(bytes, at % bytes.length);
      const ending = await receive(bytes, cuts);
      expect(ending).toEqual(await receive(bytes, [bytes.length]));
      errors.add(ending.error?.match(/malformed|interpreter ended|TimeLimit/)?.[0] ?? ending.error);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 500 });
  expect(errors).toEqual(new Set([undefined, "malformed", "interpreter ended", "TimeLimit"]));
});
