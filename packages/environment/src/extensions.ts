import type { Files } from "@harness/core";

// What the local adapter offers the tools beyond core's port. The tools work without any of it.

/** The key of `LinkedFiles`' own method. */
export const realPath = Symbol.for("harness.environment.realPath");

/** Files of which one can have several paths. */
export interface LinkedFiles extends Files {
  /** The one path that all paths to a file lead to. */
  [realPath]?(path: string): Promise<string>;
}
