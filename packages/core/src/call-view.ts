import type { Call } from "./call.ts";
import { about, type Frame } from "./frame.ts";
import { maxResultLength } from "./tool-results.ts";

/** A frame as hooks and tools see it. It is a class because getters in an object literal make each one slow to build. */
export class CallView implements Call {
  readonly id: string;
  readonly tool: Call["tool"];
  readonly input: Call["input"];
  readonly args: unknown;
  readonly parent: Call | undefined;
  readonly bindings: Call["bindings"];
  readonly run: Call["run"];
  readonly untraced: boolean;
  readonly dispatch: Call["dispatch"];
  readonly #frame: Frame;

  constructor(frame: Frame, bindings: Call["bindings"], parent: Call | undefined, dispatch: Call["dispatch"]) {
    this.#frame = frame;
    this.id = frame.site.record.id;
    this.tool = frame.site.tool;
    this.input = frame.input;
    this.args = frame.args;
    this.parent = parent;
    this.bindings = bindings;
    this.run = frame.session.run;
    this.untraced = frame.site.record.untraced === true;
    this.dispatch = dispatch;
    Object.freeze(this);
  }

  get signal(): AbortSignal {
    return this.#frame.controller.signal;
  }

  get started(): boolean {
    return this.#frame.site.record.started === true;
  }

  get maxResultLength(): number {
    const { session, site } = this.#frame;
    return maxResultLength(session.plan, site.target ?? site.tool);
  }

  // These are fields, so that a tool can destructure them.
  readonly progress: Call["progress"] = (data) => {
    const { phase, session, site } = this.#frame;
    return phase === "ended" ? undefined : session.channel.push({ type: "tool_progress", ...about(site), data });
  };
  readonly allow = (): void => void (this.#frame.allowed = true);
  readonly forward: Call["forward"] = (questions) => this.#frame.forward(questions);
  readonly answered: Call["answered"] = (key) => this.#frame.standing(key)[0]?.answer;
  // The answer's shape follows from the question's kind, which `Frame.ask` checks.
  readonly ask = ((question: Parameters<Frame["ask"]>[0]) => this.#frame.ask(question)) as Call["ask"];
}
