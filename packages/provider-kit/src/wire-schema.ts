import { branchesOf, isArray, isObject, type Json, type JsonSchema, mapSchema, resolveRef } from "@harness/core";

/** The names that an object schema requires. */
export const requiredOf = ({ required }: JsonSchema): readonly Json[] => (isArray(required) ? required : []);

/** The names that a schema requires itself, through what it includes, or in every one of its alternatives. */
function alwaysRequired(
  root: JsonSchema,
  schema: unknown,
  known = new Map<unknown, readonly Json[]>(),
): readonly Json[] {
  if (!isObject(schema) || known.has(schema)) return known.get(schema) ?? [];
  known.set(schema, []);
  const each = (list: unknown) => (isArray(list) ? list.map((branch) => alwaysRequired(root, branch, known)) : []);
  const common = ([first = [], ...others]: (readonly Json[])[]) =>
    first.filter((name) => others.every((names) => names.includes(name)));
  const { $ref, allOf, anyOf, oneOf } = schema;
  const target = typeof $ref === "string" ? [resolveRef(root, $ref)] : [];
  const lists = [requiredOf(schema), ...each(target), ...each(allOf), common(each(anyOf)), common(each(oneOf))];
  const names = [...new Set(lists.flat())];
  known.set(schema, names);
  return names;
}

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
  const required = alwaysRequired(root, root);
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
    required: [...fields.keys()].filter((name) => required.includes(name)),
  };
}

const converted = new WeakMap<JsonSchema, JsonSchema>();

/** A schema as every provider accepts it: a plain object at the root, no dead `$ref`, and `items` on every array. */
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
    const kept = Object.fromEntries(Object.entries(node).filter((entry) => !useless(entry)));
    // OpenAI refuses the whole request for one array that does not say what it holds.
    return kept.items === undefined && [kept.type].flat().includes("array") ? { ...kept, items: {} } : kept;
  });
  converted.set(schema, wire);
  return wire;
}
