/// <reference lib="dom" />
import { allowedImports, instantiate, type Outside } from "./imports.ts";

const fs = process.getBuiltinModule("node:fs");

/** With more, deep recursion in C overruns V8's stack before CPython's check fires. With less, sound code fails. */
const C_STACK = 512 * 1024;

/** The exports of Pyodide's wasm that are used. */
export interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  emscripten_stack_init(): void;
  emscripten_stack_get_base(): number;
  PyThreadState_Get(): number;
  PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): number;
  PyObject_CallNoArgs(callable: number): number;
}

/** An image file is this as JSON, after its length, and then the wasm, the trampoline and the runs of memory. */
export interface ImageHeader {
  readonly wasmLength: number;
  readonly trampolineLength: number;
  /** Where the table holds the function through which CPython calls C functions. */
  readonly trampolineIndex: number;
  readonly memoryLength: number;
  /** Where memory differs from that of a new instance. */
  readonly runs: readonly (readonly [start: number, end: number])[];
  /** The address of the Python function that runs one job. */
  readonly entry: number;
}

/** The exports of an instance of Pyodide's wasm, whose version is pinned. */
export const exportsOf = (instance: WebAssembly.Instance): Exports => Object(instance.exports);

/** Restores an interpreter from an image. Returns a function that runs the job in `outside.unread`. */
export function restore(imagePath: string, outside: Outside): () => void {
  const fd = fs.openSync(imagePath, "r");
  function fill<Bytes extends Uint8Array>(target: Bytes): Bytes {
    if (fs.readSync(fd, target) < target.length) throw new Error(`The image ${imagePath} is incomplete.`);
    return target;
  }
  function compile(length: number): WebAssembly.Module {
    const bytes = fill(new Uint8Array(length));
    const module = new WebAssembly.Module(bytes);
    // V8 has its own copy, and no collection may come to free this one.
    bytes.buffer.transfer(0);
    return module;
  }
  const header: ImageHeader = JSON.parse(fill(Buffer.alloc(fill(Buffer.alloc(4)).readUInt32LE())).toString());
  const allowed = allowedImports(() => wasm.memory, outside);
  const wasm: Exports = exportsOf(instantiate(compile(header.wasmLength), allowed));
  const { memory, __indirect_function_table: table } = wasm;

  const env = { memory, __indirect_function_table: table };
  const trampoline = new WebAssembly.Instance(compile(header.trampolineLength), { env });
  table.grow(Math.max(0, header.trampolineIndex + 1 - table.length));
  table.set(header.trampolineIndex, trampoline.exports.trampoline_call);

  memory.grow((header.memoryLength - memory.buffer.byteLength) / 65_536);
  for (const [start, end] of header.runs) fill(new Uint8Array(memory.buffer, start, end - start));
  fs.closeSync(fd);

  wasm.emscripten_stack_init();
  const stack = wasm.emscripten_stack_get_base() - C_STACK;
  if (wasm.PyUnstable_ThreadState_SetStackProtection(wasm.PyThreadState_Get(), stack, C_STACK) !== 0) {
    throw new Error("The stack cannot be protected.");
  }
  new Uint8Array(memory.buffer)[wasm.Py_EMSCRIPTEN_SIGNAL_HANDLING.value] = 1;
  return () => {
    if (wasm.PyObject_CallNoArgs(header.entry) === 0) throw new Error("The Python runtime failed.");
  };
}
