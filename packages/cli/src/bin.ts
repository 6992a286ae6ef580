#!/usr/bin/env node
// Each command loads its code when it runs, so that --help needs none of it, and works on a Node that is too old.
import { Command, InvalidArgumentError } from "commander";
import { EXIT } from "./exit.ts";
import { inert } from "./terminal/inert.ts";

const amount = (fits: (value: number) => boolean, example: string) => (text: string) => {
  if (Number(text) > 0 && fits(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Give ${example}.`);
};

const isPort = (value: number) => Number.isInteger(value) && value < 2 ** 16;

const program = new Command("harness")
  .description("An agent in your terminal.")
  .configureHelp({ subcommandTerm: (one) => `${one.name()} ${one.usage().replace(/\[options\] ?/, "")}` })
  .configureOutput({ outputError: (text, write) => write(inert(text)) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.misuse))
  .addHelpText(
    "after",
    `
Set OPENAI_API_KEY or ANTHROPIC_API_KEY, then:
  harness chat
  git diff | harness run "Review this."

A <thread> is an id from "harness threads", or any start of it that is unique.
Exit codes: 0 completed, 1 failed, 2 misuse, 3 suspended, 130 cancelled.`,
  )
  .hook("preAction", async () => (await import("./start.ts")).start());

const command = (usage: string, description: string) => program.command(usage).description(description);
const withJson = (given: Command) => given.option("--json", "print JSON Lines");
const withAgent = (given: Command) =>
  given
    .option("-a, --agent <file>", "a YAML or JSON spec, or a module (default: the built-in assistant)")
    .option("-m, --model <provider:id>", "openai:<id>, openai-chat:<id> or anthropic:<id>")
    .option("--mcp <file>", "start the servers of this mcpServers file")
    .option("-C, --cwd <folder>", "where the agent works")
    .option("--max-cost <dollars>", "the most that a thread may cost", amount(Number.isFinite, "a sum such as 0.50"))
    .option("--max-requests <n>", "the most requests in a thread", amount(Number.isSafeInteger, "a count such as 20"));

/** Runs a command of a module, and exits with the code that it gives. */
const action =
  <Name extends string>(
    load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<number>>>,
    name: Name,
  ) =>
  async (...args: unknown[]) => {
    const { finish } = await import("./start.ts");
    await finish(async () => Reflect.apply((await load())[name], undefined, args));
  };
const talk = () => import("./commands/talk.ts");
const manage = () => import("./commands/manage.ts");

withJson(withAgent(command("run [prompt...]", "Do one task. It reads piped input too."))).action(action(talk, "run"));
withJson(withAgent(command("chat [prompt...]", "Hold a conversation."))).action(action(talk, "chat"));
withJson(withAgent(command("resume <thread> [prompt...]", "Go on with a thread.")))
  .option("--no-max-cost", "lift the thread's limit on cost")
  .action(action(talk, "resume"));
withJson(command("approve <thread> [question]", "Allow a call that waits, and go on."))
  .option("--always", "also allow it from now on, in this thread")
  .action(action(talk, "approve"));
withJson(command("deny <thread> [question]", "Refuse a call that waits, and go on."))
  .option("-r, --reason <text>", "what to tell the model")
  .action(action(talk, "deny"));
withJson(command("answer <thread> <question> <text...>", "Answer a question, and go on.")).action(
  action(talk, "answer"),
);
withJson(command("threads", "List the saved threads.")).action(action(manage, "list"));
withJson(command("show <thread>", "Print a thread and its questions.")).action(action(manage, "show"));
command("fork <thread>", "Copy a thread, and print the new id.").action(action(manage, "fork"));
command("delete <thread...>", "Delete threads for good.").action(action(manage, "remove"));
withAgent(command("serve", "Serve the agent, with the inspector."))
  .option("-p, --port <n>", "where to listen (default: any free port)", amount(isPort, "a port from 1 to 65535"))
  .action(action(() => import("./commands/serve.ts"), "serve"));

await program.parseAsync();
