import { forkState } from "@harness/core";
import { expect, test, vi } from "vitest";
import { cell, play, marked } from "./helpers.ts";

vi.setConfig({ testTimeout: 60_000 });

const directories = ({ messages }) =>
  messages.flatMap(({ parts }) => parts.filter(({ key }) => key === "instructions:codeact").map(({ text }) => text));

test("values outlast failures, restarts, lost interpreters and runs, and a fork has its own", async () => {
  const first = await play([
    "await store(key='a', value={'ids': [1]})\nawait store('__proto__', None)\n1 / 0",
    cell("(await load('a'))['ids'].append(2)\nawait store('big', [2**70, 1.0])\nimport os\nos._exit(0)", {
      restart: true,
    }),
  ]);
  const fork = await play(["[await forget('a'), await forget('a'), await load()]"], { state: forkState(first.state) });
  expect(fork.results[0].value).toEqual([true, false, ["__proto__", "big"]]);
  const { results } = await play(
    ["[await load(key='a'), await load('__proto__'), repr(await load('big'))]", "await load('gone')"],
    { state: first.state },
  );
  expect(results[0].value).toEqual([{ ids: [1] }, null, "[1180591620717411303424, 1.0]"]);
  expect(results[1].failed).toContain("KeyError: 'nothing is stored under gone'");
});

test("a refused write says why and changes nothing", async () => {
  const refusals = [
    ["'', 1", "1 to 256 characters"],
    ["'k' * 257, 1", "1 to 256 characters"],
    ["1, 1", "must be a str"],
    ["'a', float('inf')", "finite"],
    ["'a', {1: 2}", "must be str"],
    ["'a', {1}", "a set is not JSON"],
    ["'a', 'x' * 10 * 2**20", "at most 10485760"],
    ["'one too many', 1", "at most 256 entries"],
  ];
  const { results } = await play([
    "await store('a', 1)\nawait store('😀' * 256, 1)\nfor n in range(254): await store(str(n), n)",
    ...refusals.map(([args]) => `await store(${args})`),
    "import _codeact_bridge as b\nb.ask_store('set', 'a', '1e999')",
    "b.ask_store('set', 'a', '1],[2')",
    "[await load('a'), len(await load())]",
  ]);
  const reasons = [...refusals.map(([, reason]) => reason), "not finite JSON", "not finite JSON"];
  expect(results).toEqual([
    {},
    ...reasons.map((why) => ({ failed: expect.stringContaining(why) })),
    { value: [1, 256] },
  ]);
});

test("the size is that of compact JSON, and restored state must fit too", async () => {
  const maxStoreBytes = Buffer.byteLength(JSON.stringify({ a: "é", b: [1, 2] }));
  const { results, state } = await play(
    ["await store('a', 'é')\nawait store('b', [1, 2])", "await store('b', [1, 22])", "await store('b', [3, 4])"],
    { limits: { maxStoreBytes } },
  );
  expect(results).toEqual([{}, { failed: expect.stringContaining("Nothing was changed") }, {}]);
  for (const limits of [{ maxStoreBytes: maxStoreBytes - 1 }, { maxStoreEntries: 1 }]) {
    const refused = await play([], { state, limits });
    expect(refused.result.failure.code).toBe("capability_state_invalid");
    expect(refused.model.requests).toEqual([]);
    expect(JSON.stringify(refused.state)).toContain('["b","[3,4]"]');
  }
});

test("the model sees at most 32 keys and 4 KiB, only when they change, and never a value", async () => {
  const { model } = await play([
    "for n in range(40): await store(f'k{n:02}', 'hid' + 'den')",
    "await store('k00', 2)",
    "for n in range(40): await store(f'{n:02}' + '😀' * 200, 1)",
  ]);
  const [few, long, ...rest] = directories(model.requests.at(-1));
  expect(few).toMatch(/\["k00",.*"k31"\] and 8 more/);
  expect(Buffer.byteLength(long)).toBeLessThanOrEqual(4096);
  expect(long).toMatch(/"03😀+"\] and 76 more/u);
  expect(rest).toEqual([]);
  expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain("hidden");
});

test("a write is in the checkpoint before code goes on", async () => {
  let saved;
  const peek = marked("peek", () => saved.slots.codeact !== undefined);
  const checkpoint = (state) => void (saved = state);
  const { results } = await play(["await store('done', 1)\nawait peek()"], { tools: [peek], bindings: { checkpoint } });
  expect(results).toEqual([{ value: true }]);
});
