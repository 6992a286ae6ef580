import { isArray, type JsonObject } from "@harness/core";
import type { Request } from "./session.ts";

/** Sends a request as part of one call. */
export type Send = (request: Request) => Promise<Record<string, unknown>>;

/** A tool as a server would list it, and what calling it does. */
export interface Offer {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: unknown;
  readonly readOnly?: boolean;
  /** Gives the result in the form that `tools/call` does. */
  perform(args: JsonObject, send: Send): Promise<Record<string, unknown>>;
}

/** The tools through which a model reaches a server's resources. */
export const resourceOffers = (server: string): Offer[] => [
  {
    name: "list_resources",
    description: `Lists one page of the resources of the MCP server "${server}", or of its URI templates.`,
    inputSchema: {
      properties: {
        templates: { type: "boolean", description: "List URI templates in place of resources." },
        cursor: { type: "string", description: "The nextCursor of the page before." },
      },
    },
    readOnly: true,
    async perform({ templates, cursor }, send) {
      const method = templates ? "resources/templates/list" : "resources/list";
      const { _meta, ...page } = await send({ method, params: cursor ? { cursor } : {} });
      return { structuredContent: page };
    },
  },
  {
    name: "read_resource",
    description: `Reads a resource of the MCP server "${server}" by its URI.`,
    inputSchema: { properties: { uri: { type: "string" } }, required: ["uri"] },
    readOnly: true,
    async perform({ uri = "" }, send) {
      const { contents } = await send({ method: "resources/read", params: { uri } });
      return { content: (isArray(contents) ? contents : []).map((resource) => ({ type: "resource", resource })) };
    },
  },
];
