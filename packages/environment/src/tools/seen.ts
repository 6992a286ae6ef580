import type { Codec, FileInfo, Files } from "@harness/core";
import * as z from "zod";
import { absolute, digest, isWithin } from "../mounts.ts";
import { perRun } from "./per-run.ts";

const MAX_FILES = 500;

/** The largest file that is read whole, and so can be edited. */
export const MAX_WHOLE_BYTES = 16 * 2 ** 20;

/** Paths with the stamp that each had when the model last read it, oldest first. */
const codec: Codec<[string, string][]> = {
  id: "environment.seen",
  version: 1,
  schema: z.array(z.tuple([z.string(), z.string()])),
};

/** A file's bytes, unless it is large, and a stamp that changes when it does. */
export async function snapshot(
  files: Files,
  path: string,
  info: FileInfo,
): Promise<{ stamp: string; bytes?: Uint8Array }> {
  if (info.size > MAX_WHOLE_BYTES) return { stamp: `${info.size}@${info.modified}` };
  const bytes = await files.read(path);
  return { stamp: digest(bytes), bytes };
}

/** What the model has read. It is in the state, because an approval can come between a view and an edit. */
export const seenBy = perRun(codec.id, (run) => {
  const slot = run.state(codec);
  const key = (path: string) => absolute(run.environment.mounts, path);
  let stamps = slot.get() ?? [];
  const store = (latest: typeof stamps) => {
    stamps = latest.slice(-MAX_FILES);
    slot.set(stamps);
  };
  return {
    get(path: string): string | undefined {
      const target = key(path);
      return stamps.find(([other]) => other === target)?.[1];
    },
    set(path: string, stamp: string): void {
      const target = key(path);
      store([...stamps.filter(([other]) => other !== target), [target, stamp]]);
    },
    /** Follows a file or directory to its new place, or, given none, forgets it. */
    moved(from: string, to?: string): void {
      const [source, target] = [key(from), to && key(to)];
      store(
        stamps.flatMap(([path, stamp]): typeof stamps => {
          if (isWithin(source, path)) return target ? [[target + path.slice(source.length), stamp]] : [];
          return target && isWithin(target, path) ? [] : [[path, stamp]];
        }),
      );
    },
  };
});
