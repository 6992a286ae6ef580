// Glob libraries compile to regular expressions, on which "*a*a*a*a*b" blocks the process for minutes. This matcher
// follows all ways through a path at once, so its time grows with the pattern times the path, and no faster.
import { ToolError } from "@harness/core";

/** From the places in a path where a part of a glob may start, in rising order, to those where it may end. */
type Step = (path: string, starts: readonly number[]) => readonly number[];

const TOKEN = /\\.|\*+\/?|\[[!^]?\]?[^\]/]*\]|./gsu;

const escaped = (text: string) => Array.from(text, (one) => `\\u{${one.codePointAt(0)?.toString(16)}}`).join("");

const sequence =
  (steps: readonly Step[]): Step =>
  (path, starts) =>
    steps.reduce((places, step) => (places.length > 0 ? step(path, places) : places), starts);

const either =
  (steps: readonly Step[]): Step =>
  (path, starts) =>
    [...new Set(steps.flatMap((step) => step(path, starts)))].sort((a, b) => a - b);

/** Matches a regular expression that has no choice or repetition in it. */
function fixed(source: string): Step {
  const pattern = new RegExp(source, "uy");
  return (path, starts) => {
    const ends = [];
    for (const start of starts) {
      pattern.lastIndex = start;
      if (pattern.test(path)) ends.push(pattern.lastIndex);
    }
    return ends;
  };
}

/** Any run of characters, which stops at a `/` unless it is `deep`. */
const run =
  (deep: boolean): Step =>
  (path, starts) => {
    const ends = [];
    let next = 0;
    for (const start of starts) {
      if (start < next) continue;
      const slash = deep ? -1 : path.indexOf("/", start);
      for (next = start; next <= (slash < 0 ? path.length : slash); next++) {
        if ((path.codePointAt(next - 1) ?? 0) <= 0xffff) ends.push(next);
      }
    }
    return ends;
  };

const slash = fixed("/");
const directories = either([sequence([]), sequence([run(true), slash])]);

/** A set of characters, or the text as it stands, since routes have names such as `[id]`. */
function bracket(token: string): Step {
  if (token.startsWith("[[:")) throw new ToolError("A glob has no classes such as [[:digit:]]. Use [0-9].");
  const [, negated, members = ""] = /^\[([!^]?)(.*)\]$/su.exec(token) ?? [];
  const ranges = Array.from(members.matchAll(/(.)(?:-(.))?/gsu), ([, from = "", to = from]) =>
    Number(from.codePointAt(0)) <= Number(to.codePointAt(0)) ? `${escaped(from)}-${escaped(to)}` : "",
  );
  return either([fixed(escaped(token)), fixed(`(?!/)[${negated ? "^" : ""}${ranges.join("")}]`)]);
}

/** The choices of the braces that open at an index, and where they close. Braces with no comma are plain text. */
function braces(tokens: readonly string[], open: number): { choices: string[][]; close: number } | undefined {
  const choices: string[][] = [[]];
  for (let close = open + 1, depth = 0; close < tokens.length; close++) {
    const token = tokens[close] ?? "";
    if (token === "}" && depth === 0) {
      if (choices.length > 1) return { choices, close };
      if (!/^\w+\.\.\w+$/.test(choices.flat().join(""))) return undefined;
      throw new ToolError("A glob has no ranges such as {1..3}. Use {1,2,3} or [1-3].");
    }
    depth += Number(token === "{") - Number(token === "}");
    if (token === "," && depth === 0) choices.push([]);
    else choices.at(-1)?.push(token);
  }
  return undefined;
}

/** `before` and `after` say whether the tokens begin and end a name. */
function compile(tokens: readonly string[], before: boolean, after: boolean): Step {
  const steps: Step[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    const begins = at === 0 ? before : tokens[at - 1]?.endsWith("/") === true;
    const ends = (index: number) => (index === tokens.length - 1 ? after : tokens[index + 1] === "/");
    const group = token === "{" ? braces(tokens, at) : undefined;
    if (group) {
      steps.push(either(group.choices.map((choice) => compile(choice, begins, ends(group.close)))));
      at = group.close;
    } else if (token === "**/" && begins) steps.push(directories);
    else if (token === "**" && begins && ends(at)) steps.push(run(true));
    else if (token.startsWith("*")) steps.push(run(false), ...(token.endsWith("/") ? [slash] : []));
    else if (token.length > 2 && token.startsWith("[")) steps.push(bracket(token));
    else steps.push(fixed(token === "?" ? "[^/]" : escaped(token.replace(/^\\(?=.)/s, ""))));
  }
  return sequence(steps);
}

/** A test of relative paths, with `*`, `**`, `?`, `[a-z]` and `{a,b}`. A glob with no `/` matches names at any depth. */
export function globMatcher(glob: string): (path: string) => boolean {
  const step = compile(glob.replace(/^(\.\/)+/, "").match(TOKEN) ?? [], true, true);
  const anchored = glob.includes("/");
  return (path) => step(path, [anchored ? 0 : path.lastIndexOf("/") + 1]).at(-1) === path.length;
}
