import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import {
  HarnessError,
  type Model,
  type ModelDelta,
  ModelError,
  type ModelErrorKind,
  type ModelRequest,
  type ModelResponse,
} from "@harness/core";
import * as z from "zod";
import { difference, linesOf } from "./comparable.ts";

/** What `recordedModel` takes. */
export interface RecordingOptions {
  readonly file: string | URL;
  /** Asks the model, and writes the file anew. Default: whether `HARNESS_RECORD` is `1`. */
  readonly record?: boolean;
  /** Removes from a request's text what differs from run to run, such as dates and temporary paths. */
  readonly scrub?: (text: string) => string;
}

const exchangeSchema = z.object({
  purpose: z.string(),
  /** Indexes into `lines`, so that a message is stored once however many requests hold it. */
  request: z.array(z.int()),
  deltas: z.array(z.custom<ModelDelta>()),
  response: z.custom<ModelResponse>().optional(),
  error: z.looseObject({ kind: z.custom<ModelErrorKind>(), message: z.string() }).optional(),
});
const tapeSchema = z.object({ version: z.literal(1), lines: z.array(z.string()), exchanges: z.array(exchangeSchema) });

type Exchange = z.infer<typeof exchangeSchema>;
type Describe = (request: ModelRequest) => string[];

const HOW = "Record it with HARNESS_RECORD=1.";

function recorder(model: Model, path: string, describe: Describe): Model["request"] {
  const lines = new Map<string, number>();
  const exchanges: Exchange[] = [];
  const indexOf = (line: string) => lines.get(line) ?? lines.set(line, lines.size).size - 1;
  return async (request) => {
    const deltas: ModelDelta[] = [];
    const save = (ending: Pick<Exchange, "response" | "error">) => {
      exchanges.push({ purpose: request.purpose, request: describe(request).map(indexOf), deltas, ...ending });
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.tmp`, `${JSON.stringify({ version: 1, lines: [...lines.keys()], exchanges }, null, 1)}\n`);
      renameSync(`${path}.tmp`, path);
    };
    const emit: ModelRequest["emit"] = (delta) => {
      deltas.push(delta.type === "model" ? { type: "model", model: nameOf(delta.model) } : delta);
      return request.emit(delta);
    };
    try {
      const response = await model.request({ ...request, emit });
      save({ response });
      return response;
    } catch (error) {
      if (ModelError.is(error) && !request.signal.aborted) {
        const { kind, message, reason, status, retryAfter } = error;
        save({ error: { kind, message, reason, status, retryAfter } });
      }
      throw error;
    }
  };
}

/** What names a model and prices it. */
const nameOf = ({ apiVersion, provider, id, endpoint }: Model): Model => Object({ apiVersion, provider, id, endpoint });

function readTape(path: string) {
  try {
    return tapeSchema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (cause) {
    const problem = Object(cause).code === "ENOENT" ? "does not exist" : "is not a recording that this version reads";
    throw new HarnessError("recording_unreadable", `"${path}" ${problem}. ${HOW}`, { cause });
  }
}

function player(path: string, describe: Describe): Model["request"] {
  let tape: { exchange: Exchange; lines: string[]; played: number }[] | undefined;
  const load = () => {
    const { lines, exchanges } = readTape(path);
    return exchanges.map((exchange) => ({ exchange, lines: exchange.request.map((at) => lines[at] ?? ""), played: 0 }));
  };
  return async (request) => {
    tape ??= load();
    const asked = describe(request);
    const shared = (lines: readonly string[]) => [...asked, undefined].findIndex((line, i) => line !== lines[i]);
    // Requests are found by content, so parallel children may ask in any order. Equal ones take turns.
    const ranked = tape
      .filter(({ exchange }) => exchange.purpose === request.purpose)
      .map((entry) => ({ entry, same: shared(entry.lines) < 0 ? Infinity : shared(entry.lines) }))
      .sort((a, b) => b.same - a.same || a.entry.played - b.entry.played);
    const nearest = ranked[0]?.entry;
    const problem = nearest ? difference(nearest.lines, asked) : `it holds no request for "${request.purpose}"`;
    if (!nearest || problem)
      throw new HarnessError("recording_mismatch", `"${path}" does not hold this request: ${problem}. ${HOW}`);

    nearest.played++;
    const { deltas, response, error } = structuredClone(nearest.exchange);
    for (const delta of deltas) await request.emit(delta);
    if (response) return response;
    throw new ModelError(
      error?.kind ?? "permanent",
      error?.message ?? "The recording holds no response.",
      Object(error),
    );
  };
}

/** A model that replays another's responses from a file, offline, or records them there. */
export function recordedModel(model: Model, options: RecordingOptions): Model {
  const { file, record = process.env.HARNESS_RECORD === "1", scrub = (text: string) => text } = options;
  const path = typeof file === "string" ? file : fileURLToPath(file);
  const describe: Describe = (request) => linesOf(request).map(scrub);
  const { characteristics, members } = model;
  const request = record ? recorder(model, path, describe) : player(path, describe);
  return { ...nameOf(model), characteristics, members, request };
}
