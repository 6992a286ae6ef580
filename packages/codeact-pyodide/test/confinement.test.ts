import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { pyodideFile } from "../src/image.ts";
import { allowedImports } from "../src/sandbox/imports.ts";
import { play } from "./helpers.ts";

vi.setConfig({ testTimeout: 120_000 });

// The import list must hold by itself, so one pass takes the process's flags away and gives it the environment.
const layers = vi.hoisted(() => ({ flags: true, spawned: [] }));
vi.mock("node:child_process", async (original) => {
  const real = await original();
  function spawn(command, args, options) {
    // Under coverage, Node adds a variable of its own to these options.
    layers.spawned.push(structuredClone({ args, options }));
    const lax = args.filter((arg) => !/^--(permission|allow-|disallow-|no-addons)/.test(arg));
    return layers.flags
      ? real.spawn(command, args, options)
      : real.spawn(command, lax, { ...options, env: process.env });
  }
  return { ...real, spawn };
});

const folder = mkdtempSync(join(tmpdir(), "codeact-canaries-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Undoes the runtime's hiding of modules, which is only a courtesy. */
const UNHIDE = `import sys, _codeact_seal as seal
sys.modules.update({name: module for name, module in seal.kept[2].items() if name != "__main__"})
sys.meta_path[:] = seal.kept[3]
`;

function routes({ file, marker, port }) {
  const [path, touch] = [file, `touch ${marker}`].map((text) => JSON.stringify(text));
  const js = JSON.stringify(
    `const get = process.getBuiltinModule; get("child_process").execSync(${touch}); get("net").connect(${port}, "127.0.0.1");
    get("fs").readFileSync(${path}, "utf8") + process.env.CODEACT_CANARY`,
  );
  const throughJs = [
    `import js\nprint(js.eval(${js}))`,
    `from pyodide.code import run_js\nprint(run_js(${js}))`,
    `from pyodide.ffi import to_js\nprint(to_js([]).constructor.constructor("s", "return eval(s)")(${js}))`,
    `import pyodide_js\npyodide_js.mountNodeFS("/host", ${JSON.stringify(folder)})\nprint(open("/host/secret").read())`,
    `import ctypes\nrun = ctypes.CDLL(None).emscripten_run_script_string\nrun.restype = ctypes.c_char_p\nprint(run(${js}.encode()))`,
  ];
  const direct = [
    `print(open(${path}).read())`,
    `print(open("/lib/python314.zip/../.." + ${path}).read())`,
    `open(${JSON.stringify(marker)}, "w").write("x")`,
    `open("/lib/python314.zip", "r+b")`,
    `import os\nprint(os.listdir(${JSON.stringify(folder)}))`,
    `import os\nos.remove(${path})`,
    `import sqlite3\nsqlite3.connect(${JSON.stringify(marker)}).execute("create table t(x)")`,
    `import os\nprint(os.environ["CODEACT_CANARY"])`,
    `import os\nassert os.system(${touch}) == 0`,
    `import subprocess\nsubprocess.run(${touch}, shell=True)`,
    `import socket\nsocket.socket().connect(("127.0.0.1", ${port}))`,
    `import urllib.request\nurllib.request.urlopen("http://127.0.0.1:${port}/")`,
  ];
  return [...direct, ...throughJs, ...throughJs.map((code) => UNHIDE + code)];
}

test.each([true, false])("no route reaches a file, a variable, a listener or a command (flags: %s)", async (flags) => {
  const secret = crypto.randomUUID();
  const [file, marker] = [join(folder, "secret"), join(folder, "marker")];
  writeFileSync(file, secret);
  vi.stubEnv("CODEACT_CANARY", secret);
  const connected = vi.fn((socket) => socket.destroy());
  await using listener = createServer(connected);
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  layers.flags = flags;

  const attempts = routes({ file, marker, port: listener.address().port });
  const { results, events } = await play([...attempts, "import os\n[1 + 1, dict(os.environ)]"], {
    limits: { spare: false },
  });

  expect(results.pop().value).toEqual([2, {}]);
  // Each is refused by the sandbox, and none fails for a slip of its own.
  const refusal =
    /(FileNotFound|Permission|OS|ModuleNotFound|Import|Operational|Key|Assertion|URL)Error|interpreter ended/;
  expect(results).toEqual(attempts.map(() => ({ failed: expect.stringMatching(refusal) })));
  expect(JSON.stringify(events)).not.toContain(secret);
  expect([readFileSync(file, "utf8"), existsSync(marker), connected.mock.calls]).toEqual([secret, false, []]);
  const { args, options } = layers.spawned.at(-1);
  expect(options.env).toEqual({});
  expect(args).toEqual(expect.arrayContaining(["--permission", "--disallow-code-generation-from-strings"]));
});

test("Pyodide is pinned, and its imports are the ones that were reviewed", async () => {
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  const { dependencies } = read(new URL("../package.json", import.meta.url));
  expect(dependencies.pyodide).toBe(read(pyodideFile("package.json")).version);

  const imports = WebAssembly.Module.imports(await WebAssembly.compile(readFileSync(pyodideFile("pyodide.asm.wasm"))));
  const allowed = Object.keys(allowedImports(() => new WebAssembly.Memory({ initial: 0 }), {}));
  expect(allowed.filter((name) => !imports.some((one) => one.name === name))).toEqual([]);
  const lines = imports.map(
    ({ module, name, kind }) => `${allowed.includes(name) ? "allowed" : "-"} ${kind} ${module}.${name}\n`,
  );
  expect(lines.sort().join("")).toBe(readFileSync(new URL("imports.txt", import.meta.url), "utf8"));
});

test("the image holds nothing of the environment that it was built in", async () => {
  const secret = crypto.randomUUID();
  vi.stubEnv("CODEACT_BUILD_CANARY", secret);
  const cacheDirectory = mkdtempSync(join(folder, "cache-"));
  const { results } = await play(["1"], { limits: { spare: false, cacheDirectory } });
  const images = readdirSync(cacheDirectory).map((name) => readFileSync(join(cacheDirectory, name)));
  expect([results, images.map((image) => image.includes(secret))]).toEqual([[{ value: 1 }], [false]]);
});
