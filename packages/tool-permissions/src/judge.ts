import type { Call, Run, ToolOutcome } from "@harness/core";
import { type Decision, ID, permissionDecided } from "./events.ts";
import { type ActionRecord, openRecord } from "./record.ts";
import type { Review } from "./review.ts";
import type { Rules } from "./rules.ts";

/** One `toolPermissions`. */
export interface Policy {
  readonly id: string;
  readonly rules: Rules;
  readonly review: Review | undefined;
}

/** What a policy makes of a call before any person is asked. */
interface Opinion {
  readonly decision: Decision;
  /** The key of its question, should it ask. */
  readonly key: string;
  readonly reviewed: boolean;
}

/** The judges of each run, outermost first. All the views of one run have the same signal. */
const benches = new WeakMap<AbortSignal, Judge[]>();

/** Applies one policy to the calls of one run. */
export class Judge {
  readonly #policy: Policy;
  readonly #run: Run;
  readonly #asker: string;
  readonly #record: ActionRecord | undefined;
  readonly #bench: Judge[];
  readonly #opinions = new WeakMap<Call, Promise<Opinion>>();

  /** `asker` tells it from the run's other policies, in this run and the next. */
  constructor(policy: Policy, run: Run, asker: string) {
    this.#policy = policy;
    this.#run = run;
    this.#asker = asker;
    this.#record = policy.review && openRecord(run);
    this.#bench = benches.get(run.signal) ?? [];
    this.#bench.push(this);
    benches.set(run.signal, this.#bench);
  }

  async handle(call: Call, next: () => Promise<ToolOutcome>): Promise<ToolOutcome> {
    const opinion = await (this.#opinions.get(call) ?? this.#consider(call));
    // A hook that tries the call again has it considered again.
    this.#opinions.delete(call);
    let { decision } = opinion;
    if (decision.decision === "ask") {
      // Nobody is asked about a call that a policy further in will deny.
      for (const inner of call.answered(opinion.key) ? [] : this.#bench.slice(this.#bench.indexOf(this) + 1)) {
        const ahead = inner.#opinions.get(call) ?? inner.#consider(call);
        inner.#opinions.set(call, ahead);
        const { decision: theirs } = await ahead;
        if (theirs.decision === "deny") return inner.#deny(call, theirs);
      }
      decision = await this.#ask(call, opinion);
    }
    if (decision.decision === "deny") return this.#deny(call, decision);
    await this.#say(call, decision);
    call.allow();
    const outcome = await next();
    if (!call.tool.relay) this.#record?.note(call, { outcome: outcome.status });
    return outcome;
  }

  async #consider(call: Call): Promise<Opinion> {
    const { rules, review } = this.#policy;
    const { mode, ...source } = await rules.on(call, this.#run.bindings);
    // Policies share a plain question, but each asks about its own review.
    if (mode !== "review") return { decision: { decision: mode, ...source }, key: ID, reviewed: false };

    const [flagKey, errorKey] = [`${this.#asker}.flagged`, `${this.#asker}.unreviewed`];
    const refused = [flagKey, errorKey].find((key) => Object(call.answered(key)).approved === false);
    // After a person's "no" there is nothing to review. After a "yes" there is, since a timeout still denies.
    if (refused || !review || !this.#record)
      return { decision: { decision: "ask", ...source }, key: refused ?? flagKey, reviewed: false };
    const decision = { ...source, ...(await review(call, this.#run, this.#record)) };
    // Approving a call whose review failed does not approve a flag that nobody has seen.
    const unreviewed = decision.by === "review-error" && !call.answered(flagKey);
    return { decision, key: unreviewed ? errorKey : flagKey, reviewed: true };
  }

  async #ask(call: Call, { decision, key, reviewed }: Opinion): Promise<Decision> {
    if (reviewed || !call.answered(key)) await this.#say(call, decision);
    const { decision: _, ...detail } = decision;
    const { approved, reason, by: approver } = await call.ask({ key, kind: "approval", detail });
    return {
      decision: approved ? "allow" : "deny",
      by: this.#run.bindings.deferredTools === false ? "no-approver" : "approver",
      ...(reason && { reason }),
      ...(approver && { approver }),
    };
  }

  #say(call: Call, decision: Decision): void | Promise<void> {
    const about = { policy: this.#policy.id, callId: call.id, toolId: call.tool.id };
    return this.#run.emit(permissionDecided({ ...about, ...decision }));
  }

  async #deny(call: Call, decision: Decision): Promise<ToolOutcome> {
    const { by, reason } = decision;
    await this.#say(call, decision);
    this.#record?.note(call, { outcome: "denied" });
    const who =
      by === "approver" || by === "no-approver"
        ? "The call was denied."
        : `"${call.tool.name}" is not permitted with these arguments.`;
    return { status: "denied", message: reason ? `${who} Reason: ${reason}` : who };
  }
}
