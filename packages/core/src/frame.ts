import { askInline, invalidAnswer } from "./answers.ts";
import type { Answer, Approval, Deferred, Question, ResultAnswer } from "./call.ts";
import { HarnessError } from "./errors.ts";
import { newId } from "./ids.ts";
import { copyJson, type Json, sameJson, toJson } from "./json.ts";
import { jsonSchemaOf, validate } from "./schema.ts";
import type { Session } from "./session.ts";
import type { AskRecord, CallRecord } from "./state.ts";
import type { FunctionTool, ToolOutcome } from "./tool.ts";

/** Where a call stands in a run. */
export interface Site {
  readonly tool: FunctionTool;
  readonly input: Json;
  readonly record: CallRecord;
  /** The ids of its ancestors, and its own. */
  readonly path: readonly string[];
  /** Its record is part of the state, because a resumed run could come to this call again. */
  readonly tracked: boolean;
  readonly signal: AbortSignal;
  /** What the model is told with the result of the top-level call, such as that a person edited a nested one. */
  readonly notes: string[];
  /** It must run after a call that waits for an answer. It may ask its own questions now, and then waits too. */
  readonly held: boolean;
  /** The nested calls that an earlier run started, and that this one has not come to again. */
  unreached?: Set<CallRecord>;
  /** The tool that a relay passed the call on to. */
  target?: FunctionTool;
}

/** The fields that tell which call an event is about. */
export function about({ tool, record, path }: Site): { callId: string; tool: string; parentId?: string } {
  return { callId: record.id, tool: tool.name, ...(path.length > 1 && { parentId: path.at(-2) }) };
}

/** What the model is told if a person changed a call's arguments. */
export function editNote({ tool, record, path }: Site): string[] {
  const whose = path.length > 1 ? `the arguments of "${tool.name}"` : "this call's arguments";
  return record.edited === undefined ? [] : [`A person changed ${whose} to: ${JSON.stringify(record.edited)}`];
}

const UNAVAILABLE = "Deferred tool interaction is unavailable for this run.";

/** One pass of a call through the hooks: what has happened to it so far, and the questions asked about it. */
export class Frame {
  readonly session: Session;
  readonly site: Site;
  readonly input: Json;
  readonly args: unknown;
  controller = new AbortController();
  /** A hook has ruled on it. */
  allowed = false;
  /** How often the tool itself has been called. */
  executions = 0;
  phase: "before" | "executing" | "after" | "ended" = "before";
  /** Why it is being unwound. This stands even if the tool or a hook catches the error. */
  unwound: ToolOutcome | "edited" | undefined;

  /** `forward` has returned the stored answers. */
  #handedOver = false;

  constructor(session: Session, site: Site, input: Json, args: unknown) {
    this.session = session;
    this.site = site;
    this.input = input;
    this.args = args;
  }

  /** Whether what it has done so far may be done again. */
  get repeatable(): boolean {
    return this.executions === 0 || this.site.tool.retrySafe === true;
  }

  /** Whether all that would run again on resume is safe to run again. */
  get resumable(): boolean {
    return this.site.tracked && this.repeatable;
  }

  /** What the model must know besides, when a call that has had effects ends in a denial or an error. */
  get caveat(): string {
    return !this.site.record.started || this.site.tool.readOnly
      ? ""
      : " The tool had already run, at least in part: check before repeating it.";
  }

  /** The outcome that a recorded "no" demands, whoever asked and whether or not they are still there. */
  get denial(): ToolOutcome | undefined {
    for (const { answer, byTool } of this.site.record.asks ?? []) {
      if (byTool || !answer || !("approved" in answer) || answer.approved) continue;
      return { status: "denied", message: `The call was denied.${answer.reason ? ` Reason: ${answer.reason}` : ""}` };
    }
    return undefined;
  }

  /** The questions under a key that still apply: those about these very arguments, and any that got a "no". */
  standing(key: string): AskRecord[] {
    const stands = (ask: AskRecord) => sameJson(ask.input, this.input) || Object(ask.answer).approved === false;
    return (this.site.record.asks ?? []).filter((ask) => ask.key === key && stands(ask));
  }

