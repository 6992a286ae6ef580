import { HarnessError, type Json, type ModelResponse, type ModelUsage } from "@harness/core";

/** One response of a pretend model. */
export interface Reply {
  readonly reasoning?: string;
  /** An array gives the deltas. A string streams word by word. */
  readonly text?: string | readonly string[];
  /** `arguments` is raw text in place of `input`, and may be broken. */
  readonly calls?: readonly { name: string; input?: Json; arguments?: string; id?: string }[];
  /** A structured answer, given as text or through the output tool, whichever the request asks for. */
  readonly output?: Json;
  /** Default: `"complete"`. */
  readonly ending?: ModelResponse["ending"];
  /** Default: 10 tokens in and 5 out. */
  readonly usage?: ModelUsage;
}

type Step<Request, R> = string | R | ((request: Request, index: number) => string | R | Promise<string | R>);

/** The replies in order, or one function for all. A string is a reply of that text. */
export type Script<Request, R> =
  | readonly Step<Request, R>[]
  | ((request: Request, index: number) => string | R | Promise<string | R>);

/** A reply with its defaults filled in. */
export interface FullReply {
  readonly reasoning: string | undefined;
  readonly deltas: readonly string[];
  readonly text: string;
  readonly calls: readonly { name: string; arguments: string; id: string | undefined }[];
  readonly ending: ModelResponse["ending"];
  readonly usage: ModelUsage;
}

/** Returns a function that gives the next reply of a script. */
export function player<Request, R extends Reply>(
  script: Script<Request, R>,
): (request: Request) => Promise<Partial<R>> {
  let count = 0;
  return async (request) => {
    const index = count++;
    const step = typeof script === "function" ? script : script[index];
    if (step === undefined) {
      throw new HarnessError(
        "script_exhausted",
        `Request ${index + 1} has no reply: the script has only ${script.length}.`,
      );
    }
    const reply = typeof step === "function" ? await step(request, index) : step;
    return typeof reply === "string" ? Object({ text: reply }) : reply;
  };
}

/** Fills in a reply for a request that offers the tools named. */
export function complete(reply: Reply, tools: readonly string[]): FullReply {
  const { reasoning, output, ending = "complete", usage = { inputTokens: 10, outputTokens: 5 } } = reply;
  const byTool = output !== undefined && tools.includes("final_result");
  const text = reply.text ?? (output === undefined || byTool ? "" : JSON.stringify(output));
  const deltas = typeof text === "string" ? (text.match(/\s*\S+|\s+/g) ?? []) : text;
  const given: Reply["calls"] = [...(reply.calls ?? []), ...(byTool ? [{ name: "final_result", input: output }] : [])];
  const calls = given.map(({ name, id, input = {}, arguments: raw }) => ({
    name,
    id,
    arguments: raw ?? JSON.stringify(input),
  }));
  return { reasoning, deltas, text: deltas.join(""), calls, ending, usage };
}

/** A call's arguments in the pieces that they stream in. */
export const fragments = (json: string): string[] => json.match(/[^]{1,20}/gu) ?? [];
