import { type FunctionTool, type JsonSchema, jsonSchemaOf } from "@harness/core";
import { strictSchema, wireName, wireSchema } from "@harness/provider-kit";

const FORMATS = /^(date-time|time|date|duration|email|hostname|ipv4|ipv6|uuid)$/;
const BOUNDS = /^(minimum|maximum|exclusiveMinimum|exclusiveMaximum|multipleOf|minItems|maxItems)$/;

const toStrict = strictSchema({
  requireAll: true,
  recursion: true,
  keeps(keyword, value) {
    if (typeof value !== "string") return BOUNDS.test(keyword);
    return keyword === "format" ? FORMATS.test(value) : keyword === "pattern" && !/\(\?<?[=!]/.test(value);
  },
});

/** A tool as both protocols describe it. It is strict only if it asks to be, and its schema can be. */
export function functionOf(tool: FunctionTool) {
  const schema = jsonSchemaOf(tool.input);
  const strict = tool.strict ? toStrict(schema) : undefined;
  return {
    name: wireName(tool.name),
    description: tool.description,
    parameters: strict ?? wireSchema(schema),
    strict: strict !== undefined,
  };
}

/** An output schema as both protocols describe it: strict wherever it can be. */
export function formatOf(schema: JsonSchema) {
  const strict = toStrict(schema);
  return { name: "output", schema: strict ?? wireSchema(schema), strict: strict !== undefined };
}
