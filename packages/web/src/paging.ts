import { type Run, ToolError } from "@harness/core";
import { splitText } from "@harness/markdown";
import * as z from "zod";
import { digest, MARKING, shorten, untrusted } from "./untrusted.ts";

/** What a URL gave. `note` is ours or a backend's, and is shown outside the marking. */
interface Text {
  readonly url: string;
  readonly text: string;
  readonly note?: string;
  /** A page then repeats the header of a table that it continues. */
  readonly isMarkdown?: boolean;
}

/** Gives one page of a text, of at most `limit` characters. `key` tells one text from another. */
export type Pager = (key: unknown, page: number, limit: number, load: () => Promise<Text>) => Promise<string>;

/** How many texts a run holds for their later pages, and how many fingerprints the state does. */
const [HELD, REMEMBERED] = [8, 32];
/** Room for the line on which page this is, and for a note. */
const [FOOTER, NOTE] = [70, 110];
const CHANGED = "The text has changed since page 1 was read, so the pages may not join. Start again at page 1.";

const codec = { id: "web", version: 1, schema: z.array(z.tuple([z.string(), z.string()])) };

/**
 * Page 1 always loads afresh, and later pages come from that copy. A run that no longer holds it loads again, and the
 * state tells whether the text is still the same.
 */
export function openPager(run: Run): Pager {
  const slot = run.state(codec);
  const held = new Map<string, Promise<Text>>();

  async function textFor(id: string, page: number, load: () => Promise<Text>): Promise<Text> {
    const known = page > 1 && (await held.get(id)?.catch(() => undefined));
    const loading = known ? Promise.resolve(known) : load();
    held.delete(id);
    held.set(id, loading);
    for (const old of [...held.keys()].slice(0, -HELD)) held.delete(old);
    return loading;
  }

  /** Whether the text is not the one whose first page was shown. */
  function hasChanged(id: string, page: number, pages: number, text: string): boolean {
    const seen = slot.get() ?? [];
    const before = seen.find(([other]) => other === id);
    if (page > 1 && before) return before[1] !== digest(text);
    if (pages > 1) slot.set([...seen.filter((one) => one !== before).slice(1 - REMEMBERED), [id, digest(text)]]);
    return false;
  }

  return async (key, page, limit, load) => {
    const id = digest(JSON.stringify(key));
    const { url, text, note, isMarkdown } = await textFor(id, page, load);
    const urlRoom = Math.min(500, Math.floor(limit / 10));
    const pages = splitText(text, limit - MARKING - FOOTER - NOTE - urlRoom, { repeatHeader: isMarkdown });
    const changed = hasChanged(id, page, pages.length, text);
    const piece = pages[page - 1];
    if (piece === undefined)
      throw new ToolError(changed ? CHANGED : `There is no page ${page}: the last is ${pages.length}.`);
    if (pages.length === 1) held.delete(id);

    const more = page < pages.length ? ` To go on, call again with page: ${page + 1}.` : "";
    return [
      untrusted(`${shorten(`URL: ${url}`, urlRoom - 2)}\n\n${piece}`),
      shorten(changed ? CHANGED : (note ?? ""), NOTE - 1),
      pages.length > 1 && `Page ${page} of ${pages.length}.${more}`,
    ]
      .filter(Boolean)
      .join("\n");
  };
}
