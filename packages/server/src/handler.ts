import { checkOptions, HarnessError } from "@harness/core";
import type { Actor } from "@harness/threads";
import { runAgUi } from "./ag-ui.ts";
import { postChat, resumeChat } from "./ai-sdk.ts";
import { api, type Route } from "./api.ts";
import { explain, json, readJson } from "./http.ts";
import { optionsSchema, type ServerOptions } from "./options.ts";
import { report, Visit } from "./visit.ts";

/** What a platform gives besides the request. */
export interface HandlerContext {
  /** Keeps the process alive until some work is done. It is given each run that a request starts, with its children. */
  readonly waitUntil?: (work: Promise<unknown>) => void;
}

/** A web-standard handler. It never rejects. Any other second argument is ignored, so it fits where one is passed. */
export type Handler = (request: Request, context?: HandlerContext | object) => Promise<Response>;

const routes = new Map<string, Route>(
  Object.entries({
    ...api,
    "POST /ag-ui": (visit, _, body) => runAgUi(visit, body),
    "POST /chat": (visit, _, body) => postChat(visit, body),
    "GET /chat/:id/stream": resumeChat,
  } satisfies Record<string, Route>),
);

function match(method: string, pathname: string, basePath: string): { route: Route; id: string } {
  const [, name, id, ...rest] = pathname.slice(basePath.length).replace(/\/$/, "").split("/");
  const route = routes.get(`${method} /${[name, ...(id === undefined ? [] : [":id"]), ...rest].join("/")}`);
  if (!route || !pathname.startsWith(`${basePath}/`))
    throw new HarnessError("route_not_found", `There is no route ${method} ${pathname}. Is basePath right?`);
  try {
    return { route, id: decodeURIComponent(id ?? "") };
  } catch {
    throw new HarnessError("invalid_request", "The thread's id in the path is badly escaped.");
  }
}

/** Serves threads to browsers: over AG-UI, over the AI SDK's UI message stream, and as plain JSON. */
export function serveThreads<Who extends Actor>(options: ServerOptions<Who>): Handler;
export function serveThreads(given: ServerOptions): Handler {
  checkOptions(optionsSchema, given, "serveThreads");
  const options = { ...given };
  const { authorize, expose = false, maxBodyBytes = 16 * 2 ** 20 } = options;
  const basePath = options.basePath?.replace(/\/$/, "") ?? "";

  async function serve(request: Request, context: HandlerContext | undefined): Promise<Response> {
    const actor = await authorize(request);
    // Adapters replace the global Response, so `instanceof` can miss one.
    if (actor && "headers" in actor && "status" in actor && "body" in actor) return actor;
    if (!actor) throw new HarnessError("unauthorized", "The request is not authorized.");
    if (typeof actor.id !== "string" || !actor.id)
      throw new TypeError("authorize must give an actor whose id is text, a Response, or nothing.");

    const { pathname, searchParams } = new URL(request.url);
    const { route, id } = match(request.method, pathname, basePath);
    const input = request.method === "POST" ? await readJson(request, maxBodyBytes) : Object.fromEntries(searchParams);
    const exposure = typeof expose === "function" ? await expose(actor) : expose;
    return route(new Visit(options, request, actor, exposure, context?.waitUntil?.bind(context)), id, input);
  }

  return (request, context) =>
    serve(request, context).catch((error: unknown) => {
      const { status, failure } = explain(error, () => report(options, error, request));
      return json({ error: failure }, status);
    });
}
