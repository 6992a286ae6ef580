import type { Validator } from "@cfworker/json-schema";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import * as z from "zod";
import { HarnessError, messageOf } from "./errors.ts";
import { copyJson, deepFreeze, isObject, type Json } from "./json.ts";
import { type JsonSchema, schemaFault, withUnicodePatterns } from "./json-schema.ts";

/** A schema from zod, Valibot, ArkType or any other library that implements Standard Schema. */
export type StandardSchema<Input = unknown, Output = Input> = StandardSchemaV1<Input, Output>;

/** A Standard Schema or a raw JSON Schema. */
export type Schema = StandardSchema | { readonly "~standard"?: never; readonly [keyword: string]: unknown };

/** What a schema produces. A raw JSON Schema has no type of its own, and gives `Raw`. */
export type Infer<S, Raw = Json> = S extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<S> : Raw;

/** What a schema accepts. */
export type InferInput<S, Raw = Json> = S extends StandardSchemaV1 ? StandardSchemaV1.InferInput<S> : Raw;

/** A valid value, or what is wrong with it and where. */
export type Checked<T = unknown> = { value: T; problem?: undefined } | { problem: string };

const MAX_ISSUES = 10;
const TARGET = { target: "draft-2020-12" };
const described = new WeakMap<Schema, JsonSchema>();
const validators = new WeakMap<Schema, Validator>();

const isStandard = (schema: Schema): schema is StandardSchema => "~standard" in schema;

/** Pairs a Standard Schema that cannot describe itself with the JSON Schema that models should see. */
export function withJsonSchema<Input, Output>(
  schema: StandardSchema<Input, Output>,
  jsonSchema: JsonSchema,
): StandardSchema<Input, Output> & StandardJSONSchemaV1<Input, Output> {
  return { "~standard": { ...schema["~standard"], jsonSchema: { input: () => jsonSchema, output: () => jsonSchema } } };
}

function describe(schema: Schema): unknown {
  if (!isStandard(schema)) return schema;
  const standard: StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props> = schema["~standard"];
  if (standard.jsonSchema) return standard.jsonSchema.input(TARGET);
  if (schema instanceof z.core.$ZodType) return z.toJSONSchema(schema, { io: "input" });
  throw new Error(`this ${standard.vendor} schema does not implement Standard JSON Schema`);
}

/** The JSON Schema of what a schema accepts. The same schema always gives the same frozen object. */
export function jsonSchemaOf(schema: Schema, owner = "The schema"): JsonSchema {
  let json = described.get(schema);
  if (json) return json;
  try {
    const copy = copyJson(describe(schema));
    if (!isObject(copy)) throw new Error("it is not an object");
    json = deepFreeze(copy);
  } catch (cause) {
    const remedy = "Use withJsonSchema(schema, jsonSchema) to say what the model should see.";
    throw new HarnessError("invalid_schema", `${owner} has no JSON Schema: ${messageOf(cause)}. ${remedy}`, { cause });
  }
  described.set(schema, json);
  return json;
}

/** The same, and it also refuses a raw schema that is broken. A dead `$ref` counts only with `refs`. */
export function checkedJsonSchema(schema: Schema, owner: string, { refs }: { refs: boolean }): JsonSchema {
  const json = jsonSchemaOf(schema, owner);
  const fault = isStandard(schema) ? undefined : schemaFault(json, { refs });
  if (fault) throw new HarnessError("invalid_schema", `${owner} is not valid JSON Schema: ${fault}.`);
  return json;
}

/** The first few issues on one line, each after its path. */
export function describeIssues(issues: readonly StandardSchemaV1.Issue[]): string {
  const lines = issues.slice(0, MAX_ISSUES).map((issue) => {
    // Of a record's bad key, zod says why only in an inner issue.
    const { path, code, issues: inner }: StandardSchemaV1.Issue & { code?: string; issues?: typeof issues } = issue;
    const { message } = (code === "invalid_key" && inner?.[0]) || issue;
    const keys = Array.from(path ?? [], (segment) => (typeof segment === "object" ? segment.key : segment));
    return keys.length ? `${z.core.toDotPath(keys)}: ${message}` : message;
  });
  if (issues.length > MAX_ISSUES) lines.push(`and ${issues.length - MAX_ISSUES} more`);
  return lines.join("; ");
}

async function validateRaw(schema: Schema, value: unknown): Promise<Checked> {
  let validator = validators.get(schema);
  if (!validator) {
    const { Validator } = await import("@cfworker/json-schema");
    const json = structuredClone(withUnicodePatterns(jsonSchemaOf(schema)));
    validator = new Validator(json, json.$schema ? undefined : "2020-12", false);
    validators.set(schema, validator);
  }
  const { valid, errors } = validator.validate(value ?? null);
  if (valid) return { value };
  // The validator also reports each level above a fault, which tells the reader nothing.
  const leaves = errors.filter(({ keyword }) => !["properties", "items", "$ref", "false"].includes(keyword));
  const issues = (leaves.length ? leaves : errors).map(({ instanceLocation, error }) => ({
    path: instanceLocation.split("/").slice(1).map(decodeURIComponent),
    message: error,
  }));
  return { problem: describeIssues(issues) };
}

/** Validates a value against either kind of schema, async refinements included. */
export async function validate(schema: Schema, value: unknown): Promise<Checked> {
  if (!isStandard(schema)) return validateRaw(schema, value);
  // zod's standard entry tries a synchronous parse first, which would run an async refinement twice.
  if (schema instanceof z.core.$ZodType) {
    const parsed = await z.safeParseAsync(schema, value);
    return parsed.success ? { value: parsed.data } : { problem: describeIssues(parsed.error.issues) };
  }
  const result = await schema["~standard"].validate(value);
  return result.issues ? { problem: describeIssues(result.issues) } : { value: result.value };
}
