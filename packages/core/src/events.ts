import type { Failure } from "./failure.ts";
import type { Json } from "./json.ts";
import type { ModelDelta, ModelResponse } from "./model.ts";
import type { RunResult } from "./result.ts";
import type { StandardSchema } from "./schema.ts";
import type { SettledOutcome } from "./tool.ts";
import type { UsageRecord, UsageTotals } from "./usage.ts";

/** Something that a capability reports. `id` is the capability's. */
export interface CapabilityEvent<Data = unknown> {
  readonly type: "capability";
  readonly id: string;
  readonly name: string;
  readonly data: Data;
}

/** An event of a child agent, wrapped so that it never passes for the parent's. */
export interface ChildEvent {
  readonly type: "child";
  readonly path: readonly string[];
  readonly event: RunEvent;
}

/** An output as far as it has been written. It is not validated. */
export type PartialOutput<T> = T extends readonly (infer Item)[]
  ? PartialOutput<Item>[]
  : T extends object
    ? { [Key in keyof T]?: PartialOutput<T[Key]> }
    : T extends string
      ? string
      : T;

interface AboutRequest {
  readonly step: number;
  readonly purpose: string;
  readonly provider: string;
  readonly model: string;
}

interface AboutCall {
  readonly callId: string;
  /** The tool's name. */
  readonly tool: string;
  /** The call that dispatched this one. */
  readonly parentId?: string;
}

/** An event before the run stamps it. */
export type EventBody<Output = unknown> =
  | { readonly type: "run_started" }
  | ({ readonly type: "model_request_started"; readonly contextWindow?: number } & AboutRequest)
  | ({ readonly type: "model_request_completed"; readonly ending: ModelResponse["ending"] } & AboutRequest)
  | ({ readonly type: "model_request_failed"; readonly failure: Failure } & AboutRequest)
  | Exclude<ModelDelta, { type: "usage" | "model" }>
  | { readonly type: "partial_output"; readonly output: PartialOutput<Output> }
  | ({ readonly type: "tool_call"; readonly input: Json } & AboutCall)
  | ({ readonly type: "tool_progress"; readonly data: Json } & AboutCall)
  | ({ readonly type: "tool_result" } & AboutCall & SettledOutcome)
  | { readonly type: "usage"; readonly record: UsageRecord; readonly total: UsageTotals }
  | { readonly type: "steering_delivered"; readonly id: string }
  | { readonly type: "prompt_rewritten"; readonly reason: "system" | "tools" | "history" }
  | CapabilityEvent
  | ChildEvent
  | { readonly type: "result"; readonly result: RunResult<Output> };

/** What a run's stream yields. `sequence` rises from 0, and the last event is the `result`. */
export type RunEvent<Output = unknown> = EventBody<Output> & {
  readonly threadId: string;
  readonly runId: string;
  readonly sequence: number;
};

/** Makes one kind of capability event for `run.emit`, and recognises it in a stream. */
export interface EventType<Data> {
  (data: Data): CapabilityEvent<Data>;
  readonly is: <Event extends { readonly type: string }>(event: Event) => event is Event & CapabilityEvent<Data>;
}

/** Defines a typed event of the capability `id`. The schema gives the type of its data. */
export function capabilityEvent<Data>(kind: {
  id: string;
  name: string;
  schema: StandardSchema<unknown, Data>;
}): EventType<Data> {
  const { id, name } = kind;
  const is = <Event extends { type: string; id?: unknown; name?: unknown }>(
    event: Event,
  ): event is Event & CapabilityEvent<Data> => event.type === "capability" && event.id === id && event.name === name;
  return Object.assign((data: Data) => ({ type: "capability" as const, id, name, data }), { is });
}
