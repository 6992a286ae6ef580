import { once } from "node:events";
import { fstatSync } from "node:fs";
import { misuse } from "../misuse.ts";

const MAX_BYTES = 16 * 2 ** 20;
const PATIENCE = 1000;

const { stdin, stderr } = process;

/** Whether a second passes with neither input nor its end. */
async function isSilent(): Promise<boolean> {
  const patience = new AbortController();
  const { signal } = patience;
  // On a busy machine the timer can fire before input that is already there has been looked at.
  const timer = setTimeout(() => setImmediate(() => patience.abort()), PATIENCE);
  const silent = await Promise.race([once(stdin, "readable", { signal }), once(stdin, "end", { signal })]).then(
    () => false,
    () => true,
  );
  clearTimeout(timer);
  return silent;
}

/** Whether any input is piped in. It waits a second at most. */
export const hasPipedInput = async (): Promise<boolean> =>
  !stdin.isTTY && !(await isSilent()) && stdin.readableLength > 0;

/** The text that is piped in, or "". */
export async function pipedInput(): Promise<string> {
  if (stdin.isTTY) return "";
  const silent = await isSilent();
  // A program that starts this one often leaves it a socket that it never writes to or closes. A shell's pipe ends.
  if (silent && fstatSync(0).isSocket()) {
    stderr.write("No input came within a second, so the run goes on without any.\n");
    return "";
  }
  if (silent) stderr.write("Waiting for piped input. If there is none, add </dev/null.\n");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stdin) {
    length += chunk.length;
    if (length > MAX_BYTES) throw misuse("The piped input is over 16 MiB. Save it as a file, and name that instead.");
    chunks.push(chunk);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)).replaceAll("\r\n", "\n");
  } catch {
    throw misuse("The piped input is not UTF-8 text. Convert it, or name its file in the prompt instead.");
  }
}
