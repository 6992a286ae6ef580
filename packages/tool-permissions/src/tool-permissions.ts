import {
  type Capability,
  checkOptions,
  type Demands,
  HarnessError,
  type Hooks,
  type Run,
  type Tool,
} from "@harness/core";
import { distance } from "fastest-levenshtein";
import { ID, ruleUnmatched } from "./events.ts";
import { Judge } from "./judge.ts";
import { optionsSchema, type ToolPermissionsOptions } from "./options.ts";
import { covers } from "./patterns.ts";
import { reviewing } from "./review.ts";
import { rulesOf } from "./rules.ts";

/** Under this key, other capabilities can ask whether all policies would let the provider run the tool of an id. */
const UNRESTRICTED = "tool-permissions.unrestricted";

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
  const { id: policy = ID, needs } = options;
  const rules = rulesOf(options);
  const review = options.review && reviewing(options.review);
  const patterns = new Set([options.rules ?? {}, options.review?.overrides ?? {}].flatMap(Object.keys));

  /** No hook sees the calls of a tool that the provider runs, so no rule but `allow` can be kept for one. */
  function refuseBypass(tool: Tool): void {
    if (rules.allowAll(tool.id)) return;
    const problem = `The provider runs "${tool.id}" itself, which would bypass the permission rules for it.`;
    throw new HarnessError("permission_bypassed", `${problem} Remove the tool, or allow all of it by a rule.`);
  }

  function start(run: Run): Hooks {
    const earlier = run.get(UNRESTRICTED);
    run.provide(UNRESTRICTED, (id: string) => rules.allowAll(id) && (typeof earlier !== "function" || earlier(id)));
    // A parent's rules are not expected to match its child's tools.
    const { inherited = [], capabilities: perRun = [] } = run.bindings;
    let reported = inherited.includes(self);
    // Policies of different origins may share an id.
    const judge = new Judge(
      { id: policy, rules, review },
      run,
      `${policy}.${inherited.indexOf(self)}.${perRun.indexOf(self)}`,
    );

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
      tool: (call, next) => judge.handle(call, next),
    };
  }

  const self: Capability = Object.freeze({ id: policy, needs, order: "first", inherit: true, start });
  return self;
}
