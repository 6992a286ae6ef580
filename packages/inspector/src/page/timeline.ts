// Folds a thread's events into a tree of rows.
import type { ClientEvent, ClientQuestion } from "@harness/server";
import { type Delegated, RECORDER, type RequestPiece, type RequestRecord, VERSION } from "../records.ts";
import { type CallRow, type ChildRow, newCall, type RequestRow, type Row, type SaidRow, type Span } from "./rows.ts";

type Event<Type extends string> = Extract<ClientEvent, { type: Type }>;

/** One agent's place in the tree: the thread's own, or that of an inline child. */
interface Lane {
  rows: Row[];
  child?: { row: ChildRow; readonly among: Row[] };
  readonly requests: RequestRow[];
  said?: SaidRow;
  pieces: string;
  readonly open: Set<Span>;
}

const newLane = (rows: Row[]): Lane => ({ rows, requests: [], pieces: "", open: new Set() });

const STATUS = { completed: "ok", suspended: "waiting", failed: "error", cancelled: "stopped" } as const;

export class Timeline {
  readonly rows: Row[] = [];
  readonly requests: RequestRow[] = [];
  readonly records = new Map<string, RequestRecord>();
  /** The rows of users' messages, by their ids. */
  readonly messages = new Map<string, SaidRow>();
  /** The number of the last event. */
  sequence = 0;
  readonly #root = newLane(this.rows);
  readonly #lanes = new Map<string, Lane>();
  readonly #calls = new Map<string, CallRow>();
  readonly #questions = new Map<string, ClientQuestion>();
  #at: number | undefined;

