import { isArray, isObject, type Json } from "./json.ts";
import type { JsonSchema } from "./schema.ts";

/** The part of `root` that a local `$ref` points at, if there is one. */
export function resolveRef(root: JsonSchema, ref: string): JsonSchema | undefined {
  if (ref !== "#" && !ref.startsWith("#/")) return undefined;
  let node: unknown = root;
  for (const segment of ref.split("/").slice(1)) {
    const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
    node = isObject(node) ? node[key] : isArray(node) ? node[Number(key)] : undefined;
  }
  return isObject(node) ? node : undefined;
}

/** The plain schemas that a schema may turn out to be, through its references and unions. */
export function branchesOf(root: JsonSchema, schema: unknown, seen = new Set<unknown>()): JsonSchema[] {
  if (!isObject(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const inner: unknown[] = [schema.anyOf, schema.oneOf, schema.allOf].filter(isArray).flat();
  if (typeof schema.$ref === "string") inner.push(resolveRef(root, schema.$ref));
  const branches = inner.flatMap((branch) => branchesOf(root, branch, seen));
  return inner.length === 0 || schema.properties ? [schema, ...branches] : branches;
}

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
