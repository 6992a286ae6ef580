import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import type { Incoming } from "./incoming.ts";

function decompressed(message: IncomingMessage): Readable {
  const coding = message.headers["content-encoding"]?.trim().toLowerCase();
  if (!coding || !/^((x-)?gzip|deflate|br)$/.test(coding)) return message;
  const zlib = process.getBuiltinModule("node:zlib");
  // A stream that is cut still gives what has arrived, and its decoder says that it was cut.
  const inflater =
    coding === "br"
      ? zlib.createBrotliDecompress({ finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH })
      : zlib.createUnzip({ finishFlush: zlib.constants.Z_SYNC_FLUSH });
  message.on("error", () => inflater.end());
  return message.pipe(inflater);
}

/** How long a burst is left to gather, in milliseconds. */
const REST = 2;
const SMALL_READ = 16_384;
/** How many small reads in a row, each within a millisecond of the last, make the first burst, and then each other. */
const [FIRST_BURST, BURST] = [32, 4];

/**
 * Being woken for a read costs more than decoding its event. This returns a function that hears of each read, and asks
 * for a rest where they are small and come by the thousand a second. A slower or a shorter stream never waits.
 */
function burstWatch(): (length: number) => Promise<void> | undefined {
  let left = FIRST_BURST;
  let last = 0;
  return (length) => {
    const now = performance.now();
    left = length < SMALL_READ && now - last < 1 ? left - 1 : Math.max(left, BURST);
    last = now;
    return left > 0 ? undefined : new Promise((resolve) => setTimeout(resolve, REST, void (left = BURST)));
  };
}

/** `Incoming.read`, for a response of `node:http`. */
export function readMessage(message: IncomingMessage, onText: Parameters<Incoming["read"]>[0]): Promise<unknown> {
  const body = decompressed(message);
  // `setEncoding` would decode each HTTP chunk by itself, and one read may hold hundreds.
  const utf8 = new (process.getBuiltinModule("node:string_decoder").StringDecoder)();
  const rest = burstWatch();
  return new Promise((resolve, reject) => {
    const stop = () => void (message.destroy(), body.destroy());
    let waiting: Promise<void> | undefined;
    let broken = false;
    function take(): void {
      try {
        while (!waiting || broken) {
          const bytes: Buffer | null = body.read();
          if (bytes === null) return;
          waiting = (onText(utf8.write(bytes)) ?? rest(bytes.length))?.then(() => {
            waiting = undefined;
            take();
          });
        }
      } catch (error) {
        reject(error);
        stop();
      }
    }
    if (body.destroyed) resolve(body.errored);
    body.on("readable", take).on("end", () => resolve(message.errored));
    body.on("error", (error) => {
      // What arrived before the break may hold the response's ending.
      broken = true;
      take();
      stop();
      resolve(error);
    });
  });
}
