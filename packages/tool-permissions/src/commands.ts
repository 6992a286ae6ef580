import { HarnessError } from "@harness/core";
import { type Command, parse, type Statement, type Word } from "unbash";
import type { Mode, Rule } from "./options.ts";

const MAX_LENGTH = 100_000;
/** The parser reads the rest of a script again for each substitution. Only quoted ones could be allowed anyway. */
const MAX_SUBSTITUTIONS = 32;

/** A word in which no shell expands anything but globs: plain characters, escapes and quotes. */
const PLAIN_WORD = /^(?:[^\s'"`$\\;&|<>(){}]|\\.|'[^']*'|"(?:[^"`$\\]|\\.)*")+$/;
/** Joining or discarding output is harmless. Any other redirection reads or writes a file. */
const HARMLESS_REDIRECT = /^(?:[12]?>&[12]|[12]?>\s*\/dev\/null|<\s*\/dev\/null)$/;
/** What may stand between words: spaces, separators and comments. */
const GAP = /^(?:[ \t\n;|]|&&|(?<=^|[ \t\n;|&])#[^\n]*(?=\n|$))*$/;

/** The simple commands of a list or a pipeline. Anything else in it gives `undefined`. */
function commandsIn(node: Statement["command"]): (Command | undefined)[] {
  if (node.type === "AndOr" || node.type === "Pipeline") return node.commands.flatMap(commandsIn);
  return [node.type === "Command" ? node : undefined];
}

/** The words of each command, for a script that does nothing but run them, one after another or in a pipe. */
function simpleCommands(source: string): Word[][] | undefined {
  // Shells and parsers disagree about control characters, and about a line that continues in mid-token.
  if (source.length > MAX_LENGTH || /[^\P{Cc}\n\t]|\\\n/u.test(source)) return undefined;
  if ((source.match(/[$<>]\(/g)?.length ?? 0) > MAX_SUBSTITUTIONS) return undefined;
  const script = parse(source);
  if (script.errors?.length || script.commands.length === 0) return undefined;
  // The parser skips what it cannot place, so every character must be accounted for here.
  let read = 0;
  const accept = ({ type, pos, end }: { type: string; pos: number; end: number }) => {
    const gap = source.slice(read, pos);
    read = end;
    return GAP.test(gap) && (type === "Word" ? PLAIN_WORD : HARMLESS_REDIRECT).test(source.slice(pos, end));
  };
  const commands: Word[][] = [];
  for (const command of script.commands.flatMap((statement) => commandsIn(statement.command))) {
    if (!command?.name || ![command.name, ...command.suffix].every(accept)) return undefined;
    commands.push([command.name, ...command.suffix.filter((item) => item.type === "Word")]);
  }
  return GAP.test(source.slice(read)) ? commands : undefined;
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
