import { posix } from "node:path";
import { type Archive, resolvePath } from "../archive.ts";
import { corrupt } from "../refusal.ts";
import { attribute, type Element, type Stream } from "../xml.ts";

/** One XML file of an Office document, with the means to follow its relationships. */
export interface Part {
  readonly root: Element;
  /** The part that an id points to. */
  open(id: string | undefined, stream?: Stream): Part | undefined;
  /** The parts of a kind, which is the last word of a relationship's type, such as `styles`. */
  related(kind: string, stream?: Stream): Part[];
  /** The address outside the file that an id points to. */
  url(id: string | undefined): string | undefined;
}

function relationships(archive: Archive, path: string): Omit<Part, "root"> {
  const list = posix.join(posix.dirname(path), "_rels", `${posix.basename(path)}.rels`);
  const all = archive.has(list) ? archive.xml(list).children : [];
  const byId = new Map(all.map((one) => [attribute(one, "Id"), one]));
  const isExternal = (one: Element) => attribute(one, "TargetMode") === "External";
  const follow = (one: Element | undefined, stream?: Stream): Part | undefined => {
    if (!one || isExternal(one)) return undefined;
    const target = resolvePath(path, attribute(one, "Target") ?? "");
    return archive.has(target) ? { root: archive.xml(target, stream), ...relationships(archive, target) } : undefined;
  };
  return {
    open: (id, stream) => follow(byId.get(id), stream),
    related: (kind, stream) =>
      all.flatMap((one) => (attribute(one, "Type")?.endsWith(`/${kind}`) && follow(one, stream)) || []),
    url(id) {
      const one = byId.get(id);
      return one && isExternal(one) ? attribute(one, "Target") : undefined;
    },
  };
}

/** The document, workbook or presentation in an archive, unless it is no Office file. */
export function mainPart(archive: Archive): Part | undefined {
  if (!archive.has("[Content_Types].xml") && !archive.has("_rels/.rels")) return undefined;
  const [main] = relationships(archive, "").related("officeDocument");
  if (!main) throw corrupt("its main part is missing");
  return main;
}
