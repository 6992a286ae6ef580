// The YAML example's agent, unchanged, on Temporal and PostgreSQL.
import { temporalThreads } from "@harness/temporal";
import { postgresStore } from "@harness/threads";
import { agent } from "../yaml/agent.ts";

const { DATABASE_URL, TEMPORAL_ADDRESS = "127.0.0.1:7233" } = process.env;

/** Workers and clients have the same options, except for `worker`. */
export function connect({ worker }: { worker: boolean }) {
  if (!DATABASE_URL) throw new Error("Set DATABASE_URL to a PostgreSQL database. See examples/README.md.");
  return temporalThreads({
    agent,
    bindings: (thread) => ({ customer: thread.owner }),
    canAnswer: (actor) => actor.id === "supervisor-1",
    store: postgresStore(DATABASE_URL),
    temporal: { address: TEMPORAL_ADDRESS, taskQueue: "refunds", worker },
  });
}
