import { codeAct } from "@harness/codeact-pyodide";
import { buildAgent, textOf, tool } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import * as z from "zod";

/** A tool that takes any arguments and that code may call. */
export const marked = (name, execute = (..._args) => "ok" as unknown, options = {}) =>
  tool({ name, description: name, input: z.looseObject({}), callableFromCode: true, execute, ...options });

export const double = marked("double", ({ value }) => value * 2, { input: z.object({ value: z.number() }) });

/** A model's reply that runs one cell. */
export const cell = (code, more = {}) => ({ calls: [{ name: "run_code", input: { code, ...more } }] });

export const program = (path, inputs = {}) => ({ calls: [{ name: "run_program", input: { path, inputs } }] });

/**
 * Plays steps through the real loop, with no retries to spend. A string is a cell. `results` has what each top-level
 * call returned, or `{ failed }` with the text that the model read.
 */
export async function play(steps, { limits = {}, tools = [], capabilities = [], ...options } = {}) {
  const model = scriptedModel([...steps.map((step) => (typeof step === "string" ? cell(step) : step)), "Done."]);
  const agent = buildAgent({ model, tools, retries: { tools: 0 }, capabilities: [...capabilities, codeAct(limits)] });
  const stream = agent.stream("Go.", options);
  const events = await Array.fromAsync(stream);
  const { result } = stream;
  const results = result.newMessages
    .filter(({ role }) => role === "tool")
    .map(({ status, parts }) => (status === "ok" ? JSON.parse(textOf(parts)) : { failed: textOf(parts) }));
  return { results, result, events, model, state: JSON.parse(JSON.stringify(result.state)) };
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
