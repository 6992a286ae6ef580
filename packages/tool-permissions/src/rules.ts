import type { Bindings, Call } from "@harness/core";
import { SHELL } from "./describe-call.ts";
import type { Decision } from "./events.ts";
import { type Mode, modeSchema, type Rule, type ToolPermissionsOptions } from "./options.ts";
import { covers, lookup } from "./patterns.ts";

const SHELL_INPUT = "environment.shell_input";
const STRICTNESS = ["allow", "review", "ask", "deny"];

/** A mode, and where it came from. */
type Ruling = Omit<Decision, "decision"> & { mode: Exclude<Mode, "inherit"> };

/** What the rules of one policy say. */
export interface Rules {
  on(call: Call, bindings: Bindings): Promise<Ruling>;
  /** Whether they allow every call of the tools that an id or a pattern covers. */
  allowAll(id: string): boolean;
}

/** Reads the rules of a policy. */
export function rulesOf({ rules = {}, default: otherwise = "inherit" }: ToolPermissionsOptions): Rules {
  const entries = Object.entries(rules);
  const ruleFor = lookup(rules);

  async function rulingAs(id: string, call: Call, bindings: Bindings): Promise<Ruling> {
    const { tool } = call;
    const matched: [string | undefined, Rule] = ruleFor(id) ?? [undefined, otherwise];
    // A relay does nothing itself, so what covers every tool applies to the call that it passes on.
    const [pattern, rule] = tool.relay && (matched[0] ?? "*") === "*" ? [undefined, "inherit" as const] : matched;
    const source = pattern === undefined ? ({ by: "default" } as const) : ({ by: "rule", rule: pattern } as const);
    let mode: Mode;
    try {
      mode = typeof rule === "function" ? modeSchema.parse(await rule(Object(call.args), bindings, call)) : rule;
    } catch {
      return { mode: "deny", ...source, reason: "The rule for it failed." };
    }
    if (mode !== "inherit") return { mode, ...source };
    return tool.permission ? { mode: tool.permission, by: "tool" } : { mode: "allow", ...source };
  }

  return {
    async on(call, bindings) {
      const ruling = await rulingAs(call.tool.id, call, bindings);
      if (call.tool.id !== SHELL_INPUT || ruling.mode === "deny" || ruling.rule === SHELL_INPUT) return ruling;
      // What is typed into a shell or an interpreter is a command too, so input is no freer than commands are.
      const [pattern, rule] = ruleFor(SHELL) ?? [];
      if (pattern === ruleFor(SHELL_INPUT)?.[0]) return ruling;
      const asCommand = await rulingAs(SHELL, call, bindings);
      // A function that is written for commands cannot vouch for input.
      if (typeof rule === "function" && asCommand.mode === "allow") asCommand.mode = "ask";
      return STRICTNESS.indexOf(ruling.mode) > STRICTNESS.indexOf(asCommand.mode) ? ruling : asCommand;
    },
    allowAll(id) {
      const within = entries.flatMap(([pattern, rule]) => (covers(id, pattern) ? [rule] : []));
      return [ruleFor(id)?.[1] ?? otherwise, ...within].every((rule) => rule === "allow" || rule === "inherit");
    },
  };
}
