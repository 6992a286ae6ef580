import { type Call, isObject } from "@harness/core";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ElicitRequestSchema, ElicitResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { type Deadline, until } from "./deadline.ts";
import { usableSchema } from "./schemas.ts";
import type { Secrets } from "./secrets.ts";

/** A call that a server is working on. */
export interface OpenCall {
  readonly call: Call;
  readonly deadline: Deadline;
  /** How many questions have been put through it. */
  asked: number;
}

/** Has a client put the server's questions to `onAsk`, through one of the calls that are open. */
export function answerQuestions(client: Client, server: string, calls: ReadonlySet<OpenCall>, secrets: Secrets): void {
  client.registerCapabilities({ elicitation: { form: { applyDefaults: true } } });
  client.setRequestHandler(ElicitRequestSchema, async ({ params }, { signal }) => {
    // The protocol does not say which call a question is about, so whoever answers is shown all that it could be.
    const candidates = [...calls];
    const [open] = candidates.toSorted((a, b) => a.asked - b.asked);
    if (!open || params.mode === "url") return { action: "cancel" };
    const { message, requestedSchema } = secrets.data(params);
    const answering = open.call.ask({
      key: `mcp.elicitation.${++open.asked}`,
      kind: "result",
      schema: usableSchema(requestedSchema, { sorted: false }),
      detail: { server, message, calls: candidates.map(({ call }) => ({ tool: call.tool.name, input: call.input })) },
    });
    const waiting = candidates.reduce((work, { deadline }) => deadline.hold(work), until(answering, signal));
    // Core has recorded why there is no answer, and ends the call accordingly.
    const answer = await waiting.catch(() => undefined);
    if (!answer) return { action: "cancel" };
    if (!isObject(answer.result)) return { action: "decline" };
    return ElicitResultSchema.parse({ action: "accept", content: answer.result });
  });
}
