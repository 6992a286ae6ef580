import type { Script } from "../shared/model.ts";

const file_path = "median.mjs";
const fix = { file_path, old_string: "toSorted()", new_string: "toSorted((a, b) => a - b)" };

/** Stands in for the model. */
export const script: Script = (_, [viewed, edited, tested]) => {
  if (!viewed) return { calls: [{ name: "view", input: { file_path } }] };
  if (!edited) return { calls: [{ name: "edit", input: fix }] };
  if (!tested) return { calls: [{ name: "shell_exec", input: { command: "node --test", wait_seconds: 60 } }] };
  const code = /"exit_code":(\d+)/.exec(tested)?.[1];
  return { text: `The numbers were sorted as text. ${code ? `The tests now exit with ${code}.` : "No test has run."}` };
};
