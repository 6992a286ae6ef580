import {
  type Call,
  type Capability,
  checkOptions,
  type Demands,
  HarnessError,
  type Hooks,
  type Run,
  type Tool,
} from "@harness/core";
import { distance } from "fastest-levenshtein";
import { SHELL } from "./describe-call.ts";
import { type Decision, ID, permissionDecided, ruleUnmatched } from "./events.ts";
import { type Mode, modeSchema, optionsSchema, type Rule, type ToolPermissionsOptions } from "./options.ts";
import { covers, lookup } from "./patterns.ts";
import { openRecord } from "./record.ts";
import { reviewing } from "./review.ts";

const SHELL_INPUT = "environment.shell_input";

/** Under this key, other capabilities can ask whether all policies would let the provider run the tool of an id. */
const UNRESTRICTED = "tool-permissions.unrestricted";

/** A mode, and where it came from. */
type Ruling = Omit<Decision, "decision"> & { mode: Exclude<Mode, "inherit"> };

/** A provider-native tool may stand for many, such as `mcp/docs/*`. */
const reaches = (pattern: string, tool: Tool) =>
  covers(pattern, tool.id) || (tool.native !== undefined && covers(tool.id, pattern));

/** The id of the tool that a mistyped pattern was most likely meant for. Writing a name for an id is the usual slip. */
function nearestId(pattern: string, tools: readonly Tool[]): string | undefined {
  const far = ({ id, name }: Tool) => Math.min(distance(pattern, id), distance(pattern, name));
  return tools.map((tool) => ({ id: tool.id, far: far(tool) })).sort((a, b) => a.far - b.far)[0]?.id;
}

/**
 * Decides about every tool call, plain, MCP, proxied or nested, by rules on tool ids. Child agents inherit it, and
 * where several apply, a call must pass them all.
 */
export function toolPermissions<Needs = unknown, Given = Needs>(
  options?: ToolPermissionsOptions<Needs, Given>,
): Capability<Given> & Demands<Given>;
export function toolPermissions(options: ToolPermissionsOptions = {}): Capability {
  checkOptions(optionsSchema, options, "toolPermissions");
  const { id: policy = ID, needs, default: otherwise = "inherit" } = options;
  const rules = { ...options.rules };
  const ruleFor = lookup(rules);
  const review = options.review && reviewing(options.review);
  const patterns = new Set([rules, options.review?.overrides ?? {}].flatMap(Object.keys));

  /** What is typed into a shell or an interpreter is a command too, so input is no freer than commands are. */
  async function rulingOn(call: Call, run: Run): Promise<Ruling> {
    const ruling = await rulingAs(call.tool.id, call, run);
    if (call.tool.id !== SHELL_INPUT || ruling.mode !== "allow" || ruling.rule === SHELL_INPUT) return ruling;
    const [pattern, rule] = ruleFor(SHELL) ?? [];
    if (pattern === ruling.rule) return ruling;
    const asCommand = await rulingAs(SHELL, call, run);
    // A function that is written for commands cannot vouch for input.
    return typeof rule === "function" && asCommand.mode === "allow" ? { ...asCommand, mode: "ask" } : asCommand;
  }

  async function rulingAs(id: string, call: Call, { bindings }: Run): Promise<Ruling> {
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

  function allowsAll(id: string): boolean {
    const within = Object.entries(rules).flatMap(([pattern, rule]) => (covers(id, pattern) ? [rule] : []));
    return [ruleFor(id)?.[1] ?? otherwise, ...within].every((rule) => rule === "allow" || rule === "inherit");
  }

  /** No hook sees the calls of a tool that the provider runs, so no rule but `allow` can be kept for one. */
  function refuseBypass(tool: Tool): void {
    if (allowsAll(tool.id)) return;
    const problem = `The provider runs "${tool.id}" itself, which would bypass the permission rules for it.`;
    throw new HarnessError("permission_bypassed", `${problem} Remove the tool, or allow all of it by a rule.`);
  }

  function start(run: Run): Hooks {
    const earlier = run.get(UNRESTRICTED);
    run.provide(UNRESTRICTED, (id: string) => allowsAll(id) && (typeof earlier !== "function" || earlier(id)));
    const record = review && openRecord(run);
    // A parent's rules are not expected to match its child's tools.
    const { inherited = [], capabilities: perRun = [] } = run.bindings;
    let reported = inherited.includes(self);
    // Policies share a plain question, but each asks about its own review. Those of different origins may share an id.
    const asker = `${policy}.${inherited.indexOf(self)}.${perRun.indexOf(self)}`;
    const [flagKey, errorKey] = [`${asker}.flagged`, `${asker}.unreviewed`];

    async function decide(call: Call): Promise<Decision> {
      const say = async (decision: Decision) => {
        await run.emit(permissionDecided({ policy, callId: call.id, toolId: call.tool.id, ...decision }));
        return decision;
      };
      const { mode, ...source } = await rulingOn(call, run);
      const refused = [flagKey, errorKey].find((key) => Object(call.answered(key)).approved === false);
      let decision: Decision = { decision: mode === "review" ? "ask" : mode, ...source };
      // After a person's "no" there is nothing to review. After a "yes" there is, since a timeout still denies.
      if (mode === "review" && review && record && !refused)
        decision = { ...source, ...(await review(call, run, record)) };
      if (decision.decision !== "ask") return say(decision);

      // Approving a call whose review failed does not approve a flag that nobody has seen.
      const unreviewed = decision.by === "review-error" && !call.answered(flagKey);
      const key = mode === "review" ? (refused ?? (unreviewed ? errorKey : flagKey)) : ID;
      if (!call.answered(key) || decision.by !== source.by) await say(decision);
      const { decision: _, ...detail } = decision;
      const { approved, reason, by: approver } = await call.ask({ key, kind: "approval", detail });
      return say({
        decision: approved ? "allow" : "deny",
        by: run.bindings.deferredTools === false ? "no-approver" : "approver",
        ...(reason && { reason }),
        ...(approver && { approver }),
      });
    }

    return {
      model(request, next) {
        for (const tool of request.tools) if (tool.native) refuseBypass(tool);
        for (const rule of reported ? [] : patterns) {
          if (!run.tools.some((tool) => reaches(rule, tool)))
            void run.emit(ruleUnmatched({ policy, rule, nearest: nearestId(rule, run.tools) }));
        }
        reported = true;
        return next(request);
      },
      async tool(call, next) {
        const { decision, by, reason } = await decide(call);
        if (decision === "deny") {
          record?.note(call, { outcome: "denied" });
          const who =
            by === "approver" || by === "no-approver"
              ? "The call was denied."
              : `"${call.tool.name}" is not permitted with these arguments.`;
          return { status: "denied", message: reason ? `${who} Reason: ${reason}` : who };
        }
        call.allow();
        const outcome = await next(call);
        if (!call.tool.relay) record?.note(call, { outcome: outcome.status });
        return outcome;
      },
    };
  }

  const self: Capability = Object.freeze({ id: policy, needs, order: "first", inherit: true, start });
  return self;
}
