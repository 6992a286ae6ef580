// A scripted provider on loopback, in a process of its own. It refuses a request that leaves anything out.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ANSWER, RESULT, TOOLS, WORD } from "./workloads.mjs";

const frame = (data) => `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
let serial = 0;

/** Each gives the events of a reply of `pieces`, which are text or, with `call`, a call's arguments. */
const PROTOCOLS = {
  completions(pieces, call, model) {
    const base = { id: `chatcmpl-${++serial}`, object: "chat.completion.chunk", created: 1, model };
    const chunk = (delta, finish_reason = null) => frame({ ...base, choices: [{ index: 0, delta, finish_reason }] });
    const opening = { index: 0, id: `call_${serial}`, type: "function", function: { name: call, arguments: "" } };
    const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };
    return {
      before: [chunk({ role: "assistant", ...(call ? { tool_calls: [opening] } : { content: "" }) })],
      delta: (piece) =>
        chunk(call ? { tool_calls: [{ index: 0, function: { arguments: piece } }] } : { content: piece }),
      after: [chunk({}, call ? "tool_calls" : "stop"), frame({ ...base, choices: [], usage }), "data: [DONE]\n\n"],
    };
  },
  responses(pieces, call, model) {
    const text = pieces.join("");
    const part = { type: "output_text", text, annotations: [] };
    const item = call
      ? { type: "function_call", id: `fc_${++serial}`, call_id: `call_${serial}`, name: call, arguments: text }
      : { type: "message", id: `msg_${++serial}`, role: "assistant", content: [part] };
    const done = { ...item, status: "completed" };
    const usage = {
      input_tokens: 10,
      output_tokens: 5,
      total_tokens: 15,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens_details: { reasoning_tokens: 0 },
    };
    const response = { id: `resp_${serial}`, object: "response", created_at: 1, model, output: [] };
    const at = { output_index: 0, item_id: item.id, ...(!call && { content_index: 0 }) };
    const event = (type, fields) => frame({ type: `response.${type}`, ...fields });
    const kind = call ? "function_call_arguments" : "output_text";
    const empty = { ...item, status: "in_progress", ...(call ? { arguments: "" } : { content: [] }) };
    return {
      before: [
        event("created", { response: { ...response, status: "in_progress" } }),
        event("output_item.added", { output_index: 0, item: empty }),
        ...(call ? [] : [event("content_part.added", { ...at, part: { ...part, text: "" } })]),
      ],
      delta: (delta) => event(`${kind}.delta`, { ...at, delta }),
      after: [
        event(`${kind}.done`, { ...at, [call ? "arguments" : "text"]: text }),
        ...(call ? [] : [event("content_part.done", { ...at, part })]),
        event("output_item.done", { output_index: 0, item: done }),
        event("completed", { response: { ...response, status: "completed", output: [done], usage } }),
      ],
    };
  },
  messages(pieces, call, model) {
    const usage = { input_tokens: 10, output_tokens: 5 };
    const message = { id: `msg_${++serial}`, type: "message", role: "assistant", model, content: [], usage };
    const content_block = call
      ? { type: "tool_use", id: `toolu_${serial}`, name: call, input: {} }
      : { type: "text", text: "" };
    const delta = (piece) =>
      call ? { type: "input_json_delta", partial_json: piece } : { type: "text_delta", text: piece };
    return {
      before: [
        frame({ type: "message_start", message }),
        frame({ type: "content_block_start", index: 0, content_block }),
      ],
      delta: (piece) => frame({ type: "content_block_delta", index: 0, delta: delta(piece) }),
      after: [
        frame({ type: "content_block_stop", index: 0 }),
        frame({ type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage }),
        frame({ type: "message_stop" }),
      ],
    };
  },
};

function count(body, text, from = 0) {
  let found = 0;
  for (let at = body.indexOf(text, from); at >= 0; at = body.indexOf(text, at + text.length)) found++;
  return found;
}

function script(body) {
  const at = body.lastIndexOf("job:");
  const [steps, deltas, argumentBytes, perWrite, history] = body
    .toString("latin1", at + 4, at + 60)
    .split(":")
    .map(Number);
  // A client that dropped a result would be asked for that step again, which its count of calls shows.
  const done = count(body, RESULT, at);
  if (count(body, "<tool>") !== TOOLS) throw new Error("Not every tool was declared.");
  if (count(body, "<old>") !== history) throw new Error("Not all of the history was sent.");
  if (done > 0 && !body.includes("a".repeat(argumentBytes), at)) throw new Error("The arguments were not sent back.");
  if (done >= steps) return { perWrite, pieces: deltas ? Array(deltas).fill(WORD) : [ANSWER] };
  const json = JSON.stringify({ text: "a".repeat(argumentBytes) });
  return { perWrite, call: `tool_${done % TOOLS}`, pieces: json.match(/.{1,20}/g) };
}

async function answer(request, response) {
  try {
    const body = await buffer(request);
    const { perWrite, pieces, call } = script(body);
    const protocol = /(\w+)(\?|$)/.exec(request.url)[1];
    const { before, delta, after } = PROTOCOLS[protocol](
      pieces,
      call,
      protocol === "messages" ? "claude-sonnet-4-6" : "gpt-4.1",
    );
    response.writeHead(200, { "content-type": "text/event-stream" });
    let waiting = before.join("");
    for (const [i, piece] of pieces.entries()) {
      waiting += delta(piece);
      if ((i + 1) % perWrite > 0) continue;
      await new Promise((resolve) => response.write(waiting, resolve));
      await nextTurn();
      waiting = "";
    }
    response.end(waiting + after.join(""));
  } catch (error) {
    response
      .writeHead(400, { "content-type": "application/json" })
      .end(JSON.stringify({ error: { message: error.message } }));
  }
}

const server = createServer((request, response) => void answer(request, response));
server.keepAliveTimeout = 60_000;
server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () => process.send(server.address().port));
process.on("disconnect", () => process.exit());
