import { type FileInfo, type Files, guardedText, ToolError } from "@harness/core";
import { pathError } from "../mounts.ts";

/** A path as the model gives it. */
export const pathArgument = guardedText(4096);

/** What is known about a path that must exist, and be of the kind given, if one is. */
export async function existing(files: Files, path: string, kind?: "file" | "directory"): Promise<FileInfo> {
  const info = await files.stat(path);
  if (!info) throw pathError("ENOENT", path);
  if (info.kind === "other") throw new ToolError(`"${path}" is neither a file nor a directory.`);
  if (kind && info.kind !== kind) throw new ToolError(`"${path}" is a ${info.kind}, not a ${kind}.`);
  return info;
}
