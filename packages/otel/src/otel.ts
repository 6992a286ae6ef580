import { type Capability, type CapabilityType, checkOptions, type Hooks } from "@harness/core";
import {
  createNoopMeter,
  type MeterProvider,
  metrics,
  ProxyTracer,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";
import * as z from "zod";
import { metricsOf } from "./metrics.ts";
import { openRecorder } from "./recorder.ts";
import { traceRun } from "./runs.ts";

const ID = "otel";
const SCOPE = "@harness/otel";

/** What `otel` takes. */
export interface OtelOptions {
  /** Records prompts, responses, arguments, results and error messages. Default: false. */
  readonly content?: boolean;
  /** Default: the one that is registered when a run starts. */
  readonly tracerProvider?: TracerProvider;
  /** Default: the one that is registered when a run starts. */
  readonly meterProvider?: MeterProvider;
}

const having = (method: string) =>
  z.custom((value) => typeof Object(value)[method] === "function", `expected an object with ${method}()`).optional();

const portableSchema = z.strictObject({ content: z.boolean().optional() });
const optionsSchema = portableSchema.extend({ tracerProvider: having("getTracer"), meterProvider: having("getMeter") });

/** The hooks that wait for the inner half of the capability, which takes them once. */
type Waiting = Hooks[];

/** Sits inside recovery, where each attempt is a request of its own. */
const inner: Capability = Object.freeze({
  id: `${ID}.requests`,
  order: "last",
  start: (run) => (run.get(ID) as Waiting | undefined)?.pop(),
} satisfies Capability);

/** Records each run, request and tool call as an OpenTelemetry span, with metrics. Child agents inherit it. */
export function otel(options: OtelOptions = {}): Capability {
  checkOptions(optionsSchema, options, "otel");
  const { content = false, tracerProvider = trace, meterProvider = metrics } = options;
  const start: Capability["start"] = (run) => {
    // A child may both inherit it and list it. The first one records.
    if (run.get(ID)) return undefined;
    const [tracer, meter] = [tracerProvider.getTracer(SCOPE), meterProvider.getMeter(SCOPE)];
    // The API gives out these stand-ins only while no SDK is registered.
    if (tracer instanceof ProxyTracer && meter === createNoopMeter()) return undefined;
    const hooks = traceRun(openRecorder(run, tracer, metricsOf(meter), content));
    run.provide(ID, [hooks.inner] satisfies Waiting);
    return hooks.outer;
  };
  return Object.freeze({ id: ID, order: "outermost", inherit: true, capabilities: [inner], start });
}

/** Lets a spec select `otel`, which then uses the registered SDK. */
export const otelType: CapabilityType<z.infer<typeof portableSchema>> = {
  name: ID,
  options: portableSchema,
  create: (options) => otel(options),
};
