import { boundary, type Call, guardedText, sleep, tool, ToolError } from "@harness/core";
import * as z from "zod";
import { pathArgument } from "./arguments.ts";
import { pageLength } from "./page.ts";
import { type Observed, processesOf } from "./processes.ts";

const DEFAULT_WAIT_SECONDS = 10;
const INPUT_WAIT_MS = 2000;

const processId = guardedText(100);
const waitSeconds = z.number().min(0).max(600).optional().describe("Default: 10.");

/** What the model is told of a process. */
function standing(observed: Observed) {
  const { id, exit } = observed;
  observed.believedRunning = !exit;
  return {
    process_id: id,
    status: exit ? "exited" : "running",
    ...(exit && { exit_code: exit.code }),
    ...(exit?.signal && { signal: exit.signal }),
  };
}

/** The exit, and apart from it, whether all output has been captured. */
function report(observed: Observed) {
  const { exit, drained, incomplete, log } = observed;
  const notes = [
    !exit && "It is still running: use shell_wait, shell_input or shell_signal.",
    exit && !drained && "A process that it started may print more.",
    log.dropped > 0 && `It printed so much that ${log.dropped} characters of the middle are gone.`,
  ].filter(Boolean);
  const output_complete = drained && !incomplete && log.dropped === 0;
  return { ...standing(observed), output_complete, ...(notes.length > 0 && { note: notes.join(" ") }) };
}

/** The result with the most output that the model can read whole, given that JSON escapes take room too. */
function fitted<T>(call: Call, build: (length: number) => T): T {
  const limit = pageLength(call);
  for (let length = limit; ; length = Math.floor(length * 0.8)) {
    const result = build(length);
    if (length < 10 || JSON.stringify(result).length <= limit) return result;
  }
}

/** Runs a command. */
export const shellExec = tool({
  name: "shell_exec",
  id: "environment.shell_exec",
  description: "Runs a command in a new shell with no terminal. One that outlasts the wait goes on running.",
  input: z.strictObject({
    command: z.string().refine(Boolean, "must not be empty"),
    cwd: pathArgument.optional(),
    wait_seconds: waitSeconds,
  }),
  exclusive: true,
  async execute({ command, cwd, wait_seconds = DEFAULT_WAIT_SECONDS }, call) {
    const observed = await processesOf(call.run).start(command, cwd);
    try {
      await observed.wait(call, wait_seconds);
    } catch (error) {
      // Nobody has its id, so nobody else could stop it.
      await observed.process.signal("SIGTERM");
      throw error;
    }
    const { log } = observed;
    processesOf(call.run).shown(observed, log.length);
    return fitted(call, (length) => {
      const whole = log.length <= length;
      const each = Math.floor(length / 2);
      const { text: head } = log.read(0, whole ? length : each);
      const tail = log.read(log.length - each, length);
      const gap = `\n[${tail.offset - head.length} characters omitted: use shell_wait with offset ${head.length}.]\n`;
      return { ...report(observed), output: whole ? head : head + gap + tail.text, next_offset: log.length };
    });
  },
});

/** Waits for a process and reads its output. */
export const shellWait = tool({
  name: "shell_wait",
  id: "environment.shell_wait",
  description: "Waits for a process to end, and returns its output from offset: 0, or an earlier next_offset.",
  input: z.strictObject({
    process_id: processId,
    offset: z.int().min(0),
    wait_seconds: waitSeconds,
  }),
  readOnly: true,
  retrySafe: true,
  async execute({ process_id, offset, wait_seconds = DEFAULT_WAIT_SECONDS }, call) {
    const observed = processesOf(call.run).get(process_id);
    const { log } = observed;
    await observed.wait(call, wait_seconds);
    if (offset > log.length) throw new ToolError(`The output ends at offset ${log.length}, before ${offset}.`);
    const page = fitted(call, (length) => {
      const { offset: start, text } = log.read(offset, length);
      const next_offset = start + text.length;
      return { ...report(observed), offset: start, output: text, next_offset, output_length: log.length };
    });
    processesOf(call.run).shown(observed, page.next_offset);
    return page;
  },
});

/** Lists processes. */
export const shellInfo = tool({
  name: "shell_info",
  id: "environment.shell_info",
  description: "Lists your processes, under their current ids.",
  input: z.strictObject({}),
  readOnly: true,
  retrySafe: true,
  async execute(_, { run, signal }) {
    const all = await processesOf(run).list();
    // Lets a process that has just been found deliver what it has printed.
    await sleep(0, signal);
    return all.map((one) => ({
      ...standing(one),
      command: one.command.length > 200 ? `${one.command.slice(0, boundary(one.command, 200))}...` : one.command,
      output_length: one.log.length,
    }));
  },
});

/** Writes to a process. */
export const shellInput = tool({
  name: "shell_input",
  id: "environment.shell_input",
  description: "Writes to a process's input. It adds no newline.",
  input: z.strictObject({
    process_id: processId,
    text: z.string().optional(),
    close: z.boolean().optional().describe("Ends the input."),
  }),
  exclusive: true,
  async execute({ process_id, text, close }, call) {
    const { process, exit } = processesOf(call.run).get(process_id);
    if (exit) throw new ToolError(`The process "${process_id}" has exited, and takes no input.`);
    if (!text && !close) throw new ToolError("Give text, or set close.");
    const send = async () => {
      if (text) await process.input(new TextEncoder().encode(text));
      if (close) await process.input(null);
      return "The input was sent.";
    };
    const sent = new AbortController();
    const waiting = sleep(INPUT_WAIT_MS, AbortSignal.any([call.signal, sent.signal]));
    const queued = waiting.then(() => "The process is not reading. The input is queued: do not send it again.");
    return Promise.race([send(), queued]).finally(() => sent.abort());
  },
});

/** Signals a process. */
export const shellSignal = tool({
  name: "shell_signal",
  id: "environment.shell_signal",
  description: "Signals a process and all that it started.",
  input: z.strictObject({
    process_id: processId,
    signal: z.enum(["SIGTERM", "SIGINT", "SIGKILL", "SIGHUP", "SIGQUIT"]).optional().describe("Default: SIGTERM."),
  }),
  exclusive: true,
  async execute({ process_id, signal = "SIGTERM" }, call) {
    const observed = processesOf(call.run).get(process_id);
    await observed.process.signal(signal);
    await observed.wait(call, 1);
    return report(observed);
  },
});
