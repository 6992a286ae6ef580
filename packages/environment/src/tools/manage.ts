import { type FileInfo, type Files, ToolError, tool } from "@harness/core";
import * as z from "zod";
import { absolute, checkNotInside, NOT_UTF8, pathError } from "../mounts.ts";
import { chunksOf } from "../text.ts";
import { existing, pathArgument } from "./arguments.ts";
import { seenBy } from "./seen.ts";
import { inTurn } from "./turns.ts";

const route = z.strictObject({ source: pathArgument, destination: pathArgument });

/** Makes a directory. */
export const mkdir = tool({
  name: "mkdir",
  id: "environment.mkdir",
  description: "Makes a directory and its parents.",
  input: z.strictObject({ path: pathArgument }),
  retrySafe: true,
  exclusive: true,
  async execute({ path }, { run }) {
    await run.environment.files.mkdir(path);
    return `The directory "${path}" exists.`;
  },
});

/** Moves a file or directory. */
export const move = tool({
  name: "move",
  id: "environment.move",
  description: "Moves a file or directory to a new path, name included.",
  input: route,
  exclusive: true,
  async execute({ source, destination }, call) {
    const { run } = call;
    await inTurn(call, source, () => run.environment.files.move(source, destination));
    seenBy(run).moved(source, destination);
    return `Moved "${source}" to "${destination}".`;
  },
});

/** Everything under a path, parents first, each with what to add to that path. */
async function* inventory(files: Files, path: string, info: FileInfo, suffix = ""): AsyncGenerator<[string, FileInfo]> {
  yield [suffix, info];
  if (info.kind !== "directory" || info.link) return;
  const entries = await files.list(path + suffix);
  for (const entry of entries) {
    const inner = `${suffix}/${entry.name}`;
    if (entry.name.includes("\ufffd") && !entry.link) {
      // The character can also be a true part of a name, even of one that then reads the same.
      const twin = entries.some((other) => other !== entry && other.name === entry.name);
      if (twin || !(await files.stat(path + inner))) {
        throw new ToolError(`Nothing was copied, because of "${path}${inner}". ${NOT_UTF8}`);
      }
    }
    yield* inventory(files, path, entry, inner);
  }
}

/** Copies a file or directory. */
export const copy = tool({
  name: "copy",
  id: "environment.copy",
  description: "Copies a file or directory to a new path, name included.",
  input: route,
  exclusive: true,
  async execute({ source, destination }, { run, signal }) {
    const { files, mounts } = run.environment;
    const top = await existing(files, source);
    checkNotInside(absolute(mounts, source), absolute(mounts, destination), source);
    if (await files.stat(destination)) throw pathError("EEXIST", destination);
    // Listing comes first, since a link can put the destination inside the source.
    const entries = [];
    for await (const entry of inventory(files, source, { ...top, link: false })) {
      signal.throwIfAborted();
      entries.push(entry);
    }
    const skipped = [];
    for (const [suffix, { kind, link, mode }] of entries) {
      const [from, to] = [source + suffix, destination + suffix];
      if (link || kind === "other") skipped.push(from);
      else if (kind === "directory") await files.mkdir(to, { mode: mode && mode | 0o700 });
      else await files.write(to, chunksOf(files, from, signal), { overwrite: false, mode });
    }
    const note = skipped.length > 0 ? ` These links and special files were left out: ${skipped.join(", ")}` : "";
    return `Copied "${source}" to "${destination}".${note}`;
  },
});

/** Deletes a file or directory. */
export const remove = tool({
  name: "delete",
  id: "environment.delete",
  description: "Deletes a file or directory, for good.",
  input: z.strictObject({ path: pathArgument, recursive: z.boolean().optional() }),
  exclusive: true,
  async execute({ path, recursive }, call) {
    const { run } = call;
    await inTurn(call, path, () => run.environment.files.remove(path, { recursive }));
    seenBy(run).moved(path);
    return `Deleted "${path}".`;
  },
});
