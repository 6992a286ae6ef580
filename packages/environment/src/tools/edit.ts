import { type Call, ToolError, tool } from "@harness/core";
import * as z from "zod";
import { digest } from "../mounts.ts";
import { formatSize, isBinary, strictDecoder } from "../text.ts";
import { existing, pathArgument } from "./arguments.ts";
import { type Replacement, replace } from "./replace.ts";
import { MAX_WHOLE_BYTES, seenBy, snapshot } from "./seen.ts";
import { inStyleOf } from "./style.ts";
import { inTurn } from "./turns.ts";

const text = z.string().refine((value) => value.isWellFormed(), "holds half of a surrogate pair");
const replacement = {
  old_string: text.refine(Boolean, "must not be empty"),
  new_string: text,
  replace_all: z.boolean().optional(),
};
const editList = z
  .array(z.strictObject(replacement))
  .refine(({ length }) => length > 0 && length <= 200, "must have 1 to 200 edits");

const changed = (path: string) =>
  new ToolError(`"${path}" has changed since you read it, so nothing was written. View it again first.`);

async function applyEdits({ run }: Call, path: string, edits: readonly Replacement[]): Promise<string> {
  const { files } = run.environment;
  const info = await existing(files, path, "file");
  const { stamp, bytes } = await snapshot(files, path, info);
  if (!bytes) {
    throw new ToolError(
      `"${path}" has ${formatSize(info.size)}, over the ${formatSize(MAX_WHOLE_BYTES)} that can be edited.`,
    );
  }
  const seen = seenBy(run).get(path);
  if (seen && seen !== stamp) throw changed(path);
  const problem = `"${path}" is not UTF-8 text, so it cannot be edited. Convert it first.`;
  if (isBinary(bytes)) throw new ToolError(problem);
  let content = strictDecoder("utf-8", problem, { keepBom: true })(bytes);
  let total = 0;
  for (const [index, one] of edits.entries()) {
    try {
      const result = replace(content, one, 2 * MAX_WHOLE_BYTES);
      content = result.text;
      total += result.count;
    } catch (cause) {
      if (!ToolError.is(cause)) throw cause;
      const which = edits.length > 1 ? `Edit ${index + 1} of ${edits.length}: ` : "";
      throw new ToolError(`"${path}" was not changed. ${which}${cause.message}`, { cause });
    }
  }
  const written = new TextEncoder().encode(content);
  await files.write(path, written);
  // An edit alone does not count as having read the file.
  if (seen) seenBy(run).set(path, digest(written));
  return `Made ${total} ${total === 1 ? "replacement" : "replacements"} in "${path}".`;
}

/** Creates a file, or replaces one that the model has read. */
export const write = tool({
  name: "write",
  id: "environment.write",
  description: "Creates a file and its directories, or replaces a file that you have viewed. For a part, use edit.",
  input: z.strictObject({ file_path: pathArgument, content: text }),
  exclusive: true,
  execute: ({ file_path: path, content }, call) =>
    inTurn(call, path, async () => {
      const { files } = call.run.environment;
      const seen = seenBy(call.run);
      const old = (await files.stat(path)) && (await snapshot(files, path, await existing(files, path, "file")));
      if (old && old.bytes?.length !== 0 && old.stamp !== seen.get(path)) {
        throw seen.get(path)
          ? changed(path)
          : new ToolError(`"${path}" already exists. To replace it, view or delete it first.`);
      }
      const bytes = old ? await inStyleOf(call, path, content) : new TextEncoder().encode(content);
      await files.write(path, bytes, { overwrite: old !== undefined });
      seen.set(path, digest(bytes));
      return `${old ? "Replaced" : "Created"} "${path}" (${formatSize(bytes.length)}).`;
    }),
});

/** Makes one exact replacement. */
export const edit = tool({
  name: "edit",
  id: "environment.edit",
  description: "Replaces exact text, without line numbers, in a file. It must occur once, unless replace_all is set.",
  input: z.strictObject({ file_path: pathArgument, ...replacement }),
  exclusive: true,
  execute: ({ file_path: path, ...one }, call) => inTurn(call, path, () => applyEdits(call, path, [one])),
});

/** Makes several replacements, or none. */
export const multiEdit = tool({
  name: "multi_edit",
  id: "environment.multi_edit",
  description: "Makes several edits to one file in order, all or none.",
  input: z.strictObject({ file_path: pathArgument, edits: editList }),
  exclusive: true,
  execute: ({ file_path: path, edits }, call) => inTurn(call, path, () => applyEdits(call, path, edits)),
});
