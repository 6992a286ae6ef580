import * as z from "zod";
import type { Bindings, NeedsOf } from "./bindings.ts";
import type { Answer } from "./call.ts";
import type { Capability } from "./capability.ts";
import { type AgentDefinition, type Plan, toPlan } from "./definition.ts";
import { HarnessError } from "./errors.ts";
import { toParts, type UserContent } from "./input.ts";
import { isObject } from "./json.ts";
import { perform } from "./lifecycle.ts";
import { checkOptions } from "./options.ts";
import type { RunResult } from "./result.ts";
import type { Run } from "./run.ts";
import type { Infer, Schema } from "./schema.ts";
import { Session } from "./session.ts";
import type { Opening } from "./set-up.ts";
import { newState, parseState, type State } from "./state.ts";
import { type RunStream, toStream } from "./stream.ts";
import type { Tool } from "./tool.ts";
import { type UsageLimits, usageLimitsSchema } from "./usage.ts";

/** What a user says, or a function that is called once for it, after the environment has been entered. */
export type Input<Needs = unknown> = UserContent | ((run: Run<Needs>) => UserContent | Promise<UserContent>);

interface CommonOptions {
  /** The thread to continue. The run never changes it. Default: a new thread. */
  readonly state?: State;
  /** Answers to the state's deferred questions, by their ids. Any subset will do. */
  readonly answers?: Readonly<Record<string, Answer>>;
  /** Replaces the definition's limits whole. */
  readonly usageLimits?: UsageLimits;
  /** Cancels the run. */
  readonly signal?: AbortSignal;
  /** Emits `partial_output` events while a structured answer is written. Default: false. */
  readonly partialOutput?: boolean;
}

/** What one run takes. `bindings` is required if the agent needs any. */
export type RunOptions<Needs = unknown> = CommonOptions &
  (Record<never, never> extends Needs
    ? { readonly bindings?: Bindings & Needs }
    : { readonly bindings: Bindings & Needs });

type OptionsArgument<Needs> =
  Record<never, never> extends Needs ? [options?: RunOptions<Needs>] : [options: RunOptions<Needs>];

/** A built agent. It is immutable and holds nothing open, so any number of runs share it. */
export interface ExecutableAgent<Output = unknown, Needs = unknown> {
  readonly definition: AgentDefinition;
  /** Runs to the end. It throws only on misuse, such as empty input or a malformed state. */
  run(input: Input<Needs>, ...options: OptionsArgument<Needs>): Promise<RunResult<Output>>;
  /** Continues a state with no new input. */
  run(options: RunOptions<Needs> & { readonly state: State }): Promise<RunResult<Output>>;
  /** The same as `run`, event by event. */
  stream(input: Input<Needs>, ...options: OptionsArgument<Needs>): RunStream<Output>;
  stream(options: RunOptions<Needs> & { readonly state: State }): RunStream<Output>;
}

const optionsSchema = z
  .strictObject({
    bindings: z.custom(isObject, "expected an object"),
    state: z.unknown(),
    answers: z.custom(isObject, "expected an object"),
    usageLimits: usageLimitsSchema,
    signal: z.custom((signal) => "aborted" in Object(signal), "expected an AbortSignal"),
    partialOutput: z.boolean(),
  })
  .partial();

function toOpeningInput(input: Input | undefined): Opening["input"] {
  if (typeof input === "function") return async (run) => toParts(await input(run));
  if (input === undefined) return undefined;
  const parts = toParts(input);
  return () => parts;
}

const isOptions = (value: Input | RunOptions): value is RunOptions => isObject(value);

function open(plan: Plan, first: Input | RunOptions, second: RunOptions = {}): RunStream {
  const [input, options] = isOptions(first) ? [undefined, first] : [first, second];
  checkOptions(optionsSchema, options, "The run's options object");
  const state = options.state === undefined ? newState() : parseState(options.state);
  if (input === undefined && state.messages.length + state.inbox.length === 0) {
    throw new HarnessError("invalid_input", "There is nothing to run. Give input, or a state that has messages.");
  }
  const opening = {
    input: toOpeningInput(input),
    answers: { ...options.answers },
    partialOutput: options.partialOutput,
  };
  const session = new Session(plan, state, options.bindings ?? {}, options.usageLimits);
  return toStream(session, () => perform(session, state, opening, options.signal));
}

/** Checks a definition and builds its agent. It is synchronous and does no I/O. */
export function buildAgent<
  Output extends Schema | undefined = undefined,
  const Tools extends readonly Tool[] = [],
  const Capabilities extends readonly Capability[] = [],
>(
  definition: AgentDefinition<Output, Tools, Capabilities, NoInfer<NeedsOf<Tools> & NeedsOf<Capabilities>>>,
): ExecutableAgent<Output extends undefined ? string : Infer<Output>, NeedsOf<Tools> & NeedsOf<Capabilities>>;
export function buildAgent(definition: AgentDefinition): ExecutableAgent {
  const plan = toPlan(definition);
  const stream = (first: Input | RunOptions, second?: RunOptions) => open(plan, first, second);
  const run = async (first: Input | RunOptions, second?: RunOptions) => {
    for await (const event of stream(first, second)) if (event.type === "result") return event.result;
    throw new HarnessError("unexpected_error", "The stream ended without a result.");
  };
  return Object.freeze({ definition: plan.definition, run, stream });
}
