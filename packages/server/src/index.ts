export { type Handler, type HandlerContext, serveThreads } from "./handler.ts";
export { storedThreadId } from "./ids.ts";
export type { Exposure, ServerOptions } from "./options.ts";
export type { ClientEntry, ClientEvent, ClientQuestion, ClientThread } from "./view.ts";
