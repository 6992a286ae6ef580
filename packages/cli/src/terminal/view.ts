import type { StoredRunEvent, ThreadEvent } from "@harness/threads";
import { jsonLine } from "./inert.ts";
import { fit, paint } from "./layout.ts";
import { callLine, glimpse, noticeLine, progressLine } from "./lines.ts";
import type { Screen } from "./screen.ts";

/** Shows a thread's events. */
export interface View {
  show(event: ThreadEvent): void;
  /** Whether all that came before a call is on the screen. */
  reached(callId: string): boolean;
  /** Brings the times in the status up to date. */
  tick(): void;
}

/** Prints each event as it is. */
export const jsonView: View = {
  show: (event) => void process.stdout.write(jsonLine(event)),
  reached: () => true,
  tick() {},
};

interface OpenCall {
  /** The child agent that makes it, or "". */
  readonly agent: string;
  readonly depth: number;
  readonly text: string;
  readonly delegates: boolean;
  readonly since: number;
  progress?: string;
  /** Its line has been printed, as the heading of what happens inside it. */
  printed?: boolean;
}

/** Streams the answer, and gives each call one line. `typed` says that the answer is a value, and not the text. */
export function textView(screen: Screen, typed: boolean): View {
  const open = new Map<string, OpenCall>();
  /** By agent, text that is not the answer. */
  const remarks = new Map<string, string>();
  let streamed = false;
  let running = false;

  const line = (depth: number, mark: string, text: string) =>
    `${"  ".repeat(depth)}${mark} ${paint("dim", fit(text, depth * 2 + 2))}`;

  function tick(): void {
    const calls = [...open.values()].filter(({ printed }) => !printed);
    const lines = calls.flatMap(({ depth, text, since, progress }) => {
      const seconds = Math.floor((Date.now() - since) / 1000);
      const own = line(depth, paint("yellow", "•"), seconds > 1 ? `${fit(text, depth * 2 + 12)} (${seconds} s)` : text);
      return progress ? [own, line(depth + 1, " ", progress)] : [own];
    });
    screen.status(running ? [...lines, paint("dim", fit("Working. Type to steer, or press Ctrl-C to cancel."))] : []);
  }

  function heading(call: OpenCall): void {
    if (!call.printed) screen.tell(line(call.depth, paint("cyan", "▸"), call.text));
    call.printed = true;
  }

  function showOf(path: readonly string[], event: StoredRunEvent): void {
    const agent = path.join("/");
    const label = agent && `${glimpse(path.at(-1) ?? "")}: `;
    switch (event.type) {
      case "child":
        for (const call of open.values()) if (call.delegates) heading(call);
        return showOf(event.path, event.event);
      case "model_request_started":
        if (!agent) streamed = false;
        return;
      case "text_delta":
        if (agent || typed || event.commentary) return void remarks.set(agent, (remarks.get(agent) ?? "") + event.text);
        streamed = true;
        return screen.answer(event.text);
      case "model_request_completed": {
        const remark = glimpse(remarks.get(agent) ?? "");
        remarks.delete(agent);
        if (!agent) screen.endAnswer();
        if (remark && (agent || !typed)) screen.tell(line(path.length, " ", label + remark));
        return;
      }
      case "tool_call": {
        const parent = open.get(event.parentId ?? "");
        if (parent) heading(parent);
        return void open.set(event.callId, {
          agent,
          depth: parent ? parent.depth + 1 : path.length,
          text: (parent ? "" : label) + callLine(event.tool, event.input),
          delegates: ["delegate", "resume_subagent"].includes(event.tool),
          since: Date.now(),
        });
      }
      case "tool_progress":
        return void Object.assign(open.get(event.callId) ?? {}, { progress: progressLine(event.data) });
      case "tool_result": {
        const { depth = path.length, text = label + glimpse(event.tool), printed } = open.get(event.callId) ?? {};
        open.delete(event.callId);
        const code = event.status === "ok" && Object(event.value).exit_code;
        const problem = event.status === "ok" ? code && `exit code ${code}` : event.message;
        // A traceback says most in its last line.
        const why = problem && glimpse(/^Traceback/m.test(problem) ? problem.trim().split("\n").at(-1) : problem);
        if (why) screen.tell(line(depth, paint("red", "✗"), `${fit(text, Math.min(why.length, 50) + 6)} — ${why}`));
        else if (!printed) screen.tell(line(depth, paint("green", "✓"), text));
        return;
      }
      case "steering_delivered":
        if (!agent && event.id.startsWith("message_")) screen.tell(line(0, " ", "The agent has your message."));
        return;
      case "capability": {
        const notice = noticeLine(event);
        if (notice) screen.tell(line(path.length, paint("yellow", "!"), label + notice));
        return;
      }
      case "result": {
        for (const [id, call] of open) if (!agent || call.agent === agent) open.delete(id);
        remarks.delete(agent);
        if (agent) return;
        const { status, output } = event.result;
        if (status === "completed" && !streamed && output !== undefined)
          screen.answer(typeof output === "string" ? output : JSON.stringify(output, null, 2));
        return screen.endAnswer();
      }
      default:
    }
  }

  return {
    show(event) {
      if ("runId" in event) {
        running = event.type !== "result";
        showOf([], event);
      }
      tick();
    },
    reached: (callId) => open.has(callId),
    tick,
  };
}
