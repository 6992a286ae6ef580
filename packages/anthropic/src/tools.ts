import { type JsonSchema, jsonSchemaOf, type ModelRequest } from "@harness/core";
import { countFields, strictSchema, wireName, wireSchema } from "@harness/provider-kit";

/** This adapter's `Model.provider`. */
export const PROVIDER = "anthropic";

const FORMATS = /^(date-time|time|date|duration|email|hostname|uri|ipv4|ipv6|uuid)$/;

const toStrict = strictSchema({
  requireAll: false,
  recursion: false,
  keeps: (keyword, value) =>
    keyword === "minItems"
      ? value === 0 || value === 1
      : keyword === "format" && typeof value === "string" && FORMATS.test(value),
});

/** Returns a function that gives a schema's strict form for as long as one request's allowance lasts. */
function strictAllowance(): (schema: JsonSchema) => JsonSchema | undefined {
  const left = { schemas: 20, optional: 24, unions: 16 };
  return (schema) => {
    const strict = toStrict(schema);
    if (!strict) return undefined;
    const { optional, unions } = countFields(strict);
    if (left.schemas === 0 || optional > left.optional || unions > left.unions) return undefined;
    left.schemas--;
    left.optional -= optional;
    left.unions -= unions;
    return strict;
  };
}

/** An output schema as the API enforces it, or `undefined` if it cannot. */
export const outputFormat = (schema: JsonSchema): JsonSchema | undefined => strictAllowance()(schema);

/** A request's tools. Those that ask to be strict are, in order, until the allowance that the output leaves is spent. */
export function toolList({ tools, outputSchema }: ModelRequest): object[] {
  const take = strictAllowance();
  if (outputSchema) take(outputSchema);
  return tools.map((tool) => {
    if (tool.native) return { ...tool.native[PROVIDER] };
    const schema = jsonSchemaOf(tool.input);
    const strict = tool.strict ? take(schema) : undefined;
    return {
      name: wireName(tool.name),
      description: tool.description,
      input_schema: strict ?? wireSchema(schema),
      ...(strict && { strict: true }),
    };
  });
}
