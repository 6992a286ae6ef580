import { ToolError } from "./errors.ts";

/** Where an agent's files and commands live. A run enters it before anything else and closes it last. */
export interface Environment {
  enter(run: {
    threadId: string;
    runId: string;
    signal: AbortSignal;
  }): EnteredEnvironment | Promise<EnteredEnvironment>;
}

/** A workspace, with the means to release it. Only core sees `close`. */
export interface EnteredEnvironment extends Workspace {
  close?(signal: AbortSignal): void | Promise<void>;
}

/** An environment as tools and capabilities see it. */
export interface Workspace {
  readonly mounts: readonly Mount[];
  readonly files: Files;
  /** Absent unless the host grants one. */
  readonly shell?: Shell;
}

/** A named directory. Relative paths start at the first mount. */
export interface Mount {
  readonly name: string;
  readonly path: string;
  readonly writable: boolean;
}

/** What is known about a path. `modified` is in milliseconds since 1970. */
export interface FileInfo {
  readonly name: string;
  readonly kind: "file" | "directory" | "other";
  readonly size: number;
  readonly modified: number;
}

/** File access. Paths use `/`. A failure that the model should read is a `ToolError`. */
export interface Files {
  /** `undefined` where nothing is there. */
  stat(path: string): Promise<FileInfo | undefined>;
  list(path: string): Promise<FileInfo[]>;
  read(path: string, range?: { offset?: number; length?: number }): Promise<Uint8Array>;
  /** Atomic. It replaces an existing file unless `overwrite` is false. */
  write(path: string, data: Uint8Array | AsyncIterable<Uint8Array>, options?: { overwrite?: boolean }): Promise<void>;
  mkdir(path: string): Promise<void>;
  move(from: string, to: string): Promise<void>;
  remove(path: string, options?: { recursive?: boolean }): Promise<void>;
}

/** Starts commands. */
export interface Shell {
  start(command: string, options?: { cwd?: string; env?: Record<string, string> }): Promise<ShellProcess>;
}

/** A started command. */
export interface ShellProcess {
  readonly output: AsyncIterable<{ stream: "stdout" | "stderr"; data: Uint8Array }>;
  readonly exit: Promise<{ code: number | null; signal: string | null }>;
  /** Writes to its input. `null` ends the input. */
  input(data: Uint8Array | null): Promise<void>;
  signal(name: string): Promise<void>;
}

const refuse = (path: string) => Promise.reject(new ToolError(`"${path}" cannot be reached: this run has no files.`));

/** The workspace of a run that was given no environment. */
export const emptyWorkspace: Workspace = Object.freeze({
  mounts: Object.freeze([]),
  files: Object.freeze({
    stat: () => Promise.resolve(undefined),
    list: () => Promise.resolve([]),
    read: refuse,
    write: refuse,
    mkdir: refuse,
    move: refuse,
    remove: refuse,
  }),
});
