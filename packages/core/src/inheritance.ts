import { type Bindings, checkNeeds } from "./bindings.ts";
import { type Capability, flattenCapabilities } from "./capability.ts";
import type { Workspace } from "./environment.ts";
import type { Session } from "./session.ts";

/** In a child's bindings: for each inherited capability, the bindings of the run that it comes from. */
const ORIGINS = Symbol.for("harness.origins");

const originOf = (bindings: Bindings, capability: Capability): Bindings | undefined =>
  Object(bindings)[ORIGINS]?.get(capability);

/** Core's own bindings. They describe a run itself, so a capability always sees those of the run that it is in. */
const OWN: Record<keyof Bindings, undefined> = {
  environment: undefined,
  identity: undefined,
  metadata: undefined,
  observation: undefined,
  modelResolver: undefined,
  capabilities: undefined,
  inherited: undefined,
  tools: undefined,
  toolInstructions: undefined,
  deferredTools: undefined,
  onAsk: undefined,
  checkpoint: undefined,
};

/** What a child run starts from. The parent's other bindings come along only for its inherited capabilities to see. */
export function childBindings({ bindings, started }: Session, environment: Workspace): Bindings {
  const inherited = started.map(({ capability }) => capability).filter(({ inherit }) => inherit);
  const origins = inherited
    .flatMap((item) => flattenCapabilities([item]))
    .map((item) => [item, originOf(bindings, item) ?? bindings] as const);
  const { identity, metadata, observation, modelResolver } = bindings;
  const child = {
    identity,
    metadata,
    observation,
    modelResolver,
    environment: { enter: () => environment },
    inherited,
    deferredTools: false,
    [ORIGINS]: new Map(origins),
  };
  return child;
}

/** The bindings as a capability sees them. An inherited one rules a child by the same values as it ruled the parent. */
export async function bindingsOf(session: Session, capability: Capability): Promise<Bindings> {
  const { id, needs } = capability;
  const owner = `Capability "${id}"`;
  const origin = originOf(session.bindings, capability);
  if (!origin) return session.bindingsFor(owner, needs);
  const own = Object.entries(session.bindings).filter(([key]) => Object.hasOwn(OWN, key));
  const given = { ...origin, ...OWN, ...Object.fromEntries(own) };
  return needs ? { ...given, ...(await checkNeeds(owner, needs, given)) } : given;
}
