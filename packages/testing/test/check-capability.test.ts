import { once } from "node:events";
import { createServer } from "node:net";
import { capability } from "@harness/core";
import { checkCapability } from "@harness/testing";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { hooks, simple } from "../../core/test/helpers.ts";

const calls = [{ name: "count" }, { name: "count" }];
const counting = (start) => () =>
  capability({
    id: "counter",
    tools: [simple("count", (_, call) => call.run.get("count")())],
    start: (run) => run.provide("count", start(run)),
  });
const broken = (make, options?) =>
  checkCapability(make, options).then(
    () => [],
    ({ errors }) => errors.map(({ message }) => message),
  );

test("a sound capability passes", async () => {
  const make = counting((run) => {
    const timer = setInterval(() => {}, 1000);
    run.defer(() => clearInterval(timer));
    const slot = run.state({ id: "counter", version: 1, schema: z.number() });
    return () => (slot.set((slot.get() ?? 0) + 1), slot.get());
  });
  expect(await checkCapability(make, { calls })).toHaveLength(4);
});

test("a timer that is cleared only when the loop has run is found", async () => {
  const make = () =>
    hooks(() => {
      const timer = setInterval(() => {}, 1000);
      onTestFinished(() => clearInterval(timer));
      return { run: (next) => next().finally(() => clearInterval(timer)) };
    });
  expect(await broken(make)).toEqual([expect.stringMatching(/^cleans up.*"start failed", it left Timeout open/)]);
});

test("an open server, a failing cleanup and a resource of the author's own are found", async () => {
  const listen = async () => {
    const server = createServer();
    onTestFinished(() => void server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
  };
  expect(await broken(() => hooks(listen))).toEqual([expect.stringContaining("TCPSERVERWRAP")]);
  expect((await broken(() => hooks((run) => run.defer(() => Promise.reject(new Error("No."))))))[0]).toContain(
    "a cleanup failed",
  );
  expect(await broken(() => hooks({}), { open: () => 1 })).toEqual([expect.stringContaining("open() is not 0")]);
});

test("what is shared between runs is found", async () => {
  const make = () => {
    let count = 0;
    return counting(() => () => ++count)();
  };
  expect((await broken(make, { calls }))[0]).toMatch(
    /^keeps runs apart: in a second thread, message \d+ was .*"1".* and is .*"3"/,
  );
});

test("what is kept in a closure and not in the state is found", async () => {
  const make = counting(() => {
    let count = 0;
    return () => ++count;
  });
  expect(await broken(make, { calls })).toEqual([expect.stringMatching(/^round-trips its state/)]);
});

test("a clock in the system prompt and a sliding window are found, unless the rewrite is announced", async () => {
  const clock = () => hooks({ model: (request, next) => next({ ...request, system: [`${Date.now()}`] }) });
  expect((await broken(clock)).at(-1)).toMatch(/^leaves the prompt prefix stable.*the system prompt was/);

  const sliding = () =>
    hooks((run) => ({
      async model(request, next) {
        await run.emit({ type: "capability", id: "hooks", name: "slid", data: null });
        return next({ ...request, messages: request.messages.slice(-2) });
      },
    }));
  expect(await broken(sliding)).toEqual([expect.stringMatching(/^leaves the prompt prefix stable.*message 1/)]);
  expect(await broken(sliding, { rewrites: (event) => event.name === "slid" })).toEqual([]);
});

test("a call that fails proves nothing, and is reported", async () => {
  expect((await broken(() => hooks({}), { calls }))[0]).toContain("the call of count did not succeed");
});
