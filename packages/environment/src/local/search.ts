import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type Files, type Mount, ToolError } from "@harness/core";
import { matching, ripgrep } from "../ripgrep.ts";
import { explaining, locate } from "./paths.ts";

const inRepository = (directory: string): boolean =>
  existsSync(join(directory, ".git")) || (dirname(directory) !== directory && inRepository(dirname(directory)));

const selecting = (directory: string, includeIgnored = false) => [
  "--hidden",
  "--glob=!.git",
  "--sort=path",
  ...(includeIgnored ? ["--no-ignore"] : ["--no-ignore-dot", "--no-ignore-global"]),
  // Inside a repository this flag would also apply the rules of directories above it.
  ...(inRepository(directory) ? [] : ["--no-require-git"]),
];

/** Walks and searches with ripgrep, which follows no links and so stays inside the mount. */
export function localSearch(mounts: readonly Mount[]): Required<Pick<Files, "walk" | "search">> {
  return {
    async *walk(path, { includeIgnored, signal }) {
      const cwd = await locate(mounts, path, "read");
      yield* ripgrep([...selecting(cwd, includeIgnored), "--files", "--null"], { separator: "\0", cwd, signal });
    },
    async *search(path, query) {
      const { context = 0, encoding = "auto", names, firstOnly, includeIgnored, signal } = query;
      const target = await locate(mounts, path, "read");
      const stats = await explaining(path, () => stat(target));
      if (!stats.isFile() && !stats.isDirectory()) throw new ToolError(`"${path}" is neither a file nor a directory.`);
      const [cwd, operand] = stats.isFile() ? [dirname(target), `./${basename(target)}`] : [target, "./"];
      const args = [
        ...selecting(cwd, includeIgnored),
        ...matching(query),
        // Unlike --glob, a type does not bring ignored files back.
        ...(names ? [`--type-add=wanted:${names}`, "--type=wanted"] : []),
        ...(firstOnly ? ["--max-count=1"] : []),
        "--null",
        "--with-filename",
        "--no-heading",
        "--no-context-separator",
        "--max-columns-preview",
        "--no-mmap",
        `--context=${context}`,
        `--encoding=${encoding}`,
        operand,
      ];
      let start = "";
      for await (const record of ripgrep(args, { separator: "\n", cwd, signal })) {
        const [, name, line, mark, text = ""] = /^([^\0]*)\0(\d+)([:-])(.*?)\r?$/s.exec(start + record) ?? [];
        // What is not a line of a file is a notice about a binary file, or the start of a name with a newline in it.
        start = name !== undefined || /binary file.*offset \d+\)\r?$/.test(record) ? "" : `${start}${record}\n`;
        if (name !== undefined)
          yield { path: name.slice(operand.length), line: Number(line), text, match: mark === ":" };
      }
    },
  };
}
