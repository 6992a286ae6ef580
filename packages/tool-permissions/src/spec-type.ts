import { type CapabilityType, HarnessError } from "@harness/core";
import * as z from "zod";
import { allowCommands } from "./commands.ts";
import { ID } from "./events.ts";
import { modeSchema, reviewSchema } from "./options.ts";
import { patternSchema } from "./patterns.ts";
import { toolPermissions } from "./tool-permissions.ts";

const commands = z.strictObject({
  allowCommands: z.array(z.string()),
  otherwise: modeSchema.exclude(["allow"]).optional(),
});

const options = z
  .strictObject({
    default: modeSchema,
    rules: z.record(patternSchema, z.union([modeSchema, commands], "expected a mode, or { allowCommands, otherwise }")),
    review: reviewSchema.extend({ model: z.string() }),
  })
  .partial();

/** Lets a spec select `tool-permissions`. There a rule is a mode, or `{ allowCommands, otherwise }`. */
export const toolPermissionsType: CapabilityType<z.infer<typeof options>> = {
  name: ID,
  options,
  create({ default: otherwise, rules = {}, review }, host) {
    const entries = Object.entries(rules).map(([pattern, rule]) => {
      if (typeof rule === "string") return [pattern, rule];
      if (rule.otherwise === "review" && !review)
        throw new HarnessError("invalid_options", `The rule for "${pattern}" needs review.model.`);
      return [pattern, allowCommands(rule.allowCommands, rule.otherwise)];
    });
    return toolPermissions({
      default: otherwise,
      rules: Object.fromEntries(entries),
      review: review && { ...review, model: host.model(review.model) },
    });
  },
};
