import * as z from "zod";
import { HarnessError } from "./errors.ts";
import { describeIssues } from "./schema.ts";

/** Parses what a developer passed in, or throws an error that names each wrong field. */
export function checkOptions<T>(schema: z.ZodType<T>, value: unknown, what: string, code = "invalid_options"): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new HarnessError(code, `${what} is invalid. ${describeIssues(parsed.error.issues)}`);
}

/** The schema of an option that is a function. */
export const functionSchema = <T = unknown>(): z.ZodType<T, T> =>
  z.custom<T>((value) => typeof value === "function", "expected a function");

/** A tool's argument of 1 to `max` characters. The bounds only guard, so they stay out of the prompt, where they would cost tokens. `text` may trim it first. */
export const guardedText = (max: number, text = z.string()): z.ZodString =>
  text.refine(({ length }) => length > 0 && length <= max, `must have 1 to ${max} characters`);
