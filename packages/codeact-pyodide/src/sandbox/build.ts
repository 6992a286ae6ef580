/// <reference lib="dom" />
// The process that builds an image: it boots stock Pyodide, loads the runtime and saves the memory. It is the only
// place where Pyodide's JavaScript runs, and no model's code ever does.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";
import { exportsOf, type ImageHeader } from "./engine.ts";
import { clock, instantiate } from "./imports.ts";
import { trimExports } from "./trim.ts";

const BLOCK = 16_384;
const [target = "", wasmPath = "", ...modules] = process.argv.slice(2);

// Pyodide shows neither its instance nor the small module that it compiles on the side, so both are caught here.
const seen: { main?: WebAssembly.Instance; trampoline?: unknown; trampolineWasm?: Buffer } = {};
const { instantiate: stockInstantiate, Module, Instance } = WebAssembly;
Object.assign(WebAssembly, {
  async instantiate(bytes: BufferSource, imports?: WebAssembly.Imports) {
    // The C library asks for the time zone once, at boot, and must not get this machine's.
    if (imports?.env?._tzset_js)
      Object.assign(
        imports.env,
        clock(() => exportsOf(instance).memory),
      );
    const made = await stockInstantiate(bytes, imports);
    const instance: WebAssembly.Instance = made instanceof Instance ? made : made.instance;
    if (instance.exports.PyObject_CallNoArgs) seen.main = instance;
    return made;
  },
  Module: new Proxy(Module, {
    construct(_, [bytes]) {
      if (Buffer.from(bytes).includes("trampoline_call")) seen.trampolineWasm = Buffer.from(bytes);
      return new Module(bytes);
    },
  }),
  Instance: new Proxy(Instance, {
    construct(_, [module, imports]) {
      const instance = new Instance(module, imports);
      seen.trampoline ??= instance.exports.trampoline_call;
      return instance;
    },
  }),
});

// The name of the executable would otherwise be this file's path.
const options = { jsglobals: Object.create(null), _sysExecutable: "python" };
const pyodide = await loadPyodide(options);
pyodide.globals.set(
  "sources",
  JSON.stringify(modules.map((path) => [basename(path, ".py"), readFileSync(path, "utf8")])),
);
const entry: number = pyodide.runPython(`
import json, sys, types
for name, source in json.loads(sources):
    module = sys.modules["_codeact_" + name] = types.ModuleType("_codeact_" + name)
    exec(compile(source, f"<codeact {name}>", "exec"), vars(module))
del sources, source
id(module.seal())
`);

const { main, trampoline, trampolineWasm } = seen;
if (!main || !trampoline || !trampolineWasm) throw new Error("This Pyodide does not start as the pinned one does.");
const { memory, __indirect_function_table: table } = exportsOf(main);
const booted = Buffer.from(memory.buffer);
const wasm = trimExports(readFileSync(wasmPath));
const blank = Buffer.alloc(booted.length);
blank.set(new Uint8Array(exportsOf(instantiate(new Module(wasm), {})).memory.buffer));

const runs: [number, number][] = [];
for (let start = 0; start < booted.length; start += BLOCK) {
  const end = start + BLOCK;
  if (booted.subarray(start, end).equals(blank.subarray(start, end))) continue;
  const last = runs.at(-1);
  if (last?.[1] === start) last[1] = end;
  else runs.push([start, end]);
}

const header: ImageHeader = {
  wasmLength: wasm.length,
  trampolineLength: trampolineWasm.length,
  trampolineIndex: Array.from({ length: table.length }, (_, index) => table.get(index)).lastIndexOf(trampoline),
  memoryLength: booted.length,
  runs,
  entry,
};
const json = Buffer.from(JSON.stringify(header));
const length = Buffer.alloc(4);
length.writeUInt32LE(json.length);
const image = Buffer.concat([length, json, wasm, trampolineWasm, ...runs.map((run) => booted.subarray(...run))]);

// Whichever of several builders renames last wins, and every reader sees one whole image.
const draft = `${target}.${crypto.randomUUID()}`;
writeFileSync(draft, image, { mode: 0o600, flag: "wx", flush: true });
renameSync(draft, target);
