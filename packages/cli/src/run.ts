import { buildAgent, type ExecutableAgent, HarnessError } from "@harness/core";
import { chooseModel } from "./choose-model.ts";
import { printer, tell } from "./print.ts";

const EXIT = { completed: 0, failed: 1, misuse: 2, suspended: 3, cancelled: 130 };

const NO_MODEL = `No model is configured. To use one, set OPENAI_API_KEY or ANTHROPIC_API_KEY, or set OPENAI_BASE_URL
and pass --model openai-chat:<id>.

Running a scripted example instead: the model's replies follow a script, and the tools really run.`;

async function show(agent: ExecutableAgent, prompt: string): Promise<number> {
  const stream = agent.stream(prompt);
  const cancel = () => stream.cancel();
  process.once("SIGINT", cancel);
  const print = printer();
  for await (const event of stream) print(event);
  process.off("SIGINT", cancel);
  return EXIT[stream.result?.status ?? "failed"];
}

/** `harness run`. Returns the exit code. */
export async function run(prompt: string, options: { model?: string }): Promise<number> {
  try {
    const model = chooseModel(options.model);
    if (!model) {
      const { EXAMPLE_PROMPT, exampleAgent } = await import("./example.ts");
      tell(`${NO_MODEL}${prompt ? " It does not answer your prompt." : ""}\n\n> ${EXAMPLE_PROMPT}`);
      return await show(exampleAgent, EXAMPLE_PROMPT);
    }
    const asked = prompt.trim() ? prompt : "Say hello, and say in one sentence what you can help with.";
    tell(`Model: ${model.provider}:${model.id} (change it with --model)${asked === prompt ? "" : `\n\n> ${asked}`}`);
    return await show(buildAgent({ model }), asked);
  } catch (error) {
    if (!HarnessError.is(error)) throw error;
    tell(error.message);
    return EXIT.misuse;
  }
}
