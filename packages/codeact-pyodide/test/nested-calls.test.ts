import { setTimeout as sleep } from "node:timers/promises";
import { capability, ToolError, toolResult } from "@harness/core";
import { toolPermissions } from "@harness/tool-permissions";
import { toolProxy } from "@harness/tool-proxy";
import { expect, test, vi } from "vitest";
import { untilAborted } from "../../core/test/helpers.ts";
import { double, marked, play } from "./helpers.ts";

vi.setConfig({ testTimeout: 60_000 });

/** A tool's function that notes the most calls at once. */
function crowd() {
  const seen = { now: 0, most: 0, calls: 0 };
  async function execute() {
    seen.calls++;
    seen.most = Math.max(seen.most, ++seen.now);
    await sleep(2);
    return seen.now--;
  }
  return { seen, execute };
}

test("every call passes the hooks, and shows in the events and the usage", async () => {
  const hooked = [];
  const spy = capability({
    id: "spy",
    start: () => ({ tool: (call, next) => (hooked.push([call.tool.id, call.parent?.tool.id]), next()) }),
  });
  const { events, result } = await play(["await double(value=1)"], { tools: [double], capabilities: [spy] });
  expect(hooked).toEqual([
    ["codeact.run_code", undefined],
    ["double", "codeact.run_code"],
  ]);
  const [outer, inner] = events.filter(({ type }) => type === "tool_call");
  expect(inner).toMatchObject({ tool: "double", parentId: outer.callId, input: { value: 1 } });
  expect(result.usage.toolCalls).toBe(2);
});

test("gather runs 16 calls at once, an exclusive tool alone, and no batch past 128 calls", async () => {
  const [wide, alone] = [crowd(), crowd()];
  const tools = [marked("wide", wide.execute), marked("alone", alone.execute, { exclusive: true })];
  const { results } = await play(
    [
      "len(await asyncio.gather(*(wide() for _ in range(128))))",
      "await asyncio.gather(*(alone() for _ in range(3)))",
      "await asyncio.gather(*(wide() for _ in range(129)), return_exceptions=True)",
      "for _ in range(200):\n    try: await alone()\n    except BaseException: pass",
    ],
    { tools },
  );
  expect(results.slice(0, 2)).toEqual([{ value: 128 }, { value: [1, 1, 1] }]);
  expect(results[2].failed).toBe("CallLimit: one execution may call tools at most 128 times. Split the work.");
  expect(results[3].failed).toMatch(/CallLimit.*\n.*uncertain/);
  expect([wide.seen, alone.seen]).toMatchObject([
    { most: 16, calls: 128 },
    { most: 1, calls: 131 },
  ]);
});

test("a call that is cancelled or abandoned while it waits its turn never starts", async () => {
  const late = vi.fn();
  const gate = Promise.withResolvers();
  const tools = [marked("slow", () => gate.promise), marked("late", late)];
  const code =
    "a, b = asyncio.create_task(slow()), asyncio.create_task(late())\nawait asyncio.sleep(0.01)\nb.cancel()\nawait asyncio.sleep(0.01)\nawait store('cancelled', 1)\nawait a";
  const watcher = capability({
    id: "watcher",
    start(run) {
      const timer = setInterval(() => JSON.stringify(run.exportState()).includes('["cancelled"') && gate.resolve(1), 5);
      run.defer(() => clearInterval(timer));
    },
  });
  const { results } = await play([code, "asyncio.get_event_loop().create_task(late())\n1"], {
    tools,
    capabilities: [watcher],
    limits: { maxConcurrentCalls: 1 },
  });
  expect(results).toEqual([{ value: 1 }, { value: 1, output: expect.stringContaining("never awaited") }]);
  expect(late).not.toHaveBeenCalled();
});

test("code gets whole values and readable errors, and the model gets the files", async () => {
  const file = { mediaType: "text/plain", data: "aGk=" };
  const tools = [
    marked("big", () => "x".repeat(3_000_000)),
    marked("odd", () => ({ set: new Set([1]), when: new Date(0), text: "😀\0" })),
    marked("nothing", () => undefined),
    marked("length", ({ text }) => text.length),
    marked("refuses", () => Promise.reject(new ToolError("No such order."))),
    marked("breaks", () => Promise.reject(new Error("password"))),
    marked("shot", () => toolResult(1, { media: [file] })),
  ];
  const { results, result } = await play(
    [
      "text = await big()\n[len(text), await odd(), await nothing()]",
      "sum(await asyncio.gather(*(length(text=text) for _ in range(10))))",
      "[f'{type(e).__name__}: {e}' for e in await asyncio.gather(refuses(), breaks(), return_exceptions=True)]",
      "await length(text=2**60)",
      "await length(text=text * 10)",
      "await shot()",
    ],
    { tools },
  );
  expect(results.slice(0, 3).map(({ value }) => value)).toEqual([
    [3_000_000, { set: [1], when: "1970-01-01T00:00:00.000Z", text: "😀\0" }, null],
    30_000_000,
    ["ToolError: No such order.", 'ToolError: Tool "breaks" failed with an internal error.'],
  ]);
  expect(results[3].failed).toContain("would lose digits");
  expect(results[4].failed).toContain("too many for one call");
  expect(result.newMessages.findLast(({ role }) => role === "tool").parts[1]).toMatchObject(file);
});

test("a failure speaks of uncertain effects only once a call has started", async () => {
  const write = vi.fn();
  const tools = [
    double,
    marked("write", write),
    marked("denied", write, { permission: "deny" }),
    marked("read", undefined, { readOnly: true }),
  ];
  const { results } = await play(
    ["1 / 0", "await double()", "await denied()", "await read()\n1 / 0", "await write()\n1 / 0", "1 / 0"],
    { tools },
  );
  expect(results.map(({ failed }) => failed.includes("uncertain"))).toEqual([false, false, false, false, true, false]);
  expect(write).toHaveBeenCalledOnce();
});

