import { copyJson, type Json } from "./json.ts";
import { dropOptionalNulls } from "./optional-nulls.ts";
import { type Checked, jsonSchemaOf, validate } from "./schema.ts";
import type { FunctionTool } from "./tool.ts";

/** Parses a call's arguments from the JSON that was sent. It works on a copy, so a transform never applies twice. */
export const checkArguments = (tool: FunctionTool, input: Json): Promise<Checked> =>
  validate(tool.input, copyJson(tool.strict ? dropOptionalNulls(input, jsonSchemaOf(tool.input)) : input));
