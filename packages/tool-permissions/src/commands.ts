import { HarnessError } from "@harness/core";
import { type Command, parse, type Statement, type Word, type WordPart } from "unbash";
import type { Mode, Rule } from "./options.ts";

const MAX_LENGTH = 100_000;

const isPlain = (part: WordPart): boolean =>
  part.type === "Literal" ||
  part.type === "SingleQuoted" ||
  ((part.type === "DoubleQuoted" || part.type === "Glob") && (part.parts ?? []).every(isPlain));

/** Joining or discarding output is harmless. Any other redirection reads or writes a file. */
const isHarmless = (text: string) => /^([12]?>&[12]|[12]?>\s*\/dev\/null|<\s*\/dev\/null)$/.test(text);

/** The words of each simple command in a node, or `undefined` if it could run or touch anything besides those. */
function commandsIn(node: Statement["command"], source: string): Word[][] | undefined {
  if (node.type === "Command") return wordsOf(node, source);
  if (node.type !== "AndOr" && (node.type !== "Pipeline" || node.prefixes.length > 0)) return undefined;
  return all(node.commands.map((inner) => commandsIn(inner, source)));
}

function wordsOf({ name, prefix, suffix }: Command, source: string): Word[][] | undefined {
  const fits = (item: { type: string; pos: number; end: number; parts?: readonly WordPart[] }) =>
    item.type === "Word"
      ? (item.parts ?? []).every(isPlain)
      : item.type === "Redirect" && isHarmless(source.slice(item.pos, item.end));
  if (!name || prefix.length > 0 || ![name, ...suffix].every(fits)) return undefined;
  return [[name, ...suffix.filter((item) => item.type === "Word")]];
}

const all = (lists: (Word[][] | undefined)[]) => (lists.every((list) => list !== undefined) ? lists.flat() : undefined);

/** The simple commands of a script that does nothing but run them, one after another or in a pipe. */
function simpleCommands(source: string): Word[][] | undefined {
  // Shells and parsers disagree about control characters, and about a line that continues in mid-token.
  if (source.length > MAX_LENGTH || /[^\P{Cc}\n\t]|\\\n/u.test(source)) return undefined;
  const { commands, errors } = parse(source);
  if (errors?.length || commands.length === 0) return undefined;
  return all(commands.map(({ command, background }) => (background ? undefined : commandsIn(command, source))));
}

function toMatcher(pattern: string): (words: readonly Word[]) => boolean {
  const [words, ...more] = simpleCommands(pattern) ?? [];
  const open = words?.at(-1)?.text === "*";
  const fixed = open ? words.slice(0, -1) : words;
  if (!fixed?.length || more.length > 0) {
    throw new HarnessError(
      "invalid_options",
      `"${pattern}" is not one plain command, such as "git status" or "npm test *".`,
    );
  }
  // The shell expands a glob or a tilde only where it is not quoted, so such a word must be written the same way.
  const same = (word: Word, other: Word | undefined) =>
    /[*?[~]/.test(word.value) ? word.text === other?.text : word.value === other?.value;
  return (given) => (open || given.length === fixed.length) && fixed.every((word, i) => same(word, given[i]));
}

/**
 * A rule for a shell tool with a `command` argument. It allows a script only if each command in it matches a pattern:
 * the same words or, after a final `*`, any further ones. Anything that could run or change more, such as a
 * substitution, a variable or a redirection to a file, gets `otherwise`.
 */
export function allowCommands(patterns: readonly string[], otherwise: Exclude<Mode, "allow"> = "ask"): Rule {
  const matchers = patterns.map(toMatcher);
  return ({ command, env }) => {
    // A variable such as PATH changes what a command does.
    const commands =
      typeof command === "string" && Object.keys(env ?? {}).length === 0 ? simpleCommands(command) : undefined;
    return commands?.every((words) => matchers.some((matches) => matches(words))) ? "allow" : otherwise;
  };
}
