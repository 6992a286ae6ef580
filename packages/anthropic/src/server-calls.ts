import type { Message, Part } from "@harness/core";
import { originData } from "@harness/provider-kit";

// A message loses the same parts at every request, and keeps one identity for that, so it is encoded once.
const stripped = new WeakMap<Message, Message>();

function without(message: Message, broken: ReadonlySet<Part>): Message {
  const parts = message.parts.filter((part) => !broken.has(part));
  if (parts.length === message.parts.length) return message;
  const known = stripped.get(message);
  if (known?.parts.length === parts.length && known.parts.every((part, i) => part === parts[i])) return known;
  const made = { ...message, parts };
  stripped.set(message, made);
  return made;
}

const isNative = (part: Part) => part.type === "native";

/**
 * Drops the server's own calls that were abandoned, and results whose call is gone. A call may stay unanswered only
 * while its turn goes on: paused, or waiting for the results of client tools.
 */
export function withoutBrokenServerCalls(messages: readonly Message[], origin: string): readonly Message[] {
  const waiting = new Map<unknown, Part>();
  const broken = new Set<Part>();
  const abandon = (parts: Iterable<[unknown, Part]>) => {
    for (const [id, part] of parts) if (waiting.delete(id)) broken.add(part);
  };
  for (const message of messages) {
    if (waiting.size === 0 && !message.parts.some(isNative)) continue;
    if (message.role === "user") abandon(waiting);
    if (message.role !== "assistant") continue;
    const earlier = [...waiting];
    for (const part of message.parts) {
      const block = part.type === "native" ? originData(part, origin) : undefined;
      if (typeof block?.type !== "string") continue;
      if (block.type.endsWith("tool_use")) waiting.set(block.id, part);
      else if (block.tool_use_id !== undefined && !waiting.delete(block.tool_use_id)) broken.add(part);
    }
    // Code that the server runs may call client tools over several responses before its own result comes.
    const calledByServer = message.parts.some((part) => part.type === "tool_call" && originData(part, origin)?.caller);
    if (!calledByServer) abandon(earlier);
    if (message.ending !== "paused" && !message.parts.some((part) => part.type === "tool_call")) abandon(waiting);
  }
  return broken.size === 0 ? messages : messages.map((message) => without(message, broken));
}
