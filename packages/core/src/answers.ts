import { checkArguments } from "./arguments.ts";
import type { Answer } from "./call.ts";
import { HarnessError } from "./errors.ts";
import { blaming } from "./failure.ts";
import type { Site } from "./frame.ts";
import { copyJson, sameJson } from "./json.ts";
import { checkOptions } from "./options.ts";
import { type Asked, toDeferred } from "./questions.ts";
import { type Schema, validate } from "./schema.ts";
import type { Session } from "./session.ts";
import { type AskRecord, answerSchemas } from "./state.ts";

/** The key under which core asks the host for the result of a tool that has no `execute`. */
export const CLIENT_RESULT = "harness.result";

/** The error for an answer that cannot be used. */
export const invalidAnswer = ({ ask }: Asked, problem: string): HarnessError =>
  new HarnessError("invalid_answer", `The answer to "${ask.id}" (tool "${ask.name}") is invalid. ${problem}`);

/** Checks an answer against its question, and changes nothing. */
async function check(session: Session, asked: Asked, given: unknown, live?: Schema): Promise<Answer> {
  const { ask, record } = asked;
  const what = `The answer to "${ask.id}" (tool "${ask.name}")`;
  const answer = checkOptions<Answer>(answerSchemas[ask.kind], given, what, "invalid_answer");
  const tool = session.catalog.byId.get(record.tool);
  if (!tool && Object(answer).approved !== false) {
    throw invalidAnswer(
      asked,
      `This run has no tool with the id "${record.tool}". Give it the tools that the suspended run had.`,
    );
  }
  let problem: string | undefined;
  if ("approved" in answer) {
    if (answer.approved && answer.input !== undefined && tool && !ask.from)
      ({ problem } = await checkArguments(tool, answer.input));
  } else if (answer.error === undefined) {
    const schema = live ?? (ask.key === CLIENT_RESULT ? tool?.output : undefined) ?? ask.schema;
    if (schema) ({ problem } = await validate(schema, copyJson(answer.result)));
  }
  if (problem !== undefined) throw invalidAnswer(asked, problem);
  return answer;
}

/** Records an answer. One that edits the arguments covers the edited ones. */
function store({ ask, record }: Asked, answer: Answer): void {
  ask.answer = answer;
  if (!("approved" in answer) || !answer.approved || answer.input === undefined) return;
  if (ask.from || sameJson(answer.input, ask.input)) return;
  record.edited = answer.input;
  ask.input = answer.input;
}

/** Stores all of a run's `answers`, or throws and stores none. Returns the ids of the top-level calls concerned. */
export async function applyAnswers(session: Session, answers: Readonly<Record<string, Answer>>): Promise<Set<unknown>> {
  const entries = Object.entries(answers);
  if (entries.length === 0) return new Set();
  await session.refreshCatalog();
  const open = new Map(session.thread.questions().map((asked) => [asked.ask.id, asked]));
  const checked: [Asked, Answer][] = [];
  for (const [id, given] of entries) {
    const asked = open.get(id);
    if (!asked) {
      const problem = `This state has no open question "${id}": it is unknown, or has been answered.`;
      throw new HarnessError("invalid_answer", `${problem} Key each answer by an id from result.deferred.`);
    }
    checked.push([asked, await check(session, asked, given)]);
  }
  for (const [asked, answer] of checked) store(asked, answer);
  return new Set(checked.map(([{ path }]) => path[0]));
}

/** Puts a question to `bindings.onAsk`, and records the answer if there is one. */
export async function askInline(session: Session, ask: AskRecord, site: Site, schema?: Schema): Promise<void> {
  const { onAsk, deferredTools } = session.bindings;
  if (!onAsk || deferredTools === false) return;
  const { record, path, signal } = site;
  const asked = { ask, record, path };
  // To supply a client tool's result is to run it.
  const runs = ask.key === CLIENT_RESULT && !record.started;
  if (runs) await session.markStarted(site);
  const given = await blaming("ask_failed", "bindings.onAsk", () => onAsk(toDeferred(asked), signal));
  if (given !== undefined) store(asked, await check(session, asked, given, schema));
  else if (runs) delete record.started;
}
