import { type FunctionTool, isObject, jsonSchemaOf, type Tool } from "@harness/core";
import { identifiers, KEYWORDS, TAKEN } from "./python-names.ts";
import { annotation, fieldsOf, literal } from "./python-types.ts";

/** The id of `run_code`. */
export const RUN_CODE = "codeact.run_code";

/** The id of `run_program`. */
export const RUN_PROGRAM = "codeact.run_program";

/** Whether a tool is one of the two that run Python. */
export const isRunner = ({ id }: Tool): boolean => id === RUN_CODE || id === RUN_PROGRAM;

/** Whether code may reach a tool, directly or through a relay. */
export const isMarked = (tool: Tool): boolean => !tool.native && tool.callableFromCode === true && !isRunner(tool);

/** A tool as Python sees it. */
export interface PythonFunction {
  readonly tool: FunctionTool;
  /** The fields whose names Python cannot spell, by the parameter that stands for each. */
  readonly renamed: ReadonlyMap<string, string>;
  /** Its `async def`, without the name. */
  readonly signature: string;
}

function returnType({ output }: FunctionTool): string {
  try {
    return output ? annotation(jsonSchemaOf(output), jsonSchemaOf(output)) : "Any";
  } catch {
    // An output schema is only ever validated against, so it need not be one that JSON Schema can express.
    return "Any";
  }
}

function describe(tool: FunctionTool): PythonFunction {
  const root = jsonSchemaOf(tool.input);
  const fields = fieldsOf(root);
  const names = identifiers(
    fields.map(({ name }) => name),
    KEYWORDS,
  );
  const notes = [tool.description];
  const parameters = fields.map(({ name, schema, required }) => {
    const { description, default: otherwise } = isObject(schema) ? schema : {};
    if (typeof description === "string") notes.push(`${names.get(name)}: ${description}`);
    const initial = required ? "" : ` = ${otherwise === undefined ? "..." : literal(otherwise)}`;
    return `${names.get(name)}: ${annotation(schema, root)}${initial}`;
  });
  const open = root.additionalProperties || (root.properties === undefined && root.additionalProperties !== false);
  const list = parameters.length > 0 ? ["*", ...parameters] : open ? ["**arguments: Any"] : [];
  return {
    tool,
    renamed: new Map([...names].flatMap(([name, spelled]) => (name === spelled ? [] : [[spelled, name] as const]))),
    signature: `(${list.join(", ")}) -> ${returnType(tool)}:\n    ${literal(notes.join("\n"))}`,
  };
}

const described = new WeakMap<FunctionTool, PythonFunction>();

/** The marked tools that the model can see, by their names in Python, in an order that depends on nothing else. */
export function functionsOf(tools: readonly Tool[]): ReadonlyMap<string, PythonFunction> {
  const callable = tools.flatMap((tool) => (!tool.native && !tool.hidden && isMarked(tool) ? [tool] : []));
  callable.sort((a, b) => (a.name < b.name ? -1 : 1));
  const names = identifiers(
    callable.map(({ name }) => name),
    TAKEN,
  );
  const entries = callable.map((tool) => {
    const made = described.get(tool) ?? describe(tool);
    described.set(tool, made);
    return [names.get(tool.name) ?? tool.name, made] as const;
  });
  return new Map(entries);
}

/** The functions as the model reads them. */
export const listing = (functions: ReadonlyMap<string, PythonFunction>): string =>
  functions.size === 0
    ? "No tools can be called from Python."
    : `These tools can be called from Python:\n\n${Array.from(functions, ([name, { signature }]) => `async def ${name}${signature}`).join("\n")}`;
