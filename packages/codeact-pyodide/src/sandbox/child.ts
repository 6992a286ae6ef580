// An interpreter's process. It blocks on its input and never turns its event loop.
import { restore } from "./engine.ts";
import { type Budget, HEADER, Kind, readHeader, toFrame } from "./frames.ts";
import type { Outside } from "./imports.ts";

// An `import` of these would load all their lazy parts, and slow every start.
const fs = process.getBuiltinModule("node:fs");
const vm = process.getBuiltinModule("node:vm");

const SIGINT = 2;
const [imagePath = "", stdlibPath = "", maxMemory] = process.argv.slice(2);
const parent = process.ppid;

function read(length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  for (let at = 0; at < length; ) {
    const count = fs.readSync(0, bytes, at, length - at, null);
    if (count === 0) process.exit(0);
    at += count;
  }
  return bytes;
}

const receive = () => read(readHeader(read(HEADER)).length);

function send(kind: number, body: string | Uint8Array, spent = 0): void {
  const frame = toFrame(kind, body, spent);
  for (let at = 0; at < frame.length; ) at += fs.writeSync(1, frame, at);
}

/** When the job would have begun, had it never waited. */
let began = 0;
let interruptAt = 0;
let room = 0;
let polls = 0;
let ending: Uint8Array = new Uint8Array();

const stdlib = fs.openSync(stdlibPath, "r");
const outside: Outside = {
  maxMemory: Number(maxMemory),
  maxMessage: 0,
  stdlib: { fd: stdlib, size: fs.fstatSync(stdlib).size },
  unread: new Uint8Array(),
  output(bytes) {
    if (room > 0) send(Kind.output, bytes.subarray(0, room));
    room -= bytes.length;
  },
  request(bytes) {
    const spent = performance.now() - began;
    send(Kind.request, bytes, spent);
    outside.unread = receive();
    began = performance.now() - spent;
  },
  done(bytes) {
    ending = Buffer.from(bytes);
  },
  signal() {
    if (++polls % 16 !== 0) return 0;
    if (polls % 16_384 === 0 && process.ppid !== parent) process.exit(0);
    const spent = performance.now() - began;
    if (spent < interruptAt) return 0;
    interruptAt = spent + 50;
    return SIGINT;
  },
};

Object.assign(globalThis, { runJob: restore(imagePath, outside) });
const script = new vm.Script("runJob()");
send(Kind.ready, "");
for (;;) {
  const budget: Budget = JSON.parse(receive().toString());
  outside.unread = receive();
  outside.maxMessage = budget.messageBytes;
  // One byte more than the limit tells the host that there was more.
  room = budget.outputBytes + 1;
  interruptAt = budget.computeTime;
  ending = new Uint8Array();
  began = performance.now();
  // The host enforces the limits. This timeout ends a loop in C whose host has died.
  script.runInThisContext({ timeout: budget.wallTime + 1000 });
  send(Kind.done, ending);
}
