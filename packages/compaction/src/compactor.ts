import {
  contextWindowOf,
  HarnessError,
  type Message,
  type Model,
  ModelError,
  type ModelRequest,
  type ModelResponse,
  type Run,
  type Slot,
} from "@harness/core";
import * as z from "zod";
import { fixedTokens, messageTokens } from "./estimate.ts";
import {
  compactionCompleted,
  compactionFailed,
  compactionStarted,
  compactionSummary,
  ID,
  type Reason,
} from "./events.ts";
import { above, clamped, type Gauge, gauge, summaryBounds } from "./gauge.ts";
import { type Handoff, handoffCut, remind } from "./handoff.ts";
import { compacted, dropsAny, pinnedIn, standingContext, tailStart } from "./history.ts";
import type { CompactionOptions } from "./options.ts";
import { summarise } from "./summarise.ts";

type Next = (request: ModelRequest) => Promise<ModelResponse>;

const MAX_TAIL = 20_000;

const codec = { id: ID, version: 1, schema: z.object({ reported: z.number(), estimated: z.number() }) };

const stuck = (why: string) =>
  new HarnessError(
    "compaction_stuck",
    `The history cannot be shortened enough: ${why}. The system prompt, the tools, standing context and the latest ` +
      "request are never summarised. Shorten them, lower maxOutputTokens, or allow a larger window or triggerTokens.",
  );

/** Decides, before each request of one run, whether the history must be shortened, and does it. */
export class Compactor {
  readonly #run: Run;
  readonly #options: CompactionOptions;
  readonly #handoff: Slot<Handoff>;
  readonly #measure: Slot<z.infer<typeof codec.schema>>;
  readonly #windows = new WeakMap<Model, Promise<number | undefined>>();
  /** The provider's refusal of the last request as too long. */
  #overflow: ModelError | undefined;
  /** Compactions since the provider last counted a request as below the limit. The second keeps no tail. */
  #attempts = 0;
  #justCompacted = false;
  /** What the provider counted after the last compaction. It shows what the estimate misses, such as a long PDF. */
  #countedFloor = 0;
  #failedBefore = false;

  constructor(run: Run, options: CompactionOptions, handoff: Slot<Handoff>) {
    this.#run = run;
    this.#options = options;
    this.#handoff = handoff;
    this.#measure = run.state(codec);
  }

