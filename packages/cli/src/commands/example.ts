// What `harness run` does when there is no model and no task: the built-in assistant, with a script in the model's place.
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ModelRequest, textOf } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import type { Thread } from "@harness/threads";
import { NO_MODEL } from "../agent/models.ts";
import { describe } from "../approvals/describe.ts";
import { Conversation } from "../conversation.ts";
import { Host } from "../host.ts";
import { USER } from "../store.ts";
import { paint } from "../terminal/layout.ts";
import { usageLine } from "../terminal/lines.ts";
import { Screen } from "../terminal/screen.ts";

const PROMPT = "Which region sold the most? Write the totals to report.md.";
const SALES = { north: [1200, 950, 1430], south: [800, 1720, 1310], west: [640, 700, 1180] };

const PROGRAM = `import asyncio, re
paths = re.findall(r"\\S+\\.csv", await glob(pattern="*.csv"))
pages = await asyncio.gather(*(view(file_path=path) for path in paths))
{path[:-4]: sum(map(int, re.findall(r",(\\d+)", page))) for path, page in zip(paths, pages)}`;

/** Each step is fixed, and its figures are the tools' real results. */
function nextStep({ messages, tools }: ModelRequest) {
  const results = messages.filter((message) => message.role === "tool");
  const failed = results.find(({ status }) => status !== "ok");
  if (failed) return { error: new Error(textOf(failed.parts)) };
  const [first, written] = results.map(({ parts }) => textOf(parts));
  if (!tools.some(({ name }) => name === "delegate"))
    return first
      ? { text: JSON.stringify(JSON.parse(first).value) }
      : { calls: [{ name: "run_code", input: { code: PROGRAM } }] };
  if (!first) return { calls: [{ name: "delegate", input: { subagent: "helper", prompt: "Total each CSV file." } }] };
  const totals = Object.entries<number>(JSON.parse(JSON.parse(first).output)).sort((a, b) => b[1] - a[1]);
  const content = `# Sales\n\n${totals.map(([region, total]) => `- ${region}: ${total}\n`).join("")}`;
  if (!written) return { calls: [{ name: "write", input: { file_path: "report.md", content } }] };
  return { text: `The ${totals[0]?.[0]} sold the most: ${totals[0]?.[1]}. The totals are in report.md.` };
}

/** Runs the example in a temporary folder, with a store of its own. */
export async function example(json?: boolean): Promise<number> {
  const screen = new Screen();
  const narrate = (text: string) => screen.tell("", paint("cyan", `[scripted] ${text}`));
  screen.tell(NO_MODEL);
  narrate("This example's replies follow a script, and its tools really run.");
  screen.tell("", `> ${PROMPT}`);

  const root = await realpath(await mkdtemp(join(tmpdir(), "harness-example-")));
  const cwd = join(root, "sales");
  const model = scriptedModel((request) => ({ ...nextStep(request), usage: { cost: 0 } }));
  const setup = { version: 1, cwd } as const;

  /** Opens the store, takes one turn and closes it, as a process of its own would. */
  async function visit(saved: Thread | undefined, work: (conversation: Conversation) => Promise<void>) {
    const host = new Host({ folder: join(root, "threads"), scripted: model });
    const thread = saved ?? (await host.threads.create({ owner: USER, metadata: { setup } }));
    const conversation = new Conversation(host, await host.load(setup), thread, screen, json);
    await work(conversation).finally(() => host.threads.close());
    conversation.end();
    return conversation;
  }

  try {
    await mkdir(cwd);
    for (const [region, months] of Object.entries(SALES))
      await writeFile(
        join(cwd, `${region}.csv`),
        `month,sales\n${months.map((sum, at) => `${at + 1},${sum}\n`).join("")}`,
      );
    let last = await visit(undefined, (conversation) => conversation.say(PROMPT));
    const [question] = last.thread.pending;
    if (question) {
      screen.tell(...describe(question, cwd).rows);
      narrate(
        "The run is suspended for an approval, and saved. The script now approves, and it resumes from the store.",
      );
      const yes = { answer: { approved: true } };
      last = await visit(last.thread, (conversation) => conversation.turn(() => conversation.reply(question, yes)));
    }
    screen.tell(paint("dim", usageLine(last.thread.usage)));
    narrate(
      `The example has ${last.thread.status === "completed" ? "ended" : "stopped early"}, and its files and thread are removed.`,
    );
    return last.code;
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
