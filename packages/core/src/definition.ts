import * as z from "zod";
import { type ColdStartOptions, coldStart, coldStartSchema } from "./builtins/cold-start.ts";
import { type RecoveryOptions, recovery, recoverySchema } from "./builtins/recovery.ts";
import { type SelfHealingOptions, selfHealing } from "./builtins/self-healing.ts";
import { type Capability, flattenCapabilities, type Instructions } from "./capability.ts";
import { type Catalog, toCatalog } from "./catalog.ts";
import { copyJson, deepFreeze, isArray, isObject } from "./json.ts";
import { isModel, type Model, type ModelCharacteristics, type ModelSettings } from "./model.ts";
import { checkOptions, functionSchema } from "./options.ts";
import { type OutputPlan, planOutput } from "./output.ts";
import { type Pricing, pricingSchema } from "./pricing.ts";
import type { Schema } from "./schema.ts";
import { resultLengthSchema, type Tool } from "./tool.ts";
import { type UsageLimits, usageLimitsSchema } from "./usage.ts";

/** Everything about an agent that is the same in every run. */
export interface AgentDefinition<
  Output extends Schema | undefined = Schema | undefined,
  Tools extends readonly Tool[] = readonly Tool[],
  Capabilities extends readonly Capability[] = readonly Capability[],
  Needs = unknown,
> {
  readonly name?: string;
  /** A model, or a string for `bindings.modelResolver`. */
  readonly model: Model | string;
  readonly modelSettings?: ModelSettings;
  /** Adds to, or overrules, what the model says of itself. */
  readonly modelCharacteristics?: ModelCharacteristics;
  /** Text or ordered blocks. It is never stored, so a resumed thread gets the current one. */
  readonly systemPrompt?: string | readonly string[];
  readonly instructions?: Instructions<Needs>;
  /** Whether the prompt holds the guidance of the tools on offer. Default: true. */
  readonly toolInstructions?: boolean;
  readonly tools?: Tools;
  /** Default: the output is text. */
  readonly output?: Output;
  readonly capabilities?: Capabilities;
  /** Default: 1,000 requests a run. */
  readonly usageLimits?: UsageLimits;
  /** How many times in a row the model may be told that a call, or its output, is invalid. Default: 1 each. */
  readonly retries?: number | { readonly tools?: number; readonly output?: number };
  /** Repairs a history that the provider rejects, once. Default: true. */
  readonly selfHealing?: boolean | SelfHealingOptions;
  /** Shortens old tool results once the provider's cache has gone cold. Default: true. */
  readonly coldStart?: boolean | ColdStartOptions;
  /** Continues a response after a transient failure. Default: false. */
  readonly recovery?: boolean | RecoveryOptions;
  readonly pricing?: Pricing;
  /** Lets the model read the message of any error that a tool throws. Default: false. */
  readonly exposeToolErrors?: boolean;
  /** How many calls of one response run at once. Default: 16. */
  readonly maxConcurrentCalls?: number;
  /** The most characters of a tool result that the model reads. Default: 20,000. */
  readonly maxResultLength?: number;
}

/** A checked definition, with all that can be worked out ahead of a run. */
export interface Plan {
  readonly definition: AgentDefinition;
  readonly capabilities: readonly Capability[];
  /** The built-in capabilities that the definition's flags turn on. */
  readonly builtIns: readonly Capability[];
  readonly catalog: Catalog;
  readonly output: OutputPlan | undefined;
  readonly retries: { readonly tools: number; readonly output: number };
}

const count = z.int().nonnegative();
const positive = z.int().positive();
const texts = z.array(z.string());
const func = functionSchema();
const list = z.array(z.custom((value) => isObject(value), "expected an object. Was a factory listed but not called?"));
const prompt = z.union([z.string(), texts], "expected text or a list of texts");

