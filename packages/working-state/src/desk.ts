import { HarnessError, type Run } from "@harness/core";
import { ID } from "./briefing.ts";
import { type NoteStore, openNotes } from "./notes.ts";
import { openTasks, type TaskState } from "./tasks.ts";

/** The tasks and notes of one run. */
export class Desk {
  readonly tasks;
  readonly notes;

  constructor(run: Run<{ taskState?: TaskState; noteStore?: NoteStore }>) {
    this.tasks = openTasks(run, run.bindings.taskState);
    this.notes = openNotes(run, run.bindings.noteStore);
  }
}

/** What the capability has opened for a run. */
export function desk(run: Run): Desk {
  const found = run.get(ID);
  if (found instanceof Desk) return found;
  throw new HarnessError("run_not_active", "The working-state capability has not started.");
}
