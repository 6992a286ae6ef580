// The server's JSON API.
import type { ClientEvent } from "@harness/server";
import { createParser } from "eventsource-parser";
import { token } from "./address.ts";

/** A request that failed. The status is 0 if there was no answer. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next?: string;
}

export const threadPath = (id: string): string => `threads/${encodeURIComponent(id)}`;

async function send(path: string, type: string, init: RequestInit): Promise<Response> {
  const bearer = token();
  const headers = { "content-type": "application/json", ...(bearer && { authorization: `Bearer ${bearer}` }) };
  const response = await fetch(`api/${path}`, { ...init, headers }).catch(() => {
    throw new Refusal(0, "The server cannot be reached.");
  });
  if (response.ok && response.headers.get("content-type")?.startsWith(type)) return response;
  const body: { error?: { message?: string } } | undefined = await response.json().catch(() => undefined);
  const vague = response.ok
    ? "There is no JSON API at api/ beside this page."
    : `The server answered ${response.status}.`;
  throw new Refusal(response.status, body?.error?.message ?? vague);
}

const json = async <Result>(path: string, init: RequestInit): Promise<Result> =>
  (await send(path, "application/json", init)).json();

export const get = <Result>(path: string): Promise<Result> => json(path, {});

export const post = <Result>(path: string, body: object = {}): Promise<Result> =>
  json(path, { method: "POST", body: JSON.stringify(body) });

export const remove = (path: string): Promise<unknown> => json(path, { method: "DELETE" });

/** A thread's events after a number, in the batches in which they arrive. The first may be empty. */
export async function* events(id: string, after: number, signal: AbortSignal): AsyncGenerator<ClientEvent[]> {
  const { body } = await send(`${threadPath(id)}/events?after=${after}`, "text/event-stream", { signal });
  const batch: ClientEvent[] = [];
  // The stream ends after an event named `failure`, and the next attempt is told why.
  const parser = createParser({ onEvent: ({ event, data }) => event !== "failure" && batch.push(JSON.parse(data)) });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let text; (text = (await reader?.read())?.value) !== undefined; yield batch.splice(0)) parser.feed(text);
}
