import { branchesOf, HarnessError, isObject, type JsonSchema } from "@harness/core";
import { closest } from "fastest-levenshtein";

/** The keys that lead to a place in a spec. */
export type Path = readonly PropertyKey[];

/** Something that is wrong, and where. */
export interface Problem {
  readonly path: Path;
  readonly message: string;
}

/** Gives a place as `file:line:column`. */
export type Locate = (path: Path) => string;

/** The files that loaded specs came from, so that a later error can point into them. */
export const sources = new WeakMap<object, Locate>();

const MAX_SHOWN = 10;

/** One error for some problems, a line each. */
export function specError(problems: readonly Problem[], locate: Locate | undefined): HarnessError {
  const lines = problems.slice(0, MAX_SHOWN).map(({ path, message }) => {
    const field = path
      .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
      .join("")
      .replace(/^\./, "");
    return [locate?.(path) ?? "The spec is invalid", field, message].filter(Boolean).join(": ");
  });
  return new HarnessError("invalid_spec", lines.join("\n"));
}

/** A sentence that names the nearest of the valid names. */
export function suggest(name: string, valid: readonly string[]): string {
  return valid.length > 0 ? `Did you mean "${closest(name.slice(0, 200), [...valid])}"?` : "Nothing is allowed here.";
}

/** The plain schemas that apply at a place. */
function schemasAt(root: JsonSchema, path: Path): JsonSchema[] {
  const step = (schemas: JsonSchema[], key: PropertyKey) =>
    schemas.flatMap((schema) =>
      branchesOf(root, Object(schema.properties)[key] ?? schema.items ?? schema.additionalProperties),
    );
  return path.reduce(step, branchesOf(root, root));
}

/** A validation issue. zod adds the `keys` that it does not know. */
interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { key: PropertyKey })[];
  readonly keys?: readonly string[];
}

/** Turns the issues of some value into problems. An unknown key or choice gets the nearest valid one. */
export function explain(issues: readonly Issue[], value: unknown, schema: JsonSchema): Problem[] {
  return issues.flatMap(({ message, path: segments = [], keys }) => {
    const path = segments.map((segment) => (typeof segment === "object" ? segment.key : segment));
    const schemas = schemasAt(schema, path);
    if (keys) {
      const fields = schemas.flatMap(({ properties }) => (isObject(properties) ? Object.keys(properties) : []));
      return keys.map((key) => ({ path: [...path, key], message: `Unknown field. ${suggest(key, fields)}` }));
    }
    const given = path.reduce((inner, key) => Object(inner)[key], value);
    const choices = schemas.flatMap((one) => [one.enum].flat()).filter((choice) => typeof choice === "string");
    if (typeof given === "string" && choices.length > 0)
      return { path, message: `${message}. ${suggest(given, choices)}` };
    // YAML reads "- Be brief: always" as a mapping, which is rarely what its writer meant.
    const unquoted = Array.isArray(given) && given.some(isObject) && schemas.some(({ type }) => type === "string");
    return { path, message: unquoted ? `${message}. Put quotes around a text that holds ": ".` : message };
  });
}
