// "Always for this thread". Grants are in the thread's metadata, which only this command writes.
import type { Deferred } from "@harness/core";
import type { Thread, ThreadRef, Threads } from "@harness/threads";
import { digest, setupOf } from "../agent/setup.ts";
import { previewOf } from "./gate.ts";

/** As many as the metadata has room for. The oldest makes way. */
const MAX_GRANTS = 200;

/** What "always" covers for a question: in words, and as the facts that a later question must share. */
export function scopeOf(question: Deferred): { words: string; facts: unknown[] } {
  const { toolId, args, detail } = question;
  const preview = previewOf(question);
  if (preview?.secret !== undefined) return { words: "reading this file", facts: ["read", preview.secret] };
  if (preview?.diff !== undefined) return { words: "changes to this file", facts: ["write", preview.paths] };
  if (preview && toolId === "environment.shell_exec")
    return { words: "this exact command", facts: [toolId, Object(args).command, preview.paths] };
  if (preview && toolId.startsWith("mcp/")) return { words: "this tool with any arguments", facts: [toolId] };
  return { words: "this exact call", facts: [toolId, args, detail] };
}

/** A fork begins with none. With another agent, folder or MCP file, the same names can mean other things. */
function grantFor(thread: Thread, question: Deferred): string {
  const { cwd, agent, mcp } = setupOf(thread);
  return digest(JSON.stringify([thread.id, cwd, agent, mcp, scopeOf(question).facts]));
}

const grantsOf = (thread: Thread): string[] => [thread.metadata.grants].flat().filter((one) => typeof one === "string");

/** Whether the user has allowed such calls for the whole thread. */
export async function isGranted(threads: Threads, ref: ThreadRef, question: Deferred): Promise<boolean> {
  const thread = question.kind === "approval" ? await threads.get(ref) : undefined;
  return thread !== undefined && grantsOf(thread).includes(grantFor(thread, question));
}

/** Allows such calls for the rest of the thread. */
export async function grant(threads: Threads, ref: ThreadRef, question: Deferred): Promise<void> {
  const thread = await threads.get(ref);
  if (!thread) return;
  const grants = [...grantsOf(thread), grantFor(thread, question)].slice(-MAX_GRANTS);
  await threads.update(ref, { metadata: { ...thread.metadata, grants } });
}
