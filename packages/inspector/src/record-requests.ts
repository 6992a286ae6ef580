import { hash } from "node:crypto";
import {
  type Capability,
  type Hooks,
  type Message,
  type ModelRequest,
  type Run,
  withCharacteristics,
} from "@harness/core";
import * as z from "zod";
import { describeMessage, describeOptions, describeTools } from "./describe.ts";
import { type Delegated, RECORDER, type RequestPiece, type RequestRecord, VERSION } from "./records.ts";

/** Even with every character escaped, a piece is below the size at which threads cut an event. */
const PIECE = 400_000;

/** Digests of the last turn that was recorded, so that the next run need not write it again. */
const codec = {
  id: RECORDER,
  version: 1,
  schema: z.object({
    threadId: z.string(),
    id: z.string(),
    system: z.string(),
    tools: z.string(),
    options: z.string(),
    count: z.int(),
    messages: z.string(),
  }),
};

const identitySchema = z.object({ lineage: z.array(z.object({ callId: z.string() })) });

const digest = (value: unknown) => hash("sha256", JSON.stringify(value), "base64").slice(0, 16);

/** The digest of an immutable value's description, worked out once. */
function digestOf<Value extends object>(describe: (value: Value) => unknown): (value: Value) => string {
  const known = new WeakMap<Value, string>();
  return (value) => {
    const made = known.get(value) ?? digest(describe(value));
    known.set(value, made);
    return made;
  };
}

const messageDigest = digestOf(describeMessage);
const toolsDigest = digestOf(describeTools);

/** Messages, each with a digest of it and all before it, so that a step hashes only what is new. */
interface Chain {
  readonly messages: readonly Message[];
  readonly digests: readonly string[];
}

/** `same` counts the first messages that are the very ones in `before`. */
function chained(messages: readonly Message[], before: Chain = { messages: [], digests: [] }) {
  let same = 0;
  while (same < messages.length && messages[same] === before.messages[same]) same++;
  const digests = before.digests.slice(0, same);
  for (const message of messages.slice(same)) digests.push(digest([digests.at(-1), messageDigest(message)]));
  return { same, chain: { messages: [...messages], digests } };
}

/** Gives a function that says how each request of a run differs from the last turn. */
function differ(run: Run): (request: ModelRequest) => RequestRecord {
  const slot = run.state(codec);
  const stored = slot.get();
  // A fork has the state of its source, and none of its events.
  let last = stored?.threadId === run.threadId ? stored : undefined;
  let before: Chain | undefined;
  let count = 0;

  return (request) => {
    const { purpose, system, tools } = request;
    const options = describeOptions(request);
    const { same, chain } = chained(request.messages, before);
    const { digests } = chain;
    const now = { system: digest(system), tools: toolsDigest(tools), options: digest(options) };
    let kept = same;
    if (before) while (kept < digests.length && digests[kept] === before.digests[kept]) kept++;
    else if (last && last.messages === digests[last.count - 1]) kept = last.count;

    const record = {
      id: `${run.runId}/${++count}`,
      base: last?.id,
      purpose,
      ...(now.system !== last?.system && { system }),
      ...(now.tools !== last?.tools && { tools: describeTools(tools) }),
      ...(now.options !== last?.options && { options }),
      kept,
      messages: request.messages.slice(kept).map(describeMessage),
    };
    if (purpose === "turn") {
      last = { ...now, threadId: run.threadId, id: record.id, count: digests.length, messages: digests.at(-1) ?? "" };
      before = chain;
      slot.set(last);
    }
    return record;
  };
}

function start(run: Run): Hooks {
  // It may be inherited, bound and listed all at once.
  if (run.get(RECORDER)) return {};
  run.provide(RECORDER, true);

  const emit = (name: string, data: RequestPiece | Delegated) =>
    void run.emit({ type: "capability", id: RECORDER, name, data });
  const callId = identitySchema.safeParse(run.bindings.identity).data?.lineage.at(-1)?.callId;
  if (callId) emit("delegated", { version: VERSION, callId });

  const difference = differ(run);
  function record(request: ModelRequest): void {
    const json = JSON.stringify(difference(request));
    for (let from = 0; from < json.length; from += PIECE) {
      const text = json.slice(from, from + PIECE);
      emit("request", { version: VERSION, text, ...(from + PIECE < json.length && { more: true }) });
    }
  }

  return {
    model(request, next) {
      // Tool guidance, the output tool and repairs come after every hook, so it listens in the model's place.
      const { model } = request;
      const listen = (final: ModelRequest) => (record(final), model.request({ ...final, model }));
      return next({ ...request, model: { ...withCharacteristics(model, {}), request: listen } });
    },
  };
}

const recorder: Capability = Object.freeze({ id: RECORDER, order: "last", inherit: true, start });

/**
 * Records each request as the model gets it, in capability events that the inspector reads. It writes only what is new,
 * and no file's content, native tool's definition or provider option's value. Children inherit it.
 */
export const recordRequests = (): Capability => recorder;
