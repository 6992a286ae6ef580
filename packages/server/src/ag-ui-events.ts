// Steps as AG-UI events.
import { AgUiMessages, idOf, toolMessage } from "./ag-ui-messages.ts";
import type { Encoder } from "./chat.ts";
import { isOurs } from "./ids.ts";
import type { Ending, Step } from "./steps.ts";
import type { ClientQuestion } from "./view.ts";
import { isClientTool } from "./visit.ts";

const APPROVAL_SCHEMA = {
  type: "object",
  properties: { approved: { type: "boolean" }, reason: { type: "string" }, input: {} },
  required: ["approved"],
  additionalProperties: false,
};

function toInterrupt(question: ClientQuestion) {
  const { id, kind, tool, path, schema, expiresAt } = question;
  return {
    id,
    reason: kind === "approval" ? "tool_call" : "input_required",
    message: kind === "approval" ? `Allow "${tool}"?` : `"${tool}" needs an answer.`,
    toolCallId: path[0],
    responseSchema: kind === "approval" ? APPROVAL_SCHEMA : schema,
    expiresAt: expiresAt === undefined ? undefined : new Date(expiresAt).toISOString(),
    metadata: { question },
  };
}

const callEvents = (parentMessageId: string, toolCallId: string, toolCallName: string, input: unknown) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName, parentMessageId },
  { type: "TOOL_CALL_ARGS", toolCallId, delta: JSON.stringify(input ?? {}) },
  { type: "TOOL_CALL_END", toolCallId },
];

function childEvent({ id: subagentRunId, name, parentId, status, output }: Extract<Step, { type: "child" }>["child"]) {
  if (status === "running") return { type: "SUBAGENT_STARTED", subagentRunId, name, parentSubagentRunId: parentId };
  if (status === "failed" || status === "cancelled")
    return { type: "SUBAGENT_ERROR", subagentRunId, code: status, message: "The subagent did not finish." };
  const outcome = { type: status === "suspended" ? status : "success" };
  return { type: "SUBAGENT_FINISHED", subagentRunId, outcome, result: output ?? undefined };
}

interface Input {
  readonly threadId: string;
  readonly runId: string;
  readonly messages: ConstructorParameters<typeof AgUiMessages>[0];
  readonly tools?: readonly { readonly name: string }[];
}

/** AG-UI takes text back only by a snapshot, so this keeps track of the messages that the client holds. */
export function agUiEncoder({ threadId, runId, messages, tools = [] }: Input): Encoder {
  const held = new AgUiMessages(messages);
  const snapshot = () => [{ type: "MESSAGES_SNAPSHOT", messages: held.all }];
  const isFrontendCall = ({ kind, tool, toolId }: ClientQuestion) =>
    kind === "result" && (isClientTool(toolId) || tools.some(({ name }) => name === tool));

  function ending({ status, output, failure, pending, queued }: Ending): object[] {
    const mine = pending.filter(({ canAnswer }) => canAnswer);
    const questions = pending.filter(({ canAnswer }) => !canAnswer);
    // A client must answer every interrupt before it may speak again, so a question for someone else is not one.
    const waiting = { type: "CUSTOM", name: "harness.waiting", value: { questions, queued: queued === true } };
    const interrupts = mine.filter((question) => !isFrontendCall(question)).map(toInterrupt);
    const success = {
      type: "success",
      pendingToolCallIds: mine.length > 0 ? mine.map(({ callId }) => callId) : undefined,
    };
    const stopped = status === "cancelled" ? { type: status } : success;
    const outcome = interrupts.length > 0 ? { type: "interrupt", interrupts } : stopped;
    const finished = { type: "RUN_FINISHED", threadId, runId, outcome, result: output ?? undefined };
    return [
      ...(queued || questions.length > 0 ? [waiting] : []),
      failure ? { type: "RUN_ERROR", ...failure } : finished,
    ];
  }

  /** Whether a step would tell the client what it knows, or what it has no place for. */
  function isNeedless(step: Step): boolean {
    if (step.type === "call") return held.calls.has(step.id);
    if (step.type === "result")
      return !held.calls.has(step.id) || !isOurs(held.results.get(step.id) ?? toolMessage(step).id);
    return step.type === "question" && step.question.path.length > 1 && !isFrontendCall(step.question);
  }

  function encode(step: Step): object[] {
    if (isNeedless(step)) return [];
    held.apply(step);
    switch (step.type) {
      case "turn":
        return held.empty(step.id) ? snapshot() : [];
      case "discard":
        return snapshot();
      case "open": {
        const messageId = idOf(step);
        if (step.kind === "text") return [{ type: "TEXT_MESSAGE_START", messageId, role: "assistant" }];
        return [
          { type: "REASONING_START", messageId },
          { type: "REASONING_MESSAGE_START", messageId, role: "reasoning" },
        ];
      }
      case "delta": {
        const type = step.kind === "text" ? "TEXT_MESSAGE_CONTENT" : "REASONING_MESSAGE_CONTENT";
        return [{ type, messageId: idOf(step), delta: step.text }];
      }
      case "close": {
        const types = step.kind === "text" ? ["TEXT_MESSAGE_END"] : ["REASONING_MESSAGE_END", "REASONING_END"];
        return types.map((type) => ({ type, messageId: idOf(step) }));
      }
      case "call":
        return callEvents(step.response, step.id, step.tool, step.input);
      case "question":
        return callEvents(step.response, step.question.callId, step.question.tool, step.question.input);
      case "result": {
        const { id: messageId, toolCallId, content, metadata } = toolMessage(step);
        return [{ type: "TOOL_CALL_RESULT", messageId, toolCallId, content, metadata }];
      }
      case "child":
        return [childEvent(step.child)];
      case "event":
        return [{ type: "CUSTOM", name: "harness.event", value: step.event }];
      case "end":
        return ending(step);
      default:
        return [];
    }
  }
  return { first: { type: "RUN_STARTED", threadId, runId, protocolVersion: "1.0" }, encode };
}
