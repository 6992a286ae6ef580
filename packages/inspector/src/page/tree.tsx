// The timeline as a tree that makes elements only for the rows near the screen.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RowView } from "./row-view.tsx";
import { childrenOf, type Line, linesOf, type Row } from "./rows.ts";

const CHUNK = 25;
const ROW_HEIGHT = 30;
const NEAR_END = 40;

/** Some rows, or while they are far from the screen, a blank of the height that they last had. */
function Chunk({ size, needed, children }: { size: number; needed: boolean; children: () => ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState({ near: false, height: size * ROW_HEIGHT });
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const one of entries) setSeen({ near: one.isIntersecting, height: one.boundingClientRect.height });
      },
      { root: element.current?.closest("#timeline"), rootMargin: "800px 0px" },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const shown = needed || seen.near;
  return (
    <div ref={element} role="none" style={{ height: shown ? "" : `${seen.height}px` }}>
      {shown && children()}
    </div>
  );
}

/** Keeps the end in view as it grows, unless the user has scrolled away from it. */
function useFollowing() {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const top = useRef(0);
  const [away, setAway] = useState(false);
  function follow(value: boolean): void {
    following.current = value;
    setAway(!value);
  }
  function toEnd(): void {
    follow(true);
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
    top.current = scroller.current?.scrollTop ?? 0;
  }
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    box.addEventListener("scroll", () => {
      if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END) follow(true);
      else if (box.scrollTop < top.current) follow(false);
      top.current = box.scrollTop;
    });
    const observer = new ResizeObserver(() => following.current && toEnd());
    for (const one of [box, box.firstElementChild]) observer.observe(one);
    return () => observer.disconnect();
  }, []);
  return { scroller, away, toEnd, release: () => (following.current = false) };
}

interface TreeProps {
  readonly rows: readonly Row[];
  readonly selected: Row | undefined;
  /** `open` is whether to show or hide the row's details, or else they stay as they are. */
  readonly onSelect: (row: Row, open?: boolean) => void;
}

export function Tree({ rows, selected, onSelect }: TreeProps) {
  const [closed, setClosed] = useState<ReadonlySet<Row>>(new Set());
  const { scroller, away, toEnd, release } = useFollowing();
  const lines = linesOf(rows, closed);
  const at = lines.findIndex(({ row }) => row === selected);
  const toggle = (row: Row) =>
    setClosed(new Set(closed.has(row) ? [...closed].filter((one) => one !== row) : [...closed, row]));

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!selected || !box) return;
    const before = box.scrollTop;
    document.getElementById("selected")?.scrollIntoView({ block: "nearest" });
    if (box.scrollTop < before) release();
  }, [selected]);

  function onKeyDown(event: KeyboardEvent): void {
    const line = lines[at];
    const go = (index: number) => lines[Math.max(0, Math.min(index, lines.length - 1))];
    const opens = line && childrenOf(line.row).length > 0;
    const isOpen = opens && !closed.has(line.row);
    const moves: Record<string, () => Line | undefined | void> = {
      ArrowDown: () => go(at + 1),
      ArrowUp: () => go(at - 1),
      PageDown: () => go(at + 15),
      PageUp: () => go(at - 15),
      Home: () => go(0),
      End: () => go(Infinity),
      ArrowRight: () => (isOpen ? go(at + 1) : opens ? toggle(line.row) : undefined),
      ArrowLeft: () => (isOpen ? toggle(line.row) : line?.parent),
      Enter: () => line && onSelect(line.row, true),
      Escape: () => line && onSelect(line.row, false),
    };
    const move = moves[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = line ? move() : go(event.key === "Home" ? 0 : Infinity);
    if (to) onSelect(to.row);
  }

  function item({ row, level, position, siblings }: Line) {
    const opens = childrenOf(row).length > 0;
    return (
      <div
        role="treeitem"
        id={row === selected ? "selected" : undefined}
        class={`row ${row.kind}`}
        style={{ "--depth": level - 1 }}
        aria-level={level}
        aria-posinset={position}
        aria-setsize={siblings}
        aria-selected={row === selected}
        aria-expanded={opens ? !closed.has(row) : undefined}
        // A click that ends a selection of text is not a choice of the row.
        onClick={() => getSelection()?.isCollapsed !== false && onSelect(row, true)}
      >
        <span
          class="twist"
          aria-hidden
          onClick={opens ? (event) => (event.stopPropagation(), toggle(row)) : undefined}
        />
        <RowView row={row} />
      </div>
    );
  }

  const starts = Array.from({ length: Math.ceil(lines.length / CHUNK) }, (_, index) => index * CHUNK);
  return (
    <div class="timeline">
      <div
        ref={scroller}
        id="timeline"
        // The browser's own correction would look like the user scrolling away.
        style={{ overflowAnchor: away ? "auto" : "none" }}
        role="tree"
        aria-label="Timeline"
        aria-activedescendant={at < 0 ? undefined : "selected"}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div role="none">
          {starts.map((start) => (
            <Chunk
              key={start}
              size={Math.min(CHUNK, lines.length - start)}
              needed={(at >= start && at < start + CHUNK) || start + CHUNK >= lines.length}
            >
              {() => lines.slice(start, start + CHUNK).map(item)}
            </Chunk>
          ))}
        </div>
      </div>
      {away && (
        <button type="button" class="latest" onClick={toEnd}>
          ↓ Latest
        </button>
      )}
    </div>
  );
}
