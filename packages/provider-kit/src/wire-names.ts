import { HarnessError, type Tool } from "@harness/core";
import CRC32 from "crc-32";

const hash = (text: string, seed = 0) => (CRC32.str(text, seed) >>> 0).toString(36).padStart(7, "0");

/** A tool's name as every provider accepts it. A name that must change gets a hash, so that it stays its own. */
export const wireName = (name: string): string =>
  /^[\w-]{1,64}$/.test(name) ? name : `${name.replace(/[^\w-]/g, "_").slice(0, 56)}_${hash(name)}`;

/** Returns the way back from the names on the wire to those of the tools. */
export function toolNames(tools: readonly Tool[]): (wire: string) => string {
  const names = new Map<string, string>();
  for (const { name } of tools) {
    const wire = wireName(name);
    const other = names.get(wire);
    if (other !== undefined) {
      throw new HarnessError(
        "duplicate_tool",
        `Tools "${other}" and "${name}" are both sent as "${wire}". Rename one.`,
      );
    }
    names.set(wire, name);
  }
  return (wire) => names.get(wire) ?? wire;
}

/** A call id that is not yet taken. It has nine letters and digits, the one form that every server accepts. */
export function freshCallId(callId: string, taken: ReadonlySet<string>): string {
  for (let round = taken.size; ; round++) {
    const id = hash(callId, round) + hash(`${round}`).slice(-2);
    if (!taken.has(id)) return id;
  }
}
