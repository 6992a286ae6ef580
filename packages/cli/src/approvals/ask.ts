// Putting a question to the person at the terminal.
import type { Answer, Deferred } from "@harness/core";
import { answerQuestions, questionsOf, type UserAnswer, type UserQuestion } from "@harness/user-interaction";
import { paint } from "../terminal/layout.ts";
import type { Screen } from "../terminal/screen.ts";
import { describe, describeUserQuestion } from "./describe.ts";
import { scopeOf } from "./grants.ts";

const DIFF_LINES = 200;

/** An answer, and whether it stands for the rest of the thread. */
export interface Reply {
  readonly answer: Answer;
  readonly always?: boolean;
}

/** What was typed for one of the agent's questions: the numbers of options, or the user's own words. */
export function userAnswer({ options = [], multiSelect }: UserQuestion, text: string): UserAnswer {
  // An option is shown as "2.", while "2.0" is the user's own answer.
  const numbers = text
    .trim()
    .split(/[\s,]+/)
    .map((word) => (/^[1-9]\d*\.?$/.test(word) ? Number(word) : 0));
  const picks = [...new Set(numbers)].map((number) => options[number - 1]?.label);
  const selected = picks.filter((label) => label !== undefined);
  return selected.length === picks.length && (multiSelect || picks.length === 1) ? { selected } : { text };
}

/** What was typed as a call's result: JSON, or else text. */
export function resultOf(text: string): Answer {
  try {
    return { result: JSON.parse(text) };
  } catch {
    return { result: text };
  }
}

/** The person's reply, or `undefined` if input ends or `signal` aborts first. */
export async function ask(
  screen: Screen,
  question: Deferred,
  cwd: string,
  signal: AbortSignal,
): Promise<Reply | undefined> {
  const read = async (prompt: string) => (await screen.read(`${paint("yellow", "└")} ${prompt} `, signal))?.trim();
  const declined = { answer: { error: "The user declined to answer." } };

  const asked = questionsOf(question);
  if (asked) {
    const answers: UserAnswer[] = [];
    for (const one of asked) {
      screen.tell(...describeUserQuestion(one));
      const text = await read(
        one.options ? `${one.multiSelect ? "Numbers" : "A number"}, or your own words:` : "Answer:",
      );
      if (!text) return text === undefined ? undefined : declined;
      answers.push(userAnswer(one, text));
    }
    return { answer: answerQuestions(answers) };
  }

  const { rows, cut } = describe(question, cwd, DIFF_LINES);
  screen.tell(rows.join("\n"));
  if (question.kind === "result") {
    const text = await read("JSON or text, or nothing to decline:");
    return text === undefined ? undefined : text ? { answer: resultOf(text) } : declined;
  }
  const key = (letter: string) => paint("bold", letter);
  const always = `${key("a")} always in this thread (${scopeOf(question).words})`;
  screen.tell(`${paint("yellow", "├")} ${key("y")} once · ${always} · ${key("n")} no`);
  for (let prompt = "Allow?"; ; prompt = "Type y, a or n, and Enter:") {
    const text = await read(prompt);
    if (text === undefined) return undefined;
    // Only a whole word allows, so what was being typed when the question came cannot.
    if (/^(y|yes|a|always)$/i.test(text)) return { answer: { approved: true }, always: /^a/i.test(text) };
    if (cut && /^v$/i.test(text)) screen.tell(describe(question, cwd).rows.join("\n"));
    const no = /^no?(?:[\s,.:]+(.*))?$/is.exec(text);
    if (!no) continue;
    const reason = no[1] || (await read("Why, or what instead? (Enter to skip)"));
    return signal.aborted ? undefined : { answer: { approved: false, ...(reason && { reason }) } };
  }
}
