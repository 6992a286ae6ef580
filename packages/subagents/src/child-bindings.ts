import { type Bindings, type Call, type Capability, type Run, ToolError } from "@harness/core";
import { identityOf } from "./child.ts";
import type { Subagent } from "./options.ts";

/** The key under which a capability provides its task list, and the binding through which a child gets it. */
const TASKS = "taskState";

/** All else in the base is identity, environment or policy. */
const REPLACEABLE = new Set(["metadata", "observation", "modelResolver"]);

/** What the parent adds to `run.childBindings()`. */
export interface Lent {
  readonly budget: Capability | undefined;
  readonly checkpoint: Bindings["checkpoint"];
}

const pathOf = (call: Call | undefined): string[] => (call ? [...pathOf(call.parent), call.id] : []);

/** The bindings of one run of an inline child. `run` is the capability's own view, with what its `needs` gave. */
export async function bindingsFor(name: string, child: Subagent, call: Call, run: Run, lent: Lent): Promise<Bindings> {
  const borrowed = run.childBindings();
  const { onAsk, deferredTools = true } = run.bindings;
  const forwards = child.forwardQuestions === true && deferredTools;
  const base: Bindings = {
    ...borrowed,
    identity: identityOf(name, call),
    inherited: [...(borrowed.inherited ?? []), ...(lent.budget ? [lent.budget] : [])],
    checkpoint: lent.checkpoint,
    deferredTools: forwards,
    onAsk:
      forwards && onAsk
        ? (question, signal) => onAsk({ ...question, path: [...pathOf(call), ...question.path] }, signal)
        : undefined,
    ...(child.tasks === "shared" && { [TASKS]: run.get(TASKS) }),
  };
  // Frozen, so that the only way to change anything is to return it.
  for (const part of [base, base.inherited]) Object.freeze(part);
  const own = Object.entries((await child.bindings?.(base, { bindings: run.bindings, call })) ?? {}).filter(
    ([, value]) => value !== undefined,
  );
  for (const [key, value] of own) {
    const narrows = key === "deferredTools" && value === false;
    if (!(key in base) || Object(base)[key] === value || REPLACEABLE.has(key) || narrows) continue;
    throw new ToolError(`Subagent "${name}" is set up wrongly, and did not run: its bindings may not replace ${key}.`);
  }
  return { ...base, ...Object.fromEntries(own) };
}
