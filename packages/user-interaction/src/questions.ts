import type { Deferred, ResultAnswer } from "@harness/core";
import * as z from "zod";

/** The id of the `ask_user_question` tool. */
export const TOOL_ID = "user-interaction.ask_user_question";

const text = (max: number) => z.string().max(max).regex(/\S/, "must not be blank");
const distinct = (values: readonly string[]) => new Set(values).size === values.length;

const question = z
  .object({
    question: text(2000),
    header: text(40).optional().describe("A short label."),
    options: z
      .array(z.object({ label: text(200), description: z.string().max(2000).optional() }))
      .min(2)
      .max(4)
      .refine((options) => distinct(options.map(({ label }) => label)), "labels must differ")
      .optional()
      .describe("Omit for a free-text answer."),
    multiSelect: z.boolean().optional(),
  })
  .refine(({ options, multiSelect }) => options ?? !multiSelect, "multiSelect needs options");

/** The arguments of `ask_user_question`. */
export const questionsSchema = z.object({ questions: z.array(question).min(1).max(4) });

/** One question. Without `options`, it asks for free text. */
export type UserQuestion = z.infer<typeof question>;

/** The labels that the user chose, or their own words, or both. */
export type UserAnswer = { readonly selected?: readonly string[]; readonly text?: string };

/** All of this is also plain JSON Schema, so core refuses a wrong answer before anything runs. */
function answerSchema({ options, multiSelect }: UserQuestion): z.ZodType<UserAnswer> {
  const words = text(100_000);
  if (!options) return z.strictObject({ text: words });
  const labels = z.array(z.enum(options.map(({ label }) => label))).max(multiSelect ? options.length : 1);
  const chosen = labels.min(1).refine(distinct, "a label is repeated").meta({ uniqueItems: true });
  return z.union([
    z.strictObject({ selected: chosen, text: z.string().max(100_000).optional() }),
    z.strictObject({ selected: labels.max(0).optional(), text: words }),
  ]);
}

/** What the host must answer: one answer for each question, in order. */
export function answersSchema(questions: readonly UserQuestion[]): z.ZodType<{ answers: UserAnswer[] }> {
  const [first = z.never(), ...rest] = questions.map(answerSchema);
  return z.strictObject({
    answers: z.tuple([first, ...rest]).meta({ minItems: questions.length, maxItems: questions.length }),
  });
}

/** The questions of a deferred entry, or `undefined` if it is about something else. */
export const questionsOf = (deferred: Deferred): UserQuestion[] | undefined =>
  deferred.toolId === TOOL_ID && deferred.kind === "result"
    ? questionsSchema.parse(deferred.args).questions
    : undefined;

/** The answer to give for such an entry, from one `UserAnswer` for each of its questions, in order. */
export const answerQuestions = (answers: readonly UserAnswer[]): ResultAnswer => ({ result: { answers } });
