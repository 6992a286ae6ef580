/** Thrown by synchronous code for HTML that would grow out of all proportion to its size. */
export class TooComplex extends Error {}

/** Throws a `HarnessError`. Core loads only then, since in a worker that takes longer than most conversions. */
export async function fail(code: string, message: string, cause?: unknown): Promise<never> {
  const { HarnessError } = await import("@harness/core");
  throw new HarnessError(code, message, { cause });
}

/** Does some work, and reports a `TooComplex` by its code. */
export async function bounded<T>(work: () => T): Promise<T> {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooComplex) return fail("html_too_complex", error.message);
    throw error;
  }
}
