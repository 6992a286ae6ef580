import { isArray, isObject, type Json, type JsonSchema, resolveRef } from "@harness/core";

/** Past this many schemas in one annotation, the rest is `Any`. References could otherwise multiply without end. */
const MAX_NODES = 300;

const SIMPLE = new Map(
  Object.entries({ string: "str", integer: "int", number: "float", boolean: "bool", null: "None" }),
);

/** A JSON value as a Python literal. Any text stays inside its quotes. */
export function literal(value: unknown): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, item]) => `${literal(key)}: ${literal(item)}`)
    .join(", ")}}`;
}

/** The properties of an object's schema. */
export function fieldsOf(schema: JsonSchema): { name: string; schema: Json | undefined; required: boolean }[] {
  const required = new Set(isArray(schema.required) ? schema.required : []);
  const properties = Object.entries(isObject(schema.properties) ? schema.properties : {});
  return properties.map(([name, one]) => ({ name, schema: one, required: required.has(name) }));
}

/** The Python annotation for a part of the schema `root`. */
export function annotation(part: Json | undefined, root: JsonSchema): string {
  let nodes = 0;
  const open = new Set<JsonSchema>();
  const union = (members: string[]) => [...new Set(members)].join(" | ") || "Any";

  function ofType(type: unknown, schema: JsonSchema): string {
    if (type === "array") {
      const { prefixItems, items } = schema;
      return isArray(prefixItems) ? `tuple[${prefixItems.map(of).join(", ")}]` : `list[${of(items)}]`;
    }
    if (type !== "object") return SIMPLE.get(String(type)) ?? "Any";
    const fields = fieldsOf(schema).map(
      ({ name, schema: one, required }) => `${literal(name)}: ${required ? of(one) : `NotRequired[${of(one)}]`}`,
    );
    return fields.length > 0 ? `TypedDict[{${fields.join(", ")}}]` : `dict[str, ${of(schema.additionalProperties)}]`;
  }

  function ofSchema(schema: JsonSchema): string {
    if (typeof schema.$ref === "string") return of(resolveRef(root, schema.$ref));
    const values = "const" in schema ? [schema.const] : schema.enum;
    if (isArray(values) && values.length > 0) return `Literal[${values.map(literal).join(", ")}]`;
    const branches = schema.anyOf ?? schema.oneOf;
    if (isArray(branches) && !schema.properties) return union(branches.map(of));
    const { type = schema.properties ? "object" : [] } = schema;
    return union((isArray(type) ? type : [type]).map((one) => ofType(one, schema)));
  }

  function of(schema: unknown): string {
    if (!isObject(schema) || open.has(schema) || ++nodes > MAX_NODES) return "Any";
    open.add(schema);
    const text = ofSchema(schema);
    open.delete(schema);
    return text;
  }
  return of(part);
}
