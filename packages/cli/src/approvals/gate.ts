// Which calls need a person's approval, and what that person is given to judge them by.
import { basename, dirname, join } from "node:path";
import type { Call, Capability, Deferred, ToolOutcome } from "@harness/core";
import * as z from "zod";
import { digest } from "../agent/setup.ts";
import { realPathOf } from "../agent/workspace.ts";
import { isSecret, readingSecrets } from "./secrets.ts";
import { diffOf, rehearse, writingOnly } from "./writes.ts";

const ID = "cli.approvals";
const WRITES = ["environment.write", "environment.edit", "environment.multi_edit"];

/** The tools that are asked about, besides those of MCP servers, with their arguments that are paths. */
const ASKED = new Map<string, readonly string[]>([
  ...WRITES.map((id) => [id, ["file_path"]] as const),
  ["environment.mkdir", ["path"]],
  ["environment.delete", ["path"]],
  ["environment.move", ["source", "destination"]],
  ["environment.copy", ["source", "destination"]],
  ["environment.shell_exec", ["cwd"]],
  ["environment.shell_input", []],
  ["documents.save_document", ["file_path", "output_path"]],
  ["web.download", []],
]);

const previewSchema = z.object({
  by: z.literal(ID),
  /** Where each argument that is a path really leads. */
  paths: z.record(z.string(), z.string()),
  diff: z.string().optional(),
  creates: z.boolean().optional(),
  /** The question is whether this file, which may hold secrets, may be read. */
  secret: z.string().optional(),
});
type Preview = z.infer<typeof previewSchema>;

/** What the gate has found out about a call, if the question is the gate's. */
export const previewOf = ({ detail }: Deferred) => previewSchema.safeParse(detail).data;

function isAsked({ tool, run }: Call): boolean {
  if (tool.permission === "deny") return false;
  // It saves through `write` where there is one, and that shows the text.
  if (tool.id === "documents.save_document") return !run.tools.some(({ id }) => id === "environment.write");
  return ASKED.has(tool.id) || tool.id.startsWith("mcp/");
}

async function pathsOf({ tool, args, run }: Call): Promise<Record<string, string>> {
  const { files } = run.environment;
  const paths: Record<string, string> = {};
  for (const name of ASKED.get(tool.id) ?? []) {
    const path: string = Object(args)[name] ?? ".";
    // A link is itself what is moved or deleted.
    const detached = tool.id === "environment.delete" || (tool.id === "environment.move" && name === "source");
    const real = await realPathOf(files, detached ? dirname(path) : path);
    paths[name] = real === undefined ? path : detached ? join(real, basename(path)) : real;
  }
  return paths;
}

/** The file that a call would read, if that may hold secrets. */
async function secretOf({ tool, args, run }: Call): Promise<string | undefined> {
  const { files } = run.environment;
  const path: unknown = Object(args)[tool.id === "environment.grep" ? "path" : "file_path"];
  if (typeof path !== "string" || tool.permission === "deny" || !(await isSecret(files, path))) return undefined;
  const info = await files.stat(path).catch(() => undefined);
  return info?.kind === "file" ? ((await realPathOf(files, path)) ?? path) : undefined;
}

/** Asks, and gives the call's outcome if the answer is no. */
async function refusal(call: Call, detail: Preview): Promise<ToolOutcome | undefined> {
  // An answer to another diff, or about another target, does not count.
  const key = `${ID}.${digest(JSON.stringify(detail))}`;
  const { approved, reason } = await call.ask({ key, kind: "approval", detail });
  return approved ? undefined : { status: "denied", message: `The user said no.${reason ? ` Reason: ${reason}` : ""}` };
}

/**
 * Asks before each change and command, and before secrets are read, whoever makes the call. `repeats` recognises a
 * question that adds nothing.
 */
export function approvalGate(): { capability: Capability; repeats(question: Deferred): boolean } {
  const approvedCalls = new Set<string>();

  async function change(call: Call, next: () => Promise<ToolOutcome>): Promise<ToolOutcome> {
    if (!isAsked(call)) return next();
    const detail: Preview = { by: ID, paths: await pathsOf(call) };
    // A copy shows the model nothing, and a folder is copied whole.
    let proceed = call.tool.id === "environment.copy" ? () => readingSecrets(next) : next;
    if (WRITES.includes(call.tool.id)) {
      const { files } = call.run.environment;
      const path: string = Object(call.args).file_path;
      const bytes = await rehearse(call);
      proceed = () => writingOnly(path, bytes, next);
      // There is nothing to approve: it fails, or it waits for an earlier call and comes here again.
      if (!bytes) return proceed();
      detail.creates = !(await files.stat(path));
      detail.diff = await diffOf(detail.creates ? new Uint8Array() : await files.read(path), bytes);
    }
    const refused = await refusal(call, detail);
    if (refused) return refused;
    approvedCalls.add(call.id);
    return proceed().finally(() => approvedCalls.delete(call.id));
  }

  const capability: Capability = {
    id: ID,
    order: "first",
    inherit: true,
    start: () => ({
      async tool(call, next) {
        const proceed = () => change(call, () => next());
        const secret = await secretOf(call);
        if (secret === undefined) return proceed();
        return (await refusal(call, { by: ID, paths: {}, secret })) ?? readingSecrets(proceed);
      },
    }),
  };
  return {
    capability,
    // The agent's own rules may ask too. A reviewer's warning is news, and is still shown.
    repeats: ({ kind, callId, detail }) =>
      kind === "approval" &&
      approvedCalls.has(callId) &&
      (detail === undefined || ["rule", "default", "tool"].includes(Object(detail).by)),
  };
}
