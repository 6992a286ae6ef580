// The least that the work can cost: bare node:http, each message encoded once, and no events, state or fault handling.
import { request } from "node:http";
import * as z from "zod";

const PROTOCOLS = {
  chat: {
    path: "chat/completions",
    read: ({ choices: [{ delta = {} } = {}] }) => [
      delta.content,
      delta.tool_calls?.[0].function.arguments,
      delta.tool_calls?.[0].function.name,
    ],
  },
  responses: {
    path: "responses",
    read: ({ type, delta, item }) => (type === "response.output_text.delta" ? [delta] : [undefined, delta, item?.name]),
  },
  messages: {
    path: "messages",
    read: ({ delta, content_block }) => [delta?.text, delta?.partial_json, content_block?.name],
  },
};

const encode = (message) => Buffer.from(`,${JSON.stringify(message)}`);

export function create({ protocol, origin, toolsWith, onText }) {
  const { path, read } = PROTOCOLS[protocol];
  const tools = new Map(toolsWith(z).map((one) => [one.name, one]));
  const declared = [...tools.values()].map(({ name, description, schema }) => ({
    name,
    description,
    parameters: z.toJSONSchema(schema),
  }));
  const head = Buffer.from(`{"stream":true,"tools":${JSON.stringify(declared)},"messages":[{}`);
  const encoded = new WeakMap();

  const ask = (pieces) =>
    new Promise((resolve, reject) => {
      const reply = { text: "", json: "" };
      const body = Buffer.concat([head, ...pieces, Buffer.from("]}")]);
      request(`${origin}/v1/${path}`, { method: "POST" }, (response) => {
        let rest = "";
        response.setEncoding("utf8").on("end", () => resolve(reply));
        response.on("data", (chunk) => {
          const lines = chunk.split("\n");
          lines[0] = rest + lines[0];
          rest = lines.pop();
          for (const line of lines) {
            if (!line.startsWith("data: {")) continue;
            const [text, json = "", name] = read(JSON.parse(line.slice(6)));
            if (text) onText(text);
            reply.text += text ?? "";
            reply.json += json;
            reply.name ??= name;
          }
        });
      })
        .on("error", reject)
        .end(body);
    });

  return {
    import: (messages) => messages,
    async run(prompt, history = []) {
      const pieces = [...(encoded.get(history) ?? history.map(encode)), encode({ role: "user", content: prompt })];
      for (;;) {
        const { text, json, name } = await ask(pieces);
        if (!name) {
          const all = [...history, { role: "user", content: prompt }];
          return { text, history: () => (encoded.set(all, pieces), all) };
        }
        const { schema, execute } = tools.get(name);
        pieces.push(encode({ name, json }), encode({ content: await execute(schema.parse(JSON.parse(json))) }));
      }
    },
  };
}
