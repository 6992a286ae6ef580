import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildAgent, textOf } from "@harness/core";
import { environmentTools, localEnvironment, memoryEnvironment } from "@harness/environment";
import { scriptedModel } from "@harness/testing";
import { onTestFinished } from "vitest";

/** A directory with these files, removed after the test. */
export function directory(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "harness-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export function local(files = {}, options = {}) {
  const root = directory(files);
  const scratchRoot = directory();
  const environment = localEnvironment({ root, scratchRoot, ...options });
  onTestFinished(() => environment.endProcesses());
  return { root, scratchRoot, environment, read: async (path) => readFileSync(join(root, path), "utf8") };
}

export function memory(files = {}, options = {}) {
  const environment = memoryEnvironment(files, options);
  const read = async (path) => Buffer.from(await environment.files.read(path)).toString();
  return { root: "/workspace", environment, read };
}

export const adapters = [
  ["local", local],
  ["memory", memory],
] as const;

/**
 * Starts a run whose model makes the calls that the test asks for. `call` gives the text that the model reads, after
 * "error: " if the call failed, `json` parses it, and `end` finishes the run.
 */
export function drive(environment, { definition = {}, characteristics = {}, ...options } = {}) {
  let reply = Promise.withResolvers();
  let request = Promise.withResolvers();
  const model = scriptedModel(
    (given) => {
      request.resolve(given);
      return reply.promise.finally(() => (reply = Promise.withResolvers()));
    },
    { characteristics },
  );
  const agent = buildAgent({ model, capabilities: [environmentTools()], ...definition });
  const stream = agent.stream("Go.", { bindings: { environment }, ...options });
  const events = [];
  const done = (async () => {
    for await (const event of stream) events.push(event);
    return stream.result;
  })();
  const asked = () => Promise.race([request.promise, done.then((result) => result.outputOrThrow())]);
  async function call(name, input = {}) {
    await asked();
    request = Promise.withResolvers();
    reply.resolve({ calls: [{ name, input }] });
    const { status, parts } = (await asked()).messages.findLast(({ role }) => role === "tool");
    return (status === "ok" ? "" : `${status}: `) + textOf(parts);
  }
  function end() {
    reply.resolve("Done.");
    return done;
  }
  onTestFinished(end);
  return { call, json: async (name, input) => JSON.parse(await call(name, input)), end, asked, events, model, stream };
}
