import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ElicitResultSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test, vi } from "vitest";
import { calling, listed, PNG, run, say, serve } from "./helpers.ts";

const image = { type: "image", mimeType: "image/png", data: PNG };
const png = { type: "file", mediaType: "image/png", data: PNG };

async function callOnce(call, server = {}, options = {}) {
  const { url } = await serve({ call });
  return run({ s: { url, ...server } }, [calling("s__echo")], options);
}

describe("results", () => {
  test.each([
    [false, "ok"],
    [true, "error"],
  ])("text, an image and structured content are all kept when isError is %s", async (isError, status) => {
    const result = { content: [{ type: "text", text: "A chart." }, image], structuredContent: { n: 1 }, isError };
    const { messages } = await callOnce(() => result);
    expect(messages).toMatchObject([{ status, parts: [{ text: '{"text":"A chart.","structured":{"n":1}}' }, png] }]);
  });

  test.each([
    [
      { ...say('{ "b": 2, "a": 1 }'), structuredContent: { a: 1, b: 2 } },
      { a: 1, b: 2 },
    ],
    [{ ...say("5"), structuredContent: { result: 5 } }, { result: 5 }],
    [{ ...say("one\ntwo"), structuredContent: { result: "one\ntwo" } }, "one\ntwo"],
    [{ content: [image], structuredContent: { content: [image] } }, ""],
    [{ structuredContent: { items: [] } }, { items: [] }],
    [{}, ""],
  ])("nothing is said twice: %#", async (result, value) => {
    const { events } = await callOnce(() => result);
    expect(events.find(({ type }) => type === "tool_result").value).toEqual(value);
  });

  test("a broken or unknown block costs only itself", async () => {
    const content = [
      { ...image, data: "not base64!" },
      { type: "hologram" },
      { type: "resource_link", uri: "a://link", name: "Link" },
      { type: "resource", resource: { uri: "a://text", text: "Inside." } },
      { type: "resource", resource: { uri: "a://blob", mimeType: "image/png", blob: PNG } },
      { type: "audio", mimeType: "audio/wav", data: "AAAA" },
    ];
    const [{ parts }] = (await callOnce(() => ({ content }))).messages;
    expect(parts[0].text).toMatch(
      /broken.*\n.*"hologram".*\nResource a:\/\/link \| Link\nResource a:\/\/text:\nInside.$/,
    );
    expect(parts.slice(1)).toMatchObject([{ ...png, name: "a://blob" }, { mediaType: "audio/wav" }]);
  });

  test("a credential is taken out of results and descriptions, and no name or setting suffers for it", async () => {
    const call = ({ name }) => ({ structuredContent: { postgres: "PLATFORM-1", exact: name === "postgres_query" } });
    const { url } = await serve({ tools: [listed("postgres_query")], call });
    const headers = { "X-Password": "postgres", "X-Project-Key": "PLATFORM" };
    const { results, requests } = await run({ s: { url, headers } }, [calling("s__postgres_query")]);
    expect(results).toEqual([["ok", '{"[redacted]":"PLATFORM-1","exact":true}']]);
    expect(requests[0].tools[0].description).toBe("[redacted]_query");
  });

  test("a protocol error reaches the model as an error, whatever its code", async () => {
    const { results } = await callOnce(() => Promise.reject(new McpError(-32000, "No such order.")));
    expect(results).toEqual([["error", expect.stringContaining("No such order.")]]);
  });

  test("resources are listed by page and read", async () => {
    const methods = {
      "resources/list": ({ cursor }) =>
        cursor ? { resources: [{ uri: "a://2" }] } : { resources: [], nextCursor: "2" },
      "resources/templates/list": () => ({ resourceTemplates: [{ uriTemplate: "a://{n}" }] }),
      "resources/read": ({ uri }) => ({ contents: [{ uri, text: "Two." }] }),
    };
    const { url } = await serve({ methods });
    const lists = [{}, { cursor: "2" }, { templates: true }].map((input) => ["s__list_resources", input]);
    const { results } = await run({ s: { url } }, [calling(...lists, ["s__read_resource", { uri: "a://2" }])]);
    expect(results.map(([, text]) => text)).toEqual([
      '{"resources":[],"nextCursor":"2"}',
      '{"resources":[{"uri":"a://2"}]}',
      '{"resourceTemplates":[{"uriTemplate":"a://{n}"}]}',
      "Resource a://2:\nTwo.",
    ]);
    expect((await run({ s: { url, tools: ["echo"] } })).names).toEqual([["s__echo"]]);
  });
});

