import type { RunEvent, Usage } from "@harness/core";

/** Text from a model or a tool, without the characters that a terminal would act on. Any split of it is safe too. */
const inert = (text: string) => text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");

/** Writes a line for the person, apart from the answer. */
export const tell = (line: string): void => void process.stderr.write(`${inert(line)}\n`);

function brief(value: unknown): string {
  const characters = Array.from((JSON.stringify(value) ?? "").slice(0, 300));
  return characters.length > 100 ? `${characters.slice(0, 99).join("")}…` : characters.join("");
}

function describeUsage({ requests, toolCalls, inputTokens, cachedInputTokens, outputTokens, cost }: Usage): string {
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
  const tokens = `${inputTokens} tokens in (${cachedInputTokens} cached), ${outputTokens} out`;
  const price = cost === null ? "cost unknown" : `$${cost.toFixed(4)}`;
  return `Usage: ${count(requests, "request")}, ${count(toolCalls, "tool call")}, ${tokens}, ${price}`;
}

/** Returns a function that shows a run's events: the answer on stdout, and the rest on stderr. */
export function printer(): (event: RunEvent) => void {
  let midLine = false;
  const endLine = () => {
    if (midLine) process.stdout.write("\n");
    midLine = false;
  };
  return (event) => {
    if (event.type === "text_delta") {
      process.stdout.write(inert(event.text));
      midLine = !event.text.endsWith("\n");
    } else if (event.type === "tool_call") {
      endLine();
      tell(`→ ${event.tool} ${brief(event.input)}`);
    } else if (event.type === "tool_result") {
      tell(`← ${event.status === "ok" ? brief(event.value) : `${event.status}: ${brief(event.message)}`}`);
    } else if (event.type === "result") {
      endLine();
      const { status, failure, usage } = event.result;
      if (status !== "completed")
        tell(failure ? `Error (${failure.code}): ${failure.message}` : `The run was ${status}.`);
      tell(describeUsage(usage));
    }
  };
}
