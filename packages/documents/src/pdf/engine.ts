import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { init, type Methods } from "@embedpdf/pdfium";
import { tooLarge } from "../refusal.ts";

/** PDFium's functions as WebAssembly exports them. The library's wrappers cost more than the calls do. */
type Exports = Record<keyof Methods | "malloc" | "free", (...args: number[]) => number>;

/** PDFium, with the means to pass values in and out of its memory. */
export interface Engine {
  readonly api: Exports;
  /** The address of 64 bytes for functions to write their results to. */
  readonly out: number;
  /** The result at this position in `out`, which holds 32-bit floats. */
  readonly float: (index: number) => number;
  /** Copies bytes in, and gives their address, which the caller frees. */
  readonly copy: (bytes: Uint8Array) => number;
  /** The address of a constant, such as a dictionary's key. */
  readonly key: (text: string) => number;
  /** Calls a function that fills a buffer and gives the length that it needs. */
  readonly text: (fill: (buffer: number, length: number) => number, encoding?: "utf16le" | "utf8") => string;
}

/** Starts PDFium. */
export async function startEngine(): Promise<Engine> {
  const path = createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm");
  const wasmBinary = new Uint8Array(readFileSync(path)).buffer;
  const quiet = () => undefined;
  const { pdfium } = await init({ wasmBinary, print: quiet, printErr: quiet });
  const api = pdfium.wasmExports as unknown as Exports;
  // The views are replaced whenever the memory grows.
  const heap = pdfium as unknown as { HEAPU8: Uint8Array; HEAPF32: Float32Array };
  api.PDFiumExt_Init();

  function allocate(length: number): number {
    const address = api.malloc(length + 2);
    if (!address) throw tooLarge("converting it needs over 2048 MiB of memory");
    return address;
  }
  function copy(bytes: Uint8Array): number {
    const address = allocate(bytes.length);
    heap.HEAPU8.set(bytes, address);
    return address;
  }
  const out = allocate(64);
  const keys = new Map<string, number>();
  return {
    api,
    out,
    copy,
    float: (index) => heap.HEAPF32[out / 4 + index] ?? 0,
    key(text) {
      const address = keys.get(text) ?? copy(Buffer.from(`${text}\0`));
      keys.set(text, address);
      return address;
    },
    text(fill, encoding = "utf16le") {
      const length = fill(0, 0);
      if (length <= 0) return "";
      const address = allocate(length);
      fill(address, length);
      const text = Buffer.from(heap.HEAPU8.buffer, address, length).toString(encoding);
      api.free(address);
      return text.replaceAll("\0", "");
    },
  };
}
