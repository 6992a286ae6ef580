import {
  type Bindings,
  type Call,
  functionSchema,
  type JsonObject,
  type Model,
  type StandardSchema,
} from "@harness/core";
import * as z from "zod";
import { patternSchema } from "./patterns.ts";
import { RISKS, type Reviewer, type Risk } from "./reviewer.ts";

/** What happens to a call. `inherit` is the tool's own `permission`. */
export type Mode = "allow" | "deny" | "ask" | "review" | "inherit";

/** A mode, or a function of the validated arguments that gives one. A function that throws denies. */
export type Rule<Needs = unknown> =
  | Mode
  | { decide(args: JsonObject, bindings: Bindings & Needs, call: Call): Mode | Promise<Mode> }["decide"];

/** What is done with a rating. */
export interface ReviewPolicy {
  /** The lowest risk that flags a call. Default: `"extra_high"`. */
  readonly riskThreshold?: Risk;
  /** Default: `"deny"`. */
  readonly onFlagged?: "deny" | "ask";
  /** For a reviewer that fails other than by timing out. Default: `"ask"`. */
  readonly onError?: "ask" | "deny" | "allow";
  /** A timeout always denies. Default: 30. */
  readonly timeoutSeconds?: number;
  /** What the reviewer should know about this application. */
  readonly instructions?: string;
}

/** Who rates the calls whose mode is `review`. Give either `model` or `reviewer`. */
export interface ReviewOptions<Needs = unknown> extends ReviewPolicy {
  /** A string is for `bindings.modelResolver`. */
  readonly model?: Model | string;
  readonly reviewer?: Reviewer<Needs>;
  /** Fields that differ for some tools, by id or pattern. */
  readonly overrides?: Readonly<Record<string, ReviewPolicy>>;
}

/** What `toolPermissions` takes. */
export interface ToolPermissionsOptions<Needs = unknown, Given = Needs> {
  /** Default: `"tool-permissions"`. */
  readonly id?: string;
  /** The bindings that rule functions and the reviewer use. They come along to child agents. */
  readonly needs?: StandardSchema<Given, Needs>;
  /** For a tool that no rule covers. Default: `"inherit"`. */
  readonly default?: Rule<NoInfer<Needs>>;
  /** By tool id, or by the start of one followed by `*`. */
  readonly rules?: Readonly<Record<string, Rule<NoInfer<Needs>>>>;
  readonly review?: ReviewOptions<NoInfer<Needs>>;
}

/** The shape of a `Mode`. */
export const modeSchema = z.enum(["allow", "deny", "ask", "review", "inherit"]);

const policy = z
  .strictObject({
    riskThreshold: z.enum(RISKS),
    onFlagged: z.enum(["deny", "ask"]),
    onError: z.enum(["ask", "deny", "allow"]),
    timeoutSeconds: z.number().positive().max(86_400),
    instructions: z.string(),
  })
  .partial();

/** The shape of the review options that are plain data. */
export const reviewSchema = policy.extend({ overrides: z.record(patternSchema, policy).optional() });

const rule = z.union([modeSchema, functionSchema()], `expected a function, or one of ${modeSchema.options.join(", ")}`);

/** The shape of `ToolPermissionsOptions`. */
export const optionsSchema = z
  .strictObject({
    id: z.string().min(1),
    needs: z.unknown(),
    default: rule,
    rules: z.record(patternSchema, rule),
    review: reviewSchema
      .extend({ model: z.unknown().optional(), reviewer: functionSchema().optional() })
      .refine(({ model, reviewer }) => !model !== !reviewer, "give either a model or a reviewer"),
  })
  .partial()
  .superRefine(({ default: otherwise, rules = {}, review }, context) => {
    const message = '"review" needs review.model or review.reviewer';
    if (review) return;
    if (otherwise === "review") context.addIssue({ code: "custom", path: ["default"], message });
    for (const [pattern, mode] of Object.entries(rules)) {
      if (mode === "review") context.addIssue({ code: "custom", path: ["rules", pattern], message });
    }
  });
