import { isArray, isObject, type Json } from "./json.ts";
import { branchesOf, type JsonSchema } from "./json-schema.ts";

function admitsNull({ type, enum: values, const: constant }: JsonSchema): boolean {
  if (isArray(values)) return values.includes(null);
  if (constant !== undefined) return constant === null;
  return type === undefined || [type].flat().includes("null");
}

/** Strict modes make a model write `null` for an optional field that it leaves out. This takes those out again. */
export function dropOptionalNulls(value: Json, root: JsonSchema, schemas: unknown[] = [root]): Json {
  if (typeof value !== "object" || value === null) return value;
  const expand = (list: unknown[]) => list.flatMap((schema) => branchesOf(root, schema));
  const branches = expand(schemas);
  if (!isObject(value)) {
    const items = branches.map((branch) => branch.items);
    return value.map((item) => dropOptionalNulls(item, root, items));
  }
  const fitting = branches
    .map((branch) => branch.properties)
    .filter(isObject)
    .filter((fields) => Object.entries(fields).every(([key, field]) => !contradicts(field, value[key])));
  const entries = Object.entries(value).flatMap(([key, item = null]) => {
    const declared = fitting.map((fields) => fields[key]).filter(isObject);
    if (item === null && declared.length > 0 && !expand(declared).some(admitsNull)) return [];
    return [[key, dropOptionalNulls(item, root, declared)]];
  });
  return Object.fromEntries(entries);
}

/** Whether a value rules out a branch of a tagged union. */
const contradicts = (field: unknown, value: unknown) =>
  isObject(field) && field.const !== undefined && value != null && value !== field.const;
