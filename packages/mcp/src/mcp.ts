import {
  type Capability,
  checkOptions,
  type Demands,
  type Hooks,
  type Infer,
  type Run,
  type StandardSchema,
} from "@harness/core";
import * as z from "zod";
import { withFailureMedia } from "./failure.ts";
import { checkServer, type McpOptions } from "./options.ts";
import { providerTools } from "./provider-run.ts";

const optionsSchema = z.strictObject({
  servers: z.record(z.string(), z.unknown()),
  id: z.string().min(1).optional(),
  needs: z.unknown().optional(),
});

/** Connects a run to its servers, all at once, and closes them with it. */
export async function connectAll(servers: McpOptions["servers"], run: Run): Promise<Hooks> {
  const open: { close(): Promise<void> }[] = [];
  let closed = false;
  run.defer(() => {
    closed = true;
    return Promise.all(open.map((server) => server.close()));
  });
  const lists = await Promise.all(
    Object.entries(servers).map(async ([name, options]) => {
      if ("url" in options && options.runByProvider) return providerTools(name, options, run);
      // This is what loads the SDK.
      const { Server } = await import("./server.ts");
      if (closed) return () => [];
      const server = new Server(name, options, run);
      open.push(server);
      return (await server.start()) ? () => server.tools() : () => [];
    }),
  );
  return {
    async tools(next) {
      const [others, ...own] = await Promise.all([next(), ...lists.map(async (list) => list())]);
      return others.concat(...own);
    },
    tool: async (_, next) => withFailureMedia(await next()),
  };
}

/** Gives an agent the tools of MCP servers. `needs` declares the bindings that per-run options read. */
export function mcp<Needs extends StandardSchema | undefined = undefined>(
  options: McpOptions<Infer<Needs, unknown>> & { readonly needs?: Needs },
): Capability<InputOf<Needs>> & Demands<InputOf<Needs>>;
export function mcp(options: McpOptions & { readonly needs?: StandardSchema }): Capability {
  const { id = "mcp" } = checkOptions(optionsSchema, options, "The argument of mcp()");
  const servers = { ...options.servers };
  for (const [name, server] of Object.entries(servers)) checkServer(name, server);
  return Object.freeze({ id, needs: options.needs, start: (run: Run) => connectAll(servers, run) });
}

type InputOf<Needs> = Needs extends StandardSchema<infer Input, unknown> ? Input : unknown;
