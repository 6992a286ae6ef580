import { HarnessError, ModelError } from "./errors.ts";
import { blaming, toFailure } from "./failure.ts";
import type { Model, ModelRequest, ModelResponse, ModelUsage } from "./model.ts";
import { findUnpriced } from "./pricing.ts";
import type { Session } from "./session.ts";
import { type Spending, toEntry } from "./spending.ts";
import type { Tool } from "./tool.ts";
import { ABANDONED, orAbandon } from "./waiting.ts";

/** Far more than any model writes at once. It stops a server that never ends. */
const MAX_WRITTEN = 64 * 2 ** 20;

const isNative = (tool: Tool) => tool.native !== undefined;

/** Throws if the request cannot work, or its cost could not be held to the limit. */
async function checkSendable({ meter, plan }: Session, { model, tools }: ModelRequest): Promise<void> {
  for (const { name, native } of tools.filter(isNative)) {
    const has = (one: Model) => native[one.provider] && one.characteristics?.nativeTools?.includes(name) !== false;
    if (model.characteristics?.nativeTools?.includes(name) !== false && (model.members ?? [model]).every(has)) continue;
    throw new HarnessError("unsupported_tool", `Model "${model.id}" has no native tool "${name}".`);
  }
  const unpriced = meter.limits.cost == null ? undefined : await findUnpriced(model, plan.definition.pricing);
  if (unpriced) {
    const problem = `The price of model "${unpriced.id}" is unknown, so usageLimits.cost cannot be kept.`;
    throw new HarnessError("cost_unknown", `${problem} State it in the definition's pricing.`);
  }
}

/** Makes one request of a model: under the limits, with its events, and metered however it ends. `onModel` hears of a stand-in. */
export async function send(
  session: Session,
  request: ModelRequest,
  onModel: (model: Model) => void,
): Promise<ModelResponse> {
  const { meter, channel, plan } = session;
  const { model, step, purpose } = request;
  await checkSendable(session, request);
  session.signal.throwIfAborted();
  const release = meter.reserveRequest();
  const about = () => ({ step, purpose, provider: used.provider, model: used.id });
  const signal = request.signal === session.signal ? request.signal : AbortSignal.any([request.signal, session.signal]);

  let used = model;
  let usage: ModelUsage | undefined;
  let written: number | undefined;
  let live = false;
  const spent: Spending[] = [];
  const emit: ModelRequest["emit"] = (delta) => {
    if (!live) return undefined;
    if (delta.type === "usage") usage = delta.usage;
    else if (delta.type === "model") {
      if (usage || written !== undefined) spent.push({ model: used, usage: usage ?? {}, cutAfter: written ?? 0 });
      [used, usage, written] = [delta.model, undefined, undefined];
      onModel(used);
    } else {
      written = (written ?? 0) + delta.text.length;
      if (written > MAX_WRITTEN) throw new ModelError("permanent", "The response goes on past 64 Mi characters.");
      if (!signal.aborted) return request.emit(delta);
    }
    return undefined;
  };

  let response: ModelResponse | undefined;
  let sent = false;
  try {
    const contextWindow = model.characteristics?.contextWindow;
    void channel.push({ type: "model_request_started", ...about(), ...(contextWindow && { contextWindow }) });
    await channel.caughtUp();
    signal.throwIfAborted();
    sent = live = true;
    const work = blaming("model_error", `Model "${model.id}"`, () => model.request({ ...request, signal, emit }));
    // A request has no effects to wait for, so one that ignores its signal is left behind at once.
    const answer = await orAbandon(work, signal, 0);
    if (answer === ABANDONED) throw signal.reason;
    response = answer;
    void channel.push({ type: "model_request_completed", ...about(), ending: answer.ending });
    return response;
  } catch (error) {
    const failure = signal.aborted ? { code: "aborted", message: "The request was aborted." } : toFailure(error);
    void channel.push({ type: "model_request_failed", ...about(), failure });
    throw error;
  } finally {
    live = false;
    // A request that failed before any output used nothing. After output, what it used is unknown unless it was reported.
    const began = (response ?? usage ?? written) !== undefined;
    const cutAfter = !response && (began || signal.aborted) ? (written ?? 0) : undefined;
    if (sent)
      spent.push({ model: used, usage: began ? { ...usage, ...response?.usage } : { inputTokens: 0 }, cutAfter });
    for (const spending of spent) session.run.addUsage(await toEntry(request, spending, plan.definition.pricing));
    release();
  }
}
