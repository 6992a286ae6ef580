import { type Call, isObject, type Json, type JsonObject, jsonSchemaOf, outcomeText } from "@harness/core";
import type { ReviewRequest, ShellCall } from "./reviewer.ts";

/** The id of the tool that runs commands. */
export const SHELL = "environment.shell_exec";

/** Any command's variables are reduced to their names, also where it is an argument of another tool. */
function withoutValues(this: JsonObject, key: string, value: unknown): unknown {
  return key === "env" && typeof this.command === "string" && isObject(value) ? Object.keys(value) : value;
}

function toShellCall({ command, cwd, mount, env, ...rest }: JsonObject & { command: string }): ShellCall {
  const isTiming = ([name]: [string, unknown]) => /seconds|timeout/i.test(name);
  const other = Object.entries(rest).filter((entry) => !isTiming(entry));
  return {
    command,
    directory: cwd,
    mount,
    timing: Object.fromEntries(Object.entries(rest).filter(isTiming)),
    variableNames: Array.isArray(env) ? env : [],
    ...(other.length > 0 && { other: Object.fromEntries(other) }),
  };
}

/** A call as a reviewer sees it: the arguments that the tool will get, whole, since harm could hide in what is cut. */
export function describeCall({ tool, args }: Call): Omit<ReviewRequest, "earlier"> {
  const shown: Json = JSON.parse(outcomeText({ status: "ok", value: [args] }), withoutValues)[0];
  const { id, description } = tool;
  if (id !== SHELL || !isObject(shown) || typeof shown.command !== "string") {
    return { tool: { id, description, inputSchema: jsonSchemaOf(tool.input) }, arguments: shown };
  }
  return { tool: { id, description }, shell: toShellCall({ ...shown, command: shown.command }) };
}