  add(event: ClientEvent): void {
    this.sequence = event.sequence;
    this.#at = event.at;
    if (event.type === "child") return this.#apply(event.event, this.#laneOf(event.path, event.event));
    // A run that begins without the last one's result follows a crash.
    if (event.type === "run_started" || event.type === "result") {
      for (const lane of [this.#root, ...this.#lanes.values()]) this.#stop(lane);
      this.#lanes.clear();
    }
    this.#apply(event, this.#root);
  }

  #laneOf(path: readonly string[], event: ClientEvent): Lane {
    const key = JSON.stringify(path);
    const known = this.#lanes.get(key);
    if (known && event.type !== "run_started") return known;
    if (known) this.#stop(known);
    const among = (this.#lanes.get(JSON.stringify(path.slice(0, -1))) ?? this.#root).rows;
    const row: ChildRow = { kind: "child", name: path.at(-1) ?? "", status: "running", children: [] };
    const lane = { ...newLane(row.children), child: { row, among } };
    among.push(row);
    this.#begin(row, lane);
    this.#lanes.set(key, lane);
    return lane;
  }

  #begin(span: Span, lane: Lane): void {
    Object.assign(span, { status: "running", start: this.#at, end: undefined });
    lane.open.add(span);
  }

  #end(span: Span, lane: Lane, status: Span["status"]): void {
    Object.assign(span, { status, end: this.#at });
    lane.open.delete(span);
  }

  #stop(lane: Lane): void {
    for (const span of lane.open) span.status = "stopped";
    lane.open.clear();
  }

  #apply(event: ClientEvent, lane: Lane): void {
    const note = (title: string, data?: unknown, status?: Span["status"]) =>
      void lane.rows.push({ kind: "note", title, data, status });
    const turn = () => lane.requests.findLast(({ purpose }) => purpose === "turn");

    switch (event.type) {
      case "run_started":
        return this.#message(event.messageId);
      case "steering_delivered":
        return lane.child ? note("Steered") : this.#message(event.id, true);
      case "model_request_started":
      case "model_request_completed":
      case "model_request_failed":
        return this.#request(event, lane);
      case "usage":
        return this.#usage(event, lane);
      case "text_delta":
      case "reasoning_delta": {
        const request = turn();
        if (request) request[event.type === "text_delta" ? "text" : "reasoning"] += event.text;
        if (event.type === "reasoning_delta") return;
        if (!lane.said) lane.rows.push((lane.said = { kind: "assistant", text: "" }));
        lane.said.text += event.text;
        return;
      }
      case "tool_call":
      case "tool_progress":
      case "tool_result": {
        // A call that has waited for an answer begins again in the next run.
        let call = this.#calls.get(event.callId);
        if (!call) {
          this.#calls.set(event.callId, (call = newCall(event.tool)));
          (this.#calls.get(event.parentId ?? "")?.children ?? lane.rows).push(call);
          if (!event.parentId) turn()?.calls.push(call);
        }
        if (event.type === "tool_progress") return void call.progress.push(event.data);
        if (event.type === "tool_call") call.input = event.input;
        else call.outcome = event.message ?? event.value;
        return event.type === "tool_call" ? this.#begin(call, lane) : this.#end(call, lane, event.status);
      }
      case "prompt_rewritten":
        return note("The prompt was rewritten", { changed: event.reason });
      case "capability": {
        if (event.id === RECORDER) return this.#recorded(event, lane);
        const about = this.#calls.get(Object(event.data).callId);
        (about?.notes ?? lane.rows).push({ kind: "note", title: `${event.id} · ${event.name}`, data: event.data });
        return;
      }
      case "result": {
        const { status, output, failure, deferred } = event.result;
        if (lane.child) {
          lane.child.row.outcome = failure?.message ?? output;
          this.#end(lane.child.row, lane, STATUS[status]);
        } else if (status === "cancelled") note("Cancelled", undefined, "stopped");
        else if (output !== undefined && output !== lane.said?.text) note("Output", output, "ok");
        this.#stop(lane);
        for (const question of deferred) {
          this.#questions.set(question.id, question);
          for (const call of question.path.flatMap((id) => this.#calls.get(id) ?? [])) call.status = "waiting";
        }
        return;
      }
      case "answered": {
        const verb = event.approved === undefined ? "Answered" : event.approved ? "Approved" : "Denied";
        return note(`${verb} ${this.#questions.get(event.questionId)?.tool ?? ""}`, event.by && { by: event.by });
      }
      case "status":
        return event.failure && note(`Failed: ${event.failure.code}`, event.failure.message, "error");
      default:
    }
  }

  #message(messageId: string | undefined, steering?: true): void {
    if (messageId === undefined || this.messages.has(messageId)) return;
    const row: SaidRow = { kind: "user", messageId, steering, text: "" };
    this.messages.set(messageId, row);
    this.rows.push(row);
  }

  #addRequest(lane: Lane, purpose: string, model: string | undefined): RequestRow {
    const number = this.requests.length + 1;
    const row: RequestRow = {
      kind: "request",
      number,
      purpose,
      model,
      status: "ok",
      reasoning: "",
      text: "",
      calls: [],
    };
    for (const list of [lane.rows, lane.requests, this.requests]) list.push(row);
    return row;
  }

  #request(event: Extract<ClientEvent, { step: number }>, lane: Lane): void {
    const { purpose, model, contextWindow, ending, failure } = event;
    if (event.type === "model_request_started") {
      if (purpose === "turn") lane.said = undefined;
      return this.#begin(Object.assign(this.#addRequest(lane, purpose, model), { contextWindow }), lane);
    }
    const row = lane.requests.findLast((one) => one.purpose === purpose && one.status === "running");
    if (!row) return;
    Object.assign(row, { model, ending: failure?.message ?? (ending === "complete" ? undefined : ending) });
    this.#end(row, lane, !failure ? "ok" : failure.code === "aborted" ? "stopped" : "error");
  }

  /** Usage follows its request. A capability's own request, or a model that gave way to another, has no other event. */
  #usage({ record }: Event<"usage">, lane: Lane): void {
    const last = lane.requests.findLast(({ purpose, status }) => purpose === record.source && status !== "running");
    const fits = last && !last.usage && last.model === record.model;
    (fits ? last : this.#addRequest(lane, record.source, record.model)).usage = record;
  }

  #recorded({ name, data }: Event<"capability">, lane: Lane): void {
    if (Object(data).version !== VERSION) return;
    if (name === "delegated") return this.#adopt(lane, this.#calls.get((data as Delegated).callId));
    const { text, more } = data as RequestPiece;
    lane.pieces += text;
    if (more) return;
    const record: RequestRecord = JSON.parse(lane.pieces);
    lane.pieces = "";
    this.records.set(record.id, record);
    const row = lane.requests.findLast(
      (one) => one.purpose === record.purpose && one.status === "running" && !one.record,
    );
    if (row) row.record = record;
  }

  /** Moves a child under the call that it works for. One that has waited goes on in the row that it had. */
  #adopt(lane: Lane, call: CallRow | undefined): void {
    const { child } = lane;
    if (!child || !call || !child.among.includes(child.row)) return;
    child.among.splice(child.among.lastIndexOf(child.row), 1);
    const earlier = call.children.find((row) => row.kind === "child");
    if (!earlier) return void call.children.push(child.row);
    earlier.children.push(...lane.rows);
    [child.row, lane.rows] = [earlier, earlier.children];
    this.#begin(earlier, lane);
  }
}
