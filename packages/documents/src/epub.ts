import { type Archive, resolvePath } from "./archive.ts";
import { readHtml } from "./html.ts";
import { escapeText, joinBlocks, marker, oneLine } from "./markup.ts";
import { corrupt, encrypted, Refusal } from "./refusal.ts";
import { attribute, child, childrenOf, descendants } from "./xml.ts";

const FACTS = {
  title: "Title",
  creator: "Author",
  publisher: "Publisher",
  date: "Date",
  description: "Description",
};

/** A book as Markdown: what it says of itself, then its chapters in reading order. */
export async function readEpub(archive: Archive): Promise<string> {
  const path = attribute(descendants(archive.xml("META-INF/container.xml"), "rootfile")[0], "full-path");
  if (!path) throw corrupt("its container names no book");
  const book = archive.xml(path);
  // Fonts are often listed here in a book that is free to read, so only a listed chapter means DRM.
  const protection = archive.has("META-INF/encryption.xml") ? archive.xml("META-INF/encryption.xml") : undefined;
  const locked = new Set(descendants(protection, "CipherReference").map((one) => attribute(one, "URI")));

  const blocks = Object.entries(FACTS).map(([name, label]) => {
    const values = descendants(child(book, "metadata"), name).map(({ text }) => oneLine(text));
    return values.some(Boolean) ? `- ${label}: ${escapeText(values.join(", "))}` : "";
  });
  const sheets = new Map<string, string>();
  function sheetAt(file: string): string | undefined {
    if (!sheets.has(file) && archive.has(file)) sheets.set(file, new TextDecoder().decode(archive.bytes(file)));
    return sheets.get(file);
  }
  const items = new Map(childrenOf(child(book, "manifest"), "item").map((item) => [attribute(item, "id"), item]));
  for (const reference of childrenOf(child(book, "spine"), "itemref")) {
    const item = items.get(attribute(reference, "idref"));
    const chapter = resolvePath(path, attribute(item, "href") ?? "");
    if (locked.has(chapter)) throw encrypted();
    if (!item || !archive.has(chapter)) blocks.push(marker("Missing chapter", attribute(reference, "idref")));
    else if (attribute(item, "media-type")?.startsWith("image/")) blocks.push(marker("Image"));
    else {
      const styleSheet = (href: string) => sheetAt(resolvePath(chapter, href));
      const markdown = await readHtml(archive.bytes(chapter), undefined, { styleSheet }).catch((error: unknown) => {
        const isEncoding = error instanceof Refusal && error.code === "invalid_encoding";
        throw isEncoding ? corrupt(`${chapter} is not in the encoding that it declares`) : error;
      });
      blocks.push(markdown);
    }
  }
  return joinBlocks(blocks);
}
