/// <reference lib="dom" />
// The boundary. Python can do what these functions do and nothing else. They take and return numbers only, so it
// never holds a JavaScript object. The names and layouts are those of Emscripten's ABI.
const fs = process.getBuiltinModule("node:fs");

const Errno = { badFile: 8, invalid: 28, tooManyFiles: 33, tooLong: 35, missing: 44, noTerminal: 59, refused: 63 };
const NAME_LOOKUP_FAILED = -4;
const WRITING_FLAGS = 0o1103;
const STDLIB_PATH = "/lib/python314.zip\0";
const MAX_OPEN_FILES = 16;
const PAGE = 65_536;
/** A write to `request` blocks until the host's reply can be read from it. A write to `done` ends the job. */
const Fd = { stdout: 1, stderr: 2, request: 3, done: 4, firstFile: 10 };

/** All that an interpreter can reach. */
export interface Outside {
  readonly maxMemory: number;
  /** The standard library's archive, open for reading. */
  readonly stdlib: { readonly fd: number; readonly size: number };
  /** What Python has yet to read of the host's last message. */
  unread: Uint8Array;
  maxMessage: number;
  output(bytes: Uint8Array): void;
  request(bytes: Uint8Array): void;
  done(bytes: Uint8Array): void;
  /** Polled while Python computes. Returns the number of a signal to raise, or 0. */
  signal(): number;
}

type Import = (...args: never[]) => number | bigint | void;

/** Access to an instance's memory, which the pointers in its calls cannot leave. */
class Heap {
  readonly memory: () => WebAssembly.Memory;
  #bytes: Buffer = Buffer.alloc(0);

  constructor(memory: () => WebAssembly.Memory) {
    this.memory = memory;
  }

  get bytes(): Buffer {
    // Growing the memory empties every earlier view of it.
    if (this.#bytes.length === 0) this.#bytes = Buffer.from(this.memory().buffer);
    return this.#bytes;
  }

  span(pointer: number, length: number): Buffer {
    const [start, end] = [pointer >>> 0, (pointer >>> 0) + (length >>> 0)];
    if (end > this.bytes.length) throw new RangeError("A pointer is out of bounds.");
    return this.bytes.subarray(start, end);
  }

  /** The first buffer of an `iovec` list that is not empty. Reads and writes may be partial, so one is enough. */
  firstBuffer(list: number, count: number): Buffer {
    const entry = count > 1 && this.int(list + 4) === 0 ? list + 8 : list;
    return this.span(this.int(entry), this.int(entry + 4));
  }

  int(pointer: number): number {
    return this.bytes.readInt32LE(pointer >>> 0);
  }

  /** Stores a call's result, and returns the code of success. */
  put(pointer: number, value: number | bigint): 0 {
    if (typeof value === "bigint") this.bytes.writeBigInt64LE(value, pointer >>> 0);
    else this.bytes.writeInt32LE(value, pointer >>> 0);
    return 0;
  }
}

/** The clock, in UTC. */
export function clock(memory: () => WebAssembly.Memory): Record<string, Import> {
  const heap = new Heap(memory);
  function split(seconds: bigint, tm: number): number {
    const date = new Date(Number(seconds) * 1000);
    if (Number.isNaN(date.getTime())) return 1;
    const dayOfYear = Math.floor((date.getTime() - new Date(date).setUTCMonth(0, 1)) / 86_400_000);
    const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), date.getUTCFullYear() - 1900, date.getUTCDay(), dayOfYear];
    for (const [index, field] of [...time, ...day, 0, 0].entries()) heap.put(tm + 4 * index, field);
    return 0;
  }
  function join(tm: number): bigint {
    const field = (index: number) => heap.int(tm + 4 * index);
    const date = new Date(0);
    date.setUTCFullYear(field(5) + 1900, field(4), field(3));
    const time = date.setUTCHours(field(2), field(1), field(0));
    if (Number.isNaN(time)) return -1n;
    split(BigInt(time / 1000), tm);
    return BigInt(time / 1000);
  }
  return {
    emscripten_get_now: () => performance.now(),
    emscripten_date_now: () => Date.now(),
    clock_time_get: (id: number, _precision: bigint, result: number) =>
      heap.put(result, id === 0 ? BigInt(Date.now()) * 1_000_000n : BigInt(Math.round(performance.now() * 1e6))),
    clock_res_get: (_id: number, result: number) => heap.put(result, 1000n),
    _gmtime_js: split,
    _localtime_js: split,
    _mktime_js: join,
    _timegm_js: join,
    _tzset_js(offset: number, daylight: number, standardName: number, summerName: number) {
      for (const pointer of [offset, daylight]) heap.put(pointer, 0);
      for (const pointer of [standardName, summerName]) heap.span(pointer, 4).write("UTC\0");
    },
  };
}

