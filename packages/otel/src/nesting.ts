import { AsyncLocalStorage } from "node:async_hooks";
import { type Context, context } from "@opentelemetry/api";

/** Carries a call's context to the child runs that it starts, where the host has registered no context manager. */
const unmanaged = new AsyncLocalStorage<Context>();

/** Does a call's work inside its context. */
export const inside = <T>(own: Context, work: () => T): T =>
  context.with(own, () => (context.active() === own ? work() : unmanaged.run(own, work)));

/** The context that a new run belongs to. */
export const surrounding = (): Context => unmanaged.getStore() ?? context.active();
