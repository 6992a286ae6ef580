import assert from "node:assert/strict";
import type { Capability, ModelRequest, RunEvent } from "@harness/core";
import { difference, linesOf } from "./comparable.ts";
import { runChecks } from "./run-checks.ts";
import { leftoversOf } from "./leftovers.ts";
import { type Conversation, converse, EXITS, type Played } from "./conversation.ts";

/** What `checkCapability` takes besides the capability. */
export interface CapabilityCheck extends Conversation {
  /** How many of its own resources are open, for those that Node cannot see. It must be 0 after every run. */
  open?(): number;
  /** Removes from a request's text what differs from run to run, such as timings. */
  readonly scrub?: (text: string) => string;
  /** Recognises the event with which it announces that it rewrites the prompt. */
  readonly rewrites?: (event: RunEvent) => boolean;
}

type Check = (make: () => Capability, options: CapabilityCheck) => Promise<void>;

function assertSame(expected: Played, actual: Played, { scrub = (text) => text }: CapabilityCheck, when: string): void {
  const last = ({ turns }: Played) => turns.slice(-1).flatMap(({ request }) => linesOf(request).map(scrub));
  const problem = difference(last(expected), last(actual));
  assert.ok(!problem, `${when}, ${problem}`);
}

function assertGrows({ turns }: Played, { rewrites = () => false }: CapabilityCheck): void {
  let before: ModelRequest | undefined;
  for (const { request, events } of turns) {
    const prefix = before ? linesOf(before) : [];
    const problem = difference(prefix, linesOf(request).slice(0, prefix.length));
    assert.ok(!problem || events.some(rewrites), `from one request to the next, ${problem}`);
    before = request;
  }
}

const CHECKS: Record<string, Check> = {
  async "cleans up on every exit"(make, options) {
    const capability = make();
    for (const exit of EXITS) {
      const left = await leftoversOf(() => converse(() => capability, options, exit));
      assert.deepEqual(left, [], `after the exit "${exit}", it left ${left.join(", ")} open`);
      assert.equal(options.open?.() ?? 0, 0, `after the exit "${exit}", open() is not 0`);
    }
  },
  async "keeps runs apart"(make, options) {
    const capability = make();
    const play = () => converse(() => capability, options, "completed");
    const first = await play();
    assertSame(first, await play(), options, "in a second thread");
    for (const played of await Promise.all([play(), play()])) assertSame(first, played, options, "in threads at once");
  },
  async "round-trips its state"(make, options) {
    const whole = await converse(make, options, "completed");
    assertSame(whole, await converse(make, options, "resumed"), options, "once resumed from JSON");
  },
  async "leaves the prompt prefix stable"(make, options) {
    for (const exit of ["completed", "resumed"] as const) assertGrows(await converse(make, options, exit), options);
  },
};

/**
 * The contract that every capability keeps, for any test runner. `make` builds the capability. It resolves to the names
 * of the checks, or throws an error that lists those that failed.
 */
export function checkCapability(make: () => Capability, options: CapabilityCheck = {}): Promise<string[]> {
  return runChecks("The capability", CHECKS, (check) => check(make, options));
}
