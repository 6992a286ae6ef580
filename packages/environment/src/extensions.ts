import type { Files, Shell, ShellProcess } from "@harness/core";

// What the local adapter offers the tools beyond core's port. The tools work without any of it.

/** The key of `LinkedFiles`' own method. */
export const realPath = Symbol.for("harness.environment.realPath");

/** Files of which one can have several paths. */
export interface LinkedFiles extends Files {
  /** The one path that all paths to a file lead to. */
  [realPath]?(path: string): Promise<string>;
}

/** A shell as the tools of one run use it. A child run borrows its parent's shell, but has a lease of its own. */
export interface ShellLease {
  /** Starts a command, with its two streams in one pipe where that can be done. */
  readonly start: Shell["start"];
  /** The commands that other runs of the thread have left, and that this lease has not given yet. */
  adopt(): Promise<{ command: string; process: ShellProcess }[]>;
  /** Notes that a finished process has been read or forgotten, so that no later run needs it. */
  settle(process: ShellProcess): void;
  /** Ends the processes that it started, or leaves them to the thread if the shell keeps processes. */
  release(): Promise<void>;
}

/** The key of `LeasingShell`'s own method. */
export const lease = Symbol.for("harness.environment.lease");

/** A shell that can tell its runs apart. */
export interface LeasingShell extends Shell {
  [lease]?(): ShellLease;
}