  async request(request: ModelRequest, next: Next): Promise<ModelResponse> {
    const { model } = request;
    if (!this.#windows.has(model)) this.#windows.set(model, contextWindowOf(model));
    let fill = gauge(request, this.#measure.get(), await this.#windows.get(model), this.#options.triggerTokens);
    if (fill.used >= fill.limit) fill = above(fill, Math.max(this.#floor(request), this.#countedFloor));
    const last = request.messages.at(-1);
    // Anything that follows a paused turn abandons it.
    const paused = last?.role === "assistant" && last.ending === "paused";

    const handoff = this.#handoff.get();
    if (handoff) await this.#handOff(handoff, request, fill);
    else if (this.#overflow) await this.#compact("overflow", request, next, fill);
    else if (!paused && !this.#justCompacted && fill.used >= fill.limit)
      await this.#compact("threshold", request, next, fill);
    else if (!paused && this.#options.handoff) remind(this.#run, fill);

    let response: ModelResponse;
    try {
      response = await next(clamped(request, fill));
    } catch (error) {
      if (!ModelError.is(error) || error.kind !== "overflow") throw error;
      this.#overflow = error;
      return this.#run.restartStep();
    }
    this.#note(response, fill);
    return response;
  }

  /** The estimate for all that is never summarised. */
  #floor(request: ModelRequest): number {
    const { history } = this.#run;
    return fixedTokens(request) + messageTokens([...pinnedIn(history), { parts: standingContext(history) }]);
  }

  #note({ usage: { inputTokens, outputTokens = 0 }, parts }: ModelResponse, fill: Gauge): void {
    // With tools that it runs itself, a provider reports the sum of several passes.
    const counted = inputTokens && !parts.some((part) => part.type === "native") ? inputTokens : undefined;
    if (counted)
      this.#measure.set({ reported: counted + outputTokens, estimated: fill.estimate + messageTokens([{ parts }]) });
    if (this.#justCompacted) this.#countedFloor = counted ?? 0;
    if ((counted ?? fill.used) < above(fill, this.#countedFloor).limit) this.#attempts = 0;
    this.#justCompacted = false;
  }

  async #handOff({ summary, callId }: Handoff, request: ModelRequest, fill: Gauge): Promise<never> {
    const operationId = await this.#begin("handoff", request, fill);
    this.#handoff.set(undefined);
    const { history } = this.#run;
    const cut = handoffCut(history, callId);
    // The agent was told that its request stays, so it does even if a newer one has come since.
    return this.#replace(
      operationId,
      request,
      compacted(history, cut, summary, pinnedIn(history.slice(0, cut))),
      summary,
    );
  }

  /** Replaces the history and restarts the step. It returns only if the request is to be sent as it is. */
  async #compact(reason: Reason, request: ModelRequest, next: Next, fill: Gauge): Promise<void> {
    const { history } = this.#run;
    const overflow = this.#overflow;
    this.#overflow = undefined;
    const over = overflow ? `the provider says "${overflow.message}"` : `the request holds about ${fill.used} tokens`;
    if (!dropsAny(history, history.length)) {
      if (overflow) throw this.#attempts > 0 ? stuck(over) : overflow;
      return;
    }
    if (this.#attempts >= 2) throw stuck(`after two compactions in a row, ${over}`);

    const floor = this.#floor(request);
    if (!overflow && floor >= fill.limit)
      throw stuck(`about ${floor} tokens must stay, and the limit is ${fill.limit}`);
    // Where the provider counts more than the estimate, it will do so for what is kept too.
    const scale = Math.max(1, fill.used / fill.estimate);
    const free = Math.min(fill.limit / scale, fill.estimate) - floor;
    const room = this.#attempts > 0 ? 0 : free;
    let cut = tailStart(history, Math.min(room / 4, MAX_TAIL), room / 2);
    if (!dropsAny(history, cut)) cut = tailStart(history, 0, 0);

    const operationId = await this.#begin(reason, request, fill);
    let summary: string;
    try {
      const kept = request.messages.findIndex((message) => message === history[cut]);
      summary = await summarise({
        ...summaryBounds(request, fill, floor, overflow !== undefined),
        next,
        needed: kept < 0 ? request.messages.length : kept,
        instructions: this.#options.instructions,
      });
      const after = fixedTokens(request) + messageTokens(compacted(history, cut, summary));
      if (after >= Math.max(fill.limit, fill.used))
        throw new HarnessError("compaction_failed", "The model's summary is unusable: it is too long.");
    } catch (error) {
      const code = request.signal.aborted ? "aborted" : HarnessError.is(error) ? error.code : "unexpected_error";
      await this.#run.emit(compactionFailed({ operationId, code }));
      // One bad summary need not end a long run while its request still fits. The next step tries again.
      const fits = !overflow && fill.used + fill.reserve < fill.window;
      if (!fits || this.#failedBefore || !(code === "compaction_failed" || ModelError.is(error))) throw error;
      this.#failedBefore = true;
      return;
    }
    this.#attempts++;
    this.#justCompacted = true;
    this.#failedBefore = false;
    await this.#replace(operationId, request, compacted(this.#run.history, cut, summary), summary);
  }

  async #begin(reason: Reason, { messages }: ModelRequest, { used }: Gauge): Promise<string> {
    const operationId = crypto.randomUUID();
    await this.#run.emit(compactionStarted({ operationId, reason, tokens: used, messages: messages.length }));
    return operationId;
  }

  async #replace(operationId: string, request: ModelRequest, shorter: Message[], summary: string): Promise<never> {
    const run = this.#run;
    const { history } = run;
    const { inbox } = run.exportState();
    const waiting = new Set(inbox.flatMap(({ parts }) => parts.map((part) => part.type === "context" && part.key)));
    const carried = standingContext(history).filter(({ key }) => !waiting.has(key));
    run.history = shorter;
    // Queued and not written in place, so that an owner with something newer to say replaces it.
    for (const { key, text } of carried) run.addContext(key, text);
    this.#measure.set(undefined);

    const tokens = fixedTokens(request) + messageTokens([...run.history, ...run.exportState().inbox]);
    await run.emit(compactionSummary({ operationId, summary }));
    await run.emit(compactionCompleted({ operationId, tokens, messages: run.history.length }));
    await run.checkpoint();
    return run.restartStep();
  }
}
