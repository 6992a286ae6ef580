import { HarnessError } from "./errors.ts";
import type { RunEvent } from "./events.ts";
import type { UserContent } from "./input.ts";
import type { RunResult } from "./result.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";
import type { State } from "./state.ts";
import type { Usage } from "./usage.ts";

/** A run's events, for one reader. Nothing happens until it is iterated, and leaving the loop cancels the run. */
export interface RunStream<Output = unknown> extends AsyncIterable<RunEvent<Output>>, AsyncDisposable {
  readonly threadId: string;
  readonly runId: string;
  /** The run as capabilities see it, once it has started. */
  readonly run: Run | undefined;
  /** A detached snapshot. */
  readonly usage: Usage;
  /** `undefined` until the last event has been read, or the stream has been left. */
  readonly result: RunResult<Output> | undefined;
  /** Delivers user content before the next request, even if the run was about to finish. Returns its id. */
  steer(input: UserContent, options?: { id?: string }): string;
  /** Stops the model and the tools. The stream goes on to its `result`. Calling it again does nothing. */
  cancel(): void;
  /** The latest state that is safe to resume. */
  exportState(): State;
}

/** The stream of a session. `perform` is called when the first event is asked for. */
export function toStream(session: Session, perform: () => Promise<RunResult>): RunStream {
  const { channel } = session;
  let taken = false;
  let left = false;
  let running: Promise<void> | undefined;
  let result: RunResult | undefined;

  const cancel = () => void session.stop({ status: "cancelled" });
  const start = async () => {
    result = await perform();
    void channel.push({ type: "result", result });
    channel.end();
  };
  const leave = async () => {
    taken = left = true;
    cancel();
    channel.end(true);
    await running;
  };

  return {
    threadId: session.thread.id,
    runId: session.runId,
    get run() {
      return session.prepared;
    },
    get usage() {
      return session.meter.snapshot();
    },
    get result() {
      return channel.empty ? result : undefined;
    },
    steer: (input, options) => session.intake.steer(input, options?.id),
    cancel,
    exportState: () => (result ? { ...result.state, messages: [...result.state.messages] } : session.exportState()),
    [Symbol.asyncDispose]: leave,
    [Symbol.asyncIterator]() {
      if (taken) throw new HarnessError("stream_consumed", "A run's stream has one reader and is read once.");
      taken = true;
      return {
        next() {
          if (!left) running ??= start();
          return channel.next();
        },
        async return() {
          await leave();
          return { done: true, value: undefined };
        },
      };
    },
  };
}
