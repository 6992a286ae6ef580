// These tools read and write files too, so the rules on the environment's own tools must hold for them.
import { type Call, type Capability, ToolError } from "@harness/core";

const VIEW = "environment.view";
const WRITE = "environment.write";
/** Where permission policies say whether they allow every call of a tool. */
const UNRESTRICTED = "tool-permissions.unrestricted";

/** Answers the `view` of `checkViewable` once the policies have let it pass, so that the file is not read twice. */
export const viewStandIn: Capability = {
  id: "documents.view",
  order: "last",
  start: () => ({
    tool: async (call, next) =>
      call.tool.id === VIEW && call.parent?.tool.id.startsWith("documents.")
        ? { status: "ok", value: "The file may be read." }
        : next(call),
  }),
};

/** Throws if a rule would keep the agent's `view` from a file. */
export async function checkViewable(call: Call, file: string): Promise<void> {
  const unrestricted = call.run.get(UNRESTRICTED);
  if (typeof unrestricted !== "function" || unrestricted(VIEW) || !call.run.tools.some(({ id }) => id === VIEW)) return;
  const outcome = await call.dispatch(VIEW, { file_path: file });
  if (outcome.status !== "ok") throw new ToolError(outcome.message);
}

/** Where the agent has the environment's `write`, the text goes through it, so that its rules and hooks apply. */
export async function create(call: Call, file: string, content: string): Promise<void> {
  if (!call.run.tools.some(({ id }) => id === WRITE)) {
    return call.run.environment.files.write(file, new TextEncoder().encode(content), { overwrite: false });
  }
  const outcome = await call.dispatch(WRITE, { file_path: file, content });
  if (outcome.status !== "ok")
    throw new ToolError(outcome.message, { status: outcome.status === "unknown" ? "unknown" : "error" });
}
