import type { Model, ModelCharacteristics, ModelRequest, Part } from "@harness/core";
import { complete, fragments, player, type Reply, type Script } from "./script.ts";

/** A reply of `scriptedModel`. */
export interface ScriptedReply extends Reply {
  /** Further parts, such as files, that come before the calls. */
  readonly parts?: readonly Part[];
  /** Thrown after the rest has streamed. */
  readonly error?: unknown;
  /** After the rest has streamed, the response stays open until it is aborted. */
  readonly hang?: boolean;
}

/** A model that plays a script, and keeps what it was asked. */
export interface ScriptedModel extends Model {
  readonly requests: ModelRequest[];
}

/** The default provider and id. */
export const UNNAMED = "scripted";

function readArguments(json: string) {
  try {
    return { input: JSON.parse(json.trim() || "{}") };
  } catch (error) {
    return { input: {}, malformed: String(Object(error).message) };
  }
}

/** An in-process model for tests. It has native structured output unless `characteristics` says otherwise. */
export function scriptedModel(
  script: Script<ModelRequest, ScriptedReply>,
  options: { id?: string; provider?: string; characteristics?: ModelCharacteristics } = {},
): ScriptedModel {
  const next = player(script);
  const requests: ModelRequest[] = [];
  return {
    apiVersion: 1,
    provider: options.provider ?? UNNAMED,
    id: options.id ?? UNNAMED,
    characteristics: { structuredOutput: true, ...options.characteristics },
    requests,
    async request(request) {
      requests.push(request);
      const { signal } = request;
      const reply = await next(request);
      const { reasoning, deltas, text, calls, ending, usage } = complete(
        reply,
        request.tools.map((tool) => tool.name),
      );
      const emit: ModelRequest["emit"] = async (delta) => {
        signal.throwIfAborted();
        await request.emit(delta);
      };

      const parts: Part[] = [];
      if (reply.usage) await emit({ type: "usage", usage });
      if (reasoning) {
        await emit({ type: "reasoning_delta", text: reasoning });
        parts.push({ type: "reasoning", text: reasoning });
      }
      for (const delta of deltas) await emit({ type: "text_delta", text: delta });
      if (text) parts.push({ type: "text", text });
      parts.push(...(reply.parts ?? []));
      for (const [index, { name, id = String(index), arguments: json }] of calls.entries()) {
        for (const piece of fragments(json))
          await emit({ type: "arguments_delta", callId: id, tool: name, text: piece });
        parts.push({ type: "tool_call", id, name, ...readArguments(json) });
      }

      if (reply.hang && !signal.aborted)
        await new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }));
      signal.throwIfAborted();
      if (reply.error !== undefined) throw reply.error;
      return { parts, usage, ending };
    },
  };
}
