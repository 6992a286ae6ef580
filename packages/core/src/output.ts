import { HarnessError, messageOf } from "./errors.ts";
import { blaming } from "./failure.ts";
import { copyJson, deepFreeze, isObject, type Json } from "./json.ts";
import type { JsonSchema } from "./json-schema.ts";
import { dropOptionalNulls } from "./optional-nulls.ts";
import { type Checked, checkedJsonSchema, jsonSchemaOf, type Schema, validate } from "./schema.ts";
import { type FunctionTool, tool } from "./tool.ts";

/** How an agent's output schema is shown to models. */
export interface OutputPlan {
  readonly schema: Schema;
  /** Providers want an object at the root, so any other schema is wrapped as `{ result }`. */
  readonly wire: JsonSchema;
  readonly wrapped: boolean;
  /** For a model with no structured output of its own. */
  readonly tool: FunctionTool;
}

function wrap(json: JsonSchema): JsonSchema {
  const { $schema: _, $defs, definitions, ...result } = json;
  const wrapper = { type: "object", properties: { result }, required: ["result"], $defs, definitions };
  // References to definitions stay as they are, and any other local one follows the schema down.
  const moved = (key: string, value: unknown) =>
    key === "$ref" && typeof value === "string"
      ? value.replace(/^#(?=$|\/(?!\$defs\/|definitions\/))/, "#/properties/result")
      : value;
  return deepFreeze(JSON.parse(JSON.stringify(wrapper, moved)));
}

/** Works out the wire form of an output schema. */
export function planOutput(schema: Schema): OutputPlan {
  const json = checkedJsonSchema(schema, "The agent's output", { refs: true });
  const wrapped = json.type !== "object" || Boolean(json.anyOf ?? json.oneOf ?? json.allOf);
  const wire = wrapped ? wrap(json) : json;
  const description = "Gives your final answer and ends the turn. Call it alone, once all other work is done.";
  return { schema, wire, wrapped, tool: tool({ name: "final_result", description, input: wire }) };
}

/** A model's answer without its `{ result }` wrapper, or the nulls that strict mode puts in optional fields. */
export function fromWire(plan: OutputPlan, value: Json): Json {
  const bare = plan.wrapped && isObject(value) && value.result !== undefined ? value.result : value;
  return dropOptionalNulls(bare, jsonSchemaOf(plan.schema));
}

const validateOutput = (plan: OutputPlan, value: unknown) =>
  blaming("invalid_output", "The output schema", () => validate(plan.schema, value));

/** Validates the JSON that a model gave as its answer. */
export const checkModelOutput = (plan: OutputPlan, value: Json): Promise<Checked> =>
  validateOutput(plan, fromWire(plan, value));

/** Validates an answer that a model wrote as text, with or without a code fence around it. */
export async function checkOutputText(plan: OutputPlan, text: string): Promise<Checked> {
  let value: Json;
  try {
    value = copyJson(JSON.parse(text.trim().replace(/^```(?:json)?|```$/g, "")));
  } catch (error) {
    return { problem: `it is not JSON (${messageOf(error)})` };
  }
  return checkModelOutput(plan, value);
}

/** Validates an output that came from code. `source` says from where. */
export async function checkGivenOutput(plan: OutputPlan | undefined, value: unknown, source: string): Promise<unknown> {
  const asText = typeof value === "string" ? { value } : { problem: "expected text" };
  const checked: Checked = plan ? await validateOutput(plan, value) : asText;
  if (checked.problem === undefined) return checked.value;
  throw new HarnessError("invalid_output", `The output from ${source} is invalid: ${checked.problem}`);
}
