// The commands that run a thread.
import { createInterface } from "node:readline";
import type { Pending, Thread } from "@harness/threads";
import { answerQuestions, questionsOf } from "@harness/user-interaction";
import type { Loaded } from "../agent/load.ts";
import { defaultModel } from "../agent/models.ts";
import { type AgentFlags, budgetFrom, metadataOf, setupFrom, setupOf } from "../agent/setup.ts";
import { type Reply, resultOf, userAnswer } from "../approvals/ask.ts";
import { commandLine } from "../approvals/commands.ts";
import { Conversation, openScreen } from "../conversation.ts";
import { EXIT } from "../exit.ts";
import { Host } from "../host.ts";
import { misuse } from "../misuse.ts";
import { findThread, matching, shortId, USER } from "../store.ts";
import { inert, oneLine } from "../terminal/inert.ts";
import { count, paint } from "../terminal/layout.ts";
import { hasPipedInput, pipedInput } from "../terminal/piped.ts";

type Flags = AgentFlags & { readonly json?: boolean };
type Opened = { loaded: Loaded; thread: Thread };

const GREETING = "Say hello, and say in one sentence what you can help with.";
const KEYS = [
  "Enter sends a message, and during a run it steers. A paste is one message.",
  "Ctrl-C cancels a run, and saves it. Ctrl-D or /exit leaves.",
];

const message = async (words: string[]) =>
  [words.join(" "), await pipedInput()].filter((text) => text.trim()).join("\n\n");

async function create(host: Host, loaded: Loaded, flags: Flags): Promise<Opened> {
  const metadata = metadataOf(loaded.setup);
  return { loaded, thread: await host.threads.create({ owner: USER, metadata, budget: budgetFrom(flags) }) };
}

async function reopen(host: Host, thread: Thread, flags: Flags): Promise<Opened> {
  const loaded = await host.load(await setupFrom(flags, setupOf(thread)));
  const metadata = { ...thread.metadata, ...metadataOf(loaded.setup) };
  return { loaded, thread: await host.threads.update(thread, { metadata, budget: budgetFrom(flags, thread.budget) }) };
}

/** Opens a thread and a screen for some work, and closes both. A thread in which nothing was said is not kept. */
async function converse(
  { json }: Flags,
  open: (host: Host) => Promise<Opened>,
  work: (conversation: Conversation, loaded: Loaded, host: Host) => Promise<number | void>,
): Promise<number> {
  const host = new Host();
  try {
    const { loaded, thread } = await open(host);
    const conversation = new Conversation(host, loaded, thread, openScreen(json), json);
    const code = await work(conversation, loaded, host).finally(() => conversation.screen.close());
    if (conversation.thread.status === "idle" && (await host.threads.transcript(thread)).items.length === 0)
      await host.threads.delete(thread);
    return code ?? conversation.code;
  } finally {
    await host.threads.close();
  }
}

async function takeTurns(conversation: Conversation): Promise<number> {
  const { screen } = conversation;
  const quit = new AbortController();
  let warned = false;
  conversation.onIdleInterrupt = () => {
    if (warned) quit.abort();
    else screen.tell(paint("dim", "Press Ctrl-C again to leave."));
    warned = true;
  };
  const signal = AbortSignal.any([quit.signal, conversation.leaving]);
  for (;;) {
    const line = await screen.read(paint(["bold", "cyan"], "> "), signal);
    if (line === undefined || /^\/?(exit|quit)$/.test(line.trim())) break;
    warned = false;
    if (!line.trim()) continue;
    if (/^\/(help|\?)$/.test(line.trim())) {
      screen.tell(...KEYS, "");
      continue;
    }
    await conversation.say(line);
    conversation.report(true);
    screen.tell("");
  }
  const { id, status } = conversation.thread;
  if (status !== "idle") screen.tell(`To go on: ${commandLine("resume", shortId(id))}`);
  return status === "suspended" ? EXIT.suspended : EXIT.completed;
}

function welcome({ screen, thread }: Conversation, { agent, model, setup }: Loaded): void {
  const about = [agent.definition.name ?? "agent", model, setup.cwd, `thread ${shortId(thread.id)}`];
  screen.tell(paint("bold", oneLine(about.join(" · "))), paint("dim", "Type a message. Ctrl-D leaves."), "");
}

/** `harness run`. */
export async function run(words: string[], flags: Flags): Promise<number> {
  // A script's answer must never pass for the answer to a real task.
  const bare = words.length === 0 && flags.agent === undefined && flags.model === undefined;
  if (bare && !defaultModel() && !(await hasPipedInput())) return (await import("./example.ts")).example(flags.json);
  let prompt = "";
  const open = async (host: Host) => {
    const loaded = await host.load(await setupFrom(flags));
    prompt = await message(words);
    return create(host, loaded, flags);
  };
  return converse(flags, open, async (conversation) => {
    if (!prompt) conversation.screen.tell(`There is no prompt, so it is: ${GREETING}`);
    await conversation.say(prompt || GREETING);
    conversation.report();
  });
}

