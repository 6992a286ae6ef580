import { isArray, isObject, type JsonObject, resolveRef } from "@harness/core";
import { must } from "./protocol.ts";

/** A schema and all the schemas inside it. */
export function nodesOf(schema: unknown): JsonObject[] {
  if (!isObject(schema)) return [];
  const maps = [schema.properties, schema.$defs, schema.definitions].filter(isObject).flatMap(Object.values);
  const inner = [...maps, schema.items, schema.additionalProperties, schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [schema, ...inner.flatMap(nodesOf)];
}

/** The names of an object schema's fields that are not required. */
export const optionalFields = ({ properties, required }: JsonObject): string[] =>
  Object.keys(properties ?? {}).filter((name) => !isArray(required) || !required.includes(name));

/** The rules for any schema, and with `unsupported` keywords, those that all strict modes share. */
export function checkSchema(schema: unknown, unsupported?: RegExp): void {
  must(isObject(schema) && schema.type === "object", 'A schema must have type "object" at its root.');
  must(!(schema.anyOf ?? schema.oneOf ?? schema.allOf), "A schema cannot have oneOf, anyOf or allOf at its root.");
  for (const node of nodesOf(schema)) {
    must(typeof node.$ref !== "string" || resolveRef(schema, node.$ref), "A schema refers to a missing definition.");
    if (!unsupported) continue;
    const keyword = Object.keys(node).find((key) => unsupported.test(key));
    must(!keyword, `A strict schema cannot use ${keyword}.`);
    must(node.type !== "object" || node.additionalProperties === false, "A strict schema must close every object.");
  }
}

const NOT_AT_OPENAI =
  /^(oneOf|allOf|not|if|then|else|patternProperties|propertyNames|prefixItems|uniqueItems|contains|(min|max)Properties|dependent.*|unevaluated.*|content.*|\$anchor)$/;

/** The rules of both OpenAI protocols for a schema. */
export function checkOpenAISchema(schema: unknown, strict: boolean | undefined): void {
  checkSchema(schema, strict ? NOT_AT_OPENAI : undefined);
  if (strict)
    must(
      nodesOf(schema).every((node) => optionalFields(node).length === 0),
      "A strict schema must require every property.",
    );
}

const IMAGE_LIMIT = 5 * 2 ** 20;
const MAGIC = /^(iVBORw0KGgo|\/9j\/|R0lGOD|UklGR)/;

/** The rules for an image that is given as base64. Only Anthropic has the small `limited` size. */
export function checkImage(data: string, limited = false): void {
  must(
    !limited || data.length <= IMAGE_LIMIT,
    `image exceeds 5 MB maximum: ${data.length} bytes > ${IMAGE_LIMIT} bytes`,
  );
  must(MAGIC.test(data), "Could not process image");
}

/** The same, for a URL that may hold the image itself. */
export function checkImageUrl(url: string): void {
  if (url.startsWith("data:")) checkImage(url.slice(url.indexOf(",") + 1));
}

/** Tracks that each call has a unique id and exactly one result. */
export class Pairing {
  readonly #seen = new Set<string>();
  readonly #open = new Set<string>();

  get waiting(): boolean {
    return this.#open.size > 0;
  }

  call(id: string): void {
    must(!this.#seen.has(id), `tool_use ids must be unique, and ${id} is used twice.`);
    this.#seen.add(id);
    this.#open.add(id);
  }

  result(id: string): void {
    must(this.#open.delete(id), `No tool call found for the result with id ${id}.`);
  }

  settled(): void {
    must(!this.waiting, `No tool output found for the call with id ${[...this.#open].join(", ")}.`);
  }
}
