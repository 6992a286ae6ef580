import type { Failure, JsonObject, UsageLimits } from "@harness/core";

/** Who is asking. An operator shows a thread only its own children. */
interface Asking {
  readonly parent: { readonly threadId: string; readonly runId: string };
  /** The tool call. Its id is the same when the call is repeated, so the operator acts once for each. */
  readonly call: { readonly id: string; readonly name: string };
  /** Aborts the asking, never the child. */
  readonly signal: AbortSignal;
}

interface About extends Asking {
  readonly executionId: string;
}

/** A child to run, fully resolved. All but `signal` is plain JSON. */
export interface ChildRequest extends Asking {
  readonly subagent: string;
  readonly input: readonly string[];
  readonly identity: JsonObject;
  readonly usageLimits: UsageLimits;
  /** The ids of the parent's capabilities that must apply to the child too, one for each instance. Supply them all, or refuse. */
  readonly inherited: readonly string[];
}

/** Where a child stands. */
export interface SubagentInfo {
  readonly executionId: string;
  readonly subagent: string;
  readonly status: "running" | "suspended" | "completed" | "failed" | "cancelled";
  readonly output?: unknown;
  readonly failure?: Pick<Failure, "code" | "message">;
}

/** Runs children outside of their parent's run, and owns all of their state. A refusal is a `ToolError`. */
export interface SubagentOperator {
  /** Returns as soon as the child is admitted. */
  delegate(request: ChildRequest): Promise<{ executionId: string }>;
  /** Gives new input to a child that is not running. */
  resume(request: ChildRequest & About): Promise<void>;
  /** One child, or all of the thread's. */
  info(request: Asking & { readonly executionId?: string }): Promise<SubagentInfo[]>;
  /** Returns when the child stops running, or after `timeout` milliseconds. */
  wait(request: About & { readonly timeout: number }): Promise<SubagentInfo>;
  /** Gives input to a child that is running. */
  steer(request: About & { readonly input: string }): Promise<void>;
  cancel(request: About): Promise<void>;
}
