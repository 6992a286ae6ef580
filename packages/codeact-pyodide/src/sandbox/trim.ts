import type { Exports } from "./engine.ts";

const EXPORT_SECTION = 7;

const KEPT: Record<keyof Exports, true> = {
  memory: true,
  __indirect_function_table: true,
  Py_EMSCRIPTEN_SIGNAL_HANDLING: true,
  emscripten_stack_init: true,
  emscripten_stack_get_base: true,
  PyThreadState_Get: true,
  PyUnstable_ThreadState_SetStackProtection: true,
  PyObject_CallNoArgs: true,
};

const leb128 = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);

/** The same wasm without the thousands of exports that are never used, which would double the cost of an instance. */
export function trimExports(wasm: Buffer): Buffer<ArrayBuffer> {
  let at = 8;
  function number(): number {
    const byte = wasm.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * number();
  }
  while (wasm.readUInt8(at++) !== EXPORT_SECTION) {
    const length = number();
    at += length;
  }
  const before = wasm.subarray(0, at);
  number();
  const kept: Buffer[] = [];
  for (let left = number(); left > 0; left--) {
    const start = at;
    const length = number();
    const name = wasm.toString("utf8", at, at + length);
    // A byte of kind and an index follow the name.
    at += length + 1;
    number();
    if (Object.hasOwn(KEPT, name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(leb128(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(leb128(section.length)), section, wasm.subarray(at)]);
}
