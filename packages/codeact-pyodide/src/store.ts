import { type Codec, HarnessError, type JsonObject, type Run, type Slot } from "@harness/core";
import * as z from "zod";
import type { Settings } from "./limits.ts";

const MAX_KEY = 256;
const SHOWN_KEYS = 32;
const SHOWN_BYTES = 4096;

// Values are JSON text, so that a write copies no other value and a big integer keeps its digits.
const codec: Codec<[key: string, text: string][]> = {
  id: "codeact",
  version: 1,
  schema: z.array(z.tuple([z.string(), z.string()])),
};

const requestSchema = z.object({
  store: z.enum(["set", "get", "delete", "keys"]),
  key: z.string(),
  text: z.string().nullable(),
});

/** What an entry adds to the store as compact JSON, with its colon and its comma or closing brace. */
const sizeOf = (key: string, text: string) => Buffer.byteLength(JSON.stringify(key)) + Buffer.byteLength(text) + 2;

function isFiniteJson(text: string): boolean {
  const finite = (_: string, value: unknown) => {
    if (value === Infinity || value === -Infinity) throw new RangeError();
    return value;
  };
  try {
    // A reviver is slow, and only a long number or a long exponent can overflow.
    JSON.parse(text, /\de\+?\d{3}|(?<!\d)\d{200}/i.test(text) ? finite : undefined);
    return true;
  } catch {
    return false;
  }
}

/** The values that code keeps in the state. */
export class Store {
  readonly #run: Run;
  readonly #slot: Slot<[string, string][]>;
  readonly #settings: Settings;
  readonly #entries = new Map<string, { text: string; bytes: number }>();
  /** It begins with the opening brace. */
  #bytes = 1;

  constructor(run: Run, settings: Settings) {
    this.#run = run;
    this.#slot = run.state(codec);
    this.#settings = settings;
    for (const [key, text] of this.#slot.get() ?? []) {
      const problem = this.#put(key, text);
      if (problem) throw new HarnessError("capability_state_invalid", `The state of "codeact" is refused: ${problem}.`);
    }
  }

  /** Answers a request from Python with the JSON of `[error, value]`. It throws if the request is malformed. */
  serve(request: JsonObject, reply: (json: string) => void): void {
    const parsed = requestSchema.parse(request);
    const json = this.#apply(parsed);
    // Code may be logging its progress, so a write is as durable as a call's result before it goes on.
    const wrote = parsed.store === "set" || parsed.store === "delete";
    if (wrote && this.#run.bindings.checkpoint) void this.#run.checkpoint().then(() => reply(json));
    else reply(json);
  }

  #apply({ store: action, key, text }: z.infer<typeof requestSchema>): string {
    if (action === "keys") return JSON.stringify([null, this.#keys()]);
    const entry = this.#entries.get(key);
    if (action === "get") {
      return entry
        ? `[null,${entry.text}]`
        : JSON.stringify(["missing", `nothing is stored under ${key.slice(0, 300)}`]);
    }
    if (action === "set") {
      const problem = this.#put(key, text ?? "");
      if (problem) return JSON.stringify(["refused", `${problem}. Nothing was changed`]);
    } else {
      this.#entries.delete(key);
      this.#bytes -= entry?.bytes ?? 0;
    }
    const entries = Array.from(this.#entries, ([name, value]): [string, string] => [name, value.text]);
    this.#slot.set(entries.length > 0 ? entries : undefined);
    return JSON.stringify([null, entry !== undefined]);
  }

  /** What the model is told: some of the keys, and never a value. */
  directory(): string | undefined {
    const keys = this.#keys();
    if (keys.length === 0) return undefined;
    const text = (shown: string[]) => {
      const more = keys.length > shown.length ? ` and ${keys.length - shown.length} more, which load() lists` : "";
      return `Stored keys, for load(key) in Python: ${JSON.stringify(shown)}${more}.`;
    };
    const shown = keys.slice(0, SHOWN_KEYS);
    while (Buffer.byteLength(text(shown)) > SHOWN_BYTES) shown.pop();
    return text(shown);
  }

  #keys(): string[] {
    return [...this.#entries.keys()].sort();
  }

  /** Sets an entry, or says why not. */
  #put(key: string, text: string): string | undefined {
    const { maxStoreEntries, maxStoreBytes } = this.#settings;
    if (!key || key.length > 2 * MAX_KEY || Array.from(key).length > MAX_KEY) {
      return `a key must have 1 to ${MAX_KEY} characters`;
    }
    const old = this.#entries.get(key);
    if (!old && this.#entries.size >= maxStoreEntries) return `the store holds at most ${maxStoreEntries} entries`;
    const bytes = sizeOf(key, text);
    const total = this.#bytes - (old?.bytes ?? 0) + bytes;
    if (total > maxStoreBytes) return `the store would have ${total} bytes, and holds at most ${maxStoreBytes}`;
    if (!isFiniteJson(text)) return `the value of ${JSON.stringify(key)} is not finite JSON`;
    this.#entries.set(key, { text, bytes });
    this.#bytes = total;
    return undefined;
  }
}
