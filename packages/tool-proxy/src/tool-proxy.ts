import {
  type Capability,
  checkOptions,
  type Demands,
  HarnessError,
  isArray,
  type NeedsOf,
  type Run,
  type Tool,
  toolVariant,
} from "@harness/core";
import * as z from "zod";
import { CALL_ID, proxyTools } from "./proxy-tools.ts";
import type { Member } from "./search.ts";
import { grouped, type Membership } from "./sources.ts";

/** Some tools under one name. The model sees only the name and the description until it searches. */
export interface ProxyGroup {
  readonly description: string;
  /** Tools, or any capability. A capability keeps its hooks, instructions and needs. */
  readonly source: readonly Tool[] | Capability;
}

type Sources<Groups extends Record<string, ProxyGroup>> = Groups[keyof Groups]["source"] extends infer Source
  ? Source extends readonly (infer One)[]
    ? One
    : Source
  : never;

const ID = "tool-proxy";

const optionsSchema = z.strictObject({
  groups: z
    .record(
      z.string().regex(/^[\w.-]{1,64}$/, "a group's name is 1 to 64 letters, digits, dots, dashes or underscores"),
      z.strictObject({
        description: z.string().min(1),
        source: z.custom(
          (source) => isArray(source) || "id" in Object(source),
          "expected a list of tools, or a capability",
        ),
      }),
    )
    .refine((groups) => Object.keys(groups).length > 0, "give at least one group"),
});

function membersAmong(tools: readonly Tool[], groupOf: (id: string) => string | undefined): Member[] {
  const members = new Map<string, Member>();
  for (const tool of tools) {
    const group = groupOf(tool.id);
    if (group === undefined || tool.native) continue;
    const key = `${group}/${tool.name}`;
    if (members.has(key))
      throw new HarnessError("duplicate_tool", `Two tools of group "${group}" have the name "${tool.name}".`);
    members.set(key, { group, tool });
  }
  return [...members.values()];
}

const alone = toolVariant({ exclusive: true });

const toolsOf = ({ tools = [], capabilities = [] }: Capability): Tool[] => [...tools, ...capabilities.flatMap(toolsOf)];

/** Keeps groups of tools out of the prompt, behind a tool to search them and a tool to call them. It grants nothing. */
export function toolProxy<const Groups extends Record<string, ProxyGroup>>(options: {
  readonly groups: Groups;
}): Capability<NeedsOf<Sources<Groups>[]>> & Demands<NeedsOf<Sources<Groups>[]>>;
export function toolProxy(options: { readonly groups: Record<string, ProxyGroup> }): Capability {
  checkOptions(optionsSchema, options, "toolProxy");
  const groups = Object.entries(options.groups);
  const declared: Membership = new Map();
  // All the views of one run have the same signal.
  const foundIn = new WeakMap<AbortSignal, Membership>();
  function found({ signal }: Run): Membership {
    const members = foundIn.get(signal) ?? new Map();
    foundIn.set(signal, members);
    return members;
  }
  const capabilities = groups.map(([name, { source }]) =>
    grouped(isArray(source) ? { id: "tools", tools: source } : source, name, { declared, found }),
  );

  // Keeping one list for as long as the tools stay the same keeps its search index, also from run to run.
  const declaredMembers = membersAmong(capabilities.flatMap(toolsOf), (id) => declared.get(id));
  const lists = new WeakMap<readonly Tool[], readonly Member[]>();
  function membersOf(run: Run): readonly Member[] {
    let members = lists.get(run.tools);
    if (!members) {
      const now = membersAmong(run.tools, (id) => declared.get(id) ?? found(run).get(id));
      const same =
        now.length === declaredMembers.length && now.every(({ tool }, i) => tool === declaredMembers[i]?.tool);
      members = same ? declaredMembers : now;
      lists.set(run.tools, members);
    }
    return members;
  }

  const tools = proxyTools(new Map(groups.map(([name, { description }]) => [name, description])), membersOf);
  return {
    id: ID,
    tools,
    capabilities,
    start: (run) => ({
      // Only top-level calls are scheduled, so the relay must run alone if any tool behind it does.
      async tools(next) {
        const listed = await next();
        const exclusive = listed.some(
          (one) => !one.native && one.exclusive && (declared.has(one.id) || found(run).has(one.id)),
        );
        return exclusive ? listed.map((one) => (one.id === CALL_ID ? alone(one) : one)) : listed;
      },
    }),
  };
}