/** `harness chat`. Without a terminal, each line of input is a message. */
export function chat(words: string[], flags: Flags): Promise<number> {
  const open = async (host: Host) => create(host, await host.load(await setupFrom(flags)), flags);
  return converse(flags, open, async (conversation, loaded) => {
    const { screen, leaving } = conversation;
    const first = words.join(" ").trim();
    const { interactive } = screen;
    if (interactive) welcome(conversation, loaded);
    if (interactive && first) screen.tell(`> ${inert(first)}`);
    const say = async (line: string) => {
      if (!line.trim()) return true;
      await conversation.say(line);
      conversation.report(interactive);
      return conversation.thread.status === "completed";
    };
    const completed = await say(first);
    if (interactive) return takeTurns(conversation);
    if (!completed) return undefined;
    const lines = createInterface({ input: process.stdin, signal: leaving });
    conversation.onIdleInterrupt = () => lines.close();
    for await (const line of lines) if (!(await say(line))) break;
    return undefined;
  });
}

/** `harness resume`. With no message, it finishes what was cut, and at a terminal becomes a chat. */
export function resume(id: string, words: string[], flags: Flags): Promise<number> {
  let prompt = "";
  const open = async (host: Host) => {
    const opened = await reopen(host, await findThread(host.threads, id), flags);
    prompt = await message(words);
    return opened;
  };
  return converse(flags, open, async (conversation, loaded, { threads }) => {
    const { screen } = conversation;
    const chatting = screen.interactive && !prompt;
    const rested = () => ["completed", "idle"].includes(conversation.thread.status);
    if (chatting) welcome(conversation, loaded);
    if (!prompt && rested()) {
      if (!chatting)
        throw misuse(`The thread has nothing left to do. Give it a prompt after ${shortId(conversation.thread.id)}.`);
      const { output } = conversation.thread;
      if (typeof output === "string") screen.tell(paint("dim", inert(output)), "");
      return takeTurns(conversation);
    }
    if (conversation.thread.status === "running") {
      screen.tell("Another process has this thread. If that has died, this one takes over in a few seconds.");
      await conversation.turn();
    }
    if (conversation.interrupted) return conversation.report();
    if (prompt) await conversation.say(prompt);
    else if (!rested()) await conversation.turn(() => threads.resume(conversation.thread));
    conversation.report(chatting);
    return chatting && conversation.thread.status !== "suspended" ? takeTurns(conversation) : undefined;
  });
}

function findQuestion({ id, pending }: Thread, given: string | undefined): Pending {
  const [found, ...others] = given === undefined ? pending : matching(pending, given);
  if (found && others.length === 0) return found;
  if (pending.length === 0) throw misuse(`The thread ${shortId(id)} waits for no answer.`);
  const open = pending.map((question) => `${shortId(question.id)} (${question.tool})`).join(", ");
  throw misuse(`Name one of the thread's open questions: ${open}. "harness show ${shortId(id)}" has them in full.`);
}

function respond(
  id: string,
  given: string | undefined,
  flags: Flags,
  to: (question: Pending) => Reply,
): Promise<number> {
  const open = async (host: Host) => reopen(host, await findThread(host.threads, id), {});
  return converse(flags, open, async (conversation) => {
    const question = findQuestion(conversation.thread, given);
    const reply = to(question);
    await conversation.turn(() => conversation.reply(question, reply));
    conversation.report();
  });
}

/** `harness approve`. */
export const approve = (id: string, given: string | undefined, flags: Flags & { always?: boolean }): Promise<number> =>
  respond(id, given, flags, ({ kind }) => {
    if (kind !== "approval") throw misuse('That question needs an answer, and not an approval. Use "harness answer".');
    return { answer: { approved: true }, always: flags.always };
  });

/** `harness deny`. */
export const deny = (id: string, given: string | undefined, flags: Flags & { reason?: string }): Promise<number> =>
  respond(id, given, flags, ({ kind }) => ({
    answer:
      kind === "approval" ? { approved: false, reason: flags.reason } : { error: flags.reason || "The user declined." },
  }));

/** `harness answer`. */
export const answer = (id: string, given: string, texts: string[], flags: Flags): Promise<number> =>
  respond(id, given, flags, (question) => {
    if (question.kind !== "result") throw misuse('That question needs a yes or no. Use "harness approve" or "deny".');
    const asked = questionsOf(question);
    if (!asked) return { answer: resultOf(texts.join(" ")) };
    const each = asked.length === 1 ? [texts.join(" ")] : texts;
    if (each.length !== asked.length) throw misuse(`Give ${count(asked.length, "answer")}, each in quotes.`);
    return { answer: answerQuestions(asked.map((one, index) => userAnswer(one, each[index] ?? ""))) };
  });