test("an ask goes on if onAsk answers, and otherwise fails this call of the runner alone", async () => {
  const paid = [];
  const tools = [marked("pay", ({ n }) => paid.push(n)), marked("own", undefined, { permission: "ask" })];
  const { results, result } = await play(
    [
      "await pay(n=1)",
      "await pay(n=2)",
      "try: await pay(n=3)\nexcept BaseException: pass\nawait pay(n=1)",
      "await own()",
      "'still here'",
    ],
    {
      tools,
      capabilities: [toolPermissions({ rules: { pay: "ask" } })],
      bindings: {
        onAsk: ({ args }) => ({ 1: { approved: true }, 2: { approved: false, reason: "Too much." } })[args.n],
      },
    },
  );
  expect(paid).toEqual([1]);
  expect(results).toEqual([
    { value: 1 },
    { failed: expect.stringMatching(/ToolError: The call was denied. Reason: Too much.$/) },
    { failed: expect.stringMatching(/"pay" needs an answer.*Call it directly, not from code.$/) },
    { failed: expect.stringMatching(/"own" needs an answer.*Call it directly, not from code.$/) },
    { value: "still here" },
  ]);
  expect(result.status).toBe("completed");
});

test("the proxy works from code, one call at a time, and reaches only marked tools", async () => {
  const { seen, execute } = crowd();
  const wipe = vi.fn();
  const onAsk = vi.fn();
  const source = [marked("count", execute), marked("wipe", wipe, { callableFromCode: false, permission: "ask" })];
  const { results, model } = await play(
    [
      "[found['tool'] for found in (await search_proxy_tools(query=''))['tools']]",
      "await asyncio.gather(*(call_proxy_tool(group='g', tool='count') for _ in range(4)))",
      "await call_proxy_tool(group='g', tool='wipe')",
      "await count()",
    ],
    { capabilities: [toolProxy({ groups: { g: { description: "Things.", source } } })], bindings: { onAsk } },
  );
  expect(results).toEqual([
    { value: ["count"] },
    { value: [1, 1, 1, 1] },
    { failed: expect.stringMatching(/Tool "wipe" cannot be called from code.$/) },
    { failed: expect.stringContaining("NameError") },
  ]);
  expect([seen.most, wipe.mock.calls, onAsk.mock.calls]).toEqual([1, [], []]);
  const { description } = model.requests[0].tools.find(({ name }) => name === "run_code");
  expect(description.match(/(?<=async def )\w+/g)).toEqual(["call_proxy_tool", "search_proxy_tools"]);
});

test("a marked tool may dispatch what code may not, and no forged call gets past the host", async () => {
  const inner = vi.fn(() => 7);
  const tools = [
    marked("inner", inner, { callableFromCode: false }),
    marked("outer", async (_, call) => (await call.dispatch("inner", {})).value),
  ];
  const forge = (name) => `import _codeact_bridge as b\nawait b.calls.call('${name}', {'code': '1'})`;
  const { results } = await play(["await outer()", forge("inner"), forge("run_code"), forge("__proto__")], { tools });
  const refused = { failed: expect.stringContaining("cannot be called from code") };
  expect(results).toEqual([{ value: 7 }, refused, refused, refused]);
  expect(inner).toHaveBeenCalledOnce();
});

test("a read that code gives up on is aborted, and holds up neither the runner nor other calls", async () => {
  const tools = [marked("hang", (_, call) => untilAborted(call), { readOnly: true }), double];
  const impatient = "try: await asyncio.wait_for(hang(), 0.05)\nexcept TimeoutError: pass\n";
  const { results } = await play([`${impatient}1`, `${impatient}await double(value=1)`, `${impatient}1/0`], {
    tools,
    limits: { maxConcurrentCalls: 1 },
  });
  expect(results).toEqual([{ value: 1 }, { value: 2 }, { failed: expect.stringMatching(/division by zero$/) }]);
});

test("the model is told of calls that ran although code did not wait for them", async () => {
  const send = vi.fn(({ i }) => (i === 0 ? Promise.reject(new ToolError("Bad.")) : sleep(100)));
  const code = "try: await asyncio.gather(*(send(i=i) for i in range(9)))\nexcept ToolError: pass";
  const { results } = await play([code], { tools: [marked("send", send)], limits: { maxConcurrentCalls: 2 } });
  const [heading, ...told] = results[0].notes[0].split("\n");
  expect(heading).toContain("ran all the same");
  expect(told).toEqual(send.mock.calls.slice(1).map(([{ i }]) => `send {"i":${i}}: ok`));
});

test.each(["pay()", "call_proxy_tool(group='g', tool='far')"])(
  "%s does not start once code has given up on its approval",
  async (call) => {
    const pay = vi.fn();
    const [near, far] = ["pay", "far"].map((name) => marked(name, pay, { permission: "ask" }));
    const { results } = await play([`try: await asyncio.wait_for(${call}, 0.02)\nexcept TimeoutError: pass\n1`], {
      tools: [near],
      capabilities: [toolProxy({ groups: { g: { description: "Things.", source: [far] } } })],
      bindings: { onAsk: () => sleep(300, { approved: true }) },
    });
    expect([results, pay.mock.calls]).toEqual([[{ value: 1 }], []]);
  },
);

test("a forgotten await is mentioned every time", async () => {
  const { results } = await play(["double(value=1)\n1", "double(value=2)\n2"], { tools: [double] });
  expect(results.map(({ output }) => output)).toEqual(Array(2).fill(expect.stringContaining("never awaited")));
});
