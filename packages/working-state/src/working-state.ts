import { type Capability, type CapabilityType, capability, checkOptions, type Demands } from "@harness/core";
import * as z from "zod";
import { ID } from "./briefing.ts";
import { Desk, desk } from "./desk.ts";
import { noteTools } from "./note-tools.ts";
import type { NoteStore } from "./notes.ts";
import { taskTools } from "./task-tools.ts";
import { describeTasks, type TaskState } from "./tasks.ts";

/** What `workingState` takes. */
export interface WorkingStateOptions {
  /** Default: true. */
  readonly tasks?: boolean;
  /** Default: true. */
  readonly notes?: boolean;
}

interface Needs {
  taskState?: TaskState;
  noteStore?: NoteStore;
}

const optionsSchema = z.strictObject({ tasks: z.boolean(), notes: z.boolean() }).partial();

const withMethods = <T>(...names: string[]) =>
  z.custom<T>(
    (value) => names.every((name) => typeof Object(value)[name] === "function"),
    `expected an object with the methods ${names.join(", ")}`,
  );

const needs = z.object({
  taskState: withMethods<TaskState>("read", "update").optional(),
  noteStore: withMethods<NoteStore>("entries", "set", "delete").optional(),
});

/** Gives the agent a task list and notes, which outlast compaction. */
export function workingState(options: WorkingStateOptions = {}): Capability<Needs> & Demands<Needs> {
  const { tasks = true, notes = true } = checkOptions(optionsSchema, options, "workingState");
  return capability({
    id: ID,
    needs,
    tools: [...(tasks ? taskTools : []), ...(notes ? noteTools : [])],
    start(run) {
      const opened = new Desk(run);
      run.provide(ID, opened);
      if (tasks) run.provide("taskState", opened.tasks.state);
    },
    // This is computed before each request, and before the copies that a compaction carries over are delivered.
    async instructions(run) {
      const opened = desk(run);
      if (tasks) opened.tasks.briefing.show(describeTasks(await opened.tasks.state.read()));
      if (notes) await opened.notes.show();
      return undefined;
    },
  });
}

/** Lets a spec select `working-state`. */
export const workingStateType: CapabilityType<WorkingStateOptions> = {
  name: ID,
  options: optionsSchema,
  create: workingState,
};
