import { allowFromCode } from "@harness/codeact-pyodide";
import { compaction, compactionCompleted } from "@harness/compaction";
import { buildAgent, textOf } from "@harness/core";
import { memoryEnvironment } from "@harness/environment";
import { mcp } from "@harness/mcp";
import { media } from "@harness/media";
import { subagents } from "@harness/subagents";
import { toolPermissions } from "@harness/tool-permissions";
import { toolProxy } from "@harness/tool-proxy";
import { answerQuestions } from "@harness/user-interaction";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { casesOr, legsWithin, newWorld, stage } from "../../packages/core/test/cuts.ts";
import { hooks, simple } from "../../packages/core/test/helpers.ts";
import { listed, say, serve } from "../../packages/mcp/test/helpers.ts";
import { sdk } from "../../packages/otel/test/helpers.ts";
import { FILES, FIRST_PARTY, SKILL, tools, url } from "./first-party.ts";

const cases = casesOr(60);

/** Each call holds a key that says where in the plan it stands. A child's begins with that of its delegation. */
const keyIn = (input) => JSON.stringify(input).match(/s\d-\d-[a-z-]+(\/c\d-\d-[a-z-]+)?/)[0];
const skillAt = (key) => `.agents/skills/${key}/SKILL.md`;
const filesFor = (key) => [
  [`${key}.csv`, FILES["a.csv"]],
  ...(key.endsWith("skill") ? [[skillAt(key), FILES[SKILL]]] : []),
];

const remote = (tool, key) => ({ group: "far", tool: `far__${tool}`, arguments: { key } });
const python = (key) => `await effect(key="${key}/effect")
await store("${key}", 1)
await call_proxy_tool(**${JSON.stringify(remote("effect", `${key}/remote`))})`;

/** The calls that a plan is made of. Those marked `acts` have an effect under their key, which the world records. */
const KINDS = {
  effect: { acts: true, call: (key) => ["effect", { key }] },
  gated: { acts: true, call: (key) => ["gated", { key }] },
  reviewed: { acts: true, call: (key) => ["reviewed", { key }] },
  "reviewed-gated": { acts: true, call: (key) => ["reviewed", { key, risky: true }] },
  remote: { acts: true, call: (key) => ["call_proxy_tool", remote("effect", key)] },
  "remote-gated": { acts: true, call: (key) => ["call_proxy_tool", remote("gated", key)] },
  python: { acts: true, call: (key) => ["run_code", { code: python(key) }] },
  child: { call: (key) => ["delegate", { subagent: "aide", prompt: `Do ${key}` }] },
  task: { call: (key) => ["task_create", { title: key }] },
  note: { call: (key) => ["note_write", { key, text: "v" }] },
  question: { call: (key) => ["ask_user_question", { questions: [{ question: key }] }] },
  write: { call: (key) => ["write", { file_path: `${key}.txt`, content: "v" }] },
  skill: { call: (key) => ["view", { file_path: skillAt(key) }] },
  document: { call: (key) => ["read_document", { file_path: `${key}.csv` }] },
  page: { call: (key) => ["fetch", { url: url + key }] },
  picture: { call: (key) => ["picture", { key }] },
  long: { call: (key) => ["long", { key }] },
  handoff: { call: (key) => ["summarize", { summary: `Done to ${key}.` }] },
};

const stepOf = (...kinds) => fc.array(fc.constantFrom(...kinds), { minLength: 1, maxLength: 3 });
const plans = fc.record({
  root: fc.array(stepOf(...Object.keys(KINDS), "child", "long", "long"), { minLength: 1, maxLength: 4 }),
  child: fc.array(stepOf("effect", "gated", "reviewed-gated", "remote-gated", "task", "question"), { maxLength: 2 }),
});

/** A model with no memory. It goes on after the last step that a call or a summary names. */
function replyTo({ system, conversation }, plan) {
  const isChild = system.includes("You are the aide.");
  const prefix = isChild ? `${conversation[0].text.match(/Do (\S+)/)[1]}/c` : "s";
  const named = conversation.flatMap(({ role, text, calls }) => [
    ...(role === "user" ? (text.match(/(?<=Done to )s\d/g) ?? []) : []),
    ...calls.map(({ input }) => keyIn(input)),
  ]);
  const done = Math.max(-1, ...named.map((key) => Number.parseInt(key.slice(prefix.length), 10))) + 1;
  if (conversation.at(-1).text.includes("Summarise the conversation so far")) return { text: `Done to s${done - 1}.` };
  const calls = (isChild ? plan.child : plan.root)[done]?.map((kind, i) => {
    const key = `${prefix}${done}-${i}-${kind}`;
    const [name, input] = KINDS[kind].call(key);
    return { name, input };
  });
  return { reasoning: "Next.", text: calls ? "Working." : "All of it is done.", calls };
}

/** Notes each result that any model is shown, and checks that the root's prompt only grows. */
function witness() {
  const seen = { results: new Map(), rewrites: [], announced: [] };
  const outer = hooks(
    {
      model(request, next) {
        const calls = request.messages.flatMap(({ parts }) => parts.filter(({ type }) => type === "tool_call"));
        const results = request.messages.filter(({ role }) => role === "tool");
        expect(results.map(({ callId }) => callId)).toEqual(calls.map(({ id }) => id));
        for (const [i, { input }] of calls.entries()) seen.results.set(keyIn(input), results[i]);
        const texts = request.messages.flatMap(({ role, parts }) => (role === "user" && textOf(parts)) || []);
        expect(texts).toEqual([...new Set(texts)]);
        return next();
      },
    },
    "witness",
    { order: "outermost", inherit: true },
  );
  const inner = hooks(
    (run) => {
      let before = "";
      return {
        model(request, next) {
          if (request.purpose !== "turn") return next();
          const text = JSON.stringify([request.system, request.tools.map(({ name }) => name), ...request.messages]);
          if (!text.startsWith(before)) seen.rewrites.push(run.runId);
          before = text.slice(0, -1);
          return next();
        },
      };
    },
    "prefix",
    { order: "last" },
  );
  return { seen, capabilities: [outer, inner] };
}

