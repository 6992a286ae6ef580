#!/usr/bin/env node
import { Command } from "commander";

// A reader such as `head` may close the pipe early, which is no error.
process.stdout.on("error", (error) => {
  if (Object(error).code !== "EPIPE") throw error;
  process.exit(0);
});

const program = new Command("harness").description("Run LLM agents.").showHelpAfterError("Try --help.");

program
  .command("run")
  .description("Ask a model, and stream its answer.")
  .argument("[prompt...]", "what to ask")
  .option("-m, --model <provider:id>", "openai:<id>, openai-chat:<id> or anthropic:<id> (default: by the environment)")
  .action(async (words: string[], options: { model?: string }) => {
    // Loaded here, so that --help needs none of it.
    const { run } = await import("./run.ts");
    process.exitCode = await run(words.join(" "), options);
  });

await program.parseAsync();
