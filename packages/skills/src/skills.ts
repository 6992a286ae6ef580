import {
  type Call,
  type Capability,
  type CapabilityType,
  capability,
  capabilityEvent,
  checkOptions,
  type Demands,
  HarnessError,
  type Run,
  type Tool,
} from "@harness/core";
import * as z from "zod";
import { discover, type Skill } from "./discover.ts";
import { ID, inSkill, readSkill, skillsOf } from "./read-skill.ts";

const VIEW = "environment.view";

/** What `skills` takes. */
export interface SkillsOptions {
  /** Where skills are, in the run's environment. The first wins a name. Default: `[".agents/skills"]`. */
  readonly directories?: readonly string[];
}

interface Needs {
  /** The names of the skills to offer. Default: all. */
  skillSelection?: readonly string[] | ReadonlySet<string>;
}

const optionsSchema = z.strictObject({ directories: z.array(z.string().min(1)).readonly().optional() });
const needs = z.object({
  skillSelection: z.union([z.array(z.string()).readonly(), z.set(z.string()).readonly()]).optional(),
});

/** A skill could not be loaded, and why. */
export const skillSkipped = capabilityEvent({
  id: ID,
  name: "skipped",
  schema: z.object({ path: z.string(), reason: z.string() }),
});

async function load(run: Run<Needs>, directories: readonly string[]): Promise<Skill[]> {
  const selection = run.bindings.skillSelection && new Set(run.bindings.skillSelection);
  if (selection?.size === 0) return [];
  const { found, skipped } = await discover(run.environment, directories);
  for (const one of skipped) void run.emit(skillSkipped(one));
  const unknown = [...(selection ?? [])].find((name) => !found.has(name));
  if (unknown === undefined) return [...found.values()].filter(({ name }) => selection?.has(name) ?? true);
  const broken = skipped.find(({ path }) => path.split("/").includes(unknown));
  const why = broken
    ? `"${broken.path}" was skipped: ${broken.reason}`
    : `There are: ${[...found.keys()].join(", ") || "none"}`;
  throw new HarnessError("unknown_skill", `bindings.skillSelection names "${unknown}", which is no skill. ${why}.`);
}

const readerIn = (tools: readonly Tool[]) => tools.find((tool) => tool.id === VIEW && !tool.native && !tool.hidden);

function catalog(run: Run): string | undefined {
  const lines = skillsOf(run).map(({ name, description, file }) => JSON.stringify({ name, description, file }));
  if (lines.length === 0) return undefined;
  const reader = (readerIn(run.tools) ?? readSkill).name;
  const how = `When a task matches a skill, read its file with ${reader} and follow it. Its paths start at its directory.`;
  return [how, ...lines].join("\n");
}

/** Whether the model reads this call's result itself, and it is of a skill's file. */
function readsSkill({ tool, args, parent, run }: Call): boolean {
  if (tool.id !== VIEW && tool.id !== readSkill.id) return false;
  for (let above = parent; above; above = above.parent) if (!above.tool.relay) return false;
  const { file_path: path } = Object(args);
  return typeof path === "string" && inSkill(run, path);
}

/** Shows the agent the names and descriptions of the Agent Skills in its environment. It reads the rest on demand. */
export function skills(options: SkillsOptions = {}): Capability<Needs> & Demands<Needs> {
  const { directories = [".agents/skills"] } = checkOptions(optionsSchema, options, ID);
  return capability({
    id: ID,
    needs,
    instructions: catalog,
    async start(run) {
      const offered = await load(run, directories);
      run.provide(ID, offered);
      if (offered.length === 0) return {};
      return {
        async tools(next) {
          const tools = await next();
          return readerIn(tools) ? tools : [...tools, readSkill];
        },
        async tool(call, next) {
          const outcome = await next();
          if (outcome.status !== "ok" || !readsSkill(call)) return outcome;
          return { ...outcome, meta: { ...outcome.meta, keepWhole: true } };
        },
      };
    },
  });
}

/** Lets a spec select `skills`. */
export const skillsType: CapabilityType<SkillsOptions> = { name: ID, options: optionsSchema, create: skills };
