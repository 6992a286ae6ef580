// What the examples print and ask. Text from a model or a tool loses its control characters on the way.
import { createInterface } from "node:readline";
import type { Deferred, RunEvent } from "@harness/core";

const inert = (text: string) => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");

/** Prints a line. */
export const print = (text: string) => console.log(inert(text));

/** Prints a tool call as one line, indented if a child or Python made it. */
export function printCall(event: RunEvent<unknown>, indent = ""): void {
  if (event.type === "child") printCall(event.event, `${indent}  [${event.path.join("/")}] `);
  if (event.type !== "tool_call") return;
  print(`${indent}${event.parentId ? "  " : ""}> ${event.tool} ${JSON.stringify(event.input).slice(0, 100)}`);
}

let lines: AsyncIterator<string> | undefined;

/** Shows a whole call and asks. Anything but a yes, the end of the input included, is a no. */
export async function askToApprove({ tool, args }: Deferred) {
  print(`Allow ${tool} ${JSON.stringify(args)}? [y/N]`);
  lines ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  // The input keeps the process alive only while a question is open.
  process.stdin.ref?.();
  const { value = "" } = await lines.next();
  process.stdin.unref?.();
  return { approved: /^y(es)?$/i.test(value.trim()) };
}
