import { isArray, isObject, type Json, type JsonObject, resolveRef } from "@harness/core";

const MAX_DEPTH = 100;
const MAPS = new Set(["properties", "dependentSchemas", "$defs", "definitions"]);
const DATA = new Set(["const", "default", "enum", "examples"]);

/** A repeated group can take exponential time to match, during which the whole process would stand still. */
const repeatsGroup = (pattern: string) => /\)[*+{]/.test(pattern);

function canRun(pattern: string): boolean {
  try {
    return !repeatsGroup(pattern) && Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/**
 * A server's schema without what no validator here could check: dead references, and patterns that are unsafe or in another
 * language's dialect. The server still checks those. Keys are sorted, so that the prompt is the same in whatever order they come.
 */
export function usableSchema(given: unknown, { sorted = true } = {}): JsonObject {
  if (!isObject(given) || (given.type ?? "object") !== "object")
    throw new Error("Its schema is not that of an object.");
  const root = given;

  function checkable(node: JsonObject, keyword: string, value: Json | undefined): boolean {
    if (keyword === "$ref") return typeof value === "string" && resolveRef(root, value) !== undefined;
    if (keyword === "pattern") return typeof value === "string" && canRun(value);
    // Without all the patterns, nobody here can say which keys are additional.
    if (keyword === "additionalProperties" && !Object.keys(node.patternProperties ?? {}).every(canRun)) return false;
    if (keyword === "required" || keyword === "enum") return isArray(value);
    return value !== null || DATA.has(keyword);
  }

  function copyObject(node: JsonObject, role: Role, depth: number): JsonObject {
    const { pattern, description = "" } = node;
    // The model should still know of it.
    const told =
      role === "schema" && typeof pattern === "string" && repeatsGroup(pattern) && typeof description === "string";
    const fields = told ? { ...node, description: `${description} It matches /${pattern}/.`.trim() } : node;
    const entries = Object.entries(fields).filter(([key, value]) =>
      role === "schema" ? checkable(node, key, value) : role !== "patterns" || canRun(key),
    );
    if (sorted) entries.sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, value]) => [key, copy(value ?? null, below(role, key), depth + 1)]));
  }

  function copy(node: Json, role: Role, depth: number): Json {
    if (depth > MAX_DEPTH) throw new Error(`Its schema nests more than ${MAX_DEPTH} deep.`);
    if (isArray(node)) return node.map((item) => copy(item, role, depth + 1));
    return isObject(node) ? copyObject(node, role, depth) : node;
  }

  return copyObject({ ...root, type: "object" }, "schema", 0);
}

/** What an object's keys are: keywords, the names or patterns that schemas apply to, or plain data. */
type Role = "schema" | "names" | "patterns" | "data";

function below(role: Role, key: string): Role {
  if (role !== "schema") return role === "data" ? "data" : "schema";
  if (key === "patternProperties") return "patterns";
  if (MAPS.has(key)) return "names";
  return DATA.has(key) ? "data" : "schema";
}
