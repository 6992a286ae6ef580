// A minimal Chat Completions server in a process of its own, so that its work is not timed.
// The model's id is "<kind>:<n>", and says what to send.
import { createServer } from "node:http";

const event = (delta) => `data: ${JSON.stringify({ choices: [{ delta }] })}\n\n`;
const call = (json, first = true) =>
  event({ tool_calls: [{ index: 0, function: { name: first ? "tool_0" : undefined, arguments: json } }] });
const END = 'data: {"choices":[],"usage":{"prompt_tokens":1,"completion_tokens":1}}\n\ndata: [DONE]\n\n';

function reply(body) {
  const [, kind, n] = /"model":"(\w+):(\d+)"/.exec(body.subarray(0, 99).toString());
  let steps = 0;
  for (let at = body.indexOf('"role":"tool"'); at >= 0; at = body.indexOf('"role":"tool"', at + 1)) steps++;
  if (kind === "text") return event({ content: "word " }).repeat(Number(n));
  if (kind === "arguments" && steps === 0)
    return call('{"text":"') + call("x".repeat(20), false).repeat(n / 20) + call('"}', false);
  return kind === "steps" && steps < Number(n) ? call('{"text":"a"}') : event({ content: "Done." });
}

async function answer(request, response) {
  const body = Buffer.concat(await Array.fromAsync(request));
  response.writeHead(200, { "content-type": "text/event-stream" }).end(reply(body) + END);
}

const server = createServer((request, response) => void answer(request, response));
server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () => process.send(server.address().port));
process.on("disconnect", () => process.exit(0));
