// Steps as the chunks of the AI SDK's UI message stream.
import type { Encoder } from "./chat.ts";
import { type Ending, failureText, type Step } from "./steps.ts";

/** `providerExecuted` keeps the client from running a call, and from sending its result back. */
const ON_SERVER = { providerExecuted: true };

function ending({ status, output, failure, pending, queued = false }: Ending, started: boolean): object[] {
  const questions = pending.filter(({ canAnswer }) => !canAnswer);
  const asks = questions.length < pending.length;
  const chunks: object[] = [];
  if (queued || questions.length > 0)
    chunks.push({ type: "data-waiting", data: { questions, queued }, transient: true });
  if (output !== undefined && typeof output !== "string") chunks.push({ type: "data-output", data: output });
  if (failure) return [...chunks, { type: "error", errorText: `${failure.message} (${failure.code})` }];
  // "interrupted" stops `sendAutomaticallyWhen`, which would otherwise send the same answers or message for ever.
  const reason = status === "completed" ? "stop" : asks ? "tool-calls" : undefined;
  return [...chunks, { type: "finish", finishReason: (started && reason) || "interrupted" }];
}

/**
 * A stream fills a `new` message, or goes on with the client's own (`continue`), or rebuilds one for each turn
 * (`replay`). `outputs` has the calls whose results the client holds.
 */
export function aiSdkEncoder(mode: "new" | "continue" | "replay", outputs?: ReadonlyMap<unknown, unknown>): Encoder {
  let started = mode === "continue";
  let inStep = false;

  function boundary(opens: boolean): object[] {
    const chunks = [...(inStep ? [{ type: "finish-step" }] : []), ...(opens ? [{ type: "start-step" }] : [])];
    inStep = opens;
    return chunks;
  }

  function ask({ question }: Extract<Step, { type: "question" }>): object[] {
    const { id: approvalId, callId: toolCallId, tool: toolName, kind, input } = question;
    return [
      { type: "tool-input-available", toolCallId, toolName, input, providerExecuted: false },
      ...(kind === "approval"
        ? [{ type: "tool-approval-request", approvalId, toolCallId, approvalDescriptor: question }]
        : []),
    ];
  }

  function encode(step: Step): object[] {
    switch (step.type) {
      case "turn":
        if (started && mode !== "replay") return [];
        started = true;
        return [...boundary(false), { type: "start", messageId: step.id }];
      case "response":
        return boundary(true);
      case "discard":
        return [{ type: "reset-step" }];
      case "open":
        return [{ type: `${step.kind}-start`, id: step.response }];
      case "delta":
        return [{ type: `${step.kind}-delta`, id: step.response, delta: step.text }];
      case "close":
        return [{ type: `${step.kind}-end`, id: step.response }];
      case "call":
        return [
          {
            type: "tool-input-available",
            toolCallId: step.id,
            toolName: step.tool,
            input: step.input ?? {},
            ...ON_SERVER,
          },
        ];
      case "result": {
        const { id: toolCallId, status, value = null } = step;
        if (outputs?.has(toolCallId)) return [];
        if (status === "denied") return [{ type: "tool-output-denied", toolCallId }];
        if (status === "ok") return [{ type: "tool-output-available", toolCallId, output: value, ...ON_SERVER }];
        return [{ type: "tool-output-error", toolCallId, errorText: failureText(step), ...ON_SERVER }];
      }
      case "question":
        return ask(step);
      case "child":
        return [{ type: "data-child", id: step.child.id, data: step.child }];
      case "event":
        return [{ type: "data-event", data: step.event, transient: true }];
      case "end":
        return [...boundary(false), ...ending(step, started)];
      default:
        return [];
    }
  }
  return { encode, last: "data: [DONE]\n\n", headers: { "x-vercel-ai-ui-message-stream": "v1" } };
}
