import { cacheShare, duration, money, percent } from "./format.ts";
import { RequestView } from "./request-view.tsx";
import { titleOf } from "./row-view.tsx";
import type { RequestRow, Row } from "./rows.ts";
import type { Timeline } from "./timeline.ts";
import { Badge, Titled } from "./value.tsx";

function Figures({ row: { usage, contextWindow } }: { row: RequestRow }) {
  if (!usage) return null;
  const figures = {
    Input: usage.inputTokens.toLocaleString(),
    Cached: percent(cacheShare(usage)),
    Output: usage.outputTokens.toLocaleString(),
    Cost: money(usage.cost),
    "Cache writes": usage.cacheWriteTokens > 0 && usage.cacheWriteTokens.toLocaleString(),
    Reasoning: usage.reasoningTokens > 0 && usage.reasoningTokens.toLocaleString(),
    "Of the window": contextWindow && percent(usage.inputTokens / contextWindow),
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(
        ([name, figure]) =>
          figure && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Body({ row, timeline }: { row: Row; timeline: Timeline }) {
  switch (row.kind) {
    case "request":
      return (
        <>
          <Figures row={row} />
          <Titled title="Ending" value={row.ending} />
          {row.record ? (
            <RequestView record={row.record} all={timeline.records} />
          ) : (
            <p class="hint">
              This request was not recorded. The inspector shows those of an agent that has{" "}
              <code>recordRequests()</code>.
            </p>
          )}
          <Titled title="Its reasoning" value={row.reasoning} />
          <Titled title="Its answer" value={row.text} />
          {row.calls.map(({ tool, input }) => (
            <Titled title={`It called ${tool}`} value={input} />
          ))}
        </>
      );
    case "call":
      return (
        <>
          <Titled title="Arguments" value={row.input} />
          {row.notes.map(({ title, data }) => (
            <Titled title={title} value={data} />
          ))}
          <Titled title={row.status === "ok" ? "Result" : "Message"} value={row.outcome} />
          {row.progress.length > 0 && <Titled title="Progress, latest first" value={row.progress.toReversed()} />}
        </>
      );
    case "child":
      return <Titled title="Outcome" value={row.outcome} />;
    case "note":
      return <Titled title="Data" value={row.data} />;
    default:
      return <Titled title="Text" value={row.text} />;
  }
}

/** All that is known of one row. */
export function Details({ row, timeline, onClose }: { row: Row; timeline: Timeline; onClose: () => void }) {
  const { start, end } = "start" in row ? row : {};
  const facts = [
    start && end && duration(end - start),
    row.kind === "request" && row.model,
    start && new Date(start).toLocaleTimeString(),
  ];
  return (
    <aside id="details" aria-label="Details" tabIndex={-1} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <header>
        <h2>{titleOf(row)}</h2>
        {"status" in row && row.status && <Badge status={row.status} />}
        <span class="gist">{facts.filter(Boolean).join(" · ")}</span>
        <button type="button" class="quiet" aria-label="Close the details" onClick={onClose}>
          ✕
        </button>
      </header>
      <Body row={row} timeline={timeline} />
    </aside>
  );
}
