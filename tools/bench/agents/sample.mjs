// One sample, in a fresh process: node sample.mjs <contender> <protocol> <workload> <port> [group|function]
import assert from "node:assert/strict";
import { ANSWER, historyOf, promptFor, RESULT, TOOLS, WORD, WORKLOADS } from "./workloads.mjs";

const [name, protocol, key, port, profileBy] = process.argv.slice(2);
const workload = WORKLOADS[key];
const { steps = 0, deltas, argumentBytes = 1, runs = 1 } = workload;
let [calls, received, streamed] = [0, 0, 0];

const path = name === "strands" ? "../strands/contender.mjs" : `./contenders/${name.split("+")[0]}.mjs`;
const { create } = await import(path);
const contender = await create({
  protocol,
  variant: name.split("+")[1],
  model: protocol === "messages" ? "claude-sonnet-4-6" : "gpt-4.1",
  origin: `http://127.0.0.1:${port}`,
  apiKey: "key",
  onText: (text) => void (streamed += text.length),
  toolsWith: (z) =>
    Array.from({ length: TOOLS }, (_, i) => ({
      name: `tool_${i}`,
      description: `<tool> Looks up the records of service ${i}, with optional filters.`,
      schema: z.object({ text: z.string().describe("What to look for."), limit: z.number().optional() }),
      async execute({ text }) {
        calls++;
        received += text.length;
        return RESULT;
      },
    })),
});

let history;
let revive = () => history;
if (!workload.cold) {
  await contender.run(promptFor({ steps: 2 }));
  if (workload.history) {
    const imported = contender.import(historyOf(workload.history, workload.accent));
    history = await (await contender.run(promptFor({ history: workload.history }), imported)).history();
  }
  if (workload.parsed) {
    const stored = JSON.parse(JSON.stringify(contender.store?.(history) ?? history));
    revive = () => contender.revive?.(stored) ?? stored;
  }
  [calls, received, streamed] = [0, 0, 0];
}

const stopProfile = profileBy && (await (await import("./profile.mjs")).profile(profileBy));
const [began, before] = workload.cold ? [0] : [performance.now(), process.cpuUsage()];
const results = await Promise.all(Array.from({ length: runs }, () => contender.run(promptFor(workload), revive())));
const { user, system } = process.cpuUsage(before);
const wall = performance.now() - began;

const shares = stopProfile ? await stopProfile() : undefined;
const answer = deltas ? WORD.repeat(deltas) : ANSWER;
assert.ok(
  results.every(({ text }) => text.trim() === answer.trim()),
  `The answer is wrong: ${results[0].text?.slice(0, 200)}`,
);
assert.deepEqual([calls, received, streamed], [steps * runs, steps * runs * argumentBytes, answer.length * runs]);
const memory = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ cpu: (user + system) / 1000, wall, memory, shares: shares?.slice(0, 60) }));
process.exit();
