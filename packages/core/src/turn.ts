import { type Catalog, toCatalog } from "./catalog.ts";
import { messageOf } from "./errors.ts";
import { through } from "./hooks.ts";
import { checksum, newId } from "./ids.ts";
import { copyJson, deepFreeze } from "./json.ts";
import { type AssistantMessage, type Message, now, type Part, textOf } from "./messages.ts";
import type { ModelDelta, ModelRequest, ModelResponse } from "./model.ts";
import { pairCalls } from "./pairing.ts";
import { completeHistory, notePrefix, toolGuidance } from "./prompt.ts";
import { send } from "./send.ts";
import type { Session } from "./session.ts";
import { seal } from "./state.ts";
import type { Tool } from "./tool.ts";

const NO_TOOLS = toCatalog([]);

const extended = new WeakMap<readonly Tool[], readonly Tool[]>();

/** The same list each time, so that an adapter encodes it once. */
function withOutputTool(tools: readonly Tool[], output: Tool): readonly Tool[] {
  const known = extended.get(tools);
  if (known?.at(-1) === output) return known;
  const made = Object.freeze([...tools, output]);
  extended.set(tools, made);
  return made;
}

/** One step's request, from the outermost `model` hook to the model and back. */
export class Turn {
  /** The tools that the response may call: those that the model was shown. */
  offered: Catalog;
  readonly #session: Session;
  readonly #issued: ModelRequest;
  /** How many messages the run had added when the request was issued. */
  readonly #mark: number;
  #attempt: {
    model: string;
    commentary: string;
    text: string;
    ids: Map<string, string>;
    partial?: (delta: ModelDelta) => unknown;
  };

  constructor(session: Session, step: number, system: readonly string[]) {
    const { plan, thread, catalog, run } = session;
    this.#session = session;
    session.restart = undefined;
    this.offered = catalog;
    this.#mark = thread.added.count;
    this.#attempt = this.#newAttempt(run.model.id);
    this.#issued = {
      purpose: "turn",
      step,
      model: run.model,
      system,
      messages: thread.history,
      tools: catalog.visible,
      toolChoice: "auto",
      outputSchema: plan.output?.wire,
      settings: plan.definition.modelSettings ?? {},
      affinityKey: `harness-${checksum(thread.id)}`,
      signal: session.signal,
      emit: (delta) => this.#show(delta),
    };
  }

  /** Passes the request through the hooks to the model. */
  request(): Promise<ModelResponse> {
    return through(this.#session.layers.model, this.#issued, (request) => this.#send(request));
  }

  /** Adds the response to the thread. Its calls get the ids that their deltas were shown under. */
  commit(response: ModelResponse): void {
    const { ending } = response;
    const { ids, text, commentary, model } = this.#attempt;
    const parts = response.parts.flatMap((part): Part | [] => {
      if (part.type !== "tool_call") return part;
      if (ending === "refusal") return [];
      const id = ids.get(part.id) ?? newId("call");
      ids.delete(part.id);
      try {
        return { ...part, id, input: copyJson(part.input) };
      } catch (error) {
        return { ...part, id, input: {}, malformed: messageOf(error) };
      }
    });
    const message: AssistantMessage = {
      role: "assistant",
      at: now(),
      model,
      parts,
      ...(ending !== "complete" && { ending }),
    };
    const sealed = seal(message, "The model's response");
    // An answer that did not stream, from a cache or a hook, still reaches the reader.
    if (!text && !commentary) void this.#show({ type: "text_delta", text: textOf(parts) });
    this.#session.thread.respond(sealed, ({ name }) => this.offered.byName.get(name)?.id ?? name);
  }

  #newAttempt(model: string) {
    return {
      model,
      commentary: "",
      text: "",
      ids: new Map<string, string>(),
      partial: this.#session.partialReader?.(),
    };
  }

  /** Where deltas arrive once every hook has let them pass. */
  #show(delta: ModelDelta): Promise<void> | undefined {
    if (delta.type === "usage" || delta.type === "model" || (!delta.text && delta.type !== "arguments_delta"))
      return undefined;
    const { channel, thread } = this.#session;
    const attempt = this.#attempt;
    let behind: Promise<void> | undefined;
    if (delta.type === "arguments_delta") {
      let callId = attempt.ids.get(delta.callId);
      if (!callId) attempt.ids.set(delta.callId, (callId = newId("call")));
      behind = channel.push({ type: delta.type, callId, tool: delta.tool, text: delta.text });
    } else if (delta.type === "text_delta") {
      const { type, text, commentary } = delta;
      attempt[commentary ? "commentary" : "text"] += text;
      thread.shown = attempt;
      behind = channel.push(commentary ? { type, text, commentary } : { type, text });
    } else behind = channel.push({ type: delta.type, text: delta.text });
    const output = attempt.partial?.(delta);
    return output === undefined ? behind : channel.push({ type: "partial_output", output });
  }

  /** The messages to send. Pairing is checked last, and what was delivered while the hooks ran is not left out. */
  #messages({ messages, purpose }: ModelRequest): readonly Message[] {
    const { thread } = this.#session;
    if (messages === thread.history || (purpose === "turn" && messages === this.#issued.messages))
      return thread.history;
    const added = purpose === "turn" ? thread.added.since(this.#mark) : [];
    const late = added.filter((message) => !messages.includes(message) && thread.settled.includes(message));
    return pairCalls([...messages.map(deepFreeze), ...late]);
  }

  /** What lies inside the last hook. */
  async #send(request: ModelRequest): Promise<ModelResponse> {
    const session = this.#session;
    const { catalog, plan } = session;
    const { model, purpose } = request;
    // A hook that catches the unwinding and tries again holds a request from the old history.
    if (session.restart) throw session.restart;
    const offered = request.tools === catalog.visible ? catalog : await session.admitTools(request.tools);
    if (purpose === "turn") {
      while (session.intake.busy) await session.intake.busy;
      completeHistory(session);
    }

    let { outputSchema } = request;
    let tools = offered.visible;
    const native = model.characteristics?.structuredOutput;
    if (outputSchema && outputSchema === plan.output?.wire) {
      const byTool = !(typeof native === "function" ? native(outputSchema, tools) : native);
      // Another purpose keeps the output tool, which is part of the cached prefix, but is not held to the schema.
      if (byTool) tools = withOutputTool(tools, plan.output.tool);
      if (byTool || purpose !== "turn") outputSchema = undefined;
    }
    const system = [...request.system, ...toolGuidance(session, tools)];

    if (purpose === "turn") {
      notePrefix(session, system, tools);
      this.offered = request.toolChoice === "none" ? NO_TOOLS : offered;
      this.#attempt = this.#newAttempt(model.id);
    }
    // Only a turn speaks for the agent.
    const emit = purpose === "turn" ? request.emit : () => undefined;
    const final = { ...request, system, messages: this.#messages(request), tools, outputSchema, emit };
    return send(session, final, ({ id }) => {
      if (purpose === "turn") this.#attempt = this.#newAttempt(id);
    });
  }
}
