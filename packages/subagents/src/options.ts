import {
  type AgentDefinition,
  type Bindings,
  type Call,
  functionSchema,
  type RunStream,
  type StandardSchema,
  type UsageLimits,
  usageLimitsSchema,
} from "@harness/core";
import * as z from "zod";
import type { SubagentOperator } from "./operator.ts";

/**
 * What a new child is told besides its task: nothing, the parent's task, the parent's summary if it has one, or the
 * end of the parent's history. `"history"` means at most 20 messages and 20,000 characters.
 */
export type ContextPolicy =
  | "task"
  | "parent-task"
  | "summary"
  | "history"
  | { readonly messages?: number; readonly characters?: number };

/** A child that the agent may delegate to. */
export interface Subagent<Needs = unknown> {
  /** Tells the parent's model when to use it. */
  readonly description: string;
  /** A built agent. */
  readonly agent: { readonly definition: AgentDefinition; stream(...args: never): RunStream };
  /** Tightens the limits of its definition, field by field. */
  readonly usageLimits?: UsageLimits;
  /** Default: `"task"`. */
  readonly context?: ContextPolicy;
  /** Whether it works on the parent's task list. Default: `"isolated"`. */
  readonly tasks?: "shared" | "isolated";
  /** Its questions go to the parent's `onAsk`, or suspend the parent. Default: false, and they are refused. */
  readonly forwardQuestions?: boolean;
  /** Adds the child's own bindings to `base`. It cannot change identity, environment or policy. */
  bindings?(base: Bindings, parent: { bindings: Bindings & Needs; call: Call }): object | Promise<object>;
  /** Change it when the child's earlier conversations must no longer be resumed. */
  readonly version?: string | number;
}

/** What `subagents` takes. */
export interface SubagentsOptions<Needs = unknown, Given = Needs> {
  readonly children: Readonly<Record<string, Subagent<NoInfer<Needs>>>>;
  /** The parent's bindings that the children's `bindings` functions read. */
  readonly needs?: StandardSchema<Given, Needs>;
  /** One budget for all descendants of a run together. Default: none. */
  readonly treeLimits?: UsageLimits;
  /** How many children of one run work at once. Default: 8. */
  readonly maxParallel?: number;
  /** How many children a thread keeps for resuming. The least recently used goes first. Default: 32. */
  readonly maxKept?: number;
  /** The most characters of a child's output that its result holds. Default: 18,000. */
  readonly maxOutputLength?: number;
  /** Runs the children elsewhere, so that they can outlive the parent's run. Default: they run inline. */
  readonly operator?: SubagentOperator;
}

const func = functionSchema();
const positive = z.int().positive();

const child = z.strictObject({
  description: z.string().min(1),
  agent: z.object({ definition: z.looseObject({}), stream: func }, "expected an agent from buildAgent"),
  usageLimits: usageLimitsSchema.optional(),
  context: z
    .union(
      [
        z.enum(["task", "parent-task", "summary", "history"]),
        z.strictObject({ messages: positive, characters: z.int().min(500) }).partial(),
      ],
      'expected "task", "parent-task", "summary", "history" or { messages, characters }',
    )
    .optional(),
  tasks: z.enum(["shared", "isolated"]).optional(),
  forwardQuestions: z.boolean().optional(),
  bindings: func.optional(),
  version: z.union([z.string(), z.number()]).optional(),
});

/** The shape of `SubagentsOptions`. */
export const optionsSchema = z
  .strictObject({
    children: z
      .record(z.string().regex(/^[\w-]{1,64}$/, "a name is 1 to 64 letters, digits, dashes or underscores"), child)
      .refine((all) => Object.keys(all).length > 0, "give at least one child"),
    needs: z.unknown().optional(),
    treeLimits: usageLimitsSchema.optional(),
    maxParallel: positive.optional(),
    maxKept: positive.optional(),
    maxOutputLength: z.int().min(500).optional(),
    operator: z.object({ delegate: func, resume: func, info: func, wait: func, steer: func, cancel: func }).optional(),
  })
  .superRefine(({ operator, children, treeLimits, maxParallel, maxKept }, context) => {
    const refuse = (fields: object, ...path: string[]) => {
      for (const [name, value] of Object.entries(fields)) {
        if (value)
          context.addIssue({ code: "custom", path: [...path, name], message: "it applies to inline children only" });
      }
    };
    if (!operator) return;
    refuse({ treeLimits, maxParallel, maxKept });
    for (const [name, { forwardQuestions, bindings, tasks, version }] of Object.entries(children)) {
      refuse(
        { forwardQuestions, bindings, tasks: tasks === "shared", version: version !== undefined },
        "children",
        name,
      );
    }
  });
