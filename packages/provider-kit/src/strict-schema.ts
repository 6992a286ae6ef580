import { isArray, isObject, type Json, type JsonSchema, mapSchema, resolveRef } from "@harness/core";
import { requiredOf, wireSchema } from "./wire-schema.ts";

/** What a provider's strict mode can enforce. */
export interface StrictRules {
  /** Every field must be required, so an optional one is sent as nullable. Core turns the `null` back. */
  readonly requireAll: boolean;
  readonly recursion: boolean;
  /** Whether a constraint can stay. One that cannot moves into the description, and is still checked locally. */
  keeps(keyword: string, value: Json): boolean;
}

const SHAPE = new Set([
  "type",
  "properties",
  "required",
  "items",
  "anyOf",
  "enum",
  "const",
  "$ref",
  "$defs",
  "definitions",
  "title",
]);
const INEXPRESSIBLE = [
  "allOf",
  "not",
  "if",
  "patternProperties",
  "prefixItems",
  "dependentSchemas",
  "$dynamicRef",
  "$anchor",
];
const MAX_DEPTH = 10;

function isExpressible(node: JsonSchema): boolean {
  const types = [node.type].flat();
  if (INEXPRESSIBLE.some((keyword) => keyword in node) || (node.anyOf && node.oneOf)) return false;
  if (!["type", "anyOf", "oneOf", "enum", "const", "$ref"].some((keyword) => keyword in node)) return false;
  if ([node.const, ...(isArray(node.enum) ? node.enum : [])].some((value) => value && typeof value === "object"))
    return false;
  if (types.includes("array") && !isObject(node.items)) return false;
  if (!types.includes("object")) return true;
  const fields = isObject(node.properties) ? Object.values(node.properties) : undefined;
  const closed =
    node.additionalProperties === false || (node.additionalProperties === undefined && fields !== undefined);
  const declared = requiredOf(node).every((name) =>
    Object.hasOwn(Object(node.properties), typeof name === "string" ? name : ""),
  );
  return closed && declared && !node.anyOf && !node.oneOf && (fields ?? []).every(isObject);
}

function nullable(field: Json | undefined): Json | undefined {
  if (!isObject(field)) return field;
  const branches = isArray(field.anyOf) ? field.anyOf : [field];
  if (branches.some((branch) => [Object(branch).type].flat().includes("null"))) return field;
  const { description, ...rest } = field;
  return { anyOf: [...(field.anyOf ? branches : [rest]), { type: "null" }], description };
}

function tighten(node: JsonSchema, rules: StrictRules): JsonSchema {
  const { oneOf, additionalProperties: _, description, ...rest } = node;
  const entries = Object.entries(oneOf ? { ...rest, anyOf: oneOf } : rest);
  const stays = ([keyword, value = null]: [string, Json | undefined]) =>
    SHAPE.has(keyword) || rules.keeps(keyword, value);
  const moved = entries
    .filter((entry) => !stays(entry))
    .map(([keyword, value]) => `${keyword}: ${JSON.stringify(value)}`);
  const text = [typeof description === "string" && description, moved.length > 0 && `(${moved.join(", ")})`]
    .filter(Boolean)
    .join(" ");
  const kept: JsonSchema = { ...Object.fromEntries(entries.filter(stays)), ...(text && { description: text }) };
  if (kept.$ref !== undefined) {
    const { $ref, ...siblings } = kept;
    return Object.keys(siblings).length > 0 ? { anyOf: [{ $ref }], description: siblings.description } : kept;
  }
  if (![kept.type].flat().includes("object")) return kept;
  const fields = Object.entries(isObject(kept.properties) ? kept.properties : {});
  if (!rules.requireAll) return { ...kept, properties: Object.fromEntries(fields), additionalProperties: false };
  const properties = fields.map(([name, field]) => [name, requiredOf(kept).includes(name) ? field : nullable(field)]);
  return {
    ...kept,
    properties: Object.fromEntries(properties),
    required: fields.map(([name]) => name),
    additionalProperties: false,
  };
}

function isRecursive(root: JsonSchema): boolean {
  const state = new Map<JsonSchema, "open" | "clear">();
  const loops = (schema: JsonSchema | undefined): boolean => {
    if (!schema || state.has(schema)) return schema !== undefined && state.get(schema) === "open";
    state.set(schema, "open");
    const refs = new Set<string>();
    mapSchema({ ...schema, $defs: undefined, definitions: undefined }, (node) => {
      if (typeof node.$ref === "string") refs.add(node.$ref);
      return node;
    });
    const found = [...refs].some((ref) => loops(resolveRef(root, ref)));
    state.set(schema, "clear");
    return found;
  };
  return loops(root);
}

/** The counts on which providers set budgets. */
export function countFields(schema: JsonSchema): { fields: number; optional: number; unions: number; values: number } {
  const counts = { fields: 0, optional: 0, unions: 0, values: 0 };
  mapSchema(schema, (node) => {
    const names = Object.keys(isObject(node.properties) ? node.properties : {});
    counts.fields += names.length;
    counts.optional += names.filter((name) => !requiredOf(node).includes(name)).length;
    counts.unions += node.anyOf || isArray(node.type) ? 1 : 0;
    counts.values += isArray(node.enum) ? node.enum.length : 0;
    return node;
  });
  return counts;
}

/** Returns a converter to a provider's strict form. It gives `undefined` where that would change what is allowed. */
export function strictSchema(rules: StrictRules): (schema: JsonSchema) => JsonSchema | undefined {
  const converted = new WeakMap<JsonSchema, JsonSchema | undefined>();
  function convert(schema: JsonSchema): JsonSchema | undefined {
    const wire = wireSchema(schema);
    const { fields, values } = countFields(wire);
    const freeForm = schema.properties === undefined && schema.additionalProperties !== false;
    let fits = !freeForm && !(schema.anyOf ?? schema.oneOf ?? schema.allOf) && fields <= 5000 && values <= 1000;
    const strict = mapSchema(wire, (node, depth) => {
      // A reference into the middle of a schema would miss once fields are wrapped as nullable.
      const movable = typeof node.$ref !== "string" || /^#(\/(\$defs|definitions)\/[^/]+)?$/.test(node.$ref);
      fits &&= depth <= MAX_DEPTH && movable && isExpressible(node);
      return tighten(node, rules);
    });
    return fits && (rules.recursion || !isRecursive(wire)) ? strict : undefined;
  }
  return (schema) => {
    if (!converted.has(schema)) converted.set(schema, convert(schema));
    return converted.get(schema);
  };
}
