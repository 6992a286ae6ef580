import { isArray, isObject, type Json, type JsonObject } from "./json.ts";

/** A raw JSON Schema. */
export type JsonSchema = JsonObject;

const MAPS = new Set(["properties", "patternProperties", "$defs", "definitions"]);
const NESTED = new Set([
  "items",
  "prefixItems",
  "additionalProperties",
  "anyOf",
  "oneOf",
  "allOf",
  "not",
  "if",
  "then",
  "else",
]);

/** Rewrites a schema from the leaves up. `depth` counts the objects above a node. */
export function mapSchema(
  schema: JsonSchema,
  change: (node: JsonSchema, depth: number) => JsonSchema,
  depth = 0,
): JsonSchema {
  const visit = (node: Json | undefined, below: number): Json | undefined =>
    isObject(node)
      ? mapSchema(node, change, below)
      : isArray(node)
        ? node.map((item) => visit(item, below) ?? null)
        : node;
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (!MAPS.has(keyword) || !isObject(value)) return [keyword, NESTED.has(keyword) ? visit(value, depth) : value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, node]) => [name, visit(node, depth + 1)]))];
  });
  return change(Object.fromEntries(entries), depth);
}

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

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/** Patterns are checked in Unicode mode, which refuses two things that people often write: `\-` and `[\w-.]`. */
function unicodePattern(pattern: string): string {
  if (compiles(pattern)) return pattern;
  const hex = (char: string) => `\\u{${char.codePointAt(0)?.toString(16)}}`;
  return pattern.replace(/(\\[wds])-|\\([^])/giu, (match, set?: string, char?: string) =>
    set ? set + hex("-") : char && /[^a-z0-9]/i.test(char) ? hex(char) : match,
  );
}

/** A copy of a schema whose patterns the validator can compile, where they mean anything in JavaScript. */
export const withUnicodePatterns = (schema: JsonSchema): JsonSchema =>
  mapSchema(schema, ({ pattern, patternProperties: fields, ...rest }) => ({
    ...rest,
    ...(typeof pattern === "string" && { pattern: unicodePattern(pattern) }),
    ...(isObject(fields) && {
      patternProperties: Object.fromEntries(Object.entries(fields).map(([key, field]) => [unicodePattern(key), field])),
    }),
  }));

/** What makes a schema one that no value could be checked against. A dead `$ref` counts only with `refs`. */
export function schemaFault(schema: JsonSchema, { refs }: { refs: boolean }): string | undefined {
  let fault: string | undefined;
  mapSchema(withUnicodePatterns(schema), (node) => {
    const { type = [], pattern, $ref, required = [] } = node;
    const odd = [type].flat().find((name) => !TYPES.some((known) => known === name));
    if (odd !== undefined) fault ??= `${JSON.stringify(odd)} is not a type. The types are ${TYPES.join(", ")}`;
    if (typeof pattern === "string" && !compiles(pattern))
      fault ??= `the pattern ${pattern} is not a regular expression`;
    if (!isArray(required)) fault ??= "required must be a list of names, on the object that has them";
    if (refs && typeof $ref === "string" && /^#(\/|$)/.test($ref) && !resolveRef(schema, $ref))
      fault ??= `nothing is defined at ${$ref}`;
    return node;
  });
  return fault;
}
