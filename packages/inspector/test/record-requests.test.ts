import { buildAgent, capability, forkState, jsonSchemaOf, nativeTool, textOf, tool } from "@harness/core";
import { recordRequests } from "@harness/inspector";
import { checkCapability, scriptedModel } from "@harness/testing";
import { openThreads, sqliteStore } from "@harness/threads";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { PNG } from "../../core/test/helpers.ts";
import { rebuild } from "../src/page/requests.ts";
import { Timeline } from "../src/page/timeline.ts";

const input = z.object({});
const look = tool({ name: "look", description: "Look.", instructions: "Look twice.", input, execute: () => "seen" });
const looking = { calls: [{ name: "look" }] };

/** Reads events as the page does. */
async function read(events, timeline = new Timeline()) {
  for await (const event of events) timeline.add(JSON.parse(JSON.stringify(event)));
  const records = timeline.requests.map(({ record }) => record);
  return { timeline, records, requests: records.map((record) => rebuild(record, timeline.records)) };
}
const said = ({ messages }) => messages.map(({ role, parts }) => [role, textOf(parts)]);

test("it keeps the contract of a capability", async () => {
  const options = { definition: { tools: [look] }, calls: [{ name: "look", input: {} }] };
  await expect(checkCapability(recordRequests, options)).resolves.toContain("round-trips its state");
});

test("a request has the tool guidance and the output tool, which come after every hook", async () => {
  const model = scriptedModel([{ output: { a: 1 } }]);
  const output = z.object({ a: z.number() });
  const agent = buildAgent({
    model,
    modelCharacteristics: { structuredOutput: false },
    output,
    systemPrompt: "Be brief.",
    tools: [look],
    capabilities: [recordRequests()],
  });
  const [request] = (await read(agent.stream("Go."))).requests;
  const [{ system, tools }] = model.requests;
  expect(request.system).toEqual(system);
  expect(system).toContain("Look twice.");
  expect(request.tools).toEqual(
    tools.map(({ name, description, input }) => ({ name, description, input: jsonSchemaOf(input) })),
  );
  expect(tools).toHaveLength(2);
});

test("only what is new is written, from run to run too, and a fork starts afresh", async () => {
  const model = scriptedModel([looking, "One.", "Two.", "Three."]);
  const agent = buildAgent({ model, tools: [look], capabilities: [recordRequests()] });
  const first = agent.stream("Go.");
  const { timeline } = await read(first);
  const { state } = first.result;
  const { records } = await read(agent.stream("More.", { state: JSON.parse(JSON.stringify(state)) }), timeline);
  expect(records.map(({ kept, messages, system, tools }) => [kept, messages.length, Boolean(system ?? tools)])).toEqual(
    [
      [0, 1, true],
      [1, 2, false],
      [3, 2, false],
    ],
  );
  const fork = await read(agent.stream("Other.", { state: forkState(state) }));
  expect(said(fork.requests[0])).toEqual(said(model.requests.at(-1)));
  expect(rebuild(records[2], new Map())).toBeUndefined();
});

test("listed and bound at once, it records a request once", async () => {
  const agent = buildAgent({ model: scriptedModel(["Hi."]), capabilities: [recordRequests()] });
  const names = [];
  for await (const event of agent.stream("Go.", { bindings: { capabilities: [recordRequests()] } }))
    if (event.type === "capability") names.push(event.name);
  expect(names).toEqual(["request"]);
});

test("however hooks rewrite requests or add their own, each is rebuilt as the model got it", async () => {
  const change = fc.record({ drop: fc.nat(3), system: fc.constantFrom("a", "b"), aside: fc.boolean() });
  const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 8 }), async (changes) => {
    let step = 0;
    const hook = async (request, next) => {
      const { drop, system, aside } = changes[step++ % changes.length];
      if (aside) await next({ ...request, purpose: "aside", tools: [], messages: request.messages.slice(0, 1) });
      return next({ ...request, system: [system], messages: request.messages.filter((_, at) => !drop || at !== drop) });
    };
    const rewriting = capability({ id: "rewriting", start: () => ({ model: hook }) });
    const model = scriptedModel(({ step, purpose }) =>
      step < 3 && purpose === "turn" ? looking : `Reply ${purpose}.`,
    );
    const agent = buildAgent({ model, tools: [look], capabilities: [recordRequests(), rewriting] });
    const first = agent.stream("Go.");
    const { timeline } = await read(first);
    const { requests } = await read(agent.stream("More.", { state: first.result.state }), timeline);
    const shape = (request) => [request.system, request.tools.length, said(request)];
    expect(requests.map(shape)).toEqual(model.requests.map(shape));
  });
  await fc.assert(property, { seed: 9, numRuns: 40 });
});

test("files, native tools and provider options leave nothing but a description", async () => {
  const model = scriptedModel(["Seen."]);
  const search = nativeTool({ name: "search", native: { [model.provider]: { headers: { key: "secret" } } } });
  const modelSettings = { temperature: 1, providerOptions: { any: { servers: [{ token: "secret" }] } } };
  const agent = buildAgent({ model, modelSettings, tools: [search], capabilities: [recordRequests()] });
  const files = [
    { type: "file", mediaType: "image/png", name: "a.png", data: PNG },
    { type: "file", mediaType: "image/png", url: "https://files.example/secret?key=secret" },
  ];
  const { records, requests } = await read(agent.stream(files));
  expect(JSON.stringify(records)).not.toMatch(/secret|iVBOR/);
  expect(requests[0]).toMatchObject({
    tools: [{ name: "search" }],
    options: { temperature: 1, providerOptions: ["any.servers"] },
    messages: [
      { parts: [{ text: `a.png, image/png, ${atob(PNG).length} bytes` }, { text: "image/png, from files.example" }] },
    ],
  });
});

test("a request that is larger than a stored event may be comes back whole", async () => {
  const text = '"😀\\'.repeat(500_000);
  const agent = buildAgent({ model: scriptedModel(["Long."]), capabilities: [recordRequests()] });
  const threads = openThreads({ agent, store: sqliteStore(":memory:") });
  const thread = await threads.create({ owner: "me" });
  await threads.send(thread, text);
  const { requests } = await read(threads.events(thread));
  await threads.close();
  expect(requests[0].messages[0].parts[0].text === text).toBe(true);
});
