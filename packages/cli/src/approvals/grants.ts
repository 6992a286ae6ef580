// "Always for this thread". Grants are in the thread's metadata, which only this command writes.
import type { Deferred } from "@harness/core";
import type { Thread, ThreadRef, Threads } from "@harness/threads";
import { digest } from "../agent/setup.ts";
import { previewOf } from "./gate.ts";

/** As many as the metadata has room for. The oldest makes way. */
const MAX_GRANTS = 200;

/** What "always" covers for a question: in words, and as the facts that a later question must share. */
export function scopeOf(question: Deferred): { words: string; facts: unknown[] } {
  const { toolId, args, detail } = question;
  const preview = previewOf(question);
  if (preview?.diff !== undefined) return { words: "changes to this file", facts: ["write", preview.paths] };
  if (preview && toolId === "environment.shell_exec")
    return { words: "this exact command", facts: [toolId, Object(args).command, preview.paths] };
  if (preview && toolId.startsWith("mcp/")) return { words: "this tool with any arguments", facts: [toolId] };
  return { words: "this exact call", facts: [toolId, args, detail] };
}

/** It names its thread, so a fork begins with none. */
const grantFor = ({ id }: ThreadRef, question: Deferred) => digest(JSON.stringify([id, scopeOf(question).facts]));

const grantsOf = (thread: Thread | undefined): string[] =>
  [thread?.metadata.grants].flat().filter((one) => typeof one === "string");

/** Whether the user has allowed such calls for the whole thread. */
export const isGranted = async (threads: Threads, ref: ThreadRef, question: Deferred): Promise<boolean> =>
  question.kind === "approval" && grantsOf(await threads.get(ref)).includes(grantFor(ref, question));

/** Allows such calls for the rest of the thread. */
export async function grant(threads: Threads, ref: ThreadRef, question: Deferred): Promise<void> {
  const thread = await threads.get(ref);
  const grants = [...grantsOf(thread), grantFor(ref, question)].slice(-MAX_GRANTS);
  await threads.update(ref, { metadata: { ...thread?.metadata, grants } });
}
