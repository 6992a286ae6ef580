import * as z from "zod";
import type { Demands } from "./bindings.ts";
import type { Call } from "./call.ts";
import { HarnessError } from "./errors.ts";
import type { Json, JsonObject } from "./json.ts";
import type { FileInput } from "./media.ts";
import { checkOptions, functionSchema } from "./options.ts";
import { type Infer, type InferInput, checkedJsonSchema, type Schema, type StandardSchema } from "./schema.ts";

/** Whether a call may run. Core asks for `review` unless a hook has ruled on the call. */
export type Permission = "allow" | "ask" | "review" | "deny";

/** What a tool may declare, besides its schemas and its function. */
export interface ToolOptions {
  readonly name: string;
  /** What rules and `dispatch` address. Default: the name. */
  readonly id?: string;
  readonly description: string;
  /** Guidance for the prompt, shown only while the tool is on offer. */
  readonly instructions?: string;
  /** Default: `"allow"`. */
  readonly permission?: Permission;
  /** It changes nothing. Default: false. */
  readonly readOnly?: boolean;
  /** Running one call twice does no harm, so an interrupted call runs again. Default: false. */
  readonly retrySafe?: boolean;
  /** It runs while no other call of the response does. Default: false. */
  readonly exclusive?: boolean;
  /** It can be dispatched, but the model can neither see nor call it. Default: false. */
  readonly hidden?: boolean;
  /**
   * It only passes a call on: `execute` returns the outcome of its `dispatch`, which becomes its own. The call that it
   * passes on is the one that counts toward the limits. Default: false.
   */
  readonly relay?: boolean;
  /** Programs may call it. Core carries this and never reads it. Default: false. */
  readonly callableFromCode?: boolean;
  /** Asks the provider to hold arguments to the schema, where it can. Default: false. */
  readonly strict?: boolean;
  /** In milliseconds. Default: none. */
  readonly timeout?: number;
  /** The most characters of a result that the model reads. Default: the agent's `maxResultLength`. */
  readonly maxResultLength?: number;
}

/** A tool that runs in this process or, with no `execute`, gets its result from the host. */
export interface FunctionTool<Args = unknown, Value = unknown, Needs = unknown> extends ToolOptions {
  readonly id: string;
  readonly input: Schema;
  readonly output?: Schema;
  readonly needs?: StandardSchema<Needs, unknown>;
  readonly native?: undefined;
  execute?(args: Args, call: Call<Needs>): Returned<Value>;
}

/** A tool that the provider runs, such as its web search. */
export interface NativeTool {
  readonly name: string;
  readonly id: string;
  readonly instructions?: string;
  /** Its definition in each provider's own format, by `Model.provider`. */
  readonly native: Readonly<Record<string, JsonObject>>;
}

/** Anything that can be offered to a model. */
export type Tool = FunctionTool | NativeTool;

/** How a call ended. Only the model's copy of a `value` is cut to size. */
export type ToolOutcome<Value = unknown> =
  | ({ readonly status: "ok"; readonly value: Value } & ResultExtras)
  | ({ readonly status: "error" | "denied" | "unknown"; readonly message: string; cause?: unknown } & ResultExtras)
  | { readonly status: "pending" };

/** An outcome that is not `pending`. */
export type SettledOutcome = Exclude<ToolOutcome, { status: "pending" }>;

/** What a result may hold besides its value. */
export interface ResultExtras {
  /** Files that the model gets with the result. */
  readonly media?: readonly FileInput[];
  /** Marks kept on the stored message. The model never sees them. */
  readonly meta?: Readonly<Record<string, Json>>;
}

const RESULT: unique symbol = Symbol.for("harness.tool-result");

/** A value with media or marks. See `toolResult`. */
export interface ToolResult<Value> extends ResultExtras {
  readonly [RESULT]: true;
  readonly value: Value;
}

type Returned<Value> = Value | ToolResult<Value> | Promise<Value | ToolResult<Value>>;

