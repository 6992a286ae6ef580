import { HarnessError, messageOf } from "./errors.ts";
import { copyJson, deepFreeze, type Json } from "./json.ts";
import { describeIssues, type StandardSchema } from "./schema.ts";

/** How a capability's slot is stored. The schema describes plain JSON, and validates synchronously. */
export interface Codec<Value> {
  readonly id: string;
  /** A whole number. Raise it when the shape changes. */
  readonly version: number;
  readonly schema: StandardSchema<unknown, Value>;
  /** Turns the data of an earlier version into this one's. */
  migrate?(data: Json, fromVersion: number): unknown;
}

/** A capability's part of the state. */
export interface Slot<Value> {
  /** A copy of the latest value, or `undefined` if there is none. */
  get(): Value | undefined;
  /** Validates and stores a value. `undefined` removes the slot. */
  set(value: Value | undefined): void;
}

/** A slot as the state holds it. */
export interface StoredSlot {
  readonly version: number;
  readonly data: Json;
}

function encode<Value>({ schema, version }: Codec<Value>, value: unknown): StoredSlot {
  if (!Number.isSafeInteger(version) || version < 0) throw new Error("its codec's version is not a whole number");
  const result = schema["~standard"].validate(value);
  if (result instanceof Promise) throw new Error("its codec's schema is asynchronous");
  if (result.issues) throw new Error(describeIssues(result.issues));
  return deepFreeze({ version, data: copyJson(result.value) });
}

function upgrade<Value>(codec: Codec<Value>, { version, data }: StoredSlot): StoredSlot {
  const about = `The state of "${codec.id}"`;
  const unsupported = (why: string, cause?: unknown) =>
    new HarnessError("capability_state_version_unsupported", `${about} has version ${version}, ${why}.`, { cause });
  if (version > codec.version) throw unsupported(`newer than this code's ${codec.version}. Upgrade the capability`);
  if (version < codec.version && !codec.migrate) throw unsupported(`and there is no migration to ${codec.version}`);
  try {
    return encode(codec, version < codec.version ? codec.migrate?.(copyJson(data), version) : data);
  } catch (cause) {
    if (version < codec.version) throw unsupported(`and its migration to ${codec.version} failed`, cause);
    throw new HarnessError("capability_state_invalid", `${about} is invalid: ${messageOf(cause)}.`, { cause });
  }
}

/** Checks and migrates one of a thread's slots, and gives access to it. */
export function openSlot<Value>(slots: Map<string, StoredSlot>, codec: Codec<Value>): Slot<Value> {
  const stored = slots.get(codec.id);
  if (stored) slots.set(codec.id, upgrade(codec, stored));
  return {
    // Whatever is in the map under this id has passed the codec's schema.
    get: () => (slots.has(codec.id) ? (copyJson(slots.get(codec.id)?.data) as Value) : undefined),
    set(value) {
      try {
        if (value === undefined) slots.delete(codec.id);
        else slots.set(codec.id, encode(codec, value));
      } catch (cause) {
        const message = `The state of "${codec.id}" cannot be stored: ${messageOf(cause)}.`;
        throw new HarnessError("capability_state_invalid", message, { cause });
      }
    },
  };
}
