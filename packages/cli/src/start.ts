// What surrounds every command. This file must load on any Node.
import module from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { EXIT } from "./exit.ts";
import { oneLine } from "./terminal/inert.ts";

/** `node:sqlite` needs 22.13, and CodeAct 22.14. */
const OLDEST_NODE = "22.14";

const say = (text: string) => process.stderr.write(`${oneLine(text)}\n`);

function crash(error: unknown): never {
  say(`Error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(EXIT.failed);
}

/** Refuses a Node that is too old, and keeps what Node itself would print from the terminal. */
export function start(): void {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
    say(`harness needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}. Install a newer Node.`);
    process.exit(EXIT.misuse);
  }
  // Node's default place for this is the temporary directory, which other users can write to.
  const { XDG_CACHE_HOME: cache = "" } = process.env;
  module.enableCompileCache(join(cache.startsWith("/") ? cache : join(homedir(), ".cache"), "harness"));
  process.on("uncaughtException", crash);
  process.removeAllListeners("warning");
  process.on("warning", ({ name, message }) => name === "ExperimentalWarning" || say(`${name}: ${message}`));
  // A reader such as `head` may leave early, and a terminal may close. Neither is an error.
  for (const stream of [process.stdout, process.stderr])
    stream.on("error", (error) => ["EPIPE", "EIO", "ECONNRESET"].includes(Object(error).code) || crash(error));
}

/** Runs a command and exits, even if an agent's module has left a connection open. */
export async function finish(command: () => Promise<number>): Promise<never> {
  const code = await command().catch(async (error: unknown) => {
    const { HarnessError } = await import("@harness/core");
    if (!HarnessError.is(error)) crash(error);
    say(error.message);
    return error.code === "store_unavailable" ? EXIT.failed : EXIT.misuse;
  });
  for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write("", done));
  process.exit(code);
}