  unwind(why: ToolOutcome | "edited"): never {
    this.unwound ??= why;
    throw new HarnessError("call_unwound", "This call cannot go on yet. Let this error pass.");
  }

  async ask(question: Question): Promise<Approval | ResultAnswer<unknown>> {
    const { record, path } = this.site;
    const same = (ask: AskRecord) => ask.key === question.key && ask.kind === question.kind;
    let ask = this.standing(question.key).find(same);
    if (!ask) {
      ask = await this.#askAnew(question);
      if (!ask.answer) this.#checkResumable(ask.name);
      record.asks = [...(record.asks ?? []).filter((other) => !same(other)), ask];
    }
    const { answer } = ask;
    if (!answer) this.unwind({ status: "pending" });
    if (!sameJson(record.edited ?? this.input, this.input)) {
      if (this.repeatable) this.unwind("edited");
      delete record.edited;
      this.unwind({
        status: "error",
        message: `A person changed the arguments too late, so the call was stopped.${this.caveat}`,
      });
    }
    if ("approved" in answer || answer.error !== undefined || !question.schema) return answer;

    const checked = await validate(question.schema, copyJson(answer.result));
    if (checked.problem === undefined) return { ...answer, result: checked.value };
    // Only the asker holds the whole schema, so an answer can pass the stored one and still fail here.
    delete ask.answer;
    this.session.fail(invalidAnswer({ ask, record, path }, checked.problem));
    return this.unwind({ status: "pending" });
  }

  forward(questions: readonly Deferred[]): Record<string, Answer> {
    const { record } = this.site;
    const own = (record.asks ?? []).filter((ask) => !ask.from);
    const stored = this.#handedOver ? [] : (record.asks ?? []);
    const answers = new Map(stored.flatMap(({ id, answer }) => (answer ? [[id, answer]] : [])));
    const [open] = questions.filter(({ id }) => !answers.has(id));
    if (!open) {
      // They stay in the record, in case the run is cut before the child has stored them.
      this.#handedOver = true;
      return Object.fromEntries([...answers].filter(([id]) => questions.some((question) => question.id === id)));
    }
    this.#checkResumable(open.tool);
    const asks = questions.map(({ callId: _callId, tool: name, toolId, path, ...question }): AskRecord => {
      const answer = answers.get(question.id);
      return { ...question, key: question.id, name, byTool: true, from: { toolId, path }, ...(answer && { answer }) };
    });
    record.asks = [...own, ...structuredClone(asks)];
    return this.unwind({ status: "pending" });
  }

  #checkResumable(asker: string): void {
    if (this.resumable) return;
    const message = `"${asker}" needs an answer from the user, and the run cannot pause for one at this point.`;
    this.unwind({
      status: "error",
      message: message + this.caveat,
      cause: new HarnessError("cannot_suspend", message),
    });
  }

  async #askAnew({ key, kind, detail, schema }: Question): Promise<AskRecord> {
    const { session, site, controller } = this;
    const ask: AskRecord = {
      id: newId("ask"),
      key,
      kind,
      name: site.tool.name,
      input: this.input,
      args: toJson(this.args),
      ...(detail !== undefined && { detail: copyJson(detail) }),
      ...(schema && { schema: jsonSchemaOf(schema, `The answer that "${site.tool.name}" asks for`) }),
      ...(this.phase === "executing" && { byTool: true }),
    };
    if (session.bindings.deferredTools === false) {
      ask.answer = kind === "approval" ? { approved: false, reason: UNAVAILABLE } : { error: UNAVAILABLE };
    }
    try {
      await askInline(session, ask, { ...site, signal: controller.signal }, schema);
    } catch (error) {
      // Inside a tool, a fault of the host's handler would otherwise pass for an ordinary tool error.
      if (!controller.signal.aborted) session.fail(error);
      throw error;
    }
    return ask;
  }
}