/** Return this from a tool to add media or marks to its value. Plain data never turns into media by its shape. */
export const toolResult = <Value>(value: Value, extras: ResultExtras): ToolResult<Value> => ({
  ...extras,
  [RESULT]: true,
  value,
});

/** Whether a tool's return value came from `toolResult`. */
export const isToolResult = (value: unknown): value is ToolResult<unknown> => RESULT in Object(value);

/** What `tool` takes. */
export interface ToolDefinition<Input, Output, Needs, Value> extends ToolOptions {
  readonly input: Input;
  /** Checked against every result, the host's too. */
  readonly output?: Output;
  /** The bindings that every run must be given. */
  readonly needs?: Needs;
  readonly execute?: (args: Infer<Input, JsonObject>, call: Call<Infer<Needs, unknown>>) => Returned<Value>;
}

/** The shape of `maxResultLength`. Below 500, the note about a cut would leave no room for the result. */
export const resultLengthSchema = z.preprocess((value) => (value === Infinity ? 500 : value), z.int().min(500));

const flag = z.boolean();

// A field that is misspelt would be a guard that is skipped, so unknown ones are refused.
const options = z
  .strictObject({
    description: z.string(),
    instructions: z.string(),
    permission: z.enum(["allow", "ask", "review", "deny"]),
    readOnly: flag,
    retrySafe: flag,
    exclusive: flag,
    hidden: flag,
    relay: flag,
    callableFromCode: flag,
    strict: flag,
    timeout: z
      .number()
      .positive()
      .max(2 ** 31 - 1),
    maxResultLength: resultLengthSchema,
    input: z.unknown(),
    output: z.unknown(),
    needs: z.unknown(),
    native: z.unknown(),
    execute: functionSchema().refine(
      (execute) => !Object.prototype.toString.call(execute).includes("Generator"),
      "a generator would never run. Report progress with call.progress",
    ),
  })
  .partial()
  .extend({ name: z.string().min(1), id: z.string().min(1) });

const nativeOptions = options.pick({ name: true, id: true, instructions: true, native: true });

const checked = new WeakMap<object, Tool>();

/** The checked, frozen form of a tool, however it was made. */
export function checkTool(given: Omit<FunctionTool, "id"> | Omit<NativeTool, "id">): Tool {
  const known = checked.get(given);
  if (known) return known;
  const { id = given.name, execute } = Object(given);
  // A spread alone would lose the `execute` of a class, and leave a tool that waits for the host.
  const inherited = typeof execute === "function" && !Object.hasOwn(given, "execute");
  const made = Object.freeze({ ...given, id, ...(inherited && { execute: execute.bind(given) }) });
  checkOptions<unknown>(made.native ? nativeOptions : options, made, `Tool "${made.name}"`, "invalid_tool");
  if (!made.native) {
    // A dead reference spoils only the calls that reach it, so the tool stays usable.
    const { type = "object" } = checkedJsonSchema(made.input, `The input of tool "${made.name}"`, { refs: false });
    if (type !== "object")
      throw new HarnessError("invalid_tool", `The input of tool "${made.name}" must be an object.`);
  }
  checked.set(given, made).set(made, made);
  return made;
}

/** Defines a tool. Its arguments, value and bindings are inferred from its schemas. */
export function tool<
  Input extends Schema,
  Output extends Schema | undefined = undefined,
  Needs extends StandardSchema | undefined = undefined,
  Value extends InferInput<Output, unknown> = InferInput<Output, unknown>,
>(
  definition: ToolDefinition<Input, Output, Needs, Value>,
): FunctionTool<Infer<Input, JsonObject>, Infer<Output, Value>, InferInput<Needs, unknown>> &
  Demands<InferInput<Needs, unknown>>;
export function tool(definition: Omit<FunctionTool, "id">): Tool {
  return checkTool(definition);
}

/** Defines a tool that the provider runs. A model whose provider is not in `native` fails before the request. */
export function nativeTool(definition: Omit<NativeTool, "id"> & { readonly id?: string }): NativeTool;
export function nativeTool(definition: Omit<NativeTool, "id">): Tool {
  return checkTool(definition);
}
