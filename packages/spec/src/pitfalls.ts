import { type Document, isPair, isScalar, visit } from "yaml";

const PROSE = /^(systemPrompt|instructions|description)$/;
const MAX_ALIASES = 1000;

/** What pasting leaves in a file, for which the parser's own message would be of no help. */
const SLIPS: readonly [RegExp, string][] = [
  [/^\s*```/, "Remove the Markdown fence around the spec."],
  [/^\s*\/[/*]/, "A comment starts with #."],
  [/^\s*\u00a0|:\u00a0/, "This line has a no-break space. Replace it with a plain one."],
  [/^---/, "A file holds one spec. Remove this line, or all from here on."],
];

const QUOTE = "If it is text, put quotes around it.";

/** Something that keeps a text from being read as its writer meant, and where it begins. */
export interface Pitfall {
  readonly offset: number;
  readonly message: string;
}

/** The parser's first complaint. It quotes no value, since that may be a key. */
function complaint({ errors, warnings }: Document, source: string): Pitfall | undefined {
  // A tag that the parser does not know, such as one for code, is only a warning to it.
  const fault = errors[0] ?? warnings[0];
  if (!fault) return undefined;
  const [offset] = fault.pos;
  const [line = ""] = source.slice(source.slice(0, offset).lastIndexOf("\n") + 1).split("\n", 1);
  const slip = SLIPS.find(([pattern]) => pattern.test(line))?.[1];
  if (fault.code === "RESOURCE_EXHAUSTION") return { offset, message: "It is nested too deeply." };
  return { offset, message: slip ?? fault.message.replace(/: .*/s, `. ${QUOTE}`) };
}

/** The first pitfall of a document that was parsed with no check of its keys, which takes the parser quadratic time. */
export function firstPitfall(document: Document, source: string): Pitfall | undefined {
  let found = complaint(document, source);
  if (found) return found;
  const stop = (offset: number | undefined, message: string) => {
    found = { offset: offset ?? 0, message };
    return visit.BREAK;
  };
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, {
    Alias(_, { source: name, range }) {
      if (!anchors.has(name)) return stop(range?.[0], `This alias has no anchor before it. ${QUOTE}`);
      return ++aliases > MAX_ALIASES ? stop(range?.[0], `A spec has at most ${MAX_ALIASES} aliases.`) : undefined;
    },
    Seq: (_, { anchor }) => void anchors.add(anchor),
    Map(_, { anchor, items }) {
      anchors.add(anchor);
      const keys = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || typeof key.value === "symbol") continue;
        if (keys.has(String(key.value))) return stop(key.range?.[0], "Map keys must be unique.");
        keys.add(String(key.value));
      }
      return undefined;
    },
    Scalar(_, { anchor, type, value, range }, path) {
      anchors.add(anchor);
      // "You are the #1 agent" would lose its end.
      const prose = String(value).includes(" ") || path.some((above) => isPair(above) && PROSE.test(String(above.key)));
      const cut = type === "PLAIN" && prose && range && /^ #\S/.test(source.slice(range[1], range[1] + 3));
      const message = 'The "#" starts a comment. Put quotes around the whole text, or a space after the "#".';
      return cut ? stop(range[1] + 1, message) : undefined;
    },
  });
  return found;
}
