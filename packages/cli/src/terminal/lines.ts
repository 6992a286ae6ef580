// The one-line forms of calls, notices and usage.
import type { CapabilityEvent, UsageTotals } from "@harness/core";
import { oneLine } from "./inert.ts";
import { count } from "./layout.ts";

/** The arguments that say what a call is about, the most telling first. */
const SUBJECTS =
  "command code source destination pattern file_path output_path path url query subagent execution_id prompt title".split(
    " ",
  );

/** The start of any text, as one safe line. */
export const glimpse = (text: string): string => oneLine(text.slice(0, 2000));

/** A call: its tool, and what it is about. */
export function callLine(tool: string, input: unknown): string {
  const subjects = SUBJECTS.map((name) => Object(input)[name]).filter((value) => typeof value === "string");
  const all = () => JSON.stringify(input ?? {}).replace(/^\{\}$/, "");
  return glimpse(`${tool} ${subjects.length > 0 ? subjects.join("  ") : all()}`);
}

/** The latest word of a call that is under way. */
export function progressLine(data: unknown): string {
  const { output, message, progress, total } = Object(data);
  if (typeof output === "string")
    return glimpse(
      output
        .trimEnd()
        .split(/[\r\n]/)
        .at(-1) ?? "",
    );
  if (typeof progress === "number") return glimpse(`${progress}${total ? `/${total}` : ""} ${message ?? ""}`);
  return glimpse(typeof data === "string" ? data : JSON.stringify(data));
}

/** What a person should know of a capability's event, if anything. */
export function noticeLine({ id, name, data }: CapabilityEvent): string | undefined {
  const { server, tool, path, reason, rule, delay } = Object(data);
  const notices: Record<string, string> = {
    "compaction/started": "Summarising the earlier conversation to make room.",
    "recovery/retrying": `The model is unavailable. Trying again in ${Math.ceil(delay / 1000)} s.`,
    "mcp/server_skipped": `Left out the MCP server ${server}: ${reason}`,
    "mcp/tool_skipped": `Left out the tool ${tool} of ${server}: ${reason}`,
    "skills/skipped": `Left out the skill ${path}: ${reason}`,
    "tool-permissions/unmatched": `The permission rule ${rule} matches no tool.`,
  };
  const notice = notices[`${id}/${name}`];
  return notice && glimpse(notice);
}

/** A sum of money, or that it is unknown. */
export const price = (cost: number | null): string => (cost === null ? "cost unknown" : `$${cost.toFixed(4)}`);

/** Requests, tokens, the share of them that was cached, and the cost. */
export function usageLine({ requests, inputTokens, cachedInputTokens, outputTokens, cost }: UsageTotals): string {
  const share = Math.round((100 * cachedInputTokens) / (inputTokens || 1));
  const tokens = `${count(inputTokens, "token")} in (${share}% cached), ${count(outputTokens, "token")} out`;
  return `${count(requests, "request")} · ${tokens} · ${price(cost)}`;
}
