import { buildAgent } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { web } from "@harness/web";
import { site, stubResolver } from "../../safe-fetch/test/site.ts";

export { site, stubResolver };

/** A site that answers every request alike. */
export const serving = (body, type = "text/plain", headers = {}, status = 200) =>
  site((_request, response) =>
    response.writeHead(status, { ...(type && { "content-type": type }), ...headers }).end(body),
  );

export const redirecting = (location) => serving("", "", { location }, 302);

/** Runs an agent that makes one step for each call or list of calls. Every name resolves to loopback. */
export async function use(steps, { options = {}, binding = {}, bindings = {}, definition = {}, ...rest } = {}) {
  const toCalls = (step) => (typeof step[0] === "string" ? [step] : step).map(([name, input]) => ({ name, input }));
  const model = scriptedModel([...steps.map((step) => ({ calls: toCalls(step) })), "Done."]);
  const agent = buildAgent({ model, capabilities: [web({ allowPrivateAddresses: true, ...options })], ...definition });
  const stream = agent.stream("Go.", {
    ...rest,
    bindings: { ...bindings, web: { resolve: stubResolver().resolve, ...binding } },
  });
  const events = [];
  for await (const event of stream) events.push(event);
  const { result } = events.at(-1);
  const replies = result.newMessages
    .filter(({ role }) => role === "tool")
    .map(({ status, parts }) => ({ status, text: parts[0].text }));
  return { result, events, model, replies };
}

/** What the model reads after one call. */
export const one = async (name, input, setUp?) => (await use([[name, input]], setUp)).replies[0];

/** What stands between the marks, after the line with the URL. */
export const inside = (text) => /<(untrusted-\w+)>\n(?:URL: .*\n\n)?([^]*)\n<\/\1>/.exec(text)?.[2];

export const hit = (url, title = "Title") => ({ url, title, snippet: "Snippet" });

/** A backend for search and scrape that notes its id in `asked`. */
export function backend(id, asked: string[] = [], answer?) {
  const answering = (usual) => async (request, context) => {
    asked.push(id);
    return answer ? answer(request, context) : usual(request);
  };
  return {
    id,
    search: answering(() => [hit(`https://${id}.test/`)]),
    scrape: answering(({ url }) => ({ url, markdown: id })),
  };
}