/** The whole file system is one read-only archive. No path that Python gives is ever passed on. */
function files(heap: Heap, outside: Outside): Record<string, Import> {
  const { stdlib } = outside;
  const positions = new Map<number, number>();
  const isStdlib = (path: number) => heap.span(path, STDLIB_PATH.length).toString("latin1") === STDLIB_PATH;
  function describe(result: number): number {
    heap.span(result, 96).fill(0);
    heap.put(result + 4, 0o100444);
    heap.put(result + 8, 1);
    heap.put(result + 24, BigInt(stdlib.size));
    return heap.put(result + 32, 4096);
  }
  const stat = (path: number, result: number) => (isStdlib(path) ? describe(result) : -Errno.missing);
  return {
    __syscall_openat(_directory: number, path: number, flags: number) {
      if (flags & WRITING_FLAGS) return -Errno.refused;
      if (!isStdlib(path)) return -Errno.missing;
      if (positions.size >= MAX_OPEN_FILES) return -Errno.tooManyFiles;
      let fd = Fd.firstFile;
      while (positions.has(fd)) fd++;
      positions.set(fd, 0);
      return fd;
    },
    __syscall_stat64: stat,
    __syscall_lstat64: stat,
    __syscall_newfstatat: (_directory: number, path: number, result: number) => stat(path, result),
    __syscall_fstat64: (fd: number, result: number) => (positions.has(fd) ? describe(result) : -Errno.badFile),
    __syscall_getcwd: (result: number) => heap.span(result, 2).write("/\0"),
    fd_close: (fd: number) => (positions.delete(fd) ? 0 : Errno.badFile),
    fd_fdstat_get(fd: number, result: number) {
      if (!positions.has(fd)) return Errno.badFile;
      heap.span(result, 24).fill(0);
      return heap.put(result, 4);
    },
    fd_seek(fd: number, offset: bigint, whence: number, result: number) {
      if (fd === Fd.request) return heap.put(result, BigInt(outside.unread.length));
      const position = positions.get(fd);
      if (position === undefined) return Errno.badFile;
      const target = Number(offset) + ([0, position, stdlib.size][whence] ?? Number.NaN);
      if (!(target >= 0 && target < 2 ** 31)) return Errno.invalid;
      positions.set(fd, target);
      return heap.put(result, BigInt(target));
    },
    fd_read(fd: number, list: number, count: number, result: number) {
      const target = heap.firstBuffer(list, count);
      if (fd === Fd.request) {
        const part = outside.unread.subarray(0, target.length);
        target.set(part);
        outside.unread = outside.unread.subarray(part.length);
        return heap.put(result, part.length);
      }
      const position = positions.get(fd);
      if (position === undefined) return Errno.badFile;
      const length = fs.readSync(stdlib.fd, target, 0, target.length, position);
      positions.set(fd, position + length);
      return heap.put(result, length);
    },
    fd_write(fd: number, list: number, count: number, result: number) {
      const bytes = heap.firstBuffer(list, count);
      if (fd === Fd.stdout || fd === Fd.stderr) outside.output(bytes);
      else if (fd !== Fd.request && fd !== Fd.done) return Errno.badFile;
      else if (bytes.length > outside.maxMessage) return Errno.tooLong;
      else if (fd === Fd.request) outside.request(bytes);
      else outside.done(bytes);
      return heap.put(result, bytes.length);
    },
  };
}

/** Calls that get a fixed answer, so that Python raises an ordinary error or goes on. */
const FIXED: Record<string, number> = {
  _emscripten_system: -Errno.refused,
  _mmap_js: -Errno.refused,
  _setitimer_js: -Errno.refused,
  getaddrinfo: NAME_LOOKUP_FAILED,
  getnameinfo: NAME_LOOKUP_FAILED,
  __syscall_getuid32_js: 0,
  __syscall_fcntl64: 0,
  _try_fcntl64: 0,
  __syscall_ioctl: -Errno.noTerminal,
  __syscall_readlinkat: -Errno.missing,
  fd_sync: Errno.badFile,
  fd_pread: Errno.badFile,
  fd_pwrite: Errno.badFile,
};

/** The allow-list: every import that does something. */
export function allowedImports(memory: () => WebAssembly.Memory, outside: Outside): Record<string, Import> {
  const heap = new Heap(memory);
  return {
    ...Object.fromEntries(Object.entries(FIXED).map(([name, answer]) => [name, () => answer])),
    ...clock(memory),
    ...files(heap, outside),
    random_get(pointer: number, length: number) {
      process.getBuiltinModule("node:crypto").randomFillSync(heap.span(pointer, length));
      return 0;
    },
    emscripten_get_heap_max: () => outside.maxMemory,
    emscripten_resize_heap(wanted: number) {
      const size = heap.bytes.length;
      if (wanted >>> 0 > outside.maxMemory) return 0;
      memory().grow(Math.ceil((Math.min(outside.maxMemory, Math.max(wanted >>> 0, size * 1.2)) - size) / PAGE));
      return 1;
    },
    _Py_CheckEmscriptenSignals_Helper: () => outside.signal(),
  };
}

/** Instantiates Pyodide's wasm. A system call that is not allowed is refused, and any other import ends the process. */
export function instantiate(module: WebAssembly.Module, allowed: Record<string, Import>): WebAssembly.Instance {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
    const denied = () => {
      if (name.startsWith("__syscall_")) return -Errno.refused;
      throw new Error(`The import "${name}" is denied.`);
    };
    const own = Object.hasOwn(allowed, name) ? allowed[name] : undefined;
    (imports[group] ??= {})[name] =
      kind === "global" ? new WebAssembly.Global({ value: "i32", mutable: true }, 0) : (own ?? denied);
  }
  return new WebAssembly.Instance(module, imports);
}
