import type { Instructions } from "./capability.ts";
import { blaming } from "./failure.ts";
import { checksum } from "./ids.ts";
import { isContext, type Part } from "./messages.ts";
import type { Run } from "./run.ts";
import { jsonSchemaOf } from "./schema.ts";
import type { Session } from "./session.ts";
import type { Tool } from "./tool.ts";

const INSTRUCTIONS = "instructions";

const CONTINUE = "harness.continue";

function instructionSources(session: Session): { key: string; instructions?: Instructions; run: Run }[] {
  const own = { key: INSTRUCTIONS, instructions: session.plan.definition.instructions, run: session.run };
  const others = session.started.map(({ capability: { id, instructions }, run }) => ({
    key: `${INSTRUCTIONS}:${id}`,
    instructions,
    run,
  }));
  return [own, ...others];
}

/** The blocks that open every request: the system prompt, then all static instructions. */
export function systemBlocks(session: Session): readonly string[] {
  const instructions = instructionSources(session).map(({ instructions }) =>
    typeof instructions === "function" ? [] : instructions,
  );
  const blocks = [session.plan.definition.systemPrompt, ...instructions].flatMap((block) => block ?? []);
  return Object.freeze(blocks.filter((block) => block.trim()));
}

/** Returns a function that appends the computed instructions that have changed, and withdraws those that are gone. */
export function instructionUpdater(session: Session): () => Promise<void> {
  const { thread } = session;
  const computed = instructionSources(session).filter(({ instructions }) => typeof instructions === "function");
  const stored = thread.contextKeys.filter((key) => key.split(":")[0] === INSTRUCTIONS);
  return async () => {
    // Anything appended to a paused turn would abandon it.
    const last = thread.settled.at(-1);
    if (last?.role === "assistant" && last.ending === "paused") return;
    const texts = new Map(stored.splice(0).map((key) => [key, ""]));
    for (const { key, instructions, run } of computed) {
      const compute = () => (typeof instructions === "function" ? instructions(run) : undefined);
      const text = await blaming("instructions_failed", `Computing "${key}"`, compute);
      texts.set(key, [texts.get(key), text].filter(Boolean).join("\n\n"));
    }
    for (const [key, text] of texts) thread.addContext(key, text);
  };
}

/** Delivers what waits in the inbox. After a response that was cut, with no new input, it asks the model to go on. */
export function completeHistory(session: Session): void {
  const { thread, plan } = session;
  session.deliver();
  const { settled } = thread;
  const at = settled.findLastIndex((message) => !isContext(message) || message.parts.some(isContinueNote));
  const last = settled[at];
  if (last?.role !== "assistant" || !(last.interrupted ?? (last.ending && last.ending !== "paused"))) return;
  const whole = plan.output !== undefined || last.ending === "refusal";
  const how = whole ? "Give your whole answer." : "Continue exactly where it stopped, and repeat nothing.";
  const what = last.ending === "refusal" ? "ended in a refusal" : "was cut off";
  thread.note(CONTINUE, `Your last response ${what}. ${how}`);
  session.deliver();
}

const isContinueNote = (part: Part) => part.type === "context" && part.key === CONTINUE;

const guidance = new WeakMap<readonly Tool[], string[]>();

/** The guidance of the tools on offer, each text once. */
export function toolGuidance({ plan, bindings }: Session, tools: readonly Tool[]): string[] {
  if (!(bindings.toolInstructions ?? plan.definition.toolInstructions ?? true)) return [];
  const texts = guidance.get(tools) ?? [...new Set(tools.flatMap((tool) => tool.instructions || []))];
  guidance.set(tools, texts);
  return texts;
}

const toolDigests = new WeakMap<readonly Tool[], string>();

function digestTools(tools: readonly Tool[]): string {
  const shown = (tool: Tool) => tool.native ?? [tool.name, tool.description, tool.strict, jsonSchemaOf(tool.input)];
  const digest = toolDigests.get(tools) ?? checksum(JSON.stringify(tools.map(shown)));
  toolDigests.set(tools, digest);
  return digest;
}

/** Says so in an event when a request does not begin as the thread's last one did. */
export function notePrefix({ thread, channel }: Session, system: readonly string[], tools: readonly Tool[]): void {
  const before = thread.prompt;
  const prompt = Object.freeze({ system: checksum(system.join("\0")), tools: digestTools(tools) });
  thread.prompt = prompt;
  for (const reason of ["system", "tools"] as const) {
    if (before && before[reason] !== prompt[reason]) void channel.push({ type: "prompt_rewritten", reason });
  }
}
