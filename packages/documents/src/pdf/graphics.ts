import type { Engine } from "./engine.ts";
import { type Box, upright } from "./geometry.ts";

/** What a page holds besides text. */
export interface Graphics {
  readonly images: Box[];
  /** Level and upright lines, which may be a table's. */
  readonly rules: Box[];
  /** How many other strokes there are. */
  strokes: number;
}

type Matrix = readonly [number, number, number, number, number, number];

const [PATH, IMAGE, FORM] = [2, 3, 5];
const [LINE_TO, MOVE_TO] = [0, 2];
/** The most that a filled rectangle measures across, if it is meant as a line. */
const HAIRLINE = 3;
const MAX_SEGMENTS = 2000;

const apply = ([a, b, c, d, e, f]: Matrix, x: number, y: number) => [a * x + c * y + e, b * x + d * y + f] as const;

/** Reads the images and lines of a page, inside its forms too. No image is decoded. */
export function readGraphics({ api, out, float }: Engine, page: number, turns: number): Graphics {
  const found: Graphics = { images: [], rules: [], strokes: 0 };
  const boxOf = ([x0, y0]: readonly [number, number], [x1, y1]: readonly [number, number]) =>
    upright(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1), turns);
  const isThin = (box: Box, width: number) => box.right - box.left <= width || box.bottom - box.top <= width;

  function matrixOf(object: number, outer: Matrix): Matrix {
    api.FPDFPageObj_GetMatrix(object, out);
    const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
    return [
      ...apply(linear, float(0), float(1)),
      ...apply(linear, float(2), float(3)),
      ...apply(outer, float(4), float(5)),
    ];
  }

  function boundsOf(object: number, outer: Matrix): Box {
    api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
    return boxOf(apply(outer, float(0), float(1)), apply(outer, float(2), float(3)));
  }

  function readPath(object: number, outer: Matrix): void {
    const count = api.FPDFPath_CountSegments(object);
    if (count > MAX_SEGMENTS) return void (found.strokes += count);
    api.FPDFPath_GetDrawMode(object, out, out + 4);
    const stroked = float(1) !== 0;
    const matrix = matrixOf(object, outer);
    let [edges, previous]: [Box[], readonly [number, number]] = [[], [0, 0]];
    const endOutline = () => {
      // A filled shape is a line only if it is thin. Otherwise it is shading.
      const isLine =
        stroked || edges.some((edge) => Math.max(edge.right - edge.left, edge.bottom - edge.top) <= HAIRLINE);
      if (isLine) for (const edge of edges) found.rules.push(edge);
      edges = [];
    };
    for (let at = 0; at < count; at++) {
      const segment = api.FPDFPath_GetPathSegment(object, at);
      const type = api.FPDFPathSegment_GetType(segment);
      api.FPDFPathSegment_GetPoint(segment, out, out + 4);
      const point = apply(matrix, float(0), float(1));
      const edge = boxOf(previous, point);
      previous = point;
      if (type === MOVE_TO) endOutline();
      else if (type !== LINE_TO || !isThin(edge, 1)) found.strokes++;
      else if (edge.right > edge.left || edge.bottom > edge.top) edges.push(edge);
    }
    endOutline();
  }

  function visit(object: number, outer: Matrix): void {
    const type = api.FPDFPageObj_GetType(object);
    if (type === PATH) readPath(object, outer);
    else if (type === IMAGE) {
      // Some producers draw lines as images.
      const box = boundsOf(object, outer);
      (isThin(box, 1) ? found.rules : found.images).push(box);
    } else if (type === FORM) {
      const matrix = matrixOf(object, outer);
      const count = api.FPDFFormObj_CountObjects(object);
      for (let at = 0; at < count; at++) visit(api.FPDFFormObj_GetObject(object, at), matrix);
    }
  }

  const count = api.FPDFPage_CountObjects(page);
  const identity: Matrix = [1, 0, 0, 1, 0, 0];
  for (let at = 0; at < count; at++) visit(api.FPDFPage_GetObject(page, at), identity);
  return found;
}
