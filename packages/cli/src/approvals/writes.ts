// What a call will write: found by running the tool itself up to its write, and held to afterwards.
import { AsyncLocalStorage } from "node:async_hooks";
import { type Call, type Environment, type Files, ToolError } from "@harness/core";
import { withSecretsClosed } from "./secrets.ts";

const DIFF_TIME = 2000;

const approved = new AsyncLocalStorage<{ path: string; bytes: Uint8Array | undefined }>();

/** The bytes that a call would write, or `undefined` if it would fail. It changes nothing. */
export async function rehearse(call: Call): Promise<Uint8Array | undefined> {
  let bytes: Uint8Array | undefined;
  const stop = () => Promise.reject(new ToolError("This is a rehearsal."));
  const { mounts, files: real } = call.run.environment;
  const write: Files["write"] = (_, data) => {
    if (data instanceof Uint8Array) bytes = data;
    return stop();
  };
  const run = {
    ...call.run,
    environment: { mounts, files: { ...real, write, mkdir: stop, move: stop, remove: stop } },
  };
  const { signal, started, maxResultLength } = call;
  try {
    await call.tool.execute?.(call.args, { ...call, signal, started, maxResultLength, run });
  } catch {
    // The real call gives the same error to the model.
  }
  return bytes;
}

/** Runs work that may write these bytes to this path, and no others. */
export const writingOnly = <T>(path: string, bytes: Uint8Array | undefined, work: () => T): T =>
  approved.run({ path, bytes }, work);

/** The same environment, which keeps to `readingSecrets` and `writingOnly`. A file can change while its diff is read. */
export function heldToApprovals(environment: Environment): Environment {
  return {
    async enter(run) {
      const entered = await environment.enter(run);
      const write: Files["write"] = async (path, data, options) => {
        const { path: watched, bytes } = approved.getStore() ?? {};
        if (path === watched && !(bytes && data instanceof Uint8Array && Buffer.compare(bytes, data) === 0))
          throw new ToolError(`"${path}" changed while the user was asked, so nothing was written. View it again.`);
        return entered.files.write(path, data, options);
      };
      return { ...entered, files: { ...withSecretsClosed(entered.files), write } };
    },
  };
}

/** The file tools write UTF-8, or UTF-16 with its mark. */
function decode(bytes: Uint8Array): string {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(marked).decode(bytes);
}

/** The hunks of a unified diff. */
export async function diffOf(old: Uint8Array, fresh: Uint8Array): Promise<string> {
  const texts = [decode(old), decode(fresh)];
  // Where every line ends in CRLF before and after, that is no part of the change.
  const [before = "", after = ""] = texts.some((text) => /(?<!\r)\n/.test(text))
    ? texts
    : texts.map((text) => (old.length > 0 ? text.replaceAll("\r\n", "\n") : text));
  const { structuredPatch } = await import("diff");
  const patch = before && structuredPatch("", "", before, after, "", "", { context: 3, timeout: DIFF_TIME });
  if (!patch) {
    const all = (sign: string, text: string) =>
      (text ? text.replace(/\n$/, "").split("\n") : []).map((line) => sign + line);
    return [...all("-", before), ...all("+", after)].join("\n");
  }
  return patch.hunks
    .flatMap((hunk) => [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines])
    .join("\n");
}
