// One tool, and a typed answer.
//   npm run file -- examples/hello/main.ts
import { buildAgent, tool } from "@harness/core";
import { z } from "zod";
import { chooseModel } from "../shared/model.ts";
import { script } from "./script.ts";

const countLetter = tool({
  name: "count_letter",
  description: "How often a letter occurs in a word.",
  input: z.object({ word: z.string(), letter: z.string().length(1) }),
  execute: ({ word, letter }) => word.toLowerCase().split(letter.toLowerCase()).length - 1,
});

const agent = buildAgent({
  model: chooseModel(script),
  tools: [countLetter],
  output: z.object({ count: z.int() }),
});

const result = await agent.run('How many times is "r" in "strawberry"?');
console.log(result.outputOrThrow());
