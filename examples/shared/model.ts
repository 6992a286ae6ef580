// Gives each example its model: a real one when a key is set, and otherwise the example's script.
import { anthropic } from "@harness/anthropic";
import { type Model, textOf } from "@harness/core";
import { openai } from "@harness/openai";
import { type Reply, scriptedModel } from "@harness/testing";

/** Stands in for a model. It gets the user's latest message, and the text of the tools' real results since. */
export type Script = (prompt: string, results: string[]) => Reply;

const say = (text: string) => console.error(text);

function realModel(): Model | undefined {
  if (process.env.OPENAI_API_KEY) return openai("gpt-5.4");
  if (process.env.ANTHROPIC_API_KEY) return anthropic("claude-sonnet-4-6");
  say("[scripted] The replies follow a script, and the tools really run.");
  say("[scripted] For a real model, set OPENAI_API_KEY or ANTHROPIC_API_KEY.");
  return undefined;
}

const real = realModel();

/** In your own program, write `openai("gpt-5.4")` in place of this. */
export function chooseModel(script: Script): Model {
  return (
    real ??
    scriptedModel(({ messages }) => {
      const start = messages.findLastIndex(({ role, parts }) => role === "user" && textOf(parts) !== "");
      const results = messages.slice(start).filter(({ role }) => role === "tool");
      return script(
        textOf(messages[start]?.parts ?? []),
        results.map(({ parts }) => textOf(parts)),
      );
    })
  );
}
