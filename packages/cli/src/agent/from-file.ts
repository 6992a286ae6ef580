// The agent that --agent names.
import { pathToFileURL } from "node:url";
import { type Bindings, buildAgent, type CapabilityType, type ExecutableAgent } from "@harness/core";
import type { Thread } from "@harness/threads";
import { misuse } from "../misuse.ts";
import { defaultModel, NO_MODEL, providers } from "./models.ts";

/** What a spec may select. Each loads when it is named. */
export const CAPABILITY_TYPES: Record<string, () => Promise<CapabilityType>> = {
  codeact: async () => (await import("@harness/codeact-pyodide")).codeActType,
  compaction: async () => (await import("@harness/compaction")).compactionType,
  documents: async () => (await import("@harness/documents")).documentsType,
  environment: async () => (await import("@harness/environment")).environmentToolsType,
  "image-generation": async () => (await import("@harness/image-generation")).imageGenerationType,
  mcp: async () => (await import("@harness/mcp")).mcpType,
  media: async () => (await import("@harness/media")).mediaType,
  otel: async () => (await import("@harness/otel")).otelType,
  skills: async () => (await import("@harness/skills")).skillsType,
  "tool-permissions": async () => (await import("@harness/tool-permissions")).toolPermissionsType,
  "user-interaction": async () => (await import("@harness/user-interaction")).userInteractionType,
  web: async () => (await import("@harness/web")).webType,
  "working-state": async () => (await import("@harness/working-state")).workingStateType,
};

/** An agent, and what its file asks of the host. */
export interface Source {
  readonly agent: ExecutableAgent;
  readonly bindings?: (thread: Thread) => Bindings | Promise<Bindings>;
  /** It names the MCP servers that it wants. */
  readonly choosesServers?: boolean;
}

async function fromSpec(path: string, chosen: string | undefined): Promise<Source> {
  const { buildFromSpec, loadSpec } = await import("@harness/spec");
  const spec = await loadSpec(path);
  const names = (spec.capabilities ?? []).map((entry) => (typeof entry === "string" ? entry : entry.name));
  // The error for an unknown name suggests the nearest of those that are listed.
  const unknown = names.some((name) => !Object.hasOwn(CAPABILITY_TYPES, name));
  const wanted = Object.entries(CAPABILITY_TYPES).filter(([name]) => unknown || names.includes(name));
  const capabilityTypes = await Promise.all(wanted.map(([, load]) => load()));
  const model = chosen ?? spec.model ?? defaultModel();
  if (!model) throw misuse(NO_MODEL);
  return { agent: buildFromSpec(spec, { model, providers, capabilityTypes }), choosesServers: names.includes("mcp") };
}

async function fromModule(path: string, model: string | undefined): Promise<Source> {
  const { default: agent, bindings } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw misuse(`${path} cannot be loaded: ${error instanceof Error ? error.message : String(error)}`);
  });
  if (typeof agent?.stream !== "function" || !agent.definition)
    throw misuse(`${path} exports no agent. End it with: export default buildAgent({ ... })`);
  return {
    agent: model ? buildAgent({ ...agent.definition, model }) : agent,
    bindings: typeof bindings === "function" ? bindings : () => bindings,
  };
}

/** The agent of a spec or a module. `model` replaces its own. */
export function agentFrom(path: string, model: string | undefined): Promise<Source> {
  if (/\.(ya?ml|json)$/i.test(path)) return fromSpec(path, model);
  if (/\.[cm]?[jt]s$/.test(path)) return fromModule(path, model);
  throw misuse(`${path} is neither a spec nor a module. Give --agent a .yaml, .json, .js or .ts file.`);
}
