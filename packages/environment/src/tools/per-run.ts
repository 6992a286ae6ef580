import type { Run, Workspace } from "@harness/core";

/** Makes a value once for each run. The tools are declared once for all runs, so that rules and proxies can see them. */
export function perRun<T>(make: (run: Run) => T): (run: Run) => T {
  // Each capability has its own view of a run, but they all share one workspace object.
  const made = new WeakMap<Workspace, T>();
  return (run) => {
    const value = made.get(run.environment) ?? make(run);
    made.set(run.environment, value);
    return value;
  };
}
