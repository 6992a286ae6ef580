import type { Bindings } from "./bindings.ts";
import type { Workspace } from "./environment.ts";
import { HarnessError } from "./errors.ts";
import { childBindings } from "./inheritance.ts";
import type { Model } from "./model.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";
import { openSlot } from "./slots.ts";

/** Returns a maker of `Run` objects. They differ only in their bindings, which each capability's `needs` shapes. */
export function runViews(session: Session, model: Model, entered: Workspace): (bindings: Bindings) => Run {
  const { thread, channel, meter } = session;
  // Whoever borrows the environment cannot close it.
  const environment: Workspace = {
    get mounts() {
      return entered.mounts;
    },
    files: entered.files,
    shell: entered.shell,
  };
  const shared = new Map<string, unknown>();
  const run: Run = {
    threadId: thread.id,
    runId: session.runId,
    definition: session.plan.definition,
    signal: session.signal,
    bindings: session.bindings,
    environment,
    model,
    get usage() {
      return meter.snapshot();
    },
    get tools() {
      return session.catalog.all;
    },
    get ending() {
      return session.ending;
    },
    get history() {
      return thread.history;
    },
    set history(messages) {
      if (thread.replace(messages)) void channel.push({ type: "prompt_rewritten", reason: "history" });
    },
    state(codec) {
      try {
        return openSlot(thread.slots, codec);
      } catch (error) {
        // Inside a tool this would otherwise pass for an ordinary tool error.
        session.fail(error);
        throw error;
      }
    },
    emit(event) {
      if (event.type === "capability")
        return channel.push({ type: event.type, id: event.id, name: event.name, data: event.data });
      if (event.type === "child") return channel.push({ type: event.type, path: event.path, event: event.event });
      throw new HarnessError("invalid_event", 'A capability can emit only events of type "capability" and "child".');
    },
    addContext: (key, text) => thread.addContext(key, text),
    addUsage(usage) {
      if ("tree" in usage) meter.addChild(usage.tree);
      else void channel.push({ type: "usage", record: meter.record(usage), total: meter.total });
    },
    reserveRequest: () => meter.reserveRequest(),
    steer: (input, options) => session.intake.steer(input, options?.id),
    finish: (output) => session.finish(output),
    fail(code, message) {
      session.stop({ status: "failed", failure: { code, message } });
    },
    keepShownText: () => thread.keepShown(),
    restartStep() {
      session.restart = new HarnessError("step_restarted", "run.restartStep() must unwind a model hook.");
      throw session.restart;
    },
    exportState: () => session.exportState(),
    checkpoint: () => session.checkpointOrFail(),
    defer: (cleanup) => session.cleanups.add(cleanup),
    childBindings: () => childBindings(session, environment),
    provide: (key, value) => void shared.set(key, value),
    get: (key) => shared.get(key),
  };
  return (bindings) => (bindings === session.bindings ? run : Object.create(run, { bindings: { value: bindings } }));
}
