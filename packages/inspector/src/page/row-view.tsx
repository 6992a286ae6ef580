import { duration, gist, usageLine } from "./format.ts";
import type { Row } from "./rows.ts";
import { Badge } from "./value.tsx";

const SHOWN = 10_000;

export function titleOf(row: Row): string {
  switch (row.kind) {
    case "request":
      return `Request ${row.number}${row.purpose === "turn" ? "" : ` · ${row.purpose}`}`;
    case "call":
      return row.tool;
    case "child":
      return row.name;
    case "note":
      return row.title;
    case "user":
      return row.steering ? "Steering" : "User";
    case "assistant":
      return "Assistant";
  }
}

function gistOf(row: Row): string {
  if (row.kind === "request") return row.ending ?? (row.usage ? usageLine(row.usage) : gist(row.reasoning.slice(-120)));
  if (row.kind === "call") return gist(row.input);
  return row.kind === "note" ? gist(row.data) : "child agent";
}

/** What a row shows in the timeline. */
export function RowView({ row }: { row: Row }) {
  if (row.kind !== "request" && "text" in row) {
    const text = row.text.length > SHOWN ? `${row.text.slice(0, SHOWN)}… (the details have the rest)` : row.text;
    return (
      <p class="said">
        <b class={row.steering ? "label" : "unseen"}>{titleOf(row)} </b>
        {text.trim() || "…"}
      </p>
    );
  }
  const { start, end } = "start" in row ? row : {};
  return (
    <>
      <b>{titleOf(row)}</b>
      <span class="gist">{gistOf(row)}</span>
      {row.status && row.status !== "ok" && <Badge status={row.status} />}
      {start && end && <span class="time">{duration(end - start)}</span>}
    </>
  );
}
