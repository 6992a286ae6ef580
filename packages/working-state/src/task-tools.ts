import { type Call, guardedText, tool } from "@harness/core";
import * as z from "zod";
import { ID } from "./briefing.ts";
import { desk } from "./desk.ts";
import { blockersOf, describeTasks, findTask, nextId, type Task, taskSchema, withTask } from "./tasks.ts";

const id = guardedText(100);
const title = guardedText(200, z.string().trim());
const description = z.string().max(4000).optional();
const dependsOn = z.array(id).max(50).optional().describe("Ids of tasks that must end first.");

const reading = { readOnly: true, retrySafe: true };

function brief(task: Task, tasks: readonly Task[]) {
  const blockers = blockersOf(task, tasks);
  return { id: task.id, title: task.title, status: task.status, ...(blockers.length > 0 && { waits_for: blockers }) };
}

async function save(call: Call, make: (tasks: readonly Task[]) => Task) {
  const { state, briefing } = desk(call.run).tasks;
  let done: { task: Task; before: readonly Task[]; after: readonly Task[] } | undefined;
  await state.update((before) => {
    const task = make(before);
    done = { task, before, after: withTask(before, task) };
    return done.after;
  });
  if (!done) throw new Error("bindings.taskState.update did not call its argument.");
  briefing.made(call, describeTasks(done.before), describeTasks(done.after));
  return brief(done.task, done.after);
}

/** The four tools on tasks. */
export const taskTools = [
  tool({
    name: "task_create",
    id: `${ID}.task_create`,
    description: "Adds a task to your list.",
    instructions: "For work of several steps, keep a task list, and update each task as you start and finish it.",
    input: z.object({ title, description, depends_on: dependsOn }),
    execute: ({ depends_on = [], ...given }, call) =>
      save(call, (tasks) => ({ id: nextId(tasks), ...given, status: "pending", dependsOn: [...new Set(depends_on)] })),
  }),
  tool({
    name: "task_update",
    id: `${ID}.task_update`,
    description: "Changes the given fields of a task.",
    input: z.object({
      id,
      status: taskSchema.shape.status.optional(),
      title: title.optional(),
      description,
      depends_on: dependsOn,
    }),
    retrySafe: true,
    execute: ({ depends_on, ...given }, call) =>
      save(call, (tasks) => ({
        ...findTask(tasks, given.id),
        ...given,
        ...(depends_on && { dependsOn: [...new Set(depends_on)] }),
      })),
  }),
  tool({
    name: "task_get",
    id: `${ID}.task_get`,
    description: "Gives one task in full.",
    input: z.object({ id }),
    ...reading,
    async execute(args, call) {
      const tasks = await desk(call.run).tasks.state.read();
      const task = findTask(tasks, args.id);
      return { ...brief(task, tasks), description: task.description, depends_on: task.dependsOn };
    },
  }),
  tool({
    name: "task_list",
    id: `${ID}.task_list`,
    description: "Lists your tasks.",
    input: z.object({ status: taskSchema.shape.status.optional() }),
    ...reading,
    // A full list of the longest titles.
    maxResultLength: 100_000,
    async execute({ status }, call) {
      const tasks = await desk(call.run).tasks.state.read();
      return tasks.filter((task) => !status || task.status === status).map((task) => brief(task, tasks));
    },
  }),
];
