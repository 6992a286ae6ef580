// Forms for what a thread waits for: an approval, the user's choices, or a tool's result.
import type { Answer, Json } from "@harness/core";
import type { ClientQuestion } from "@harness/server";
import type { UserAnswer, UserQuestion } from "@harness/user-interaction";
import { useState } from "preact/hooks";
import { asText, isRecord } from "./format.ts";
import { useAction } from "./hooks.ts";
import { Fold, Problem, Text, Value } from "./value.tsx";

const ASK_USER = "user-interaction.ask_user_question";

interface FormProps {
  readonly question: ClientQuestion;
  /** Sends what the function makes of the form, or shows what it throws. */
  readonly submit: (form: HTMLFormElement | null, answer: (fields: Fields) => Answer) => void;
}

/** The values that a form has under a name, without blank ones. */
type Fields = (name: string) => string[];

function parsed(text = "", what: string): Json {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${what} must be JSON. ${Object(error).message}`, { cause: error });
  }
}

function Button(
  props: { label: string; primary?: boolean; answer: (fields: Fields) => Answer } & Pick<FormProps, "submit">,
) {
  return (
    <button
      type="button"
      class={props.primary ? "primary" : undefined}
      // The second click of a double one could land on the next question.
      onClick={(event) => event.detail < 2 && props.submit(event.currentTarget.form, props.answer)}
    >
      {props.label}
    </button>
  );
}

const Reason = () => <input name="reason" aria-label="Reason" placeholder="If not, tell the model why" />;

const declined = (fields: Fields): Answer => ({ error: fields("reason")[0] ?? "The user declined." });

/** The arguments that are one line each. A diff stands for the others. */
const withoutLines = (args: unknown) =>
  Object.fromEntries(Object.entries(Object(args)).filter(([, value]) => !asText(value, 2).includes("\n")));

/** What the asker has found out. It can decide the answer, so none of it is folded away. */
function factsOf(detail: Json | undefined): { diff?: unknown; more: object } {
  if (!isRecord(detail)) return { more: detail === undefined ? {} : { detail } };
  const { diff, paths, by: _asker, ...rest } = detail;
  const real = Object.entries(Object(paths)).map(([name, path]) => [`real ${name}`, path]);
  return { diff, more: { ...Object.fromEntries(real), ...rest } };
}

function Approval({ question: { input, args, detail }, submit }: FormProps) {
  const [editing, setEditing] = useState(false);
  const { diff, more } = factsOf(detail);
  const original = JSON.stringify(input, null, 2);
  function approval(fields: Fields): Answer {
    const edited = editing ? parsed(fields("input")[0], "The arguments") : input;
    const changed = JSON.stringify(edited, null, 2) !== original;
    return { approved: true, reason: fields("reason")[0], ...(changed && { input: edited }) };
  }
  return (
    <>
      {Object.keys(more).length > 0 && <Value value={more} />}
      {editing ? (
        <textarea name="input" class="code" aria-label="Arguments" spellcheck={false} defaultValue={original} />
      ) : typeof diff === "string" ? (
        <>
          <Value value={{ ...withoutLines(args), diff }} />
          <Fold summary="All arguments">{() => <Value value={args} />}</Fold>
        </>
      ) : (
        <Value value={args} />
      )}
      <footer>
        <Button label="Approve" primary submit={submit} answer={approval} />
        <Button label="Deny" submit={submit} answer={(fields) => ({ approved: false, reason: fields("reason")[0] })} />
        <button type="button" onClick={() => setEditing(!editing)}>
          {editing ? "Undo the edit" : "Edit"}
        </button>
        <Reason />
      </footer>
    </>
  );
}

function Choices({ question: { args }, submit }: FormProps) {
  const questions: UserQuestion[] = Object(args).questions;
  function answerTo(fields: Fields, { question, options }: UserQuestion, index: number): UserAnswer {
    const selected = fields(`option${index}`);
    const [text] = fields(`text${index}`);
    if (selected.length === 0 && !text) throw new Error(`This has no answer yet: ${question}`);
    return { ...(options && { selected }), ...(text && { text }) };
  }
  const answer = (fields: Fields) => ({
    result: { answers: questions.map((one, index) => answerTo(fields, one, index)) },
  });
  return (
    <>
      {questions.map(({ question, options, multiSelect }, index) => (
        <fieldset>
          <legend>{question}</legend>
          {options?.map(({ label, description }) => (
            <label>
              <input type={multiSelect ? "checkbox" : "radio"} name={`option${index}`} value={label} /> {label}{" "}
              <span class="hint">{description}</span>
            </label>
          ))}
          <input name={`text${index}`} aria-label="In your own words" placeholder="In your own words" />
        </fieldset>
      ))}
      <footer>
        <Button label="Answer" primary submit={submit} answer={answer} />
        <Button label="Decline" submit={submit} answer={declined} />
      </footer>
    </>
  );
}

function Result({ question: { args, detail, schema }, submit }: FormProps) {
  const answer = (fields: Fields) => {
    const [text = ""] = fields("result");
    return { result: schema ? parsed(text, "The result") : text };
  };
  return (
    <>
      <Value value={args} />
      {detail !== undefined && <Value value={detail} />}
      {schema && <Fold summary="The result's schema">{() => <Text text={JSON.stringify(schema, null, 2)} />}</Fold>}
      <textarea
        name="result"
        class="code"
        aria-label="Result"
        placeholder={schema ? "The result, as JSON" : "The result"}
      />
      <footer>
        <Button label="Answer" primary submit={submit} answer={answer} />
        <Button label="Decline" submit={submit} answer={declined} />
        <Reason />
      </footer>
    </>
  );
}

/** One open question. Enter in a field answers nothing, since it could mean yes or no. */
export function Question({ question, send }: { question: ClientQuestion; send: (answer: Answer) => Promise<unknown> }) {
  const { act, problem } = useAction();
  const { kind, tool, toolId, canAnswer } = question;
  const [Form, title] =
    kind === "approval"
      ? [Approval, `Approve ${tool}?`]
      : toolId === ASK_USER
        ? [Choices, "The agent asks"]
        : [Result, `${tool} needs a result`];
  const submit: FormProps["submit"] = (form, answer) => {
    const data = new FormData(form ?? undefined);
    const fields: Fields = (name) =>
      data.getAll(name).flatMap((one) => (typeof one === "string" && one.trim() ? one : []));
    act(async () => send(answer(fields)));
  };
  return (
    <form class="question" aria-label={title} autocomplete="off" onSubmit={(event) => event.preventDefault()}>
      <h2>{title}</h2>
      {canAnswer ? <Form question={question} submit={submit} /> : <p class="hint">Someone else must answer this.</p>}
      <Problem text={problem} />
    </form>
  );
}
