/** A frame's header: one byte of kind, then its body's length and the compute time spent, in milliseconds. */
export const HEADER = 9;

/** The kinds of frame. The host sends the first three, and the interpreter's process the rest. */
export const Kind = { budget: 1, job: 2, reply: 3, ready: 4, output: 5, request: 6, done: 7 } as const;

/** What the interpreter's process must know about the job that follows. */
export interface Budget {
  readonly computeTime: number;
  readonly wallTime: number;
  readonly outputBytes: number;
  readonly messageBytes: number;
}

/** The bytes of one frame. */
export function toFrame(kind: number, body: string | Uint8Array, spent = 0): Buffer {
  const length = Buffer.byteLength(body);
  const frame = Buffer.allocUnsafe(HEADER + length);
  frame.writeUInt8(kind, 0);
  frame.writeUInt32LE(length, 1);
  frame.writeUInt32LE(Math.floor(spent), 5);
  if (typeof body === "string") frame.write(body, HEADER);
  else frame.set(body, HEADER);
  return frame;
}

/** What a frame's header says. */
export const readHeader = (bytes: Buffer): { kind: number; length: number; spent: number } => ({
  kind: bytes.readUInt8(0),
  length: bytes.readUInt32LE(1),
  spent: bytes.readUInt32LE(5),
});
