import { newId } from "./ids.ts";
import { parseState, type State } from "./state.ts";
import { Thread } from "./thread.ts";

/** An independent copy of a state, as a new thread. Calls that are still pending are closed as not run. */
export function forkState(state: State): State {
  const thread = new Thread({ ...parseState(state), threadId: newId("thread") });
  thread.close("the conversation was forked first");
  return thread.snapshot();
}
