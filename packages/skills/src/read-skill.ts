import { boundary, guardedText, type Run, tool, ToolError } from "@harness/core";
import * as z from "zod";
import { decode, resolve, type Skill } from "./discover.ts";

const MAX_BYTES = 2 * 2 ** 20;

/** The key under which a run's skills are provided, and the capability's id. */
export const ID = "skills";

/** The skills that a run offers. */
export function skillsOf(run: Run): readonly Skill[] {
  const provided = run.get(ID);
  return Array.isArray(provided) ? provided : [];
}

/** Whether a path lies in one of the run's skills. */
export function inSkill(run: Run, path: string): boolean {
  const absolute = resolve(run.environment, path);
  return skillsOf(run).some(({ directory }) => absolute.startsWith(`${directory}/`));
}

/** For an agent that has no tool to read files. */
export const readSkill = tool({
  name: "read_skill",
  id: `${ID}.read`,
  description: "Reads a skill's file, by its full path.",
  input: z.object({ file_path: guardedText(4096), offset: z.int().nonnegative().optional() }),
  readOnly: true,
  retrySafe: true,
  async execute({ file_path: path, offset = 0 }, { run, maxResultLength }) {
    const { files } = run.environment;
    const shown = JSON.stringify(path);
    if (!inSkill(run, path)) throw new ToolError(`${shown} is in none of the listed skills. Give its full path.`);
    const info = await files.stat(path);
    if (!info) throw new ToolError(`${shown} does not exist.`);
    if (info.kind === "directory") return (await files.list(path)).map(({ name }) => name).join("\n");
    if (info.size > MAX_BYTES) throw new ToolError(`${shown} is over ${MAX_BYTES / 2 ** 20} MiB, which is the limit.`);
    const text = decode(await files.read(path));
    if (text === undefined) throw new ToolError(`${shown} is not UTF-8 text.`);
    if (offset > text.length) throw new ToolError(`${shown} ends at offset ${text.length}, before ${offset}.`);
    const page = text.slice(offset, boundary(text, offset + maxResultLength - 100));
    const end = offset + page.length;
    return end < text.length ? `${page}\n[More follows. Use offset ${end}.]` : page;
  },
});
