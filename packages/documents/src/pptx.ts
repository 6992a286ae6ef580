import { joinBlocks, marker } from "./markup.ts";
import { isTitle, roleOf, shapeBlocks, textBlocks } from "./office/drawing.ts";
import type { Part } from "./office/part.ts";
import { attribute, child, childrenOf, descendants, prefixed, textOf } from "./xml.ts";

function slideBlocks(slide: Part): string[] {
  const shapes = child(slide.root, "cSld", "spTree")?.children ?? [];
  const notes = slide.related("notesSlide").flatMap((page) =>
    descendants(page.root, "sp")
      .filter((shape) => (roleOf(shape) ?? "body") === "body")
      .flatMap((shape) => textBlocks(child(shape, "txBody"), page)),
  );
  const comments = slide
    .related("comments")
    .flatMap(({ root }) => childrenOf(root, "cm"))
    .flatMap((comment) => [comment, ...descendants(comment, "reply")])
    .map((one) => child(one, "text")?.text ?? childrenOf(child(one, "txBody"), "p").map(textOf).join(" "));
  return [
    /^(0|false)$/.test(attribute(slide.root, "show") ?? "") ? marker("Hidden slide") : "",
    ...shapes.toSorted((a, b) => Number(isTitle(b)) - Number(isTitle(a))).flatMap((shape) => shapeBlocks(shape, slide)),
    child(slide.root, "cSld", "bg", "bgPr", "blipFill") ? marker("Background image") : "",
    ...(notes.length > 0 ? ["## Notes", ...notes] : []),
    ...comments.map((text) => marker("Comment", text)),
  ];
}

/** The Markdown of each slide. */
export const readPptx = (presentation: Part): string[] =>
  childrenOf(child(presentation.root, "sldIdLst"), "sldId").map((entry) => {
    const slide = presentation.open(prefixed(entry, "id"));
    return slide ? joinBlocks(slideBlocks(slide)) || marker("Empty slide") : marker("Missing slide");
  });
