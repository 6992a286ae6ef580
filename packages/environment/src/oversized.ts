import { type Call, keepEnds, outcomeText, type ToolOutcome } from "@harness/core";
import { digest } from "./mounts.ts";
import { view } from "./tools/view.ts";

/** Saves a result that is too long for the model to a scratch file, and leaves its two ends around that file's path. */
export async function saveOversized(call: Call, outcome: ToolOutcome): Promise<ToolOutcome> {
  const { environment, tools } = call.run;
  const scratch = environment.mounts.find((mount) => mount.scratch);
  // A program that dispatched the call gets the whole value.
  if (call.parent || outcome.status === "pending" || !scratch) return outcome;
  try {
    const text = outcomeText(outcome);
    const reader = text.length > call.maxResultLength && tools.find(({ id }) => id === view.id);
    if (!reader) return outcome;
    const path = `${scratch.path}/result-${digest(call.id).slice(0, 12)}.txt`;
    const note = (omitted: number) =>
      `[${omitted} characters omitted. The whole result is in ${path}: read it with ${reader.name}, or search it.]`;
    const each = Math.floor((call.maxResultLength - note(text.length).length - 2) / 2);
    // A NUL would make the file pass for binary.
    await environment.files.write(path, new TextEncoder().encode(text.replaceAll("\0", "␀")), { mode: 0o600 });
    const ends = keepEnds(text, Math.max(0, each), note);
    return outcome.status === "ok" ? { ...outcome, value: ends } : { ...outcome, message: ends, cause: outcome.cause };
  } catch {
    // The call has run, so a full disk must not fail it. Core cuts the result, and says so.
    return outcome;
  }
}
