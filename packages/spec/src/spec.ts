import {
  type AgentDefinition,
  isObject,
  type JsonObject,
  type JsonSchema,
  jsonSchemaOf,
  portableFields,
} from "@harness/core";
import * as z from "zod";
import { explain, type Locate, type Path, type Problem, sources, specError } from "./problems.ts";

/** An agent as plain data. It holds no credentials and no code. */
export interface AgentSpec
  extends Omit<AgentDefinition, "model" | "instructions" | "tools" | "output" | "capabilities" | "selfHealing"> {
  readonly $schema?: string;
  /** `provider:id`. */
  readonly model?: string;
  readonly instructions?: string | readonly string[];
  /** A JSON Schema for the answer. Default: the output is text. */
  readonly outputSchema?: JsonSchema;
  readonly capabilities?: readonly (string | { readonly name: string; readonly options?: JsonObject })[];
  readonly selfHealing?: boolean;
}

const object = z.record(z.string(), z.unknown());
const entry = z.union(
  [z.string(), z.strictObject({ name: z.string(), options: object.optional() })],
  "expected a name, or { name, options }",
);
const specSchema = portableFields.extend({
  $schema: z.string().optional(),
  model: z
    .string()
    .regex(/^[^:\s]+:\S+$/, 'expected provider:id, such as "openai:gpt-5.4"')
    .optional(),
  outputSchema: object.optional(),
  capabilities: z.array(entry).optional(),
});

/** The JSON Schema of a spec, for editors. The package also ships it as `schema.json`. */
export const specJsonSchema = (): JsonSchema => jsonSchemaOf(specSchema);

const CREDENTIAL =
  /((api|access|secret|private)[-_]?key|authorization|password|secret|(^|^x-|access|auth|authorization|bearer|api|refresh)[-_]?token)$/i;
const MAX_DEPTH = 100;

/** Finds what is not plain data, and credentials where free-form fields could hold them. */
function* impurities(value: unknown, path: Path): Generator<Problem> {
  if (path.length > MAX_DEPTH)
    yield { path: path.slice(0, 1), message: "It refers to itself, or is nested too deeply." };
  else if (Array.isArray(value) || (isObject(value) && Object.prototype.toString.call(value) === "[object Object]")) {
    for (const [key, inner] of Object.entries(value))
      yield* impurities(inner, [...path, Array.isArray(value) ? Number(key) : key]);
  } else if (typeof value === "string") {
    // Short values are let through, since a rule may give a tool named "token" the value "deny".
    const secret = value.length >= 8 && path[0] !== "outputSchema" && CREDENTIAL.test(String(path.at(-1)));
    if (secret)
      yield { path, message: "A spec holds no credentials. The host gives them to its providers or as bindings." };
  } else if (value != null && typeof value !== "boolean" && !Number.isFinite(value)) {
    yield {
      path,
      message: "A spec holds only plain data: text, finite numbers, true, false, null, lists and mappings.",
    };
  }
}

/** A validated deep copy of a spec. */
export function checkSpec(value: unknown, locate: Locate | undefined): AgentSpec {
  const [impure] = impurities(value, []);
  if (impure) throw specError([impure], locate);
  const issues = specSchema.safeParse(value).error?.issues;
  if (issues) throw specError(explain(issues, value, specJsonSchema()), locate);
  const spec: AgentSpec = JSON.parse(JSON.stringify(value));
  if (locate) sources.set(spec, locate);
  return spec;
}

/** A validated deep copy in which whole top-level fields are replaced. `undefined` removes one. */
export function withUpdates(spec: AgentSpec, updates: Partial<AgentSpec>): AgentSpec {
  const original = sources.get(spec);
  const locate: Locate | undefined =
    original && ((path) => (String(path[0]) in updates ? "The update is invalid" : original(path)));
  return checkSpec({ ...spec, ...updates }, locate);
}
