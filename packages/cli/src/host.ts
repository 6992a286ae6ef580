import type { Answer, Capability, Deferred, Model } from "@harness/core";
import { openThreads, sqliteStore, type Thread, type Threads } from "@harness/threads";
import { type Loaded, load } from "./agent/load.ts";
import { type Setup, setupOf } from "./agent/setup.ts";
import { workspace } from "./agent/workspace.ts";
import { approvalGate, previewOf } from "./approvals/gate.ts";
import { isGranted } from "./approvals/grants.ts";
import { heldToApprovals } from "./approvals/writes.ts";
import { storeFile, storeFolder } from "./store.ts";
import { oneLine } from "./terminal/inert.ts";

/** How long a thread stays claimed by a process that was killed, in milliseconds. */
const LEASE_TIME = 6000;

interface HostOptions {
  /** Where the store is. Default: the user's. */
  readonly folder?: string;
  /** Stands in for the built-in assistant's model. */
  readonly scripted?: Model;
  /** Added to every run. */
  readonly capabilities?: readonly Capability[];
}

/** The saved threads, each of which runs as it was set up. */
export class Host {
  readonly threads: Threads;
  /** Answers a question without suspending, if it can. */
  onAsk = async (_question: Deferred, _signal: AbortSignal): Promise<Answer | undefined> => undefined;
  /** Gets a safe line about an error in the background. */
  onError = (line: string): void => void process.stderr.write(`${line}\n`);
  readonly #loaded = new Map<string, Loaded>();
  readonly #scripted: Model | undefined;

  constructor({ folder = storeFolder(), scripted, capabilities = [] }: HostOptions = {}) {
    this.#scripted = scripted;
    const gate = approvalGate();
    this.threads = openThreads({
      store: sqliteStore(storeFile(folder)),
      leaseTime: LEASE_TIME,
      canAnswer: () => true,
      onError: (error) => this.report(error),
      agent: async (thread) => (await this.load(setupOf(thread))).agent,
      bindings: async (thread: Thread) => {
        const loaded = await this.load(setupOf(thread));
        const own = await loaded.bindings(thread);
        return {
          ...own,
          environment: heldToApprovals(own.environment ?? workspace(loaded.setup.cwd, folder)),
          capabilities: [gate.capability, ...(own.capabilities ?? []), ...capabilities],
          onAsk: async (question, signal) => {
            if (gate.repeats(question) || (await isGranted(this.threads, thread, question))) return { approved: true };
            const answer = await own.onAsk?.(question, signal);
            // A module may refuse what the gate asks about, and only the user may allow it.
            const waives = previewOf(question) && Object(answer).approved;
            return answer && !waives ? answer : this.onAsk(question, signal);
          },
        };
      },
    });
  }

  /** Tells the user of an error in the background. */
  report(error: unknown): void {
    this.onError(oneLine(`Error: ${error instanceof Error ? error.message : String(error)}`));
  }

  /** The agent of a setup. Its files are read once in a process. */
  async load(setup: Setup): Promise<Loaded> {
    const keyOf = ({ cwd, agent, mcp, model, host }: Setup) => JSON.stringify([cwd, agent, mcp, model, host]);
    const loaded = this.#loaded.get(keyOf(setup)) ?? (await load(setup, this.#scripted));
    this.#loaded.set(keyOf(loaded.setup), loaded);
    return loaded;
  }
}
