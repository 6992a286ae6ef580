// What a thread remembers of how it was started. It is the thread's metadata, and holds no key.
import { createHash } from "node:crypto";
import { readFile, realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { JsonObject } from "@harness/core";
import type { Budget, Thread } from "@harness/threads";
import * as z from "zod";
import { misuse } from "../misuse.ts";

const MAX_FILE_BYTES = 64 * 2 ** 20;

/** The options that choose an agent. */
export interface AgentFlags {
  readonly agent?: string;
  readonly model?: string;
  readonly mcp?: string;
  readonly cwd?: string;
  readonly maxCost?: number | false;
  readonly maxRequests?: number;
}

const pinned = z.object({ path: z.string(), digest: z.string() });
const setupSchema = z.object({
  version: z.literal(1),
  cwd: z.string(),
  agent: pinned.optional(),
  mcp: pinned.optional(),
  model: z.string().optional(),
  /** Where the model's requests went. */
  host: z.string().optional(),
});

/** An agent, its model, its folder and its MCP servers. */
export type Setup = z.infer<typeof setupSchema>;

/** A short name for some content. */
export const digest = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("base64url").slice(0, 27);

async function pin(flag: string, given: string): Promise<z.infer<typeof pinned>> {
  const path = resolve(given);
  try {
    const info = await stat(path);
    if (info.isFile() && info.size <= MAX_FILE_BYTES) return { path, digest: digest(await readFile(path)) };
  } catch (error) {
    throw misuse(`${path} cannot be read (${Object(error).code}). Give --${flag} the path of a file.`);
  }
  throw misuse(`${path} is not a file of at most 64 MiB. Give --${flag} the path of one.`);
}

async function folder(given: string): Promise<string> {
  const info = await stat(given).catch(() => undefined);
  if (!info?.isDirectory()) throw misuse(`${resolve(given)} is not a folder. Create it, or give --cwd another.`);
  return realpath(given);
}

/** The setup that flags describe. What they leave out stays as it was `earlier`. */
export async function setupFrom(flags: AgentFlags, earlier?: Setup): Promise<Setup> {
  const { agent, mcp, model } = flags;
  return {
    version: 1,
    cwd: await folder(flags.cwd ?? earlier?.cwd ?? "."),
    agent: agent === undefined ? earlier?.agent : await pin("agent", agent),
    mcp: mcp === undefined ? earlier?.mcp : await pin("mcp", mcp),
    ...(model === undefined ? { model: earlier?.model, host: earlier?.host } : { model }),
  };
}

/** These files name code to run, and the agent may have been allowed to edit them. */
export async function checkUnchanged(setup: Setup): Promise<void> {
  for (const flag of ["agent", "mcp"] as const) {
    const file = setup[flag];
    if (file && (await pin(flag, file.path)).digest !== file.digest)
      throw misuse(`${file.path} has changed since the thread began. Read it, then name it again: resume --${flag}.`);
  }
}

/** The setup of a saved thread. */
export function setupOf({ id, metadata }: Thread): Setup {
  const { data } = setupSchema.safeParse(metadata.setup);
  if (!data) throw misuse(`The thread ${id} was saved by another version of harness. Use that one to go on with it.`);
  return data;
}

/** The metadata that holds a setup. */
export const metadataOf = (setup: Setup): JsonObject => ({ setup: JSON.parse(JSON.stringify(setup)) });

/** The limits that flags set, over those that were set `earlier`. */
export function budgetFrom({ maxCost, maxRequests }: AgentFlags, earlier?: Budget): Budget | undefined {
  if (maxCost === undefined && !maxRequests) return earlier;
  return {
    ...earlier,
    ...(maxCost !== undefined && { cost: maxCost || null }),
    ...(maxRequests && { requests: maxRequests }),
  };
}
