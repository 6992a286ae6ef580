import type { Run } from "@harness/core";

/** Makes a value once for each run. The tools are declared once for all runs, so that rules and proxies can see them. */
export function perRun<T extends object>(key: string, make: (run: Run) => T): (run: Run) => T {
  return (run) => {
    if (!run.get(key)) run.provide(key, make(run));
    return run.get(key) as T;
  };
}