const characteristics = z
  .strictObject({
    contextWindow: positive,
    media: z.array(z.enum(["image", "document", "audio", "video"])),
    urlInput: z.record(z.string(), texts),
    nativeTools: texts,
    structuredOutput: z.boolean(),
    maxImageBytes: positive,
  })
  .partial();

/** The fields of a definition that are plain data, as a zod schema. A declarative format builds on it. */
export const portableFields = z
  .strictObject({
    name: z.string(),
    modelSettings: z
      .strictObject({
        maxOutputTokens: positive,
        temperature: z.number(),
        topP: z.number(),
        stopSequences: texts,
        reasoningEffort: z.string(),
        parallelToolCalls: z.boolean(),
        providerOptions: z.record(z.string(), z.record(z.string(), z.unknown())),
      })
      .partial(),
    modelCharacteristics: characteristics,
    systemPrompt: prompt,
    instructions: prompt,
    toolInstructions: z.boolean(),
    usageLimits: usageLimitsSchema,
    retries: z.union(
      [count, z.strictObject({ tools: count, output: count }).partial()],
      "expected a whole number from 0, or { tools, output } of such numbers",
    ),
    selfHealing: z.boolean(),
    coldStart: z.union([z.boolean(), coldStartSchema], "expected true, false or { idleSeconds }"),
    recovery: z.union([z.boolean(), recoverySchema], "expected true, false or { maxAttempts, initialDelay, maxDelay }"),
    pricing: pricingSchema,
    exposeToolErrors: z.boolean(),
    maxConcurrentCalls: positive,
    maxResultLength: resultLengthSchema,
  })
  .partial();

const definitionSchema = portableFields.extend({
  model: z.custom((value) => isModel(value) || (typeof value === "string" && value), "expected a model or its name"),
  modelCharacteristics: characteristics
    .extend({ structuredOutput: z.boolean().or(func), fileProblem: func })
    .partial()
    .optional(),
  instructions: z.union([prompt, func], "expected text, a list of texts or a function").optional(),
  tools: list.optional(),
  output: z.custom((value) => value === Object(value), "expected a schema").optional(),
  capabilities: list.optional(),
  selfHealing: z.union([z.boolean(), z.looseObject({})]).optional(),
});

/** A copy that later changes to the original cannot reach. Models, schemas, tools and capabilities are shared. */
function detach(given: AgentDefinition): AgentDefinition {
  const copies = Object.entries(given).map(([key, value]: [string, unknown]) => {
    if (key === "model" || key === "output") return [key, value];
    if (key === "modelSettings" || key === "pricing") return [key, value && deepFreeze(copyJson(value))];
    return [key, isArray(value) ? Object.freeze([...value]) : isObject(value) ? Object.freeze({ ...value }) : value];
  });
  return Object.freeze(Object.fromEntries(copies));
}

function builtIn<Options>(make: (options?: Options) => Capability, flag: boolean | Options): Capability[] {
  return flag === false ? [] : [make(flag === true ? undefined : flag)];
}

/** Checks a definition, and throws with the name of whatever is wrong in it. */
export function toPlan(given: AgentDefinition): Plan {
  checkOptions(definitionSchema, given, "The agent's definition", "invalid_definition");
  const definition = detach(given);
  const capabilities = flattenCapabilities(definition.capabilities ?? []);
  const output = definition.output && planOutput(definition.output);
  const tools = [...(definition.tools ?? []), ...capabilities.flatMap((item) => item.tools ?? [])];
  const { retries = 1 } = definition;
  return {
    definition,
    capabilities,
    builtIns: [
      ...builtIn<ColdStartOptions>(coldStart, definition.coldStart ?? true),
      ...builtIn<RecoveryOptions>(recovery, definition.recovery ?? false),
      ...builtIn<SelfHealingOptions>(selfHealing, definition.selfHealing ?? true),
    ],
    catalog: toCatalog(tools, output?.tool.name),
    output,
    retries:
      typeof retries === "number"
        ? { tools: retries, output: retries }
        : { tools: retries.tools ?? 1, output: retries.output ?? 1 },
  };
}
