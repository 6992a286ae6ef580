import { HarnessError, type RunStream, type State, type UserContent } from "@harness/core";
import { conclude, type Ending } from "./conclude.ts";
import { type StoredRunEvent, storable } from "./events.ts";
import { type Head, nextInput } from "./head.ts";
import type { Host } from "./host.ts";
import { dequeue, MESSAGE_PREFIX } from "./inputs.ts";
import { Lease } from "./lease.ts";
import { Ledger } from "./ledger.ts";
import { prepare } from "./prepare.ts";
import { openIds } from "./questions.ts";
import type { Edit } from "./records.ts";

/** One run of a thread that this process has claimed. */
export class Attempt {
  readonly #host: Host;
  readonly #lease: Lease;
  readonly #stop: AbortSignal;
  /** The message that it begins with, and the answers that it brings. */
  readonly #input: string | undefined;
  readonly #answers;
  readonly #steered = new Set<string>();
  #steering: Promise<void> = Promise.resolve();
  #ledger = new Ledger();
  #stream: RunStream | undefined;
  /** The state holds what the run began with. */
  #began = false;

  /** `stop` asks it to leave the thread to another process. */
  constructor(host: Host, head: Head, stop: AbortSignal) {
    this.#host = host;
    this.#lease = new Lease(host, head);
    this.#stop = stop;
    this.#input = nextInput(head)?.id;
    this.#answers = Object.fromEntries(
      head.questions.flatMap(({ pending, answer }) => (answer ? [[pending.id, answer]] : [])),
    );
  }

  async run(): Promise<void> {
    const lease = this.#lease;
    let deadline: NodeJS.Timeout | undefined;
    const drain = () => {
      deadline = setTimeout(() => this.#stream?.cancel(), this.#host.drainTime);
      this.#react();
    };
    this.#stop.addEventListener("abort", drain);
    try {
      const ending = await this.#perform();
      this.#began ||= ending.result?.status === "completed" || ending.result?.status === "suspended";
      const save = ending.result && this.#saving(ending.result.state);
      const [answers, leaving] = [Object.keys(this.#answers), this.#stop.aborted];
      const facts = { ...ending, began: this.#began, input: this.#input, answers, leaving };
      lease.onChange = () => {};
      await lease.write(async (head, writes) => {
        await save?.(head, writes);
        // With the ending, so that whoever reads the result finds the thread as it left it. A run that is left to
        // another process has no result yet.
        if (ending.event && !(leaving && ending.result?.status === "cancelled" && !head.cancel))
          writes.events.push(ending.event);
        conclude(this.#host, head, facts);
      });
    } catch (error) {
      // Whoever has the thread now goes on from the last checkpoint.
      if (!HarnessError.is(error) || !["lease_lost", "thread_not_found"].includes(error.code)) throw error;
    } finally {
      this.#stop.removeEventListener("abort", drain);
      clearTimeout(deadline);
      lease.end();
    }
  }

  async #perform(): Promise<Ending & { event?: StoredRunEvent }> {
    const lease = this.#lease;
    const stream = await this.#open().catch((error: unknown) => ({ error }));
    if ("error" in stream) {
      // A store that fails is no failure of the thread, which is taken up again when the lease runs out.
      await lease.write(() => {});
      this.#host.report(stream.error, lease.head.id);
      const unknown = { code: "bindings_failed", message: "The host could not prepare the run. See onError." };
      const { code, message } = HarnessError.is(stream.error) ? stream.error : unknown;
      return { failure: { code, message } };
    }
    this.#stream = stream;
    lease.onChange = () => this.#react();
    this.#react();
    await this.#steering;

    for await (const event of stream) {
      const stored = storable(event);
      if (event.type === "result") {
        const { failure, cleanupErrors } = event.result;
        const foreign = failure?.cause !== undefined && !HarnessError.is(failure.cause) && !lease.lost;
        for (const { cause } of [...(foreign ? [failure] : []), ...cleanupErrors])
          this.#host.report(cause, lease.head.id);
        // Core then gives back the state that it was given, which is older than the last checkpoint.
        const undone = this.#began && failure?.code === "capability_state_version_unsupported";
        return { ...(undone ? { failure } : { result: event.result }), event: stored };
      }
      await lease.record(stored.type === "run_started" ? { ...stored, messageId: this.#input } : stored);
      // The run waits for its reader before a request, so all that the model is shown is stored before it is.
      if (event.type === "run_started" || event.type === "model_request_started")
        await this.#checkpoint(stream.exportState()).catch(() => {});
      if (this.#stop.aborted) this.#react();
    }
    throw new HarnessError("unexpected_error", "The stream ended without a result.");
  }

  async #open(): Promise<RunStream> {
    const { id } = this.#lease.head;
    const { ledger, state } = await Ledger.load(this.#host.records.store, id);
    this.#ledger = ledger;
    const input = this.#input && (await this.#content(this.#input));
    const { agent, options } = await prepare(this.#host, this.#lease);
    const checkpoint = async (current: State) => {
      // Even with nothing new, this write is what stops the call of an owner that was cancelled or replaced.
      await this.#lease.write(this.#saving(current) ?? (() => {}));
      await options.bindings?.checkpoint?.(current);
    };
    const all = { ...options, state, answers: this.#answers, bindings: { ...options.bindings, checkpoint } };
    return input ? agent.stream(input, all) : agent.stream(all);
  }

  #content(messageId: string): Promise<UserContent | undefined> {
    return this.#host.records.value(this.#lease.head.id, "inputs", messageId);
  }

  /** Acts on what others have asked of the run. */
  #react(): void {
    const { head, lost } = this.#lease;
    const stream = this.#stream;
    const idle = () => stream?.exportState().calls.every(({ started }) => !started);
    if (lost || head.cancel || (this.#stop.aborted && idle())) return stream?.cancel();
    for (const { id, steer, held } of head.queue) {
      if (!steer || held || id === this.#input || this.#steered.has(id)) continue;
      this.#steered.add(id);
      const deliver = async () => {
        const content = await this.#content(id);
        if (content) stream?.steer(content, { id });
      };
      // What comes too late for this run stays queued, and begins the next.
      this.#steering = this.#steering.then(deliver).catch(() => {});
    }
  }

  async #checkpoint(state: State): Promise<void> {
    const save = this.#saving(state);
    if (save) await this.#lease.write(save);
  }

  /** The change that stores a state, and with it takes out of the head what the state now holds. */
  #saving(state: State): Edit<void> | undefined {
    const { rows, gone, fresh } = this.#ledger.store(state, (message) => {
      if (message.role !== "user") return undefined;
      if (message.id === undefined) return this.#input;
      return message.id.startsWith(MESSAGE_PREFIX) ? message.id : undefined;
    });
    if (rows.length + gone.length === 0) return undefined;
    const said = [...fresh, ...state.inbox].filter((message) => message.role === "user");
    const open = new Set(openIds(state.calls));
    const hasInput = fresh.some((message) => message.role === "user" && message.id === undefined);
    this.#began ||= this.#input ? hasInput : Object.keys(this.#answers).every((id) => !open.has(id));
    const began = this.#began;
    const taken = new Set([...said.flatMap(({ id }) => id ?? []), ...(began && this.#input ? [this.#input] : [])]);
    return (head, writes) => {
      for (const row of rows) writes.rows.push(row);
      for (const row of gone) writes.gone.push(row);
      dequeue(head, writes, taken);
      head.questions = head.questions.filter(({ pending }) => open.has(pending.id));
      if (began) head.unfinished = "go";
      if (fresh.length > 0) head.crashes = undefined;
    };
  }
}
