import { applyAnswers } from "./answers.ts";
import type { Bindings } from "./bindings.ts";
import { COLD_START } from "./builtins/cold-start.ts";
import { RECOVERY } from "./builtins/recovery.ts";
import { SELF_HEALING } from "./builtins/self-healing.ts";
import type { Answer } from "./call.ts";
import { type Capability, flattenCapabilities, type Hooks } from "./capability.ts";
import { type EnteredEnvironment, emptyWorkspace } from "./environment.ts";
import { HarnessError } from "./errors.ts";
import { blaming } from "./failure.ts";
import { addHooks } from "./hooks.ts";
import { bindingsOf } from "./inheritance.ts";
import type { Part } from "./messages.ts";
import { isModel, type Model, withCharacteristics } from "./model.ts";
import { partialReaders } from "./partial-output.ts";
import { unanswered } from "./questions.ts";
import type { Run } from "./run.ts";
import { runViews } from "./run-view.ts";
import type { Session } from "./session.ts";

/** What a run starts from, besides its state and bindings. */
export interface Opening {
  readonly input?: (run: Run) => Part[] | Promise<Part[]>;
  readonly answers: Readonly<Record<string, Answer>>;
  readonly partialOutput?: boolean;
}

const ORDER = ["outermost", COLD_START, "first", undefined, RECOVERY, "last", SELF_HEALING];
const BUILT_IN = new Set<string>([COLD_START, RECOVERY, SELF_HEALING]);
const rank = ({ id, order }: Capability) => ORDER.indexOf(BUILT_IN.has(id) ? id : order);

/** The capabilities that bindings add to a definition's. Those from different origins stack, even with one id. */
function boundCapabilities({ inherited = [], capabilities = [] }: Bindings): Capability[] {
  // Inherited ones may come from several origins and generations themselves.
  return [...new Set(inherited.flatMap((item) => flattenCapabilities([item]))), ...flattenCapabilities(capabilities)];
}

async function resolveModel({ plan: { definition }, bindings }: Session): Promise<Model> {
  const name = definition.model;
  const resolve = async (name: string) => bindings.modelResolver?.(name);
  const model =
    typeof name === "string" ? await blaming("model_unresolved", "bindings.modelResolver", () => resolve(name)) : name;
  if (isModel(model)) return withCharacteristics(model, definition.modelCharacteristics);
  const remedy = bindings.modelResolver
    ? "bindings.modelResolver returned no model for it"
    : "Pass bindings.modelResolver";
  throw new HarnessError("model_unresolved", `The model ${JSON.stringify(name)} cannot be resolved. ${remedy}.`);
}

async function enterEnvironment(session: Session): Promise<EnteredEnvironment> {
  const { bindings, thread, runId, signal } = session;
  const { environment } = bindings;
  if (!environment) return emptyWorkspace;
  const enter = () => environment.enter({ threadId: thread.id, runId, signal });
  const entered = await blaming("environment_failed", "Entering the environment", enter);
  session.cleanups.add((deadline) => entered.close?.(deadline));
  return entered;
}

/**
 * Prepares a run: checks what it needs, enters its environment, starts its capabilities, and stores its answers and
 * input.
 */
export async function setUp(session: Session, opening: Opening): Promise<void> {
  const { plan, bindings, thread, signal } = session;
  signal.throwIfAborted();
  const bound = boundCapabilities(bindings);
  const listed = [...bound, ...plan.capabilities];
  const defaults = plan.builtIns.filter(({ id }) => !listed.some((item) => item.id === id));
  const views = new Map<Capability, Bindings>();
  for (const item of listed) views.set(item, await bindingsOf(session, item));
  // A capability that a child both inherits and lists offers its tools once.
  const offering = new Set(bound.filter((item) => !plan.capabilities.includes(item)));
  const added = [...[...offering].flatMap((item) => item.tools ?? []), ...(bindings.tools ?? [])];
  session.declared = await session.admitTools(added.length > 0 ? [...plan.catalog.all, ...added] : plan.catalog.all);
  session.catalog = session.declared;
  if (opening.partialOutput && plan.output) session.partialReader = await partialReaders(plan.output);

  const model = await resolveModel(session);
  signal.throwIfAborted();
  const viewWith = runViews(session, model, await enterEnvironment(session));
  session.prepared = viewWith(bindings);

  for (const capability of [...listed, ...defaults].sort((a, b) => rank(a) - rank(b))) {
    session.started.push({ capability, run: viewWith(views.get(capability) ?? bindings) });
  }
  for (const { capability, run } of session.started) {
    signal.throwIfAborted();
    const start = async (): Promise<Hooks> => (await capability.start?.(run)) ?? {};
    const hooks = await blaming("capability_failed", `Starting capability "${capability.id}"`, start);
    addHooks(session.layers, capability.id, hooks, (ending) => session.resultOf(ending));
  }

  signal.throwIfAborted();
  const { input } = opening;
  const parts = input && (await blaming("invalid_input", "The input function", () => input(session.run)));
  const message = parts && (await session.intake.admit(parts));
  const answered = await applyAnswers(session, opening.answers);
  if (message) {
    const superseded = thread.calls.filter(
      (call) => !answered.has(call.record.id) || unanswered(call.record).length > 0,
    );
    thread.close("the user sent a new message first", superseded);
    thread.enqueue(message);
    session.deliver();
  }
}
