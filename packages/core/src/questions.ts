import type { Deferred } from "./call.ts";
import type { AskRecord, CallRecord } from "./state.ts";

/** A question, with the call that it is about. */
export interface Asked {
  readonly ask: AskRecord;
  readonly record: CallRecord;
  readonly path: readonly string[];
}

/** The unanswered questions about a call and the calls under it. */
export function unanswered(record: CallRecord, above: readonly string[] = []): Asked[] {
  const path = [...above, record.id];
  const own = (record.asks ?? []).filter((ask) => !ask.answer).map((ask) => ({ ask, record, path }));
  return [...own, ...(record.nested ?? []).flatMap((inner) => unanswered(inner, path))];
}

/** A question as the host sees it. */
export function toDeferred({ ask, record, path }: Asked): Deferred {
  const { id, kind, name, input, args, detail, schema, from } = ask;
  const extras = { ...(detail !== undefined && { detail }), ...(schema && { schema }) };
  return structuredClone({
    id,
    callId: from?.path.at(-1) ?? record.id,
    path: [...path, ...(from?.path ?? [])],
    kind,
    tool: name,
    toolId: from?.toolId ?? record.tool,
    input,
    args,
    ...extras,
  });
}