function builder(world, server, { tracing }, watchers) {
  const own = [
    simple("effect", world.act, { callableFromCode: true }),
    simple("gated", world.act),
    simple("reviewed", world.act),
    simple("long", () => "word ".repeat(3500)),
  ];
  const reviewer = ({ arguments: args }) => ({ risk: args.risky ? "extra_high" : "low" });
  const far = { description: "Far.", source: allowFromCode(mcp({ servers: { far: server } }), ["far__effect"]) };
  const proxy = toolProxy({ groups: { far } });
  const common = { retries: 99, selfHealing: false };
  return (model) => {
    const aide = buildAgent({
      ...common,
      model,
      systemPrompt: "You are the aide.",
      tools: own,
      capabilities: [proxy, FIRST_PARTY["working-state"].make(), FIRST_PARTY["user-interaction"].make()],
    });
    const particular = {
      compaction: compaction({ handoff: true, triggerTokens: 10_000 }),
      // Only Responses has the image tool.
      "image-generation": model.provider === "openai" ? undefined : [],
      mcp: [],
      media: media({ understanding: () => "A dot." }),
      otel: tracing,
      subagents: subagents({
        children: { aide: { description: "Helps.", agent: aide, forwardQuestions: true, tasks: "shared" } },
      }),
      "tool-permissions": toolPermissions({
        rules: { gated: "ask", "mcp/far/gated": "ask", reviewed: "review" },
        review: { reviewer, onFlagged: "ask" },
      }),
      "tool-proxy": proxy,
    };
    return buildAgent({
      ...common,
      model,
      modelSettings: { maxOutputTokens: 1000 },
      // Every picture then goes to the helper.
      modelCharacteristics: { media: [] },
      tools: [...tools, ...own],
      capabilities: [
        ...watchers,
        ...Object.entries(FIRST_PARTY).flatMap(([name, { make }]) => particular[name] ?? make()),
      ],
    });
  };
}

test("with every capability on, a run that is cut anywhere resumes with nothing lost and nothing done twice", {
  timeout: 120_000 + cases.numRuns * 3000,
}, async () => {
  const { thread } = await stage();
  let world;
  const call = ({ arguments: { key } }) => (world.ran.push(key), say(key));
  const server = await serve({ tools: [listed("effect"), listed("gated")], call });
  const tracing = sdk();
  const reached = new Set();

  const property = fc.asyncProperty(plans, legsWithin(70), async (plan, legs) => {
    world = newWorld();
    const planned = plan.root.flatMap((kinds, step) => kinds.map((kind, i) => `s${step}-${i}-${kind}`));
    const { seen, capabilities } = witness();
    const sent = new Set();
    const state = await thread(legs, {
      world,
      reply(request) {
        for (const { text } of request.conversation)
          for (const words of text.match(/(Message|Steer) \d+/g) ?? []) sent.add(words);
        return replyTo(request, plan);
      },
      build: builder(world, { url: server.url }, tracing, capabilities),
      bindings: { environment: memoryEnvironment(Object.fromEntries(planned.flatMap(filesFor))) },
      dropsWithin: 4,
      hasInputHooks: true,
      resultFor: () => answerQuestions([{ text: "Blue." }]),
      onEvent(event) {
        if (event.type === "prompt_rewritten") seen.announced.push(event.runId);
        if (compactionCompleted.is(event)) reached.add("compaction");
      },
    });

    // Each call has had a result, and it is true to what happened.
    expect(planned.filter((key) => !seen.results.has(key))).toEqual([]);
    const tasks = state.slots["working-state.tasks"]?.data.map(({ title }) => title) ?? [];
    const stored = JSON.stringify(Object.entries(state.slots).filter(([id]) => /^codeact|notes$/.test(id)));
    expect(tasks).toEqual([...new Set(tasks)]);
    const untrue = [...seen.results].filter(([key, { status }]) => {
      const kind = key.match(/[a-z][a-z-]+$/)[0];
      const ran = world.ran.some((done) => done.startsWith(key));
      // Only a child may fail, when its connection drops.
      if (status !== "ok") return kind !== "child" && (status === "error" || (ran && status === "denied"));
      reached.add(kind);
      // A child may work on after a snapshot, and its delegation is then of unknown effect.
      if (kind === "task") return !tasks.includes(key) && seen.results.get(key.split("/")[0]).status === "ok";
      return (KINDS[kind].acts && !ran) || (["python", "note"].includes(kind) && !stored.includes(key));
    });
    expect(untrue).toEqual([]);

    // All that was accepted has been shown, and the latest request and the steering since are still there.
    expect(world.accepted.filter((text) => !sent.has(text))).toEqual([]);
    const pinned = world.accepted.slice(world.accepted.findLastIndex((text) => text.startsWith("Message")));
    const heard = state.messages.flatMap(({ role, parts }) => (role === "user" && textOf(parts)) || []);
    expect(heard.filter((text) => pinned.includes(text))).toEqual(pinned);

    expect(seen.rewrites.filter((runId) => !seen.announced.includes(runId))).toEqual([]);
    server.seen.requests.length = 0;
  });
  await fc.assert(property, { ...cases, endOnFailure: true });
  expect(reached).toEqual(new Set([...Object.keys(KINDS), "compaction"]));
});
