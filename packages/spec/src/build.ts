import {
  buildAgent,
  type Capability,
  type CapabilityType,
  type ExecutableAgent,
  HarnessError,
  type Infer,
  type Json,
  type JsonSchema,
  jsonSchemaOf,
  type Model,
  type NeedsOf,
  type Schema,
  type Tool,
} from "@harness/core";
import { explain, type Path, type Problem, sources, specError, suggest } from "./problems.ts";
import { type AgentSpec, checkSpec } from "./spec.ts";

/** What the host lets a spec use, and what it adds in code. */
export interface BuildOptions<
  Output = Schema | undefined,
  Tools = readonly Tool[],
  Capabilities = readonly Capability[],
> {
  /** The capabilities that the spec may select. Listing one does not turn it on. */
  readonly capabilityTypes?: readonly CapabilityType[];
  /** The providers that its `model` may name, such as `{ openai, anthropic }`. */
  readonly providers?: Readonly<Record<string, (id: string) => Model>>;
  /** Replaces the spec's model. A string is left for `bindings.modelResolver`. */
  readonly model?: Model | string;
  /** A typed output, for a spec that has no `outputSchema`. */
  readonly output?: Output;
  readonly tools?: Tools;
  /** These come before the spec's, so their hooks are outside of those. */
  readonly capabilities?: Capabilities;
}

type Fail = (problems: Problem[]) => HarnessError;

function unlisted(what: string, name: string, listed: readonly string[], option: string): string {
  return `The host lists no ${what} "${name}" in ${option}.${listed.length > 0 ? ` ${suggest(name, listed)}` : ""}`;
}

function modelOf(name: string | undefined, { providers = {} }: BuildOptions): Model {
  if (name === undefined) throw new HarnessError("invalid_spec", "It is missing, and the host gave no model.");
  const [provider = "", ...id] = name.split(":");
  const make = Object.hasOwn(providers, provider) ? providers[provider] : undefined;
  if (make) return make(id.join(":"));
  throw new HarnessError("invalid_spec", unlisted("provider", provider, Object.keys(providers), "providers"));
}

/** Makes something, and places its error in the spec. */
function at<T>(path: Path, fail: Fail, make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw HarnessError.is(error) ? fail([{ path, message: error.message }]) : error;
  }
}

/** Suggestions need the options as JSON Schema, which not every schema can give. */
function describe({ options }: CapabilityType): JsonSchema {
  try {
    return jsonSchemaOf(options);
  } catch {
    return {};
  }
}

function capabilitiesOf(entries: AgentSpec["capabilities"] = [], host: BuildOptions, fail: Fail): Capability[] {
  const types = new Map<string, CapabilityType>();
  for (const type of host.capabilityTypes ?? []) {
    if (types.has(type.name))
      throw new HarnessError("invalid_options", `Two capability types have the name "${type.name}".`);
    types.set(type.name, type);
  }
  return entries.map((entry, index) => {
    const { name, options = {} } = typeof entry === "string" ? { name: entry } : entry;
    const path: Path = ["capabilities", index];
    const type = types.get(name);
    if (!type) throw fail([{ path, message: unlisted("capability", name, [...types.keys()], "capabilityTypes") }]);
    const checked = type.options["~standard"].validate(options);
    if (checked instanceof Promise)
      throw new HarnessError("invalid_options", `The options of "${name}" must validate synchronously.`);
    if (checked.issues) {
      const problems = explain(checked.issues, options, describe(type));
      throw fail(problems.map((problem) => ({ ...problem, path: [...path, "options", ...problem.path] })));
    }
    return at(path, fail, () => type.create(checked.value, { model: (model) => modelOf(model, host) }));
  });
}

/** Builds the agent of a spec. It knows only the types and providers that the host lists, and discovers nothing. */
export function buildFromSpec<
  Output extends Schema | undefined = undefined,
  const Tools extends readonly Tool[] = [],
  const Capabilities extends readonly Capability[] = [],
>(
  spec: AgentSpec,
  options?: BuildOptions<Output, Tools, Capabilities>,
): ExecutableAgent<Output extends undefined ? Json : Infer<Output>, NeedsOf<Tools> & NeedsOf<Capabilities>>;
export function buildFromSpec(spec: AgentSpec, options: BuildOptions = {}): ExecutableAgent {
  const locate = sources.get(spec);
  const fail: Fail = (problems) => specError(problems, locate);
  const { $schema: _, model, outputSchema, capabilities, ...fields } = checkSpec(spec, locate);
  if (outputSchema && options.output) {
    throw fail([
      { path: ["outputSchema"], message: "The host gives an output type as well. Give only one of the two." },
    ]);
  }
  if (outputSchema) at(["outputSchema"], fail, () => buildAgent({ model: "any", output: outputSchema }));
  return buildAgent({
    ...fields,
    model: options.model ?? at(["model"], fail, () => modelOf(model, options)),
    output: options.output ?? outputSchema,
    tools: options.tools,
    capabilities: [...(options.capabilities ?? []), ...capabilitiesOf(capabilities, options, fail)],
  });
}
