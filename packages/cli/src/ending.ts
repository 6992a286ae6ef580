// What is said when a turn is over.
import type { UsageTotals } from "@harness/core";
import type { Thread, ThreadFailure } from "@harness/threads";
import type { Loaded } from "./agent/load.ts";
import { variablesOf } from "./agent/models.ts";
import { commandLine, waitingLines } from "./approvals/commands.ts";
import { shortId } from "./store.ts";
import { oneLine } from "./terminal/inert.ts";
import { paint } from "./terminal/layout.ts";
import { usageLine } from "./terminal/lines.ts";

function remedy({ code, message }: ThreadFailure, model: string, resume: string): string {
  if (code === "budget_exceeded")
    return `To raise it: ${resume} ${message.includes("cost") ? "--max-cost <dollars>" : "--max-requests <n>"}`;
  if (code === "cost_unknown") return `To go on without it: ${resume} --no-max-cost`;
  if (code === "model_error" && /\b40[13]\b/.test(message)) return `Check ${variablesOf(model)}_API_KEY.`;
  if (code === "model_error" && /\b404\b/.test(message)) return `Check that ${model} exists, or pass another --model.`;
  return `To try again: ${resume}`;
}

/** How a turn ended and what to do next, then what it used. In a `chat`, the next step is to type. */
export function endingLines(thread: Thread, { model, setup }: Loaded, used: UsageTotals, chat: boolean): string[] {
  const { id, status, failure } = thread;
  const resume = () => commandLine("resume", shortId(id));
  const lines: string[] = [];
  if (failure) {
    const message = failure.message.replace(/ Raise it, and resume\.$/, "").replace(/[^.]$/, "$&.");
    lines.push(
      paint("red", `Error (${oneLine(failure.code)}): ${oneLine(`${message} ${remedy(failure, model, resume())}`)}`),
    );
  }
  if (status === "cancelled") lines.push(chat ? "Cancelled." : `Cancelled, and saved. To go on: ${resume()}`);
  if (status === "suspended") lines.push(waitingLines(thread, setup.cwd).join("\n"));
  if (used.inputTokens + used.outputTokens > 0 || !failure)
    lines.push(paint("dim", oneLine(chat ? usageLine(used) : `${usageLine(used)} · ${model} · thread ${shortId(id)}`)));
  return lines;
}
