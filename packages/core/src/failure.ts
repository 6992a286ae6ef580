import { HarnessError, withCause } from "./errors.ts";

/** Why a run failed. `message` is free of secrets. `cause` may not be, and is left out of JSON. */
export interface Failure {
  readonly code: string;
  readonly message: string;
  readonly cause?: unknown;
}

const culprits = new WeakMap<object, Failure>();

/** Notes where a foreign error came from, without changing it. The first note on an error stands. */
export function blame(error: unknown, code: string, culprit: string): unknown {
  if (typeof error === "object" && error !== null && !culprits.has(error)) {
    culprits.set(error, { code, message: `${culprit} threw an error. It is in the failure's cause.` });
  }
  return error;
}

/** Awaits foreign code, and notes it as the source of whatever it throws. */
export async function blaming<T>(code: string, culprit: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw blame(error, code, culprit);
  }
}

/** The failure that an error stands for. Only a `HarnessError` lends it its message. */
export function toFailure(error: unknown): Failure {
  const unknown = { code: "unexpected_error", message: "Something threw an error. It is in the failure's cause." };
  const { code, message } = HarnessError.is(error) ? error : (culprits.get(Object(error)) ?? unknown);
  return withCause({ code, message }, error);
}
