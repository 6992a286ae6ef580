import { HEADERS } from "./http.ts";

/** One server-sent event. JSON has no line breaks, so no text can begin another. */
export const frame = (data: unknown, id?: number): string =>
  `${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;

const COMMENT = ":\n\n";

interface StreamOptions {
  readonly signal: AbortSignal;
  readonly keepAlive: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** The client went away before the end. */
  readonly onDisconnect?: () => void;
}

/** A response that reads `source` only as fast as the client reads it, and stops it when the client goes. */
export function eventStream(
  source: (signal: AbortSignal) => AsyncGenerator<string>,
  { signal, keepAlive, headers, onDisconnect }: StreamOptions,
): Response {
  const stopped = new AbortController();
  const frames = source(stopped.signal);
  const encoder = new TextEncoder();
  let output: ReadableStreamDefaultController<Uint8Array> | undefined;
  let timer: NodeJS.Timeout | undefined;

  const write = (text: string) => output?.enqueue(encoder.encode(text));
  function stop(): void {
    output?.close();
    output = undefined;
    clearInterval(timer);
    signal.removeEventListener("abort", leave);
    stopped.abort();
  }
  function leave(): void {
    if (stopped.signal.aborted) return;
    stop();
    frames.return(undefined).catch(() => {});
    onDisconnect?.();
  }

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      output = controller;
      // Some servers hold the headers back until there is a body.
      write(COMMENT);
      if (signal.aborted) leave();
      else signal.addEventListener("abort", leave);
    },
    async pull(controller) {
      timer ??= setInterval(() => Number(controller.desiredSize) > 0 && write(COMMENT), keepAlive);
      const next = await frames.next().catch((error: unknown) => {
        output = undefined;
        stop();
        throw error;
      });
      if (next.done) stop();
      else if (output) {
        write(next.value);
        timer.refresh();
      }
    },
    cancel() {
      output = undefined;
      leave();
    },
  });
  return new Response(body, {
    headers: { ...HEADERS, "content-type": "text/event-stream", "x-accel-buffering": "no", ...headers },
  });
}
