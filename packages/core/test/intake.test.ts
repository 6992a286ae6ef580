import { setTimeout as delay } from "node:timers/promises";
import { steeringInputIds } from "@harness/core";
import { expect, test } from "vitest";
import { calling, collect, hooks, ofType, said, scripted, simple, viaJson } from "./helpers.ts";

const slowRedaction = hooks({
  input: async (parts, next) =>
    next(
      await delay(
        10,
        parts.map((part) => ({ ...part, text: part.text.replace("secret", "***") })),
      ),
    ),
});

test("steering is delivered after the step's results and before the next request", async () => {
  const { agent, model } = scripted([calling("t"), "done"], { tools: [simple("t")] });
  const stream = agent.stream("go");
  const ids = [];
  const events = await collect(
    stream,
    (event) => event.type === "tool_call" && ids.push(stream.steer("Left.", { id: "a" }), stream.steer("Right.")),
  );
  expect(said(model.requests[1]).slice(2)).toEqual(["tool: ok", "user: Left.", "user: Right."]);
  expect([
    ids[0],
    steeringInputIds(stream.result.state),
    ofType(events, "steering_delivered").map(({ id }) => id),
  ]).toEqual(["a", ids, ids]);
});

test.each([[[]], [[slowRedaction]]])(
  "steering at the last event before the result is still answered (%#)",
  async (capabilities) => {
    const stream = scripted(["first", "second"], { capabilities }).agent.stream("go");
    await collect(stream, (event) => event.type === "usage" && stream.steer("One more.", { id: "once" }));
    expect(said(stream.result)).toEqual(["user: go", "assistant: first", "user: One more.", "assistant: second"]);
  },
);

test("steering passes the input hooks in order, and early steering follows the input", async () => {
  const stream = scripted(["ok"], { capabilities: [slowRedaction] }).agent.stream("go");
  stream.steer("secret 1");
  await collect(stream, (event) => event.type === "run_started" && stream.steer("secret 2"));
  expect(said(stream.result)).toEqual(["user: go", "user: *** 1", "user: *** 2", "assistant: ok"]);
});

test("empty steering is refused, and a closed run cannot be steered", async () => {
  const stream = scripted(["ok"]).agent.stream("go");
  expect(() => stream.steer(" ")).toThrow(expect.objectContaining({ code: "invalid_input" }));
  await collect(stream);
  expect(() => stream.steer("late")).toThrow(expect.objectContaining({ code: "run_not_active" }));
});

test.each(["cancel", "suspend", "fail"])("accepted steering survives a %s, and is delivered on resume", async (how) => {
  const tools = [simple("t", undefined, { permission: "ask" })];
  const first = {
    cancel: { text: "a", hang: true },
    suspend: { text: "a", ...calling("t") },
    fail: { text: "a", error: new Error("down") },
  }[how];
  const stream = scripted([first], { tools, capabilities: [slowRedaction] }).agent.stream("go");
  await collect(
    stream,
    (event) =>
      event.type === "text_delta" && (stream.steer("secret", { id: "s" }), how === "cancel" && stream.cancel()),
  );
  const { state } = stream.result;
  expect(steeringInputIds(state)).toEqual([]);
  const result = await scripted(["ok"], { tools }).agent.run({
    state: viaJson(state),
    bindings: { onAsk: () => ({ approved: true }) },
  });
  expect([said(result).slice(-2), steeringInputIds(result.state)]).toEqual([["user: ***", "assistant: ok"], ["s"]]);
});

test("a state exported in mid-response has the text so far, marked as interrupted, and nothing unfinished", async () => {
  const stream = scripted([{ reasoning: "hm", text: "So far", ...calling("t"), hang: true }], {
    tools: [simple("t")],
  }).agent.stream("go");
  let state;
  await collect(
    stream,
    (event) => event.type === "arguments_delta" && ((state = stream.exportState()), stream.cancel()),
  );
  expect(state.messages[1]).toMatchObject({ interrupted: true, parts: [{ type: "text", text: "So far" }] });
  expect((await scripted([", so good."]).agent.run({ state })).output).toBe("So far, so good.");
});

test("steering that a cancel kept from passing the hooks is handed back, and never stored or passed on", async () => {
  const moderation = hooks((run) => ({
    input: (parts, next) => (parts[0].text === "go" ? next() : delay(9000, parts, { signal: run.signal })),
  }));
  const { agent } = scripted([{ text: "a", hang: true }], { capabilities: [moderation] });
  const [late, early] = [agent.stream("go"), agent.stream("go")];
  const leave = (stream) => (stream.steer("unchecked", { id: "s" }), stream.cancel());
  leave(early);
  const events = [
    ...(await collect(early)),
    ...(await collect(late, (event) => event.type === "text_delta" && leave(late))),
  ];
  for (const { result } of [early, late])
    expect([result.status, result.unstored]).toEqual([
      "cancelled",
      [{ id: "s", parts: [{ type: "text", text: "unchecked" }] }],
    ]);
  expect(JSON.stringify(events)).not.toContain("unchecked");
});
