// The commands that the user is told to run next.
import { realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Thread } from "@harness/threads";
import { questionsOf } from "@harness/user-interaction";
import { quote } from "shlex";
import { shortId } from "../store.ts";
import { inert } from "../terminal/inert.ts";
import { describe } from "./describe.ts";
import { scopeOf } from "./grants.ts";

function real(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    return undefined;
  }
}

/** A command line that reaches this same program and store, from any folder. */
export function commandLine(...args: string[]): string {
  const { PATH = "", HARNESS_HOME } = process.env;
  const script = process.argv[1] ?? "";
  // A package manager adds these folders to the path for one command only.
  const lasting = PATH.split(delimiter).filter((folder) => !folder.endsWith("node_modules/.bin"));
  const found = lasting.map((folder) => real(join(folder, "harness"))).find(Boolean);
  const program = found && found === real(script) ? ["harness"] : [process.execPath, ...process.execArgv, script];
  const home = HARNESS_HOME ? `HARNESS_HOME=${quote(HARNESS_HOME)} ` : "";
  return inert(home + [...program, ...args].map(quote).join(" "));
}

/** What a thread waits for, and the commands that answer. */
export function waitingLines(thread: Thread, cwd: string): string[] {
  return thread.pending.flatMap((question) => {
    const command = (verb: string, ...more: string[]) =>
      `  ${commandLine(verb, shortId(thread.id), shortId(question.id), ...more)}`;
    const blanks = questionsOf(question)?.map(() => "your answer") ?? ["your answer, as JSON or text"];
    const yes =
      question.kind === "approval"
        ? [`To allow it (add --always for ${scopeOf(question).words}, in this thread):`, command("approve")]
        : ["To answer:", command("answer", ...blanks)];
    return [...describe(question, cwd).rows, ...yes, "To refuse (add --reason to say why):", command("deny")];
  });
}
