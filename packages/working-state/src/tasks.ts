import { capabilityEvent, deepFreeze, type Run, ToolError } from "@harness/core";
import * as z from "zod";
import { Briefing, fitted, ID } from "./briefing.ts";

const MAX_TASKS = 200;
const SHOWN_LENGTH = 6000;

/** The shape of a task. */
export const taskSchema = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string().optional(),
  status: z.enum(["pending", "in_progress", "completed", "cancelled"]),
  /** The tasks that must end before this one begins. */
  dependsOn: z.array(z.string()).readonly(),
});

/** One piece of work. */
export type Task = Readonly<z.infer<typeof taskSchema>>;

/** A task list that lives outside the run, so that several runs can share it. */
export interface TaskState {
  read(): readonly Task[] | Promise<readonly Task[]>;
  /** Replaces the list by what `change` makes of it, atomically. `change` may run again, and a throw changes nothing. */
  update(change: (tasks: readonly Task[]) => readonly Task[]): void | Promise<void>;
}

/** A task list in this process, for `bindings.taskState`. */
export function sharedTasks(initial: readonly Task[] = []): TaskState & { read(): readonly Task[] } {
  let tasks: readonly Task[] = deepFreeze(structuredClone(initial));
  return { read: () => tasks, update: (change) => void (tasks = deepFreeze(change(tasks))) };
}

/** The whole list, each time that the run or a child that shares it changes it. */
export const tasksChanged = capabilityEvent({
  id: ID,
  name: "tasks",
  schema: z.object({ tasks: z.array(taskSchema).readonly() }),
});

const codec = { id: `${ID}.tasks`, version: 1, schema: z.array(taskSchema).readonly() };

const isOpen = ({ status }: Task) => status === "pending" || status === "in_progress";

/** The open tasks among those that one depends on. */
export const blockersOf = ({ dependsOn }: Task, tasks: readonly Task[]): string[] =>
  tasks.filter((other) => dependsOn.includes(other.id) && isOpen(other)).map(({ id }) => id);

/** A task by its id. */
export function findTask(tasks: readonly Task[], id: string): Task {
  const task = tasks.find((other) => other.id === id);
  if (task) return task;
  throw new ToolError(`There is no task ${JSON.stringify(id)}. Use task_list to see the ids.`);
}

/** The list with one task changed or added, if the rules on dependencies allow it. */
export function withTask(tasks: readonly Task[], task: Task): readonly Task[] {
  const reached = new Set(task.dependsOn);
  for (const id of reached) {
    if (id === task.id) throw new ToolError(`Task ${id} would depend on itself, directly or through others.`);
    for (const further of findTask(tasks, id).dependsOn) reached.add(further);
  }
  const before = tasks.find(({ id }) => id === task.id);
  const blockers = blockersOf(task, tasks);
  const advances = task.status !== before?.status && (task.status === "in_progress" || task.status === "completed");
  if (advances && blockers.length > 0)
    throw new ToolError(`Task ${task.id} waits for ${blockers.join(", ")}. Finish those first, or change depends_on.`);
  return before ? tasks.map((other) => (other === before ? task : other)) : withRoom([...tasks, task]);
}

/** Past the limit, the oldest task that has ended makes way. */
function withRoom(tasks: readonly Task[]): readonly Task[] {
  if (tasks.length <= MAX_TASKS) return tasks;
  const gone = tasks.find((task) => !isOpen(task));
  if (!gone) throw new ToolError(`There are ${MAX_TASKS} open tasks, which is the limit. Complete or cancel some.`);
  return tasks
    .filter((task) => task !== gone)
    .map((task) => ({ ...task, dependsOn: task.dependsOn.filter((id) => id !== gone.id) }));
}

/** An id that no task of the list has had. */
export const nextId = (tasks: readonly Task[]): string =>
  String(tasks.reduce((most, { id }) => (/^\d{1,15}$/.test(id) ? Math.max(most, Number(id)) : most), 0) + 1);

/** The list as the model is shown it, open tasks first. */
export function describeTasks(tasks: readonly Task[]): string {
  if (tasks.length === 0) return "";
  const lines = [...tasks.filter(isOpen), ...tasks.filter((task) => !isOpen(task))].map((task) => {
    const after = task.dependsOn.length > 0 ? ` (depends on ${task.dependsOn.join(", ")})` : "";
    return `${task.id} [${task.status}] ${JSON.stringify(task.title)}${after}`;
  });
  return `Your tasks:\n${fitted(lines, SHOWN_LENGTH, (from) => `And ${lines.length - from} more: use task_list.`)}`;
}

/** A run's tasks: those that it was lent, or else those in its state. */
export function openTasks(run: Run, lent: TaskState | undefined) {
  const slot = run.state(codec);
  const own: TaskState = { read: () => slot.get() ?? [], update: (change) => slot.set(change(slot.get() ?? [])) };
  const source = lent ?? own;
  const state: TaskState = {
    read: () => source.read(),
    async update(change) {
      let tasks: readonly Task[] = [];
      await source.update((before) => (tasks = change(before)));
      await run.emit(tasksChanged({ tasks: structuredClone(tasks) }));
    },
  };
  return { state, briefing: new Briefing(run, "tasks") };
}
