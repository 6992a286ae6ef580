import { branchesOf, isArray, isObject, type Json, type JsonSchema, mapSchema, resolveRef } from "@harness/core";

/** The names that an object schema requires. */
export const requiredOf = ({ required }: JsonSchema): readonly Json[] => (isArray(required) ? required : []);

/** One object that admits all that a union at the root does. The original still validates what comes back. */
function flatten(root: JsonSchema): JsonSchema {
  const { anyOf, oneOf, allOf, $ref, ...rest } = root;
  if (!(anyOf ?? oneOf ?? allOf ?? $ref)) return root;
  const branches = branchesOf(root, root);
  const fields = new Map<string, Map<string, Json>>();
  for (const { properties } of branches) {
    for (const [name, field = {}] of Object.entries(isObject(properties) ? properties : {})) {
      fields.set(name, (fields.get(name) ?? new Map()).set(JSON.stringify(field), field));
    }
  }
  const variants = branches.filter((branch) => branch !== root).map(requiredOf);
  const alternatives = Boolean(anyOf ?? oneOf);
  const always = (name: string) =>
    alternatives ? variants.every((names) => names.includes(name)) : variants.flat().includes(name);
  const hint = alternatives
    ? `Give the fields of one of these forms: ${variants.map((names) => JSON.stringify(names)).join(", ")}.`
    : "";
  const description = `${typeof rest.description === "string" ? rest.description : ""} ${hint}`.trim();
  return {
    ...rest,
    ...(description && { description }),
    properties: Object.fromEntries(
      [...fields].map(([name, forms]) => [
        name,
        forms.size > 1 ? { anyOf: [...forms.values()] } : [...forms.values()][0],
      ]),
    ),
    required: [...fields.keys()].filter((name) => requiredOf(root).includes(name) || always(name)),
  };
}

const converted = new WeakMap<JsonSchema, JsonSchema>();

/** A tool's or an output's schema in a form that every provider accepts: a plain object at the root, no dead `$ref`. */
export function wireSchema(schema: JsonSchema): JsonSchema {
  const known = converted.get(schema);
  if (known) return known;
  const root = flatten(schema);
  const wire = mapSchema({ ...root, type: "object", properties: root.properties ?? {} }, (node) => {
    const useless = ([keyword, value]: [string, Json | undefined]) =>
      keyword === "$schema" ||
      (keyword === "$ref" && typeof value === "string" && !resolveRef(root, value)) ||
      // zod bounds every integer like this, which costs tokens and says nothing.
      (/^(min|max)imum$/.test(keyword) && Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER);
    return Object.fromEntries(Object.entries(node).filter((entry) => !useless(entry)));
  });
  converted.set(schema, wire);
  return wire;
}
