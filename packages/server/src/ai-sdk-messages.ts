// Steps as the AI SDK's UI messages.
import { failureText, type Step } from "./steps.ts";

type Part = { type: string; text?: string; [field: string]: unknown };
type File = Extract<Step, { type: "file" }>["file"];

const filePart = ({ mediaType, name, url, data }: File): Part => ({
  type: "file",
  mediaType,
  filename: name,
  url: url ?? `data:${mediaType};base64,${data}`,
});

function outcome(step: Extract<Step, { type: "result" }>) {
  if (step.status === "denied") return { state: "output-denied", approval: { id: step.id, approved: false } };
  if (step.status === "ok") return { state: "output-available", output: step.value ?? null };
  return { state: "output-error", errorText: failureText(step) };
}

/** A history, with the ids that a stream of the same turns has. */
export function aiSdkMessages(steps: readonly Step[]): object[] {
  const messages: { id: string; role: string; parts: Part[] }[] = [];
  const calls = new Map<string, Part>();
  let parts: Part[] = [];

  function call(toolCallId: string, tool: string, input: unknown, providerExecuted: boolean): Part {
    const part = calls.get(toolCallId) ?? { type: `tool-${tool}` };
    if (!calls.has(toolCallId)) parts.push(part);
    calls.set(toolCallId, part);
    return Object.assign(part, { toolCallId, state: "input-available", input: input ?? {}, providerExecuted });
  }

  for (const step of steps) {
    if (step.type === "turn") messages.push({ id: step.id, role: "assistant", parts: (parts = []) });
    else if (step.type === "user") {
      const said = step.parts.flatMap((part) =>
        part.type === "file" ? filePart(part) : part.type === "text" ? { type: "text", text: part.text } : [],
      );
      messages.splice(-1, 0, { id: step.id, role: "user", parts: said });
    } else if (step.type === "response") parts.push({ type: "step-start" });
    else if (step.type === "open") parts.push({ type: step.kind, text: "", state: "done" });
    else if (step.type === "delta") Object(parts.at(-1)).text += step.text;
    else if (step.type === "file") parts.push(filePart(step.file));
    else if (step.type === "call") call(step.id, step.tool, step.input, true);
    else if (step.type === "result") Object.assign(calls.get(step.id) ?? {}, outcome(step));
    else if (step.type === "question") {
      const { question } = step;
      const part = call(question.callId, question.tool, question.input, false);
      if (question.kind === "approval")
        Object.assign(part, { state: "approval-requested", approval: { id: question.id, descriptor: question } });
    }
  }
  return messages.filter((message) => message.parts.length > 0);
}
