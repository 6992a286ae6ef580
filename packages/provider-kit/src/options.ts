import { HarnessError, isObject } from "@harness/core";
import type { StreamingOptions } from "./streaming-model.ts";

/** The options that every HTTP model takes. */
export interface HttpModelOptions extends StreamingOptions {
  /** Default: the provider's, or the one in its usual environment variable. */
  readonly baseURL?: string;
  /** Default: the provider's usual environment variable, which is never sent to another `baseURL` given here. */
  readonly apiKey?: string;
  /** Sent with every request. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Default: the global one, or `node:http` where that is Node's own and has not been configured. */
  readonly fetch?: typeof fetch;
}

const isText = (value: unknown) => typeof value === "string";

/** What each option must be. `streamingModel` checks the ranges of its own. */
const SHAPES: Record<string, [what: string, test: (value: unknown) => boolean]> = {
  baseURL: ["text", isText],
  apiKey: ["text", isText],
  headers: ["a plain object", (value) => isObject(value) && !(Symbol.iterator in value)],
  fetch: ["a function", (value) => typeof value === "function"],
  client: ["a client of the official SDK", (value) => typeof Object(value).post === "function"],
  maxRetries: ["a number", (value) => typeof value === "number"],
  idleTimeout: ["a number", (value) => typeof value === "number"],
  characteristics: ["an object", isObject],
};

/** Throws on an unknown or wrong option. With a misspelt `baseURL`, the prompt and the key would go to the vendor. */
export function checkHttpOptions(options: object, choices: Readonly<Record<string, readonly unknown[]>>): void {
  const invalid = (problem: string) =>
    new HarnessError("invalid_options", `The model's options are invalid: ${problem}.`);
  if (!isObject(options)) throw invalid("they must be an object");
  const names = Object.keys({ ...SHAPES, ...choices });
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) throw invalid(`there is no "${name}". There are ${names.join(", ")}`);
    if (value == null) continue;
    const [what, test] = SHAPES[name] ?? [
      `one of ${JSON.stringify(choices[name])}`,
      () => choices[name]?.includes(value),
    ];
    if (!test(value)) throw invalid(`${name} must be ${what}`);
  }
}
