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
  /** It is private to the thread, outlasts a suspension, and holds nothing of the user's. It is never the first. */
  readonly scratch?: boolean;
}

/** What is known about a path. `modified` is in milliseconds since 1970. */
export interface FileInfo {
  readonly name: string;
  readonly kind: "file" | "directory" | "other";
  readonly size: number;
  readonly modified: number;
  /** Its permission bits, where there are any. */
  readonly mode?: number;
  /** In a listing, marks a symbolic link. The rest describes its target, or is `other` if that is out of reach. */
  readonly link?: boolean;
}

/** File access. Paths use `/`. A failure that the model should read is a `ToolError`. */
export interface Files {
  /** `undefined` where nothing is there. */
  stat(path: string): Promise<FileInfo | undefined>;
  list(path: string): Promise<FileInfo[]>;
  read(path: string, range?: { offset?: number; length?: number }): Promise<Uint8Array>;
  /** Atomic, and makes missing directories. It replaces a file unless `overwrite` is false. `mode` is for a new one. */
  write(
    path: string,
    data: Uint8Array | AsyncIterable<Uint8Array>,
    options?: { overwrite?: boolean; mode?: number },
  ): Promise<void>;
  mkdir(path: string, options?: { mode?: number }): Promise<void>;
  /** It never replaces anything. */
  move(from: string, to: string): Promise<void>;
  remove(path: string, options?: { recursive?: boolean }): Promise<void>;
  /** A fast way to the files under a directory, relative to it, without links, `.git` and what Git ignores. */
  walk?(path: string, options: { includeIgnored?: boolean; signal: AbortSignal }): AsyncIterable<string>;
  /** A fast way to the matching lines of one file (whose `path` is then `""`), or of the text files that `walk` gives. */
  search?(
    path: string,
    query: {
      /** A regular expression in ripgrep's syntax. */
      pattern: string;
      ignoreCase?: boolean;
      /** How many lines to add on each side of a match. */
      context?: number;
      /** A file's matches after its first may be skipped. */
      firstOnly?: boolean;
      encoding?: string;
      /** Files whose name does not match this glob may be skipped. */
      names?: string;
      includeIgnored?: boolean;
      signal: AbortSignal;
    },
  ): AsyncIterable<{ path: string; line: number; text: string; match: boolean }>;
}

/** Starts commands. */
export interface Shell {
  start(command: string, options?: { cwd?: string; env?: Record<string, string> }): Promise<ShellProcess>;
  /** The commands that earlier runs of this thread left running. */
  kept?(): Promise<{ command: string; process: ShellProcess }[]>;
}

/** A started command. */
export interface ShellProcess {
  /** It can go on after `exit`. `missed` counts the bytes before a chunk that were dropped unread. */
  readonly output: AsyncIterable<{ stream: "stdout" | "stderr"; data: Uint8Array; missed?: number }>;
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
