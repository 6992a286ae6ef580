// The interpreters of this process: how many there are, who waits for one, and the spare. None is ever used twice.
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { ToolError } from "@harness/core";
import { ensureImage, imagePath, touchImage } from "./image.ts";
import { Interpreter, type Job } from "./interpreter.ts";
import { optionsSchema, type Settings } from "./limits.ts";

const QUEUE_TIME = 60_000;
const SPARE_LIFE = 300_000;

/** V8 compiles the wasm as it is first used, so this takes the usual paths once. */
const REHEARSAL: Job = {
  kind: "rehearsal",
  name: "<rehearsal>",
  source: `rows = [await echo(n=1), *await asyncio.gather(*(echo(n=n, s=f"{n}") for n in range(2)))]
for row in rows: print(row, sum([1.5]))
{"rows": sorted(rows, key=str)}`,
  functions: ["echo"],
};

const live = new Set<Interpreter>();
const waiting = new Set<() => void>();
let spare: { key: string; interpreter: Interpreter; warmed: Promise<unknown>; expiry: NodeJS.Timeout } | undefined;

const keyOf = ({ cacheDirectory, maxMemoryBytes }: Settings) => `${maxMemoryBytes} ${cacheDirectory}`;

function killAll(): void {
  for (const interpreter of live) interpreter.kill("The host is exiting.");
}

function start(image: string, settings: Settings): Interpreter {
  const interpreter = new Interpreter(image, settings.maxMemoryBytes);
  void touchImage(image);
  if (live.size === 0) process.on("exit", killAll);
  live.add(interpreter);
  void interpreter.exited.then(() => {
    live.delete(interpreter);
    if (live.size === 0) process.off("exit", killAll);
    if (spare?.interpreter === interpreter) takeSpare();
    for (const admit of waiting) admit();
  });
  return interpreter;
}

function takeSpare(): typeof spare {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.expiry);
  return taken;
}

const dropSpare = () => takeSpare()?.interpreter.kill("It was not needed.");

async function rehearse(interpreter: Interpreter): Promise<void> {
  await interpreter.ready;
  const { error } = await interpreter.run(REHEARSAL, optionsSchema.parse({}), ({ calls }, reply) => {
    const results = Array.isArray(calls) ? calls.map(([id, , input]) => [id, false, input]) : [];
    reply(JSON.stringify(results));
  });
  if (error) throw new Error(error);
}

/** Warms an interpreter for the next `acquire`, if there is room and the image has been built. */
export function prepareSpare(settings: Settings): void {
  if (!settings.spare || spare || waiting.size > 0 || live.size >= settings.maxInterpreters) return;
  try {
    const image = imagePath(settings.cacheDirectory);
    if (!existsSync(image)) return;
    const interpreter = start(image, settings);
    interpreter.hold(false);
    const warmed = rehearse(interpreter).catch(() => interpreter.kill("It could not be warmed."));
    spare = { key: keyOf(settings), interpreter, warmed, expiry: setTimeout(dropSpare, SPARE_LIFE).unref() };
  } catch {
    // Whatever is wrong is reported to the call that needs an interpreter.
  }
}

/** Starts an interpreter as soon as there is room for it, in the order of asking. */
function startInTurn(image: string, settings: Settings, signal: AbortSignal): Promise<Interpreter> {
  return new Promise((resolve, reject) => {
    function leave(error?: unknown) {
      waiting.delete(admit);
      clearTimeout(deadline);
      signal.removeEventListener("abort", abort);
      if (error) reject(error);
    }
    function admit() {
      if (live.size >= settings.maxInterpreters) return dropSpare();
      try {
        resolve(start(image, settings));
        leave();
      } catch (error) {
        leave(error);
      }
    }
    const busy = `All ${settings.maxInterpreters} Python interpreters are in use, so the code did not run. Try later.`;
    const deadline = setTimeout(() => leave(new ToolError(busy)), QUEUE_TIME);
    const abort = () => leave(new ToolError(busy));
    signal.addEventListener("abort", abort);
    waiting.add(admit);
    admit();
  });
}

async function startCold(settings: Settings, signal: AbortSignal): Promise<Interpreter> {
  const image = imagePath(settings.cacheDirectory);
  for (let cached = existsSync(image); ; cached = false) {
    // Others may be waiting for the same build, so it goes on.
    await Promise.race([ensureImage(image), once(signal, "abort")]);
    signal.throwIfAborted();
    const interpreter = await startInTurn(image, settings, signal);
    try {
      await interpreter.ready;
      return interpreter;
    } catch (error) {
      if (!cached) throw error;
      // The cached image may be damaged, so it is built once more.
      rmSync(image, { force: true });
    }
  }
}

/** An interpreter that has run nobody's code. The caller must close it. */
export async function acquire(settings: Settings, signal: AbortSignal): Promise<Interpreter> {
  const taken = spare?.key === keyOf(settings) ? takeSpare() : undefined;
  taken?.interpreter.hold(true);
  await taken?.warmed;
  try {
    const interpreter = taken && !taken.interpreter.lost ? taken.interpreter : await startCold(settings, signal);
    if (signal.aborted) await interpreter.close();
    signal.throwIfAborted();
    return interpreter;
  } catch (cause) {
    if (ToolError.is(cause) || signal.aborted) throw cause;
    throw new ToolError("Python could not be started on this host, so the code did not run.", { cause });
  }
}
