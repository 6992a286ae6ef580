// The tokens that each capability adds to a request, by OpenAI's o200k_base: node tools/bench/tokens.mjs [--show]
import { tmpdir } from "node:os";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { built, toolsOf } from "../timing/set-up.mjs";

const { buildAgent } = await built("core");
const { openai } = await built("openai");
const { loopbackProvider, scriptedModel } = await built("testing");
const { localEnvironment, memoryEnvironment } = await built("environment");

const skill = { ".agents/skills/a/SKILL.md": "---\ndescription: Use for release notes.\n---\n" };
const child = { description: "Looks things up.", agent: buildAgent({ model: scriptedModel([]) }) };
const operator = Object.fromEntries(
  ["delegate", "resume", "info", "wait", "steer", "cancel"].map((name) => [name, () => {}]),
);
const group = { description: "Customer records.", source: { id: "crm", tools: toolsOf(100) } };

const CASES = [
  ["environment", "files", (it) => it.environmentTools()],
  ["environment", "files and shell", (it) => it.environmentTools(), localEnvironment({ root: tmpdir(), shell: true })],
  ["web", "with the provider's search", (it) => it.web({})],
  ["documents", "", (it) => it.documents()],
  ["codeact-pyodide", "", (it) => it.codeAct()],
  ["subagents", "one inline child", (it) => it.subagents({ children: { child } })],
  ["subagents", "one background child", (it) => it.subagents({ children: { child }, operator })],
  ["tool-proxy", "100 tools", (it) => it.toolProxy({ groups: { crm: group } })],
  ["working-state", "", (it) => it.workingState()],
  ["skills", "one skill", (it) => it.skills()],
  ["user-interaction", "", (it) => it.userInteraction()],
  ["compaction", "with handoff", (it) => it.compaction({ handoff: true })],
  ["image-generation", "", (it) => it.imageGeneration({ save: () => "a" })],
  ["compaction", "", (it) => it.compaction()],
  ["tool-permissions", "", (it) => it.toolPermissions()],
  ["media", "", (it) => it.media()],
  ["otel", "", (it) => it.otel()],
];

const provider = await loopbackProvider(() => "Done.");
async function promptOf(capabilities, environment = memoryEnvironment(skill)) {
  const agent = buildAgent({ model: openai("gpt-5.4", { baseURL: provider.url }), capabilities });
  (await agent.run("Go.", { bindings: { environment } })).outputOrThrow();
  const { tools, instructions, input } = provider.requests.at(-1).body;
  return JSON.stringify({ tools, instructions, input });
}

const bare = countTokens(await promptOf([]));
console.log("| Capability | Tokens |\n|---|---|");
for (const [name, detail, make, environment] of CASES) {
  const prompt = await promptOf([make(await built(name))], environment);
  console.log(`| \`${name}\`${detail && `, ${detail}`} | ${countTokens(prompt) - bare} |`);
  if (process.argv[2] === "--show") console.log(prompt);
}
await provider.close();