describe("time", () => {
  const working =
    (steps) =>
    async (_, { _meta, sendNotification, signal }) => {
      for (let progress = 1; progress <= steps && !signal.aborted; progress++) {
        await sleep(100);
        await sendNotification({ method: "notifications/progress", params: { ..._meta, progress, total: steps } });
      }
      return say("finished");
    };

  test("progress keeps a call alive past the idle limit, and is reported", async () => {
    const { results, events } = await callOnce(working(18), { idleTimeout: 1200 });
    expect(results).toEqual([["ok", "finished"]]);
    expect(events.find(({ type }) => type === "tool_progress").data).toEqual({ progress: 1, total: 18 });
  });

  test("progress does not lift the total limit", async () => {
    const { results } = await callOnce(working(1000), { timeout: 400 });
    expect(results[0][1]).toMatch(/timed out after 400 ms. It may have taken effect/);
  });

  test("a silent call is given up as unknown, and the server is told", async () => {
    const told = Promise.withResolvers();
    const { url } = await serve({ call: (_, { signal }) => once(signal, "abort").then(told.resolve) });
    const afterTold = () => told.promise.then(() => "Done.");
    const { results } = await run({ s: { url, idleTimeout: 500 } }, [calling("s__echo"), afterTold]);
    expect(results).toEqual([["unknown", expect.stringContaining("did not answer within 500 ms")]]);
  });

  test("cancelling the run stops the call on the server", async () => {
    const controller = new AbortController();
    const stopped = vi.fn();
    const call = (_, { signal }) => (controller.abort(), once(signal, "abort").then(stopped));
    const { result, results } = await callOnce(call, {}, { signal: controller.signal });
    expect([result.status, results[0][0]]).toEqual(["cancelled", "unknown"]);
    await vi.waitFor(() => expect(stopped).toHaveBeenCalled());
  });
});

describe("permission", () => {
  test("annotations grant nothing, and an approved call runs once in the next run", async () => {
    const annotations = { readOnlyHint: true, idempotentHint: true, destructiveHint: false };
    const call = vi.fn(() => say("sent"));
    const { url } = await serve({ tools: [listed("send", { annotations })], call });
    const servers = { s: { url, permission: "ask" } };
    const { result, requests } = await run(servers, [calling("s__send")]);
    const [{ readOnly, retrySafe }] = requests[0].tools;
    expect([readOnly, retrySafe, call.mock.calls]).toEqual([undefined, undefined, []]);
    expect(result.deferred).toMatchObject([{ kind: "approval", toolId: "mcp/s/send" }]);

    const answers = { [result.deferred[0].id]: { approved: true } };
    const resumed = await run(servers, [], { state: JSON.parse(JSON.stringify(result.state)), answers });
    expect(resumed.results).toEqual([["ok", "sent"]]);
    expect(call).toHaveBeenCalledOnce();
  });
});

describe("elicitation", () => {
  const requestedSchema = {
    type: "object",
    properties: { size: { type: "string", default: "M" }, name: { type: "string" } },
  };
  const ask = ({ sendRequest }, message) =>
    sendRequest({ method: "elicitation/create", params: { message, requestedSchema } }, ElicitResultSchema);
  const asking = async (_, extra) => say(JSON.stringify([await ask(extra, "First?"), await ask(extra, "Second?")]));

  test("each question goes to onAsk, which may take longer than the idle limit", async () => {
    const onAsk = vi.fn(({ detail }) =>
      detail.message === "First?" ? sleep(1200, { result: { name: "A" } }) : { error: "No." },
    );
    const { results } = await callOnce(asking, { idleTimeout: 1000 }, { bindings: { onAsk } });
    expect(JSON.parse(results[0][1])).toEqual([
      { action: "accept", content: { name: "A", size: "M" } },
      { action: "decline" },
    ]);
    expect(onAsk.mock.calls[0][0]).toMatchObject({
      toolId: "mcp/s/echo",
      schema: requestedSchema,
      detail: { server: "s" },
    });
  });

  test("calls that ask at once each get their own answer, and the host sees every call that could be asking", async () => {
    const both = Promise.withResolvers();
    let arrived = 0;
    async function call({ arguments: { name } }, extra) {
      await (++arrived === 2 ? both.resolve() : both.promise);
      return say((await ask(extra, name)).content.name);
    }
    const { url } = await serve({ call });
    const onAsk = vi.fn(({ detail }) => ({ result: { name: detail.message } }));
    const calls = calling(["s__echo", { name: "A" }], ["s__echo", { name: "B" }]);
    const { results } = await run({ s: { url } }, [calls], { bindings: { onAsk } });
    expect(results.map(([, text]) => text)).toEqual(["A", "B"]);
    expect(onAsk.mock.calls[0][0].detail.calls.map(({ input }) => input.name)).toEqual(["A", "B"]);
  });

  test.each([
    [{}, "Method not found"],
    [{ onAsk: () => undefined }, "cannot pause"],
  ])("with nobody to answer, the call fails and the run goes on: %#", async (bindings, message) => {
    const { result, results } = await callOnce(asking, {}, { bindings });
    expect(results).toEqual([["error", expect.stringContaining(message)]]);
    expect(result.status).toBe("completed");
  });
});
