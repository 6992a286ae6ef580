import { HarnessError, ToolError } from "@harness/core";
import type * as z from "zod";
import type { BackendOptions } from "./options.ts";
import { readable, type Visit } from "./visit.ts";

/** The error of a run that lacks a backend. */
export const unbound = (operation: string, what: string): HarnessError =>
  new HarnessError("missing_binding", `web needs ${what} in bindings.web.${operation}Backends.`);

/** The backends to try, in order. */
export function chainOf<Backend extends { readonly id: string }>(
  operation: string,
  bound: readonly Backend[],
  { backend, backendPriority = [] }: BackendOptions,
): Backend[] {
  if (backend !== undefined) {
    const chosen = bound.filter(({ id }) => id === backend);
    if (chosen.length === 0) throw unbound(operation, `the backend "${backend}"`);
    return chosen;
  }
  const place = ({ id }: Backend) =>
    backendPriority.includes(id) ? backendPriority.indexOf(id) : backendPriority.length;
  return bound.toSorted((a, b) => place(a) - place(b));
}

const isTimeout = (error: unknown) => Object(error).name === "TimeoutError" || Object(error).code === "fetch_timeout";

/** The first valid reply of a chain. A timeout, a cancel and a refusal end it. */
export async function firstReply<Backend extends { readonly id: string }, Reply>(
  visit: Visit,
  chain: readonly Backend[],
  schema: z.ZodType<Reply>,
  ask: (backend: Backend) => Promise<unknown>,
): Promise<Reply> {
  const failures: string[] = [];
  for (const backend of chain) {
    let failure = "Its reply is invalid.";
    try {
      const reply = schema.safeParse(await visit.wait(ask(backend)));
      if (reply.success) return reply.data;
    } catch (error) {
      visit.throwIfOver();
      if (isTimeout(error)) throw new ToolError(`The backend "${backend.id}" timed out.`);
      // Any other error may quote a key, so it is not even kept as a cause.
      failure = readable(error)?.message ?? "It failed with an internal error.";
    }
    failures.push(`Backend "${backend.id}": ${failure}`);
  }
  throw new ToolError(failures.join("\n"));
}
