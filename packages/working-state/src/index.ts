export { type NoteStore, notesChanged } from "./notes.ts";
export { sharedTasks, type Task, type TaskState, tasksChanged } from "./tasks.ts";
export { type WorkingStateOptions, workingState, workingStateType } from "./working-state.ts";
