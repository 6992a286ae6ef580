import { once } from "node:events";
import { HttpAgent } from "@ag-ui/client";
import { EventSchemas } from "@ag-ui/core/schemas";
import { buildAgent, tool } from "@harness/core";
import { type ServerOptions, serveThreads, storedThreadId } from "@harness/server";
import { scriptedModel } from "@harness/testing";
import { openThreads, sqliteStore } from "@harness/threads";
import { serve } from "@hono/node-server";
import { AbstractChat, DefaultChatTransport, type UIMessage } from "ai";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { allAnswered } from "../src/client.ts";

export const authorize = (request: Request) => {
  const id = request.headers.get("x-user");
  return id ? { id } : undefined;
};

/** A list of values that came as JSON. */
export const list = (): ReturnType<typeof JSON.parse>[] => [];
export const calls = (name: string, input = {}) => ({ calls: [{ name, input }] });
export const locate = { name: "locate", description: "Where the user is.", parameters: { type: "object" } };

/** Serves a handler on loopback in plain Node. */
export async function listen(fetch) {
  const server = serve({ fetch, port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  onTestFinished(() => {
    Object(server).closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${Object(server.address()).port}`;
}

/** The data of the events of a response, as they come. */
export async function* sse(response) {
  const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { data } of events) if (data !== "[DONE]") yield JSON.parse(data);
}

class Chat extends AbstractChat<UIMessage> {}

type Setup = Partial<ServerOptions> & {
  definition?: object;
  host?: object;
  wrap?: (threads) => ServerOptions["threads"];
};

/** A shop whose refunds `boss` approves, behind a server, and clients for it. */
export async function shop(script, { definition, host, wrap = (threads) => threads, ...options }: Setup = {}) {
  const paid: number[] = [];
  const slow = Promise.withResolvers<void>();
  const tools = [
    tool({
      name: "refund",
      description: "Refund.",
      input: z.object({ cents: z.number() }),
      permission: "ask",
      execute: ({ cents }) => (paid.push(cents), "paid"),
    }),
    tool({ name: "look", description: "Look.", input: z.looseObject({}), execute: () => ({ found: 1 }) }),
    tool({ name: "slow", description: "Wait.", input: z.object({}), execute: () => slow.promise }),
  ];
  const model = scriptedModel(script);
  const agent = buildAgent({ model, tools, ...definition });
  const errors: unknown[] = [];
  const canAnswer = ({ id }, { kind }) => (kind === "approval" ? id === "boss" : undefined);
  const threads = openThreads({
    agent,
    store: sqliteStore(":memory:"),
    drainTime: 0,
    canAnswer,
    onError() {},
    ...host,
  });
  onTestFinished(() => (slow.resolve(), threads.close()));
  const onError = (error) => void errors.push(error);
  const handler = serveThreads({ threads: wrap(threads), authorize, onError, ...options });
  const url = await listen(handler);

  const request = (path: string, body?: unknown, { as = "ann", headers = {}, ...init } = Object()) =>
    fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      body: body === undefined ? undefined : JSON.stringify(body),
      headers: { "x-user": as, "content-type": "application/json", ...headers },
      ...init,
    });
  const api = async (path: string, body?: unknown, init?: object) =>
    Object(await (await request(path, body, init)).json());
  const ref = (owner = "ann", id = "t") => ({ owner, id: storedThreadId(owner, id) });

  function agUi({ as = "ann", initialMessages = [] } = {}) {
    const client = new HttpAgent({ url: `${url}/ag-ui`, threadId: "t", headers: { "x-user": as }, initialMessages });
    const events = list();
    client.subscribe({ onEvent: ({ event }) => void events.push(event) });
    async function run(parameters = {}) {
      events.length = 0;
      await client.runAgent(parameters);
      for (const event of events) expect(EventSchemas.parse(event)).toEqual(event);
      return events.at(-1);
    }
    function say(content, parameters = {}) {
      client.addMessage({ id: crypto.randomUUID(), role: "user", content });
      return run(parameters);
    }
    const texts = () => client.messages.filter(({ role, content }) => role !== "tool" && content).map((m) => m.content);
    return { client, events, run, say, texts };
  }

  function chat({ as = "ann", messages = [], body, ...init } = Object()) {
    const state = {
      status: "ready" as const,
      error: undefined,
      messages,
      pushMessage: (message) => (state.messages = [...state.messages, structuredClone(message)]),
      popMessage: () => (state.messages = state.messages.slice(0, -1)),
      replaceMessage: (at, message) => (state.messages = state.messages.with(at, structuredClone(message))),
      snapshot: (value) => structuredClone(value),
    };
    const [data, posts] = [list(), list()];
    const client = new Chat({
      id: "t",
      state,
      transport: new DefaultChatTransport({
        api: `${url}/chat`,
        headers: { "x-user": as },
        body,
        fetch: (to, sent) => (posts.push(sent), fetch(to, sent)),
      }),
      onData: (part) => data.push(part),
      sendAutomaticallyWhen: allAnswered,
      ...init,
    });
    const parts = () => client.messages.flatMap((message) => message.parts);
    const brief = ({ type, text, state } = Object()) => text ?? (type.startsWith("tool-") ? `${type} ${state}` : []);
    const outline = () => client.messages.map((message) => message.parts.flatMap(brief));
    const part = (type: string) => Object(parts().findLast((one) => one.type === type));
    return { client, data, posts, part, outline };
  }

  async function approve(approved = true) {
    const [{ thread, question }] = (await api("/pending", undefined, { as: "boss" })).items;
    const body = { owner: thread.owner, answers: { [question.id]: { approved } } };
    return request(`/threads/${thread.id}/answers`, body, { as: "boss" });
  }
  const settled = (owner?: string, id?: string) => threads.wait(ref(owner, id));
  return { threads, agent, model, handler, url, paid, slow, errors, request, api, ref, agUi, chat, approve, settled };
}
