// Every first-party capability, with calls that use it.
import { once } from "node:events";
import { createServer } from "node:http";
import { codeAct } from "@harness/codeact-pyodide";
import { compaction, compactionCompleted } from "@harness/compaction";
import { buildAgent, toolResult } from "@harness/core";
import { documents } from "@harness/documents";
import { environmentTools, memoryEnvironment } from "@harness/environment";
import { imageGeneration } from "@harness/image-generation";
import { mcp } from "@harness/mcp";
import { media } from "@harness/media";
import { otel } from "@harness/otel";
import { skills } from "@harness/skills";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { toolPermissions } from "@harness/tool-permissions";
import { toolProxy } from "@harness/tool-proxy";
import { answerQuestions, userInteraction } from "@harness/user-interaction";
import { web } from "@harness/web";
import { workingState } from "@harness/working-state";
import { afterAll } from "vitest";
import { PNG, simple } from "../../packages/core/test/helpers.ts";
import { program } from "../../packages/mcp/test/helpers.ts";

const site = createServer((_, response) =>
  response.setHeader("content-type", "text/html").end("<p>High tide is at noon."),
);
await once(site.listen(0, "127.0.0.1"), "listening");
afterAll(() => void site.close());
export const url = `http://127.0.0.1:${site.address().port}/`;

export const SKILL = ".agents/skills/tides/SKILL.md";
export const FILES = { "a.csv": "a,b\n1,2\n", [SKILL]: "---\ndescription: Tides.\n---\nRead the table." };
export const bindings = () => ({
  environment: memoryEnvironment(FILES),
  onAsk: ({ kind }) => (kind === "approval" ? { approved: true } : answerQuestions([{ text: "Blue." }])),
});

/** A model that keeps nothing of what it was asked. */
const forgetful = (reply) => {
  const model = scriptedModel(() => ((model.requests.length = 0), reply));
  return model;
};

export const tools = [
  simple("lookup", () => ({ depth: 7 }), { callableFromCode: true }),
  simple("guarded"),
  simple("picture", () => toolResult("A dot.", { media: [{ type: "file", mediaType: "image/png", data: PNG }] })),
];

const call = (name, input = {}) => ({ name, input });

/** By package. */
export const FIRST_PARTY = {
  "codeact-pyodide": { make: codeAct, calls: [call("run_code", { code: "(await lookup())['depth'] * 6" })] },
  compaction: {
    make: () => compaction({ handoff: true }),
    calls: [call("lookup"), call("summarize", { summary: "The depth is 7." })],
    rewrites: compactionCompleted.is,
  },
  documents: { make: documents, calls: [call("read_document", { file_path: "a.csv" })] },
  environment: {
    make: environmentTools,
    calls: [
      call("view", { file_path: "a.csv" }),
      call("write", { file_path: "a.csv", content: "a,b\n3,4\n" }),
      call("grep", { pattern: "4" }),
    ],
  },
  "image-generation": {
    make: () => imageGeneration({ save: () => "image.png" }),
    calls: [],
    model: { provider: "openai" },
  },
  mcp: { make: () => mcp({ servers: { local: program() } }), calls: [call("local__argv")] },
  media: {
    make: () => media({ understanding: forgetful("A dot.") }),
    calls: [call("picture")],
    model: { characteristics: { media: [] } },
  },
  otel: { make: otel, calls: [call("lookup")] },
  skills: { make: skills, calls: [call("read_skill", { file_path: SKILL })] },
  subagents: {
    make: () =>
      subagents({
        children: {
          aide: { description: "Helps.", agent: buildAgent({ model: forgetful("Done.") }), context: "summary" },
        },
      }),
    calls: [
      call("delegate", { subagent: "aide", prompt: "Go." }),
      call("resume_subagent", { execution_id: "aide-1", prompt: "More." }),
    ],
  },
  "tool-permissions": {
    make: () =>
      toolPermissions({ rules: { guarded: "ask", lookup: "review" }, review: { reviewer: () => ({ risk: "low" }) } }),
    calls: [call("guarded"), call("lookup")],
  },
  "tool-proxy": {
    make: () =>
      toolProxy({ groups: { sea: { description: "The sea.", source: { id: "sea", tools: [simple("tide")] } } } }),
    calls: [call("search_proxy_tools", { query: "tide" }), call("call_proxy_tool", { group: "sea", tool: "tide" })],
  },
  "user-interaction": {
    make: userInteraction,
    calls: [call("ask_user_question", { questions: [{ question: "Which colour?" }] })],
  },
  web: {
    make: () => web({ search: false, allowPrivateAddresses: ["127.0.0.1"] }),
    calls: [call("fetch", { url }), call("scrape", { url })],
  },
  "working-state": {
    make: workingState,
    calls: [
      call("task_create", { title: "Dig" }),
      call("note_write", { key: "k", text: "v" }),
      call("task_update", { id: "1", status: "completed" }),
      call("note_get", { key: "k" }),
    ],
  },
};
