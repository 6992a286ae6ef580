import { type Capability, type CapabilityType, capability, checkOptions } from "@harness/core";
import { Compactor } from "./compactor.ts";
import { ID } from "./events.ts";
import { handoffCodec, summarize } from "./handoff.ts";
import { summaryIn } from "./history.ts";
import { type CompactionOptions, optionsSchema } from "./options.ts";

/** Replaces older history with a summary when a request nears the model's window, or the provider refuses it as too long. */
export function compaction(given: CompactionOptions = {}): Capability {
  const options = checkOptions(optionsSchema, given, ID);
  return capability({
    id: ID,
    // Outside the others, so that a hook which redacts or routes requests does so for the summary too.
    order: "first",
    tools: options.handoff ? [summarize] : [],
    start(run) {
      const compactor = new Compactor(run, options, run.state(handoffCodec));
      run.provide("summary", () => summaryIn(run.history));
      return { model: (request, next) => (request.purpose === "turn" ? compactor.request(request, next) : next()) };
    },
  });
}

/** Lets a spec select `compaction`. */
export const compactionType: CapabilityType<CompactionOptions> = {
  name: ID,
  options: optionsSchema,
  create: compaction,
};
