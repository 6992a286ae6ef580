import type { Call } from "@harness/core";
import { type LinkedFiles, realPath } from "../extensions.ts";
import { absolute } from "../mounts.ts";

/** Makes a function that runs work after all earlier work with the same key. */
function queues() {
  const last = new Map<string, Promise<unknown>>();
  return <T>(key: string, work: () => Promise<T>): Promise<T> => {
    const result = Promise.resolve(last.get(key)).then(work);
    const turn: Promise<unknown> = result.catch(() => {}).then(() => last.get(key) === turn && last.delete(key));
    last.set(key, turn);
    return result;
  };
}

// They serve the whole process, since two environments can hold one file.
const bySpelling = queues();
const byFile = queues();

/** Changes a file after any change under way. `exclusive` does not order the calls of programs or of other runs. */
export function inTurn<T>({ run, signal }: Call, path: string, change: () => Promise<T>): Promise<T> {
  const files: LinkedFiles = run.environment.files;
  const spelled = absolute(run.environment.mounts, path);
  // The outer queue keeps calls in their order while links are being resolved.
  return bySpelling(spelled, async () => {
    // A path that cannot be resolved is for the change to refuse, or is a link that it only removes.
    const real = await files[realPath]?.(path).catch(() => undefined);
    return byFile(real ?? spelled, () => {
      signal.throwIfAborted();
      return change();
    });
  });
}
