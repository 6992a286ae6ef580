import { resolve } from "node:path";
import {
  type Bindings,
  type Capability,
  type ExecutableAgent,
  mapAddedTools,
  type Model,
  toolVariant,
} from "@harness/core";
import type { Thread } from "@harness/threads";
import { misuse } from "../misuse.ts";
import { agentFrom, type Source } from "./from-file.ts";
import { defaultModel, hostOf, NO_MODEL, resolveModel, variablesOf } from "./models.ts";
import { checkUnchanged, type Setup } from "./setup.ts";

/** An agent that is ready to run. */
export interface Loaded {
  readonly agent: ExecutableAgent;
  /** With the model that was settled on. */
  readonly setup: Setup;
  /** The model's name. */
  readonly model: string;
  bindings(thread: Thread): Promise<Bindings>;
}

async function builtIn(model: Model | string | undefined): Promise<Source> {
  if (!model) throw misuse(NO_MODEL);
  return { agent: (await import("./assistant.ts")).assistant(model) };
}

/** The bindings that give an agent the servers of an MCP configuration. */
async function serversOf({ mcp: file, cwd, agent }: Setup, { choosesServers }: Source) {
  if (!file && choosesServers) throw misuse(`${agent?.path} uses MCP servers. Name their file with --mcp.`);
  if (!file) return { capabilities: [] };
  const { mcp, readMcpServers } = await import("@harness/mcp");
  const listed = await readMcpServers(file.path, { variables: { ...process.env, workspaceFolder: cwd } });
  const servers = Object.fromEntries(
    Object.entries(listed).map(([name, server]) => [
      name,
      "command" in server ? { ...server, cwd: resolve(cwd, server.cwd ?? ".") } : server,
    ]),
  );
  if (choosesServers) return { capabilities: [], mcpServers: servers };
  const all: Capability = mcp({ servers });
  const callable = toolVariant({ callableFromCode: true });
  const start: Capability["start"] = async (run) =>
    mapAddedTools((await all.start?.(run)) ?? {}, (tools) => tools.map(callable));
  return { capabilities: [agent ? all : { ...all, start }] };
}

/** Builds the agent of a setup, or says what is wrong with it. `scripted` stands in for its model. */
export async function load(setup: Setup, scripted?: Model): Promise<Loaded> {
  await checkUnchanged(setup);
  const source = await (setup.agent
    ? agentFrom(setup.agent.path, setup.model)
    : builtIn(scripted ?? setup.model ?? defaultModel()));
  const { agent } = source;
  const { model } = agent.definition;
  // A module's model may have a name that only its own resolver knows.
  const named = typeof model === "string" && (setup.model !== undefined || !source.bindings);
  if (named && setup.host && setup.host !== hostOf(model)) {
    const remedy = `Set ${variablesOf(model)}_BASE_URL as it was, or move the thread with resume --model`;
    throw misuse(`The thread's model is at ${setup.host}, and not at ${hostOf(model)}. ${remedy}.`);
  }
  if (named) resolveModel(model);
  const servers = await serversOf(setup, source);
  return {
    agent,
    setup: named ? { ...setup, model, host: hostOf(model) } : setup,
    model: typeof model === "string" ? model : `${model.provider}:${model.id}`,
    async bindings(thread) {
      const own = (await source.bindings?.(thread)) ?? {};
      return {
        ...servers,
        ...own,
        modelResolver: async (name) => (await own.modelResolver?.(name)) ?? resolveModel(name),
        capabilities: [...servers.capabilities, ...(own.capabilities ?? [])],
      };
    },
  };
}
