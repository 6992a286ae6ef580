// What a timeline is made of.
import type { UsageRecord } from "@harness/core";
import type { RequestRecord } from "../records.ts";

type Status = "running" | "waiting" | "ok" | "error" | "denied" | "unknown" | "stopped";

/** Something that takes time. */
export interface Span {
  status: Status;
  start?: number;
  end?: number;
}

export interface RequestRow extends Span {
  readonly kind: "request";
  /** It counts the requests of a thread and its inline children, from 1. */
  readonly number: number;
  readonly purpose: string;
  model?: string;
  contextWindow?: number;
  /** How it ended, unless that was as usual. */
  ending?: string;
  reasoning: string;
  text: string;
  readonly calls: CallRow[];
  usage?: UsageRecord;
  record?: RequestRecord;
}

export interface CallRow extends Span {
  readonly kind: "call";
  readonly tool: string;
  input?: unknown;
  outcome?: unknown;
  readonly progress: unknown[];
  readonly notes: NoteRow[];
  readonly children: Row[];
}

export interface ChildRow extends Span {
  readonly kind: "child";
  readonly name: string;
  outcome?: unknown;
  readonly children: Row[];
}

/** What a user or a model said. Events name a user's message, and the transcript has its text. */
export interface SaidRow {
  readonly kind: "user" | "assistant";
  readonly messageId?: string;
  readonly steering?: true;
  text: string;
}

interface NoteRow {
  readonly kind: "note";
  readonly title: string;
  readonly data?: unknown;
  readonly status?: Status;
}

export type Row = RequestRow | CallRow | ChildRow | SaidRow | NoteRow;

/** A row in its place in the tree. */
export interface Line {
  readonly row: Row;
  readonly parent?: Line;
  readonly level: number;
  readonly position: number;
  readonly siblings: number;
}

export const childrenOf = (row: Row): readonly Row[] => ("children" in row ? row.children : []);

/** The rows from top to bottom, without those inside a closed one. */
export function linesOf(rows: readonly Row[], closed: ReadonlySet<Row>, parent?: Line, lines: Line[] = []): Line[] {
  for (const [index, row] of rows.entries()) {
    const line = { row, parent, level: (parent?.level ?? 0) + 1, position: index + 1, siblings: rows.length };
    lines.push(line);
    if ("children" in row && !closed.has(row)) linesOf(row.children, closed, line, lines);
  }
  return lines;
}

export const newCall = (tool: string): CallRow => ({
  kind: "call",
  tool,
  status: "running",
  progress: [],
  notes: [],
  children: [],
});
