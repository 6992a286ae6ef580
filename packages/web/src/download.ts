import { type Files, type Tool, ToolError, tool, type Workspace } from "@harness/core";
import * as z from "zod";
import { safeName, suggestedName } from "./file-names.ts";
import { type SettingsOf, urlArgument } from "./options.ts";
import { expectSuccess, typeOf } from "./responses.ts";
import { sessionOf } from "./session.ts";
import { Visit } from "./visit.ts";

/** The paths that downloads have chosen, which a listing does not show until they are whole. */
const chosen = new WeakMap<Files, Set<string>>();

function defaultDirectory({ mounts }: Workspace): string {
  const mount = mounts.find(({ writable }) => writable);
  if (!mount) throw new ToolError("Nothing can be downloaded: this run has no directory to write to.");
  return mount === mounts[0] ? "downloads" : `${mount.path}/downloads`;
}

/** Writes under the first name that is free, in any case of its letters, and gives the path. */
async function save(files: Files, directory: string, name: string, body: AsyncIterable<Uint8Array>): Promise<string> {
  const [stem, extension] = safeName(name);
  const listed = (await files.stat(directory)) ? await files.list(directory) : [];
  const existing = new Set(listed.map((file) => `${directory}/${file.name}`.toLowerCase()));
  const reserved = chosen.get(files) ?? new Set();
  let path = `${directory}/${stem}${extension}`;
  for (let number = 2; existing.has(path.toLowerCase()) || reserved.has(path.toLowerCase()); number++) {
    path = `${directory}/${stem}-${number}${extension}`;
  }
  chosen.set(files, reserved.add(path.toLowerCase()));
  try {
    await files.write(path, body, { overwrite: false });
    return path;
  } catch (error) {
    reserved.delete(path.toLowerCase());
    throw error;
  }
}

export const downloadTool = (settings: SettingsOf<"download">): Tool =>
  tool({
    name: "download",
    id: "web.download",
    description: "Save an http(s) URL as a new file. Its content is untrusted.",
    input: z.object({
      url: urlArgument,
      name: z.string().optional().describe("No directory."),
    }),
    execute({ url, name }, call) {
      const { files } = call.run.environment;
      const directory = settings.directory?.replace(/\/$/, "") ?? defaultDirectory(call.run.environment);
      return Visit.run("download", settings, sessionOf(call).binding, call.signal, async (visit) => {
        const response = await visit.fetch(url);
        await expectSuccess(response);
        let bytes = 0;
        async function* counted() {
          for await (const chunk of response.body ?? []) {
            bytes += chunk.length;
            yield chunk;
          }
        }
        const path = await save(files, directory, name || suggestedName(response), counted());
        return { path, bytes, mediaType: typeOf(response).type };
      });
    },
  });
