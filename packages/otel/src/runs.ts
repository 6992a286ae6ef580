import type { Hooks, Json, Run } from "@harness/core";
import { type Attributes, type AttributeValue, context } from "@opentelemetry/api";
import { traceCalls } from "./calls.ts";
import { surrounding } from "./nesting.ts";
import type { Recorder } from "./recorder.ts";
import { traceRequests } from "./requests.ts";

const toAttribute = (value: Json): AttributeValue => (typeof value === "object" ? JSON.stringify(value) : value);

function observationOf({ bindings: { observation = {} } }: Run): Attributes {
  const metadata = Object.entries(observation.metadata ?? {}).map(([key, value]) => [
    `harness.observation.metadata.${key}`,
    value === undefined ? undefined : toAttribute(value),
  ]);
  return {
    "harness.observation.name": observation.name,
    "harness.observation.labels": observation.labels?.slice(),
    ...Object.fromEntries(metadata),
  };
}

/** Opens a run's span, which its last cleanup ends. It gives the hooks that belong outside and inside the others. */
export function traceRun(recorder: Recorder): { outer: Hooks; inner: Hooks } {
  const { run, metrics } = recorder;
  const { name } = run.definition;
  const agent = name === undefined ? {} : { "gen_ai.agent.name": name };
  const labels = { "gen_ai.operation.name": "invoke_agent", ...agent };
  const root = recorder.begin({
    name: name === undefined ? "invoke_agent" : `invoke_agent ${name}`,
    parent: surrounding(),
    labels,
    attributes: { "gen_ai.request.model": run.model.id, "harness.run.id": run.runId, ...observationOf(run) },
    duration: metrics.runDuration,
  });
  const requests = traceRequests(recorder, root);

  run.defer(() => {
    requests.count();
    recorder.abandon(root);
    const { usage, ending } = run;
    metrics.runRequests.record(usage.requests, labels);
    metrics.runCalls.record(usage.toolCalls, labels);
    // Backends add up `gen_ai.usage.*` over a trace, so the totals go by other names.
    const totals = {
      "harness.usage.input_tokens": usage.inputTokens,
      "harness.usage.output_tokens": usage.outputTokens,
      "harness.usage.cost": usage.cost ?? undefined,
    };
    root.end({ "harness.status": ending?.status, ...totals }, ending?.status === "failed" ? ending.failure : undefined);
  });

  return {
    outer: {
      run: (next) => context.with(root.context, next),
      input: (parts, next) => context.with(root.context, () => next(parts)),
      ...traceCalls(recorder, root, agent),
    },
    inner: { model: requests.model },
  };
}
